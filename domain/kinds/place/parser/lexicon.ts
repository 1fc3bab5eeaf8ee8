import { CUES } from '../../../language/sentences/cues.ts';
import { PhraseBook } from '../../../language/lookup/phrase-book.ts';
import { WITH_ENDINGS } from '../../../language/lookup/stems.ts';
import { wholly } from '../../../language/tokens.ts';
import { render } from '../../../words/language.ts';
import { choiceLabel, spellingsIn, valuesIn } from '../facts/choices.ts';
import { columnsIn } from '../facts/columns.ts';
import { perWorld } from '../facts/per-world.ts';
import type { World } from '../world.ts';
import type { Piece } from './pieces.ts';
import { DRAWBACKS, QUALITIES } from './sayings.ts';
import { choiceTerm, cuisinesOnTheMap, knownTerms, termFor } from './terms.ts';

type Entry = readonly [phrase: string, piece: Piece];

/** The phrases that name things. A list's own headers come before Parley's terms. */
export const lexiconOf = perWorld((world): PhraseBook<Piece> => {
  const book = new PhraseBook<Piece>(WITH_ENDINGS);
  const { named, alone } = wordsInData(world);
  for (const [phrase, piece] of named) book.add(phrase, piece);
  book
    .addLists(QUALITIES, { is: 'quality' })
    .addLists(DRAWBACKS, { is: 'quality', isDrawback: true });
  for (const [phrase, piece] of [...knownTerms(), ...alone]) book.add(phrase, piece);
  return book;
});

/** A value that two columns share is understood only with its column's name. */
function wordsInData(world: World): Record<'named' | 'alone', Entry[]> {
  const named: Entry[] = [];
  const alone = new Map<string, Piece>();
  const addNamed = (key: string, value: string, written: string): void => {
    const term = termFor({ type: 'choice', key, value, wanted: true }, true);
    for (const label of [render(choiceLabel(key)), ...(key === 'cuisine' ? ['Küche'] : [])])
      named.push([`${label} ${written}`, term], [`${label}: ${written}`, term]);
  };
  const addChoices = (key: string): void => {
    for (const value of new Set(valuesIn(world, key).flat())) {
      const written = (spellingsIn(world, key).get(value) ?? value).toLowerCase();
      addNamed(key, value, written);
      if (/\p{L}/u.test(value) && !wholly(value, CUES.at))
        alone.set(written, alone.has(written) ? { is: 'quality' } : choiceTerm(key, value));
    }
  };

  for (const [value] of cuisinesOnTheMap()) addNamed('cuisine', value, value);
  for (const key of ['cuisine', 'sport']) addChoices(key);
  for (const { key, holds } of columnsIn(world)) {
    if (holds === 'choice') addChoices(key);
    for (const name of [key, key.replace(/\([^()]*\)|\?/g, '')]) {
      if (holds === 'feature')
        named.push([name, termFor({ type: 'feature', key, wanted: true }, true)]);
      if (holds === 'amount') named.push([name, { is: 'amountKey', key }]);
    }
  }
  return { named, alone: [...alone] };
}
