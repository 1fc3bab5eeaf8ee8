import { bookOf } from '../../../language/lookup/phrase-book.ts';
import { numberAt } from '../../../language/readers/number.ts';
import type { Heard, Token } from '../../../language/tokens.ts';

const FOR = bookOf([[true, 'for, for the, for all, between, between the, für, für uns, für alle']]);
const PEOPLE = bookOf([[true, 'of us, people, persons, adults, personen, leute']]);
const PARTIES = bookOf([
  [2, 'for both of us, for us both, für uns beide, zu zweit'],
  [3, 'zu dritt'],
  [4, 'zu viert'],
  [5, 'zu fünft'],
  [6, 'zu sechst'],
]);

/** How many share a sum: "for the four of us", "zu viert". */
export function partyAt(
  tokens: readonly Token[],
  at: number,
): (Heard & { size: number }) | undefined {
  const named = PARTIES.at(tokens, at);
  if (named) return { size: named.meaning, length: named.length };
  const lead = FOR.at(tokens, at);
  const number = lead && numberAt(tokens, at + lead.length);
  if (!lead || !number) return undefined;
  const end = at + lead.length + number.length;
  const people = PEOPLE.at(tokens, end);
  // "For 2 courses" counts no people.
  if (!people && /\p{L}/u.test(tokens[end]?.word ?? '')) return undefined;
  const size = number.readings[0]!;
  return Number.isInteger(size) && size > 1
    ? { size, length: end + (people?.length ?? 0) - at }
    : undefined;
}
