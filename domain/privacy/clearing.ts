import {
  has,
  intersection,
  difference,
  positionsOf,
  timesHeld,
  type Bitset,
} from '../eligibility/bitset.ts';
import type { PublicOrder } from '../view/decision-state.ts';
import { coversAmong, WANTED } from './cover.ts';

export interface Clearing {
  readonly order: PublicOrder;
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
  const next = clearing.order.merit?.traitsAt ? nextUnderCover(clearing) : nextLeading(clearing);
  return next.slice(0, Math.max(0, clearing.left));
}

/** Where the order is the group's own, it answers for the best until enough of them pass. */
function nextLeading({ order, running, passes, shown }: Clearing): number[] {
  const chosen: number[] = [];
  let passed = 0;
  for (const option of order.ranked()) {
    if (passed >= WANTED) break;
    if (!has(running, option)) continue;
    if (!has(shown, option)) chosen.push(option);
    if (has(passes, option)) passed++;
  }
  return chosen;
}

/** First those that other quiet needs have cleared. Then its own, if too few suit them all. */
function nextUnderCover({ order, running, passes, shown, passedByOthers }: Clearing): number[] {
  const support = timesHeld(order.options.size, passedByOthers);
  const isForAll = (option: number): boolean =>
    has(passes, option) && support[option] === passedByOthers.length;
  const standing = positionsOf(intersection(intersection(shown, passes), running));
  if (standing.filter(isForAll).length >= WANTED) return [];

  const checked = positionsOf(difference(running, shown))
    .filter((option) => support[option]! > 0)
    .sort((a, b) => support[b]! - support[a]!)
    .slice(0, 2 * WANTED);
  const passed = [...standing, ...checked.filter((option) => has(passes, option))];
  if (passed.length >= WANTED) return checked;
  const own = coversAmong(
    order,
    running,
  )(passes).filter((option) => !has(shown, option) && !checked.includes(option));
  return [...checked, ...own.slice(0, WANTED - passed.length)];
}
