import { readFileSync } from 'node:fs';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { render } from '@parley/domain/words/language.ts';
import { LANGUAGES } from '@parley/domain/words/languages.ts';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { unwrap } from '../support/replicas.ts';
import { sceneOf, TOWN, understand, verdictsOn } from './invented-town.ts';

const town = await sceneOf(TOWN);
const helsinki = await sceneOf(
  readFileSync(new URL('../../fixtures/helsinki.pack', import.meta.url)),
);

const phrases = readFileSync(new URL('phrases.txt', import.meta.url), 'utf8')
  .split(/^\[/m)
  .slice(1)
  .flatMap((section) => {
    const [heading, ...lines] = section.trim().split('\n');
    const language = LANGUAGES.find(({ locale }) => `${locale}]` === heading)!;
    return lines.map((line) => ({
      language,
      text: line.split(' => ')[0],
      label: line.split(' => ')[1],
    }));
  });

function notation(rule) {
  if (!rule) return '?';
  if (rule.type === 'either') return rule.of.map(notation).join('|');
  if (rule.type === 'distance') return `${rule.metres}m`;
  if (rule.type === 'amount') return `${rule.key}${rule.is}${rule.limit}${rule.currency ?? ''}`;
  return `${rule.wanted ? '' : '-'}${rule.value ?? rule.key ?? rule.type}`;
}

test('every model-labelled phrase is read as its label, and none as a different need', async () => {
  const read = [];
  for (const { text, language } of phrases) {
    const needs = unwrap(await understand(text, town, language));
    read.push(
      `${text} => ${needs.map(({ rule, wish }) => `${wish ? '~' : ''}${notation(rule)}`).join(' & ')}`,
    );
  }
  expect(phrases.length).toBeGreaterThanOrEqual(150);
  expect(read).toEqual(phrases.map(({ text, label }) => `${text} => ${label}`));
});

test('English is read the same on a German page', async () => {
  const germanTown = await sceneOf(TOWN);
  // Only numbers follow the page's language.
  for (const { text } of phrases.filter(
    ({ language, text }) => language.locale === 'en' && !/\d,\d{3}/.test(text),
  )) {
    expect(await understand(text, germanTown, LANGUAGES[1]), text).toEqual(
      await understand(text, town),
    );
  }
});

test.each([
  ['no fast food', 'No fast food'],
  ['no burger', 'No burgers'],
  ['no dogs', 'No dogs'],
  ['not Italian', 'Anything but Italian'],
  ['not in Harbour', 'district: not Harbour'],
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
    { seed: 4, numRuns: 1500 },
  );
});
