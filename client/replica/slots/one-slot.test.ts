import { seededRandom } from '@parley/domain/seeded-random.ts';
import { expect, it } from 'vitest';
import { createWorld, unwrap } from '../../../tests/support/replicas.ts';

const SEEDS = [1, 2, 7, 18, 22];

it.each(SEEDS)('shows Ann one slot for each of Ben’s names, seed %i', async (seed) => {
  const world = createWorld(seed);
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [ann, ben] = await world.gather('Ann', 'Ben');
  let devices = [ben];
  while (devices.length < 4)
    devices.push(await world.join(unwrap(await ben.invite({ admits: 'own-device' }))));
  const live = () => ann.state().slots.flatMap(({ shown }) => shown ?? []);
  const doubled = new Set();
  ann.subscribe(() =>
    live().forEach((name, at, all) => all.indexOf(name) < at && doubled.add(name)),
  );

  const written = [];
  for (let step = 0; step < 24; step++) {
    const [device, move] = [pick(devices), random()];
    if (move < 0.35) device.device.host.setOnline(random() < 0.5);
    else if (move < 0.5 && devices.length > 2) {
      const dropped = pick(devices.filter((it) => it !== device));
      unwrap(
        await device.append([{ type: 'device.dropped', device: dropped.state().self.device }]),
      );
      devices = devices.filter((it) => it !== dropped);
    } else {
      const name = `ballot ${Math.floor(step / 6)}`;
      unwrap(await device.writeSlots([{ name, shown: name, kept: step }]));
      written.push({ device, name, step });
    }
    await world.settle();
  }
  for (const { device } of devices) device.host.setOnline(true);
  await world.settle();

  expect(new Set(live()).size).toBe(live().length);
  for (const { name, step } of written.filter(({ device }) => devices.includes(device)))
    for (const device of devices) {
      const { own } = device.state().slots.find((slot) => slot.own?.name === name);
      expect(own.kept.map(({ value }) => value)).toContain(step);
    }
  expect([...doubled]).toEqual([]);
});
