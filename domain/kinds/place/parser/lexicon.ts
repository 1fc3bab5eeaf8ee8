import { CUES } from '../../../language/sentences/cues.ts';
import { PhraseBook } from '../../../language/lookup/phrase-book.ts';
import { WITH_ENDINGS } from '../../../language/lookup/stems.ts';
import { capAt } from '../../../language/readers/cap.ts';
import { tokensOf } from '../../../language/tokens.ts';
import { render } from '../../../words/language.ts';
import { choiceLabel, spellingsIn, valuesIn } from '../facts/choices.ts';
import { columnsIn } from '../facts/columns.ts';
import { perWorld } from '../facts/per-world.ts';
import type { World } from '../world.ts';
import { LIMIT_WORDS } from './limit-words.ts';
import { measureAt } from './measure-at.ts';
import type { Piece } from './pieces.ts';
import { DRAWBACKS, QUALITIES } from './sayings.ts';
import { choiceTerm, cuisinesOnTheMap, knownTerms, termFor } from './terms.ts';
import { timeAt } from './time-at.ts';

type Entry = readonly [phrase: string, piece: Piece];

/** The phrases that name things. A list's own headers come before Parley's terms. */
export const lexiconOf = perWorld((world): PhraseBook<Piece> => {
  const book = new PhraseBook<Piece>(WITH_ENDINGS);
  const { named, alone } = wordsInData(world);
  for (const [phrase, piece] of named) book.add(phrase, piece);
  book
    .addLists(QUALITIES, { is: 'quality' })
    .addLists(DRAWBACKS, { is: 'quality', isDrawback: true });
  for (const [phrase, piece] of knownTerms()) book.add(phrase, piece);
  for (const [phrase, piece] of alone.filter(([value]) => !isSpokenFor(value, book)))
    book.add(phrase, piece);
  return book;
});

/** Whether all its words mean something already. "Monday" is a day, whatever "Closed on" holds. */
function isSpokenFor(value: string, book: PhraseBook<Piece>): boolean {
  const tokens = tokensOf(value);
  for (let at = 0; at < tokens.length;) {
    const found = [CUES.at, LIMIT_WORDS.at, book.at, measureAt, capAt].map((read) =>
      read(tokens, at),
    );
    const length = Math.max(
      ...[...found, timeAt(tokens, at, 0, true)].map((each) => each?.length ?? 0),
    );
    if (length === 0 && /\p{L}/u.test(tokens[at]!.word)) return false;
    at += length || 1;
  }
  return true;
}

/** Without its column's name, a value is only offered, and not at all if two columns share it. */
function wordsInData(world: World): Record<'named' | 'alone', Entry[]> {
  const named: Entry[] = [];
  const alone = new Map<string, Piece>();
  const addNamed = (key: string, value: string, written: string): void => {
    const term = termFor({ type: 'choice', key, value, wanted: true }, true);
    for (const label of [render(choiceLabel(key)), ...(key === 'cuisine' ? ['Küche'] : [])])
      named.push([`${label} ${written}`, term], [`${label}: ${written}`, term]);
  };
  const addChoices = (key: string, isColumn = false): void => {
    for (const value of new Set(valuesIn(world, key).flat())) {
      const written = (spellingsIn(world, key).get(value) ?? value).toLowerCase();
      addNamed(key, value, written);
      const term = isColumn
        ? termFor({ type: 'choice', key, value, wanted: true }, true, true)
        : choiceTerm(key, value);
      alone.set(written, alone.has(written) ? { is: 'quality' } : term);
    }
  };

  for (const [value] of cuisinesOnTheMap()) addNamed('cuisine', value, value);
  for (const key of ['cuisine', 'sport']) addChoices(key);
  for (const { key, holds } of columnsIn(world)) {
    if (holds === 'choice') addChoices(key, true);
    for (const name of [key, key.replace(/\([^()]*\)|\?/g, '')]) {
      if (holds === 'feature')
        named.push([name, termFor({ type: 'feature', key, wanted: true }, true)]);
      if (holds === 'amount') named.push([name, { is: 'amountKey', key }]);
    }
  }
  return { named, alone: [...alone] };
}
