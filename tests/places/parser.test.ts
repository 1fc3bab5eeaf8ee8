import { readFileSync } from 'node:fs';
import { PLACE_TYPES } from '@parley/domain/kinds/place/categories.ts';
import { CUISINES } from '@parley/domain/kinds/place/facts/cuisines.ts';
import { FEATURES } from '@parley/domain/kinds/place/facts/features.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { render } from '@parley/domain/words/language.ts';
import { LANGUAGES } from '@parley/domain/words/languages.ts';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { unwrap } from '../support/replicas.ts';
import { sceneOf, TOWN, understand, verdictsOn } from './invented-town.ts';
import { readingOf } from './notation.ts';

const town = await sceneOf(TOWN);
const helsinki = await sceneOf(
  readFileSync(new URL('../../fixtures/helsinki.pack', import.meta.url)),
);

const phrases = readFileSync(new URL('phrases.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => ({ text: line.split(' => ')[0], label: line.split(' => ')[1] }));

test('every model-labelled phrase is read as its label, and none as a different need', async () => {
  const read = [];
  for (const { text } of phrases) read.push(`${text} => ${await readingOf(text, town)}`);
  expect(phrases.length).toBeGreaterThanOrEqual(500);
  expect(read).toEqual(phrases.map(({ text, label }) => `${text} => ${label}`));
});

test('the page’s language changes no reading, and its suggestions are applied too', async () => {
  for (const { text, label } of phrases)
    expect(await readingOf(text, town, LANGUAGES[1]), text).toBe(label);
});

test('“near me” is measured from one’s own start, never from a diner of that name', async () => {
  const scene = await sceneOf('name,lat,lon\nFeed Me Diner,52.5,13.3\nGolden River,52.54,13.45');
  const origin = { lat: 52.52, lon: 13.4, privacy: 'private' };
  expect(await understand('near me', scene)).toMatchObject({ code: 'origin_needed' });
  const [near] = unwrap(await understand('near me', { ...scene, own: { origin } }));
  expect(near.rule).toEqual({ type: 'distance', from: origin, metres: 500 });
  expect(unwrap(await understand('near the river', scene))).toEqual([{ text: 'near the river' }]);
  expect(await readingOf('near Golden River', scene)).toBe('500m@Golden River');
});

test('a reason is shown, but is no part of the words of a need', async () => {
  expect(unwrap(await understand("I'm pregnant so no sushi", town))).toMatchObject([
    { text: "I'm pregnant", aside: true },
    { text: 'no sushi', rule: { value: 'sushi', wanted: false } },
  ]);
});

test.each([
  ['no fast food', 'No fast food'],
  ['no burger', 'No burgers'],
  ['no dogs', 'No dogs'],
  ['not Italian', 'Anything but Italian'],
  ['not district: Harbour', 'district: not Harbour'],
  ['open Friday until 2am', 'Open on Fri, Jun 5 until 2:00 AM'],
])('“%s” is shown as “%s”', async (text, label) => {
  const [{ rule }] = unwrap(await understand(text, town));
  expect(render(placeKind.needs.describeRule(rule, town)).replace(/\s/g, ' ')).toBe(label);
});

test('sushi is Japanese, and a Japanese place may or may not have sushi', async () => {
  const scene = await sceneOf('name,lat,lon,cuisine\nA,50,8,sushi\nB,50,8,japanese\nC,50,8,thai');
  expect(await verdictsOn('Japanese', scene)).toEqual(['works', 'works', 'out']);
  expect(await verdictsOn('no sushi', scene)).toEqual(['out', 'unverified', 'works']);
});

test('what cannot be checked keeps the words it was asked in', async () => {
  expect(
    unwrap(await understand('Vegan, and a good place to talk', town)).map(({ text }) => text),
  ).toEqual(['Vegan', 'a good place to talk']);
});

test('"from home" needs a starting point, and then uses it', async () => {
  const origin = { lat: 52.52, lon: 13.4, privacy: 'private' };
  expect(await understand('within 1 km of home', town)).toMatchObject({ code: 'origin_needed' });
  for (const text of ['within 1 km of home', 'within 1 km']) {
    expect(unwrap(await understand(text, { ...town, own: { origin } }))[0].rule.from).toEqual(
      origin,
    );
  }
});

test('an empty, endless or impossible need is refused', async () => {
  expect(await understand('  ', town)).toMatchObject({ code: 'empty_need' });
  expect(await understand('vegan '.repeat(1e5), town)).toMatchObject({ code: 'need_too_long' });
  expect(await understand('within 0 m', town)).toMatchObject({ code: 'need_out_of_range' });
});

test.each(LANGUAGES)(
  'in $locale, a tapped suggestion gives the count it promised',
  async (language) => {
    for (const scene of [town, helsinki]) {
      const facets = placeKind.needs.facets([...scene.world.places.keys()], scene);
      expect(facets.length).toBeGreaterThan(6);
      for (const { words, works } of facets.flatMap(({ suggestions }) => suggestions)) {
        const text = render(words, language);
        expect(unwrap(await understand(text, scene, language)), text).toMatchObject([{ rule: {} }]);
        const verdicts = await verdictsOn(text, scene, language);
        expect(verdicts.filter((verdict) => verdict === 'works').length, text).toBe(works);
      }
    }
  },
);

test('any jumble of words gives needs that a room can hold, or a refusal', async () => {
  const word = fc.constantFrom(...new Set(phrases.flatMap(({ text }) => text.split(' '))));
  const jumble = fc.array(
    fc.oneof({ weight: 9, arbitrary: word }, fc.string({ unit: 'binary', maxLength: 3 })),
    { maxLength: 9 },
  );
  await fc.assert(
    fc.asyncProperty(jumble, async (words) => {
      const understood = await understand(words.join(' '), town, LANGUAGES[1]);
      if (!understood.ok) return;
      expect(understood.value.length).toBeGreaterThan(0);
      for (const { text, rule } of understood.value) {
        expect(words.join(' ')).toContain(text);
        if (!rule) continue;
        expect(v.is(placeKind.schemas.rule, rule)).toBe(true);
        expect(render(placeKind.needs.describeRule(rule, town))).not.toMatch(/[{}]/);
      }
    }),
    { seed: 4, numRuns: 600 },
  );
});

test('every name that a page shows for a feature, a sort of place or a cuisine is understood', async () => {
  const labels = [...FEATURES, ...PLACE_TYPES]
    .map(({ label }) => label)
    .concat(...CUISINES.values());
  for (const label of labels)
    expect(await readingOf(render(label, LANGUAGES[1]), town), label.english).toBe(
      await readingOf(render(label), town),
    );
});

test('a question is read again once a list has a column for it', async () => {
  const without = await sceneOf('name,lat,lon,rating\nCafé Öl,52.5,13.3,4');
  expect(await placeKind.needs.readAgain('board games', without)).toEqual([]);
  expect(await placeKind.needs.readAgain('board games', town)).toMatchObject([
    { key: 'board games' },
  ]);
  expect(await placeKind.needs.readAgain('open now', town)).toEqual([]);
});
