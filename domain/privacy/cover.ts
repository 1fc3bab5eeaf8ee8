import { has, type Bitset } from '../eligibility/bitset.ts';
import type { PublicOrder } from '../view/decision-state.ts';

/** How many options a quiet need clears, and a draw puts first. Each more would say more of the need. */
export const WANTED = 3;

/** Covers are made of so many of the best options. */
const CANDIDATES = 60;

/** With fewer traits in common, a cover would stand for one need as plainly as any other options. */
const FEWEST_TRAITS = 2;

/** Gives the options to clear, for a need that passes these. */
export type Covers = (passes: Bitset) => number[];

/**
 * A cover is a few good options that share many traits. A need clears the first cover that it
 * passes, or else the best options that it does. So all the needs that pass one say just the same.
 */
export function coversAmong(order: PublicOrder, running: Bitset): Covers {
  const best = order.byMerit().filter((option) => has(running, option));
  const covers = coversOf(order, best);
  return (passes) => {
    const isPassed = (option: number): boolean => has(passes, option);
    return covers.find((cover) => cover.every(isPassed)) ?? best.filter(isPassed).slice(0, WANTED);
  };
}

/** Those that share the most come first. */
function coversOf({ merit, tierOf }: PublicOrder, best: readonly number[]): number[][] {
  const candidates = best
    .slice(0, CANDIDATES)
    .filter((option) => tierOf(option) === tierOf(best[0]!));
  if (candidates.length < WANTED) return [];
  const traits = new Map(candidates.map((option) => [option, merit!.traitsAt!(option)]));

  const covers = candidates.map((first) => {
    const options = [first];
    let shared = traits.get(first)!;
    while (options.length < WANTED) {
      const kept = (option: number): number => bitsIn(shared & traits.get(option)!);
      const next = candidates
        .filter((option) => !options.includes(option))
        .reduce((one, other) => (kept(other) > kept(one) ? other : one));
      options.push(next);
      shared &= traits.get(next)!;
    }
    return { options, shared: bitsIn(shared) };
  });
  return covers
    .filter(({ shared }) => shared >= FEWEST_TRAITS)
    .sort((a, b) => b.shared - a.shared)
    .map(({ options }) => options);
}

function bitsIn(traits: number): number {
  return traits === 0 ? 0 : 1 + bitsIn(traits & (traits - 1));
}
