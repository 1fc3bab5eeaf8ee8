import { tokensOf, type Token } from '../tokens.ts';

export interface Match<Meaning> {
  readonly meaning: Meaning;
  /** In tokens. */
  readonly length: number;
}

interface Entry<Meaning> {
  readonly words: readonly string[];
  readonly meaning: Meaning;
}

/** Which other forms of a word count as that word. */
export interface Endings {
  stemsOf(word: string): readonly string[];
  isFormOf(typed: string, known: string): boolean;
}

const AS_SPELLED: Endings = { stemsOf: () => [], isFormOf: () => false };

/** Finds phrases among tokens. Where two are spelled alike, the one added first counts. */
export class PhraseBook<Meaning> {
  readonly #byFirstWord = new Map<string, Entry<Meaning>[]>();
  readonly #words = new Set<string>();
  readonly #endings: Endings;

  constructor(endings: Endings = AS_SPELLED) {
    this.#endings = endings;
  }

  /** Every word of every phrase, to mend typos with. */
  get words(): string[] {
    return [...this.#words];
  }

  /** Adds each phrase of some lists that are separated by commas. */
  addLists(lists: readonly string[], meaning: Meaning): this {
    for (const phrase of lists.flatMap((list) => list.split(','))) this.add(phrase, meaning);
    return this;
  }

  add(phrase: string, meaning: Meaning): this {
    // People without umlauts on their keyboard write "ae" for "ä".
    for (const spelling of new Set([phrase, phrase.normalize('NFD').replaceAll('\u0308', 'e')])) {
      const words = tokensOf(spelling.trim()).map(({ word }) => word);
      for (const word of words) this.#words.add(word);
      for (const key of words.length > 0 ? this.#keysOf(words[0]!) : []) {
        if (!this.#byFirstWord.has(key)) this.#byFirstWord.set(key, []);
        this.#byFirstWord.get(key)!.push({ words, meaning });
      }
    }
    return this;
  }

  /**
   * The longest phrase that begins at a token. Between equals, the one that is spelled so. It is
   * bound, to be passed on like any reader.
   */
  readonly at = (tokens: readonly Token[], start: number): Match<Meaning> | undefined => {
    const first = tokens[start];
    if (!first) return undefined;
    const entries = this.#keysOf(first.word).flatMap((key) => this.#byFirstWord.get(key) ?? []);
    if (entries.length === 0) return undefined;
    const fitting = (fits: (typed: string, known: string) => boolean): Entry<Meaning>[] =>
      entries.filter(({ words }) =>
        words.every((word, at) => fits(tokens[start + at]?.word ?? '', word)),
      );
    const [best] = [
      ...fitting((typed, known) => typed === known),
      ...fitting(this.#endings.isFormOf),
    ].sort((one, other) => other.words.length - one.words.length);
    return best && { meaning: best.meaning, length: best.words.length };
  };

  #keysOf(word: string): string[] {
    return [...new Set([word, ...this.#endings.stemsOf(word)])];
  }
}

/** A book of phrases that count only as spelled. Each meaning comes with a list of them. */
export function bookOf<const Meaning>(
  lists: Iterable<readonly [Meaning, string]>,
): PhraseBook<Meaning> {
  const book = new PhraseBook<Meaning>();
  for (const [meaning, list] of lists) book.addLists([list], meaning);
  return book;
}
