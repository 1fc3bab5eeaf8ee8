import { stemmer as english } from '@orama/stemmers/english';
import { stemmer as german } from '@orama/stemmers/german';
import type { Endings } from './phrase-book.ts';

/** For a `PhraseBook` of the names of things, which come in the plural and with other endings. */
export const WITH_ENDINGS: Endings = { stemsOf, isFormOf };

/** What a plain word shares with its plural and its other endings, in either language. */
export function stemsOf(word: string): string[] {
  // English loses only its plural: "parking" is no park.
  return [english(word.endsWith('s') ? word : `${word}s`), german(word)];
}

/** Whether someone who typed one plain word named the other: "hostels" and "hostel". */
export function isFormOf(typed: string, known: string): boolean {
  if (typed === known) return true;
  // Any ending may be added, but only a plural's left out: a "Burg" is no burger.
  const isPlausible =
    typed.length >= known.length ||
    known === `${typed.replace(/y$/, 'ie')}s` ||
    known === `${typed}s`;
  if (!isPlausible || Math.min(typed.length, known.length) < 3 || /(?:ing|ed)$/.test(typed))
    return false;
  const stems = stemsOf(known);
  return stemsOf(typed).some((stem, language) => stem === stems[language]);
}
