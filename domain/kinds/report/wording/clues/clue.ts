import type { WordList } from '../word-list.ts';

/** A term from each list, close together in any order: a thing and its state, such as “cable” and “hanging”. */
export interface Clue {
  readonly all: readonly [WordList, ...WordList[]];
  readonly unless?: WordList;
  /** How many words from the first list's term, where everyday words need less than usual. */
  readonly within?: number;
}
