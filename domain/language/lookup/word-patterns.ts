import { stemsOf } from './stems.ts';
import { tokensOf, type Token } from '../tokens.ts';

const GAP = '…';
const LONGEST_GAP = 4;

/** Where a term stands, in words. */
export interface Hit {
  readonly at: number;
  readonly length: number;
}

/** Finds terms with wildcards and gaps anywhere in a text, which a `PhraseBook` cannot. */
export interface WordPatterns {
  /** Every word that is spelled out, to mend typos with. */
  readonly words: readonly string[];
  /** The longest term that begins at each word. */
  hitsIn(words: readonly string[]): Hit[];
  isIn(words: readonly string[]): boolean;
}

type Part = typeof GAP | ((typed: string) => boolean);

/** Words as they are listened to: without punctuation, and with “ü” and “ue” alike. */
export function wordsAmong(tokens: readonly Token[]): string[] {
  return tokens
    .filter(({ word }) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(word))
    .map(({ word }) => word.replace(/([aou])e/g, '$1'));
}

export function heard(text: string): string[] {
  return wordsAmong(tokensOf(text));
}

/** With a space at each end, so that one includes another only by whole words. */
export function spelling(text: string): string {
  return ` ${heard(text).join(' ')} `;
}

/**
 * Terms, separated by commas. Both languages are heard, whatever the page's is. A word counts with
 * its endings. A `*` stands for the rest of a compound, and a `…` for up
 * to four words: “*kabel”, “gibt … nach”.
 */
export function wordPatterns(english: string, german: string): WordPatterns {
  const byFirstLetter = new Map<string, Part[][]>();
  const spelledOut = new Set<string>();
  for (const [language, list] of [english, german].entries())
    for (const term of list.split(',')) {
      const spellings = term
        .trim()
        .split(/\s+/)
        .map((each) => each.replace(/[^*…]+/g, (letters) => heard(letters).join('')));
      for (const each of spellings) spelledOut.add(each.replace(/[*…]/g, ''));
      const letter = spellings[0]![0]!;
      if (!byFirstLetter.has(letter)) byFirstLetter.set(letter, []);
      byFirstLetter.get(letter)!.push(spellings.map((each) => partOf(each, language)));
    }

  const hitsIn = (words: readonly string[]): Hit[] =>
    words.flatMap((word, at) => {
      let end = at;
      for (const letter of [word[0]!, '*'])
        for (const parts of byFirstLetter.get(letter) ?? [])
          end = Math.max(end, endOf(parts, words, at) ?? at);
      return end > at ? { at, length: end - at } : [];
    });
  return { words: [...spelledOut], hitsIn, isIn: (words) => hitsIn(words).length > 0 };
}

/** The words, with a blank for each that belongs to one of the list's terms. */
export function without(list: WordPatterns, words: readonly string[]): string[] {
  const rest = [...words];
  for (const { at, length } of list.hitsIn(words)) rest.fill('', at, at + length);
  return rest;
}

function partOf(known: string, language: number): Part {
  if (known === GAP) return GAP;
  if (known.includes('*')) {
    const pattern = new RegExp(`^${known.replaceAll('*', '.{0,24}')}$`);
    return (typed) => pattern.test(typed);
  }
  // Only by its own language's endings: “Damen” are no dams.
  const stemOf = (word: string): string => stemsOf(word)[language]!;
  return (typed) =>
    typed === known ||
    (known.length > 2 && typed.startsWith(known) && stemOf(typed) === stemOf(known));
}

function endOf(parts: readonly Part[], words: readonly string[], at: number): number | undefined {
  const [part] = parts;
  if (!part) return at;
  if (part !== GAP)
    return words[at] && part(words[at]) ? endOf(parts.slice(1), words, at + 1) : undefined;
  for (let skipped = 0; skipped <= LONGEST_GAP; skipped++) {
    const end = endOf(parts.slice(1), words, at + skipped);
    if (end) return end;
  }
  return undefined;
}
