import { answerAt, verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { cellOf } from '@parley/domain/geo/cell.ts';
import { metresBetween } from '@parley/domain/geo/point.ts';
import { directionsTo } from '@parley/domain/kinds/place/directions.ts';
import { answerFor } from '@parley/domain/kinds/place/facts/answers.ts';
import { websiteOf } from '@parley/domain/kinds/place/facts/place-facts.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { render } from '@parley/domain/words/language.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../support/replicas.ts';
import { sceneOf, TOWN, understand, verdictsOn } from './invented-town.ts';

const town = await sceneOf(TOWN);
const ruleFor = async (text) => unwrap(await understand(text, town))[0].rule;

test.each([
  ['wheelchair', 'works out unverified works unverified'],
  ['vegetarian', 'works unverified works unverified unverified'],
  ['no pizza', 'works out works unverified works'],
  ['thai', 'out out works unverified unverified'],
  ['asian', 'out out works unverified works'],
  ['coffee', 'works out out unverified out'],
  ['pizza or a bar', 'out works out works out'],
  ['under 20 €', 'works works unverified unverified out'],
  ['at most 20 €', 'works works unverified unverified works'],
  ['under £20', 'unverified unverified unverified unverified unverified'],
  ['rating at least 4.2', 'works out works out works'],
  ['no board games', 'out works out unverified works'],
  ['district: Harbour', 'out out works works out'],
])('“%s”', async (text, verdicts) => {
  expect((await verdictsOn(text, town)).join(' ')).toBe(verdicts);
});

test.each([
  ['outdoor_seating', 'terrace', 'yes'],
  ['outdoor_seating', 'yes;sidewalk', 'yes'],
  ['outdoor_seating', 'summer', 'unclear'],
  ['wheelchair', 'half', 'partly'],
  ['wheelchair', 'yes;used', 'yes'],
  ['diet:vegan', 'only', 'yes'],
  ['dog', 'leashed', 'yes'],
  ['dog', 'outside', 'unclear'],
  ['smoking', 'outside', 'no'],
  ['smoking', 'yes/no', 'unclear'],
  ['internet_access', 'wlan', 'yes'],
])('%s=%s is %s', (key, value, answer) => {
  expect(answerFor(new Map([[key, value]]), key)).toBe(answer);
});

test('a verdict comes with the fact behind it', async () => {
  const explained = async (text, option) =>
    render(await placeKind.needs.explain(await ruleFor(text), option, town));
  expect(await explained('wheelchair', 2)).toBe('Wheelchair access: limited (Invented)');
  expect(await explained('wheelchair', 4)).toBe('Wheelchair access: not known');
  expect(await explained('vegetarian', 0)).toBe('Vegan food: yes, “only” (Invented)');
  expect(await explained('no pizza', 1)).toBe('Cuisine: Italian and Pizza (Invented)');
});

test.each(['wheelchair', 'thai', 'under 10 €', 'rating over 4.6', 'within 300 m'])(
  'each relaxation of “%s” keeps what worked before it',
  async (text) => {
    const ladder = [await ruleFor(text), ...placeKind.needs.relaxations(await ruleFor(text), town)];
    const working = async (rule) => {
      const verdicts = await placeKind.needs.verdicts(rule, town.world);
      return [...town.world.places.keys()].filter(
        (option) => verdictAt(verdicts, option) === 'works',
      );
    };
    expect((await working(ladder.at(-1))).length).toBeGreaterThan(
      (await working(ladder[0])).length,
    );
    for (let step = 1; step < ladder.length; step++) {
      expect(await working(ladder[step])).toEqual(
        expect.arrayContaining(await working(ladder[step - 1])),
      );
      expect(placeKind.needs.staysWithin(ladder[step], ladder.at(-1))).toBe(true);
      expect(placeKind.needs.staysWithin(ladder[step], ladder[step - 1])).toBe(false);
    }
  },
);

describe('a distance from a private starting point', () => {
  const between = (min, max) =>
    fc.integer({ min: 0, max: 1e9 }).map((step) => min + ((max - min) * step) / 1e9);
  const home = fc.record({ lat: between(-85, 85), lon: between(-179.9, 179.9) });
  const within = (point, metres) => ({
    type: 'distance',
    from: { ...point, privacy: 'private', name: 'Home' },
    metres,
  });

  test('is published alike by everyone in a cell of at least 500 m a side', () => {
    fc.assert(
      fc.property(home, between(0.001, 0.999), between(0.001, 0.999), (point, up, across) => {
        const { south, west, north, east } = cellOf(point);
        const neighbour = { lat: south + (north - south) * up, lon: west + (east - west) * across };
        const published = placeKind.needs?.conceal(within(point, 800));
        expect(placeKind.needs?.conceal(within(neighbour, 800))).toEqual(published);
        expect(placeKind.needs?.conceal(published)).toEqual(published);
        expect(published.from.name).toBeUndefined();
        expect(metresBetween({ lat: south, lon: west }, { lat: north, lon: west })).toBeGreaterThan(
          500,
        );
        for (const lat of [south, north])
          expect(metresBetween({ lat, lon: west }, { lat, lon: east })).toBeGreaterThan(500);
      }),
      { seed: 3, numRuns: 500 },
    );
  });

  test('is never wrong, and leaves open only what lies near the limit', async () => {
    const offsets = fc.array(fc.tuple(between(-0.02, 0.02), between(-0.03, 0.03)), {
      minLength: 40,
      maxLength: 40,
    });
    await fc.assert(
      fc.asyncProperty(home, between(50, 3000), offsets, async (point, metres, around) => {
        const places = around.map(([north, east]) => ({
          lat: point.lat + north,
          lon: point.lon + east,
        }));
        const verdicts = await placeKind.needs.verdicts(
          placeKind.needs?.conceal(within(point, metres)),
          {
            places,
          },
        );
        places.forEach((place, option) => {
          const distance = metresBetween(point, place);
          const right = distance > metres ? 'out' : 'works';
          const allowed = Math.abs(distance - metres) > 730 ? [right] : [right, 'unscreened'];
          expect(allowed).toContain(answerAt(verdicts, option));
        });
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});

test('a hostile name or website stays out of links', () => {
  const place = (website) => ({
    id: 'n1',
    name: 'A) &x=<b>',
    lat: 1,
    lon: -2,
    tags: new Map([['website', website]]),
  });
  expect(directionsTo(place(''), 'bike').geo).toBe(
    'geo:1.000000,-2.000000?q=1.000000,-2.000000(A%29%20%26x%3D%3Cb%3E)',
  );
  expect(websiteOf(place('www.example.org/menu'))).toBe('https://www.example.org/menu');
  for (const website of [
    'javascript:alert(1)',
    'data:text/html,x',
    'https://bank.example@evil.example',
    'ask',
    '',
  ]) {
    expect(websiteOf(place(website))).toBeUndefined();
  }
});
