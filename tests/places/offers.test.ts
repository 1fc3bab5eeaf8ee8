import { openingWith } from '@parley/domain/kinds/place/kind.ts';
import { spot, townOf } from '@parley/domain/kinds/place/travel/test-town.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';

const ROOMS = 30;
const NEEDS = [
  'within 5 minutes on foot',
  'within 12 minutes on foot',
  'within 3 minutes by bike',
  'within 8 minutes by bus, leaving 2027-01-08 18:00',
  'within 300 m',
  'within 900 m',
  'open 2027-01-08 19:00 to 22:00',
  'step-free',
  'vegan',
  'thai',
];
const TAGS = {
  wheelchair: ['yes', 'no', 'limited'],
  'diet:vegan': ['yes', 'no'],
  cuisine: ['thai', 'pizza', 'german'],
  opening_hours: ['09:00-18:00', '09:00-21:00', '17:00-23:00'],
};

/** An invented town with no streets, streets in one corner, or streets all over. */
async function roomFrom(seed: number) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const anywhere = () => spot(random() * 2400, random() * 2400);
  const lines = Array.from({ length: pick([0, 4, 9]) }, (_, line) => line * 300);
  const streets = townOf(
    ...lines.map((east) => ['highway=residential', ...lines.map((north) => [east, north])]),
    ...lines.map((north) => ['highway=residential', ...lines.map((east) => [east, north])]),
  );
  const known = Object.entries(TAGS).map(([key, values]) => [key, values, pick([0.03, 0.5, 1])]);
  const places = Array.from({ length: 40 }, (_, at) => ({
    id: `n${at + 1}`,
    name: `Café ${at}`,
    ...anywhere(),
    tags: new Map([
      ['amenity', 'cafe'],
      ...known.flatMap(([key, values, share]) => (random() < share ? [[key, pick(values)]] : [])),
    ]),
  }));
  const pack = unwrap(writePack({ ...streets, places, timeZone: 'Europe/Berlin' }));
  const group = await createGroup(['Ann', 'Ben'], { seed, opening: openingWith(pack) });
  for (const person of group.people) await person.does('set_origin', anywhere());
  const isStuck = () => group.people.some((person) => person.view().offers.length > 0);
  for (let turn = 0; turn < 6 && !isStuck(); turn++) {
    await pick(group.people).needs(pick(NEEDS), pick(['shared', 'private']));
    await group.settle();
  }
  return { ...group, pick };
}

test('an offer brings back as many places as it says, or no more if it says “up to”', async () => {
  let exact = 0;
  for (let seed = 1; seed <= ROOMS; seed++) {
    const { people, settle, pick } = await roomFrom(seed);
    const offers = people.flatMap((person) => person.view().offers.map((each) => [person, each]));
    if (offers.length === 0) continue;
    const [person, { id, gain, upTo, words }] = pick(offers);
    const before = person.view().counts.works;
    await person.does('respond_to_offer', { offer: id, response: 'accept' });
    await settle();
    const gained = person.view().counts.works - before;
    const where = `seed ${seed}: ${render(words)}`;
    if (upTo) expect(gained, where).toBeLessThanOrEqual(gain);
    else expect(gained, where).toBe(gain);
    // A looser rule is made from the exact one, and must be concealed again when it is shared.
    expect(JSON.stringify(person.replica.state().ledger.records)).not.toContain('"private"');
    exact += Number(!upTo);
  }
  expect(exact).toBeGreaterThan(5);
}, 120_000);
