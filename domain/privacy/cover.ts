import { has, onesIn, type Bitset } from '../eligibility/bitset.ts';
import type { PublicOrder } from '../view/decision-state.ts';
import { render } from '../words/language.ts';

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
    return (
      covers.find((cover) => cover.every(isPassed)) ??
      firstDistinct(order, best.filter(isPassed), WANTED)
    );
  };
}

/**
 * Covers of options that suit the occasion come first, and one of them always leads. Those that mix
 * in other options stand behind them, since bars alone, say, are too bare to hide many needs.
 */
function coversOf(order: PublicOrder, best: readonly number[]): number[][] {
  const { merit, tierOf } = order;
  const leading = best.filter((option) => tierOf(option) === tierOf(best[0]!));
  const [suiting = [], others = []] = [true, false].map((suits) =>
    firstDistinct(
      order,
      leading.filter((option) => (merit!.suitsAt?.(option) ?? true) === suits),
      CANDIDATES,
    ),
  );
  const mixed = others.length > 0 ? firstDistinct(order, [...suiting, ...others], Infinity) : [];
  const own = coversFrom(order, suiting);
  return [...own, ...coversFrom(order, mixed)]
    .filter((cover) => cover.shared >= FEWEST_TRAITS || (cover === own[0] && others.length > 0))
    .map(({ options }) => options);
}

/** Those that share the most come first. */
function coversFrom(
  { merit }: PublicOrder,
  candidates: readonly number[],
): { options: number[]; shared: number }[] {
  if (candidates.length < WANTED) return [];
  const traits = new Map(candidates.map((option) => [option, merit!.traitsAt!(option)]));

  const covers = candidates.map((first) => {
    const options = [first];
    let shared = traits.get(first)!;
    while (options.length < WANTED) {
      const kept = (option: number): number => onesIn(shared & traits.get(option)!);
      const next = candidates
        .filter((option) => !options.includes(option))
        .reduce((one, other) => (kept(other) > kept(one) ? other : one));
      options.push(next);
      shared &= traits.get(next)!;
    }
    return { options, shared: onesIn(shared) };
  });
  return covers.sort((a, b) => b.shared - a.shared);
}

/** Two branches of one chain are no choice. */
function firstDistinct(
  { options }: PublicOrder,
  among: readonly number[],
  count: number,
): number[] {
  const byName = new Map<string, number>();
  for (const option of among) {
    if (byName.size === count) break;
    const name = render(options.labelAt(option));
    if (!byName.has(name)) byName.set(name, option);
  }
  return [...byName.values()];
}
