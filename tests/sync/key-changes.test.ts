import { hash, randomBytes } from 'node:crypto';
import { createRoom, joinRoom, reopenRoom } from '@parley/client/replica/rooms.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { mailboxOf } from '@parley/domain/records/letters.ts';
import { KEEPER_LIMITS } from '@parley/domain/wire/limits.ts';
import { storedName } from '@parley/relay/keeper/record-store.ts';
import { describe, expect, it } from 'vitest';
import { createWorld, namesIn, note, notesIn, unwrap } from '../support/replicas.ts';
import { createWire } from '../support/wire.ts';

const chance = { now: Date.now, randomBytes: (length) => new Uint8Array(randomBytes(length)) };
const until = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });

describe.each([
  ['with a keeper', []],
  ['with no keeper', ['--keeper', 'off']],
])('a removal over the real channel and relay, %s', (_, flags) => {
  it('reaches an offline member, and tells the removed one', async () => {
    const wire = createWire({ flags });
    const devices = ['Ann', 'Ben', 'Cat'].map((name) => ({
      host: wire.addDevice(name),
      chance,
      hesitationMs: 20,
    }));
    const ann = unwrap(await createRoom(devices[0], { name: 'Ann', title: 'Dinner' }));
    const link = unwrap(await ann.inviteFragment());
    const ben = unwrap(await joinRoom(devices[1], link, { name: 'Ben' }));
    const cat = unwrap(await joinRoom(devices[2], link, { name: 'Cat' }));
    await ben.writeSlots([{ name: 'need', shown: 'Ben’s', kept: null }]);
    await until(() => [namesIn(ann).length, ann.state().slots.length]).toEqual([3, 1]);

    devices[2].host.setOnline(false);
    await cat.append([note('offline')]);
    await cat.writeSlots([{ name: 'need', shown: 'Cat’s', kept: null }]);
    await ann.append([{ type: 'member.removed', member: ben.state().self.member }]);
    await ann.append([note('after')]);
    await until(() => ben.state().shutOutBecause).toBe('removed');
    devices[2].host.setOnline(true);

    for (const person of [ann, cat]) {
      await until(() => notesIn(person).sort()).toEqual(['after', 'offline']);
      await until(() => person.state().slots.map(({ shown }) => shown)).toEqual(['Cat’s']);
      await until(() => person.state().sync).toMatchObject({ link: 'live', unkept: 0 });
    }
    expect(notesIn(ben)).toEqual([]);
    expect(ben.state().ledger.roster.cuts, 'the removal stays off the old address').toEqual([]);
    await Promise.all([ann, ben, cat].map((person) => person.close()));
  });
});

it('reaches a member whose mailbox is filled to the keeper’s limit, and fetches little of it', async () => {
  const wire = createWire();
  const devices = ['Ann', 'Ben', 'Cat'].map((name) => ({
    host: wire.addDevice(name),
    chance,
    hesitationMs: 20,
  }));
  const ann = unwrap(await createRoom(devices[0], { name: 'Ann', title: 'Dinner' }));
  const link = unwrap(await ann.inviteFragment());
  const ben = unwrap(await joinRoom(devices[1], link, { name: 'Ben' }));
  const cat = unwrap(await joinRoom(devices[2], link, { name: 'Cat' }));
  await until(() => namesIn(ann)).toHaveLength(3);
  devices[2].host.setOnline(false);

  const { address } = await mailboxOf(ann.state().ledger.roster.deviceOf(cat.state().self).box);
  const junk = Array.from({ length: KEEPER_LIMITS.records }, () => randomBytes(64));
  wire.store.rooms.set(storedName(address), new Map(junk.map((it) => [hash('sha256', it), it])));
  await ben.append([{ type: 'member.left' }]);
  await until(() => ann.state().ledger.roster.keys).toHaveLength(2);
  await ann.append([note('after')]);
  devices[2].host.setOnline(true);

  await until(() => notesIn(cat)).toEqual(['after']);
  for (const person of [ann, cat])
    await until(() => person.state().sync).toMatchObject({
      link: 'live',
      unkept: 0,
      trouble: undefined,
    });
  const pages = wire.passages.filter(
    (each) => each.frame.type === 'page' && each.address === address,
  );
  expect(pages.flatMap(({ frame }) => frame.records).length).toBeLessThan(junk.length / 4);
  await Promise.all([ann, ben, cat].map((person) => person.close()));
});

describe('people who come, go and lose their connection at random', () => {
  const seeds = Array.from({ length: Number(process.env.PARLEY_SEEDS ?? 3) }, (_, at) => at + 1);

  it.each(seeds)('end up in one room, with all that they saved (seed %i)', async (seed) => {
    const world = createWorld(seed);
    const random = seededRandom(seed * 7919);
    const pick = (values) => values[Math.floor(random() * values.length)];
    const people = await world.gather('Ann', 'Ben', 'Cat', 'Dan');
    const saved = [];

    async function bringIn(person, admits, name) {
      const link = await person.invite({ admits });
      await world.settle();
      const device = { ...world.addDevice(), patienceMs: 100 };
      const joined = link.ok && (await joinRoom(device, link.value, { name }));
      if (joined.ok) people.push(await world.adopt(device, Promise.resolve(joined)));
    }

    for (let step = 0; step < 40; step++) {
      const [person, other] = [pick(people), pick(people).state().self];
      const name = `step ${step}`;
      const { host } = person.device;
      await pick([
        async () => (await person.append([note(name)])).ok && saved.push({ host, name }),
        async () =>
          (await person.writeSlots([{ name, shown: name, kept: null }])).ok &&
          saved.push({ host, name }),
        () => host.setOnline(false),
        () => host.setOnline(true),
        () => host.setOnline(true),
        () => people[0].append([{ type: 'member.removed', member: other.member }]),
        () => person.append([{ type: 'device.dropped', device: other.device }]),
        () => random() < 0.3 && person.append([{ type: 'member.left' }]),
        () => bringIn(person, pick(['anyone', 'one-person', 'own-device']), name),
        async () => {
          await person.close();
          people[people.indexOf(person)] = await world.adopt(
            person.device,
            reopenRoom(person.device, person.room),
          );
        },
      ])();
      if (random() < 0.6) await world.settle();
    }
    for (const { device } of people) device.host.setOnline(true);
    await world.settle();

    const members = people.filter((person) => person.state().standing === 'member');
    const view = (person) => {
      const { ledger, slots, sync } = person.state();
      return [
        ledger.records.map(({ id }) => id),
        slots.map(({ key }) => key),
        sync.link,
        sync.unkept,
      ];
    };
    for (const member of members) {
      expect(view(member)).toEqual(view(members[0]).with(2, 'live').with(3, 0));
      const held = [...notesIn(members[0]), ...members[0].state().slots.map(({ shown }) => shown)];
      for (const { host, name } of saved)
        if (host === member.device.host) expect(held).toContain(name);
    }
    await members[0]?.append([note('the last word')]);
    await world.settle();
    expect(people.filter((person) => notesIn(person).includes('the last word'))).toEqual(members);
  });
});
