import { bookOf } from '../../../language/lookup/phrase-book.ts';
import { numberAt } from '../../../language/readers/number.ts';
import type { Match } from '../../../language/lookup/phrase-book.ts';
import { quantityAt } from '../../../language/readers/quantity.ts';
import type { Token } from '../../../language/tokens.ts';
import type { Piece } from './pieces.ts';

const WALKING_MINUTES = bookOf([[true, 'walking minutes, gehminute, gehminuten, fußminuten']]);
const ROUGHLY = bookOf([
  [true, 'about, around, roughly, approx, ~, ca, ca., circa, etwa, ungefähr'],
]);

/** "19h" is a time of day, and no journey. */
const LONGEST_IN_H = 3 * 60;

/** A length or a duration. Of a range such as "10-15 min", the upper end. */
export function measureAt(tokens: readonly Token[], start: number): Match<Piece> | undefined {
  let at = start + (ROUGHLY.at(tokens, start)?.length ?? 0);
  const isRange = /^(?:-|–|to|bis)$/.test(tokens[at + 1]?.word ?? '');
  if (isRange && numberAt(tokens, at) && numberAt(tokens, at + 2)) at += 2;
  const measure = walkAt(tokens, at) ?? lengthOrDurationAt(tokens, at);
  return measure && { ...measure, length: at + measure.length - start };
}

function walkAt(tokens: readonly Token[], at: number): Match<Piece> | undefined {
  const number = numberAt(tokens, at);
  const unit = number && WALKING_MINUTES.at(tokens, at + number.length);
  if (!number || !unit) return undefined;
  const minutes = Math.floor(number.readings[0]!);
  return {
    meaning: { is: 'duration', minutes, mode: 'foot' },
    length: number.length + unit.length,
  };
}

function lengthOrDurationAt(tokens: readonly Token[], at: number): Match<Piece> | undefined {
  const quantity = quantityAt(tokens, at);
  if (!quantity) return undefined;
  const { measure, readings, length } = quantity;
  // "1.500 m" is no metre and a half, and "1.500 km" no fifteen hundred.
  const amount = Math.floor(readings.find((each) => each >= 10) ?? readings[0]!);
  if (measure === 'metres') return { meaning: { is: 'length', metres: amount }, length };
  const unit = tokens[at + length - 1]!.word;
  if (measure !== 'minutes' || (unit === 'h' && amount > LONGEST_IN_H)) return undefined;
  // The dot in "15 Min. zu Fuß" ends no sentence.
  const isShortened = tokens[at + length]?.word === '.' && /^(?:min|std)$/.test(unit);
  return { meaning: { is: 'duration', minutes: amount }, length: length + Number(isShortened) };
}
