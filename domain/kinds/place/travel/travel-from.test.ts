import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellOf } from '../../../geo/cell.ts';
import { doorstepOf, timesFromCell } from './from-cell.ts';
import { planJourney } from './journey.ts';
import { spot, townOf } from './test-town.ts';
import { isEstimate, travelFrom } from './travel-from.ts';

const horizon = 7_200_000;
const timeOf = (town, mode, from, to) =>
  travelFrom(town, { from: spot(...from), mode, horizon }).timeTo(spot(...to));
const minutes = (...trip) => Math.round(timeOf(...trip).most / 6000) / 10;

// prettier-ignore
const banks = [
  ['highway=residential', [0, 0], [1000, 0]],
  ['highway=residential', [0, 200], [1000, 200]],
];
const bridge = ['highway=residential bridge=yes', [1000, 0], [1000, 200]];
const across = [
  [0, 0],
  [0, 200],
];

test('the far bank is as far as the way over the bridge', () => {
  const town = townOf(...banks, bridge, ['highway=motorway', ...across]);
  expect(minutes(town, 'foot', ...across)).toBe(27.5);
  expect(minutes(town, 'bike', ...across)).toBe(8.8);
  const { legs } = planJourney(town, {
    from: spot(0, 0),
    to: spot(0, 200),
    mode: 'foot',
    when: { leave: 0 },
  });
  expect(legs[0].path).toContainEqual(spot(1000, 200));
});

test('steps are a short cut on foot, and in a wheelchair only with a ramp', () => {
  const town = (tags) => townOf(...banks, bridge, [tags, ...across]);
  expect(minutes(town('highway=steps'), 'foot', ...across)).toBe(5);
  expect(minutes(town('highway=steps'), 'bike', ...across)).toBe(8.8);
  expect(minutes(town('highway=steps'), 'wheelchair', ...across)).toBe(33);
  expect(minutes(town('highway=footway incline=-12%'), 'wheelchair', ...across)).toBe(33);
  expect(minutes(town('highway=steps ramp:wheelchair=yes'), 'wheelchair', ...across)).toBe(4.5);
});

test('where only steps lead, no wheelchair gets; where no street is mapped, nobody knows', () => {
  const longBanks = banks.map(([tags, ...path]) => [tags, ...path, [2000, path[0][1]]]);
  expect(
    timeOf(townOf(...longBanks, ['highway=steps', ...across]), 'wheelchair', ...across).least,
  ).toBe(Infinity);
  expect(isEstimate(timeOf(townOf(...longBanks), 'foot', ...across))).toBe(true);
});

test('against a one-way street a bike is pushed, unless bikes are excepted', () => {
  const ends = [
    [100, 0],
    [900, 0],
  ];
  const street = (tags) => townOf([`highway=residential ${tags}`, [0, 0], [1000, 0]]);
  expect(minutes(street('oneway=yes'), 'bike', ...ends)).toBe(3.2);
  expect(minutes(street('oneway=yes'), 'bike', ...ends.toReversed())).toBe(10);
  expect(minutes(street('oneway=-1'), 'bike', ...ends)).toBe(10);
  expect(minutes(street('oneway=yes oneway:bicycle=no'), 'bike', ...ends.toReversed())).toBe(3.2);
});

test('without streets there is an estimate, and only the straight line is certain', () => {
  expect(timeOf(townOf(), 'foot', [0, 0], [0, 800])).toEqual({
    least: 600_000,
    likely: 780_000,
    most: Infinity,
  });
});

test('the times from a cell hold for every start in it, and are the same for all of them', () => {
  const lines = Array.from({ length: 12 }, (_, line) => line * 150);
  const tags = fc.constantFrom(
    'highway=residential',
    'highway=residential oneway=yes',
    'highway=steps',
    'highway=motorway',
  );
  const within = fc.tuple(fc.integer({ min: -300, max: 1900 }), fc.integer({ min: 0, max: 1600 }));
  const goals = lines.flatMap((east) => lines.map((north) => spot(east + 20, north + 40)));
  const modes = fc.constantFrom('foot', 'bike', 'wheelchair');
  fc.assert(
    fc.property(
      fc.array(tags, { minLength: 24, maxLength: 24 }),
      within,
      modes,
      (kinds, home, mode) => {
        const town = townOf(
          ...lines.map((east, at) => [kinds[at], ...lines.map((north) => [east, north])]),
          ...lines.map((north, at) => [kinds[12 + at], ...lines.map((east) => [east, north])]),
        );
        const from = spot(...home);
        const bounds = timesFromCell(town, { from, mode, horizon }, goals);
        const { south, east } = cellOf(from);
        const neighbour = { lat: south + 1e-6, lon: east - 1e-6 };
        expect(timesFromCell(town, { from: neighbour, mode, horizon }, goals)).toEqual(bounds);
        for (const start of [from, neighbour]) {
          const own = travelFrom(town, { from: doorstepOf(start), mode, horizon });
          const outside = goals.filter((goal, at) => {
            const { least, most } = own.timeTo(goal);
            return least < bounds[at].least || most > bounds[at].most;
          });
          expect(outside).toEqual([]);
        }
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});
