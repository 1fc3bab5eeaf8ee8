import { say, type Phrase } from '../words/phrase.ts';
import type { Eventually, KindTypes, Scene } from './scene.ts';

export interface OptionList {
  readonly size: number;
  idAt(option: number): string;
  /** -1 if there is none. */
  positionOf(id: string): number;
  labelAt(option: number): Phrase;
  /** A short text that changes when the option's facts do. */
  stampAt(option: number): string;
  /** Lists of one edition have the same options and facts at each position, but for `amended`. */
  readonly edition: string;
  /** The positions that were added or changed since the edition. */
  readonly amended: readonly number[];
}

/** Breaks ties in the list: the higher score comes first. */
export interface Merit {
  /**
   * A bit for each common need that an option meets, where the score is only a guess at what suits most
   * people. A draw then picks the shortlist. Without it the best lead, and a draw only takes away.
   */
  traitsAt?(option: number): number;
  /** Whether it is the sort of thing that the group came for. Covers are made of those first. */
  suitsAt?(option: number): boolean;
  scoreAt(option: number): number;
  /** Where a private need may be behind the list, it names no fact: that would hint at the need. */
  reasonAt(option: number, isDiscreet: boolean): Phrase | undefined;
}

/** The capability of having options, which members can rule out and state needs about. */
export interface Options<T extends KindTypes> {
  /** Called often, so keep the list in the world. */
  listIn(world: T['world']): OptionList;
  /** "3 places", "1 slot". */
  count(count: number): Phrase;
  /** An option's facts for an agent: plain, short, and in English. */
  factsOf(option: number, scene: Scene<T>): Record<string, unknown>;
  merit?(scene: Scene<T>): Eventually<Merit>;
}

export const NO_OPTIONS: OptionList = {
  size: 0,
  idAt: () => '',
  positionOf: () => -1,
  labelAt: () => say('an option that is gone'),
  stampAt: () => '',
  edition: '',
  amended: [],
};
