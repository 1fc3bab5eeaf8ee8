import { ENGLISH } from '@parley/domain/words/language.ts';
import { LANGUAGES } from '@parley/domain/words/languages.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from './support/group.ts';
import { unwrap } from './support/replicas.ts';

const samples = new Map();

async function read(kind, text, language = ENGLISH) {
  if (!samples.has(kind)) samples.set(kind, await createGroup(['Ann'], { kind, sample: true }));
  const decision = await samples.get(kind).people[0].view();
  const speaker = { language, visibility: 'shared', now: Date.UTC(2027, 2, 1) };
  const needs: any = unwrap(await decision.kind.needs.understand(text, speaker, decision.scene));
  return needs.filter(({ aside }) => !aside);
}

const SOME_NEED = { place: 'vegan', time: 'not Monday', trip: 'no boats', cart: 'vegan' };
const DOUBTFUL = {
  place: ['vegatarian', 'around 20 euros'],
  time: ['wendesday is out', 'I have choir on Tuesdays', 'at 7pm', 'not 3/4', 'Friday isn’t great'],
  trip: ['no hostles', 'no llamas', 'around 300 euros', 'museum or boat', 'we need a hostle'],
  cart: ['vegatarian', 'no durian', 'around 20 euros', 'orgnic', 'I’m Muslim'],
};

describe.each(LANGUAGES)('on a page in $locale', (language) => {
  test.each([
    'under 20 euros a head',
    'max 20 €',
    'höchstens 20 €',
    'I can’t pay more than €20',
    'nicht mehr als 20 Euro pro Person',
    'twenty euros max',
  ])('“%s” is the same cap in every kind', async (text) => {
    expect(await read('place', text, language)).toMatchObject([
      { rule: { key: 'price', limit: 20 } },
    ]);
    for (const kind of ['trip', 'cart'])
      expect(await read(kind, text, language)).toMatchObject([{ rule: { amount: 2000 } }]);
  });

  test.each(['X if possible', 'ideally X', 'X, wenn möglich', 'am liebsten X', 'preferably X'])(
    '“%s” is a nice-to-have in every kind',
    async (words) => {
      for (const [kind, need] of Object.entries(SOME_NEED)) {
        const [{ rule }] = await read(kind, need, language);
        expect(await read(kind, words.replace('X', need), language), kind).toMatchObject([
          { rule, wish: true },
        ]);
      }
    },
  );

  test.each(['Whatever, I’m easy', 'mir egal', 'no preference'])(
    '“%s” is no need in any kind',
    async (text) => {
      for (const kind of Object.keys(SOME_NEED))
        expect(await read(kind, text, language), kind).toEqual([]);
    },
  );

  test.each(['10pm', '22:00', '22 Uhr', 'ten in the evening'])(
    '“%s” is the same time in every kind',
    async (time) => {
      for (const [kind, words] of [
        ['time', 'not after'],
        ['place', 'open Friday at'],
      ]) {
        const [{ rule }] = await read(kind, `${words} 22:00`, language);
        expect(rule).toBeDefined();
        expect(await read(kind, `${words} ${time}`, language)).toMatchObject([{ rule }]);
      }
    },
  );

  test.each(Object.entries(DOUBTFUL))(
    'a guess in a %s is offered, in words that then apply',
    async (kind, texts) => {
      for (const text of texts) {
        const [{ rule, suggestions }] = await read(kind, text, language);
        expect([rule, suggestions?.length > 0], text).toEqual([undefined, true]);
        for (const words of suggestions)
          expect(
            (await read(kind, words, language)).map((need) => !!need.rule),
            words,
          ).toEqual([true]);
      }
    },
  );
});
