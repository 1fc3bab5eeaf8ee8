import { openingFor, openingWith } from '@parley/domain/kinds/place/kind.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';
import { read } from './invented-town.ts';

// Invented. The cafes and the juice bar have the most on record, as chains tend to.
const TOWN = `name,lat,lon,category,cuisine,vegan,wheelchair,outdoor seating,wifi
Juice Stop,50.0001,8,restaurant,juice,yes,yes,yes,yes
Cafe 1,50.0002,8,cafe,coffee,yes,yes,yes,yes
Cafe 2,50.0003,8,cafe,coffee,yes,yes,yes,yes
Cafe 3,50.0004,8,cafe,coffee,yes,yes,yes,yes
Burger Hut,50.0005,8,fast food,burger,yes,yes,yes,yes
Table 1,50.0006,8,restaurant,thai,yes,yes,,
Table 2,50.0007,8,restaurant,greek,yes,yes,,
Table 3,50.0008,8,restaurant,indian,yes,yes,,
Bar 1,50.0009,8,bar,,,yes,,
Bar 2,50.0010,8,pub,,,yes,,
Bar 3,50.0011,8,bar,,,yes,,
`;
const pack = unwrap(writePack(unwrap(await read(TOWN)).region));
const gather = (outing) =>
  createGroup(['Ann', 'Ben', 'Cleo'], { opening: openingFor(outing, pack) });

/** The first word of each of the shortlist's first three. */
const leading = (person) =>
  person
    .view()
    .shortlist()
    .slice(0, 3)
    .map(({ option }) => render(person.view().options.labelAt(option)).split(' ')[0]);

test('the outing orders the places for everyone, and rules none out', async () => {
  const { people, settle } = await gather('meal');
  const [ann, ben] = people;
  expect(leading(ben)).toEqual(Array(3).fill('Table'));
  for (const [outing, sort] of Object.entries({ drinks: 'Bar', coffee: 'Cafe' })) {
    await ann.does('set_outing', { outing });
    await settle();
    expect(leading(ben)).toEqual(Array(3).fill(sort));
    expect(ben.view().counts.works).toBe(11);
  }
  expect(await ben.tries('set_outing', { outing: 'meal' })).toMatchObject({ ok: false });
});

test.each([
  ['meal', 'vegan', 'Table'],
  ['drinks', 'step-free', 'Bar'],
])('a draw for %s is the same with and without a private “%s”', async (outing, need, sort) => {
  const draws = [];
  for (const hasNeed of [false, true]) {
    const { people, settle } = await gather(outing);
    if (hasNeed) await people[1].needs(need, 'private');
    await settle();
    for (const person of people) await person.does('set_ready');
    await settle();
    expect(leading(people[0])).toEqual(Array(3).fill(sort));
    draws.push(people[0].view().draw.record);
  }
  expect(draws[1].lead).toEqual(draws[0].lead);
});

test('a fair meeting point suits the outing too', async () => {
  const { people, settle } = await gather('drinks');
  for (const person of people) {
    await person.does('set_origin', { lat: 49.99, lon: 8 });
    await person.does('share_start', { mode: 'foot' });
  }
  await settle();
  expect(leading(people[0])).toEqual(Array(3).fill('Bar'));
});

test('a decision that names no outing is not taken for a meal', async () => {
  const [ann] = (await createGroup(['Ann'], { opening: openingWith(pack) })).people;
  expect(leading(ann)).not.toContain('Table');
});
