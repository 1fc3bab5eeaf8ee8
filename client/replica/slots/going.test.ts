import { DAY } from '@parley/domain/calendar/days.ts';
import { readSlot } from '@parley/domain/records/slot-record.ts';
import { expect, it } from 'vitest';
import { createWorld, note, unwrap, wiretap } from '../../../tests/support/replicas.ts';

const need = (who) => ({ name: 'need', shown: { type: 'need', who }, kept: who });
const counting = (person) =>
  person
    .state()
    .slots.flatMap(({ shown }) => shown?.who ?? [])
    .sort();
const setOnline = (person, isOnline) => person.device.host.setOnline(isOnline);

/** Cat is away throughout, so nothing can lapse. */
async function withCatAway() {
  const world = createWorld();
  const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
  await ben.writeSlots([need('Ben')]);
  await cat.writeSlots([need('Cat')]);
  await world.settle();
  setOnline(cat, false);
  return { world, ann, ben, cat };
}

it('asks nobody to vouch when a link expires, so no need stands out as Cat’s', async () => {
  const { world, ann, cat } = await withCatAway();
  world.clock.now += 8 * DAY;
  await ann.append([note('a week later')]);
  await world.settle();
  expect(ann.state().ledger.roster.keys.length).toBeGreaterThan(1);
  const slots = await Promise.all((await wiretap(ann)).map((bytes) => readSlot(bytes)));
  expect(slots.flatMap((slot) => slot?.counter ?? [])).toEqual([1, 1]);

  setOnline(cat, true);
  await world.settle();
  expect(counting(ann)).toEqual(['Ben', 'Cat']);
});

it.each([true, false])('takes Ben’s need back as he leaves (online: %s)', async (isOnline) => {
  const { world, ann, ben } = await withCatAway();
  setOnline(ben, isOnline);
  unwrap(await ben.append([{ type: 'member.left' }]));
  setOnline(ben, true);
  await world.settle();
  expect([ben.state().shutOutBecause, counting(ann)]).toEqual(['left', ['Cat']]);
});

it('takes Ben’s need back once his device hears that he was removed', async () => {
  const { world, ann, ben } = await withCatAway();
  await ann.append([{ type: 'member.removed', member: ben.state().self.member }]);
  await world.settle();
  expect(counting(ann)).toEqual(['Cat']);
});

it('leaves Ben’s need alone when only his phone is dropped', async () => {
  const { world, ann, ben } = await withCatAway();
  const laptop = await world.join(unwrap(await ben.invite({ admits: 'own-device' })));
  await laptop.append([{ type: 'device.dropped', device: ben.state().self.device }]);
  await world.settle();
  expect(counting(ann)).toEqual(['Ben', 'Cat']);
});

it.each(['hears of it', 'never returns'])(
  'stops counting the need of Dan, who lost to the closed door and %s',
  async (what) => {
    const { world, ann, ben, cat } = await withCatAway();
    const link = unwrap(await ann.inviteFragment());
    setOnline(ann, false);
    await ann.append([{ type: 'door.closed' }]);
    const dan = await world.join(link, 'Dan');
    await dan.writeSlots([need('Dan')]);
    await world.settle();
    expect(counting(ben)).toEqual(['Ben', 'Cat', 'Dan']);

    if (what === 'never returns') setOnline(dan, false);
    setOnline(ann, true);
    await world.settle();
    if (what === 'never returns') setOnline(cat, true);
    await world.settle();
    for (const person of [ann, ben]) expect(counting(person)).toEqual(['Ben', 'Cat']);
  },
);
