import type { WordPatterns } from '../../../../language/lookup/word-patterns.ts';

/** A term from each list, close together in any order: a thing and its state, such as “cable” and “hanging”. */
export interface Clue {
  readonly all: readonly [WordPatterns, ...WordPatterns[]];
  readonly unless?: WordPatterns;
  /** How many words from the first list's term, where everyday words need less than usual. */
  readonly within?: number;
}
