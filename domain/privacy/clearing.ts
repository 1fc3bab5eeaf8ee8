import {
  countOf,
  difference,
  has,
  intersection,
  positionsOf,
  timesHeld,
  type Bitset,
} from '../eligibility/bitset.ts';
import type { OptionList } from '../decision/options.ts';

/** How many options the room wants cleared for everyone. */
export const WANTED = 3;

/** How strongly clearing leans to options that meet many needs, and so betray few. */
const LEAN = 20;

/** For each of its options that another need turned down, a need puts up this many more. */
const MORE_FOR_EACH_MISS = 2;

export interface Clearing {
  readonly options: OptionList;
  readonly seed: number;
  /** The options that nothing known in public blocks, but perhaps this need. */
  readonly running: Bitset;
  /** The options that this need passes. */
  readonly passes: Bitset;
  /** The options that it has given its verdict on already. */
  readonly shown: Bitset;
  /** What each other required quiet need has passed in public. */
  readonly passedByOthers: readonly Bitset[];
  /** How many more options it may give its verdict on. */
  readonly left: number;
}

/** The options that a quiet need gives its verdict on next. */
export function nextToClear(clearing: Clearing): number[] {
  const { running, passes, shown, passedByOthers, left } = clearing;
  const backing = timesHeld(clearing.options.size, passedByOthers);
  const support = (option: number): number => backing[option]!;
  const isForAll = (option: number): boolean =>
    has(passes, option) && support(option) === passedByOthers.length;
  const mine = intersection(shown, passes);
  const live = positionsOf(intersection(mine, running));
  let forAll = live.filter(isForAll).length;
  if (forAll >= WANTED || left <= 0) return [];

  const candidates = positionsOf(difference(running, shown))
    .filter((option) => support(option) > 0 || has(passes, option))
    .map((option) => ({ option, support: support(option), lot: lotOf(clearing, option) }))
    .sort((a, b) => b.support - a.support || a.lot - b.lot);

  const chosen: number[] = [];
  let standing = live.length;
  let misses = countOf(difference(mine, running));
  for (const { option, support: backers } of candidates) {
    if (forAll >= WANTED || chosen.length >= left) break;
    const wanted =
      WANTED + (forAll > 0 || passedByOthers.length === 0 ? 0 : misses * MORE_FOR_EACH_MISS);
    if (backers === 0 && standing >= wanted) break;
    chosen.push(option);
    if (has(passes, option)) standing++;
    else misses++;
    if (isForAll(option)) forAll++;
  }
  return chosen;
}

export function weightOf(options: OptionList, option: number): number {
  return Math.exp(LEAN * options.richnessAt(option));
}

/** A weighted draw without replacement takes the smallest lots. */
function lotOf({ options, seed }: Clearing, option: number): number {
  return -Math.log(uniformFor(seed, options.idAt(option))) / weightOf(options, option);
}

/** By id, not position, so that an option keeps its lot when the list changes. */
function uniformFor(seed: number, id: string): number {
  let mixed = seed | 0;
  for (let at = 0; at < id.length; at++) {
    mixed = Math.imul(mixed ^ id.charCodeAt(at), 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return ((Math.imul(mixed, 0x85ebca6b) >>> 0) + 1) / 2 ** 32;
}
