// Whatever the page suggests typing must mean the same in every language.
import { PLACE_TYPES } from '@parley/domain/kinds/place/categories.ts';
import { CUISINES } from '@parley/domain/kinds/place/facts/cuisines.ts';
import { FEATURES } from '@parley/domain/kinds/place/facts/features.ts';
import { weekdayInWords } from '@parley/domain/kinds/time/grid/slot.ts';
import { WEEK } from '@parley/domain/kinds/time/needs/windows.ts';
import { facetsOf } from '@parley/domain/view/need-preview.ts';
import { ENGLISH, render } from '@parley/domain/words/language.ts';
import { LANGUAGES } from '@parley/domain/words/languages.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from './support/group.ts';
import { unwrap } from './support/replicas.ts';
import { sourceFiles, wordingsIn } from './support/wordings.ts';

const examples = sourceFiles(['client/kinds'])
  .filter((path) => /\/view\.tsx?$/.test(path))
  .flatMap((path) => wordingsIn(path).wordings)
  .filter(({ property }) => property === 'examples')
  .map(({ english, place }) => ({ kind: place.split('/')[2], example: say(english) }));

const samples = new Map();

async function sampleOf(kind) {
  if (!samples.has(kind)) samples.set(kind, await createGroup(['Ann'], { kind, sample: true }));
  return samples.get(kind).people[0].view();
}

describe.each(LANGUAGES.filter((language) => language !== ENGLISH))('in $locale', (language) => {
  async function expectSameNeeds(kind, phrases) {
    const decision = await sampleOf(kind);
    async function readAll(spoken) {
      const speaker = { language: spoken, visibility: 'shared', now: Date.UTC(2027, 2, 1) };
      const read = [];
      for (const phrase of phrases) {
        const text = render(phrase, spoken);
        const needs = unwrap(await decision.kind.needs.understand(text, speaker, decision.scene));
        for (const { rule } of needs) expect(rule, text).toBeDefined();
        read.push([render(phrase), needs.map(({ rule, wish }) => ({ rule, wish: !!wish }))]);
      }
      return read;
    }
    expect(phrases.length).toBeGreaterThan(0);
    expect(await readAll(language)).toEqual(await readAll(ENGLISH));
  }

  test.each(examples)('the composer’s example for a $kind', ({ kind, example }) =>
    expectSameNeeds(kind, [example]),
  );

  test.each(examples)('the suggestions in the sample $kind', async ({ kind }) => {
    const suggestions = facetsOf(await sampleOf(kind)).flatMap((facet) => facet.suggestions);
    await expectSameNeeds(
      kind,
      suggestions.map(({ words }) => words),
    );
  });

  test('every feature, sort of place and cuisine that some town could suggest', () =>
    expectSameNeeds('place', [
      ...FEATURES.map(({ label, absence }) => absence?.label ?? label),
      ...PLACE_TYPES.map(({ label }) => label),
      ...CUISINES.values(),
    ]));

  test('every time of day and day of the week', () =>
    expectSameNeeds('time', [
      say('mornings'),
      say('afternoons'),
      say('evenings'),
      say('weekdays'),
      say('weekends'),
      ...WEEK.map((day) => say('not {day}', { day: weekdayInWords(day) })),
    ]));

  test('each way to begin a need for a trip', () =>
    expectSameNeeds(
      'trip',
      wordingsIn('client/kinds/trip/party/need-hints.tsx').wordings.map(({ english }) =>
        say('{start} {end}', { start: say(english), end: english === 'At most' ? 300 : 'sauna' }),
      ),
    ));
});
