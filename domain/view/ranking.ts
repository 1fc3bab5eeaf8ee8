import { setIfUndefined } from 'lib0/map';
import { has, timesHeld, type Bitset } from '../eligibility/bitset.ts';
import { answerAt, type Verdicts } from '../eligibility/verdicts.ts';
import { groupBy } from '../grouping.ts';
import { say, type Phrase } from '../words/phrase.ts';
import type { Setting } from './known-needs.ts';
import type { DecisionView } from './room-view.ts';
import type { Liking, NeedView } from './decision-state.ts';
import { isBinding, isQuiet, passedByAll } from './situation.ts';

const SHORTEST_SHORTLIST = 3;
const LONGEST_SHORTLIST = 5;

interface Scorer {
  scoreAt(option: number): number;
}

/** A kind that hands back the same merit is spared sorting by it again. */
const orders = new WeakMap<Scorer, number[]>();

function byMerit(size: number, merit: Scorer = { scoreAt: () => 0 }): number[] {
  return setIfUndefined(orders as Map<Scorer, number[]>, merit, () => {
    const scores = Float64Array.from({ length: size }, (_, option) => merit.scoreAt(option));
    return [...scores.keys()].sort((a, b) => scores[b]! - scores[a]! || a - b);
  });
}

interface Grounds {
  readonly needs: readonly NeedView[];
  readonly verdicts: Verdicts;
  readonly cleared: Bitset;
  readonly likes: ReadonlyMap<string, Liking>;
}

/**
 * Cleared options lead, and those that every need has passed on thin facts follow. Then the fewest
 * open questions decide, then wishes and likes.
 */
export async function rankingOf(
  { kind, scene, options }: Setting,
  { needs, verdicts, cleared, likes }: Grounds,
): Promise<Pick<DecisionView, 'ranked' | 'shortlist'>> {
  const merit = await kind.options?.merit?.(scene);
  const binding = needs.filter(isBinding);
  const wishes = needs.filter((need) => !need.required && !need.aside);
  const hasPrivate = binding.some((need) => need.source.from === 'effect');
  const likesAt = new Map(
    [...likes].map(([id, { by, anonymous }]) => [options.positionOf(id), by.length + anonymous]),
  );
  let order: number[] | undefined;

  function ranked(): number[] {
    if (order) return order;
    const passed = passedByAll(
      options.size,
      binding.map((need) => need.publicly),
    );
    const doubts = timesHeld(
      options.size,
      binding.flatMap(({ thin, verdicts: { unverified } }) =>
        thin ? [unverified] : [unverified, unverified],
      ),
    );
    const favour = timesHeld(
      options.size,
      wishes.map((need) => passedByAll(options.size, [{ verdicts: need.verdicts, thin: false }])),
    );
    for (const [option, count] of likesAt) if (option >= 0) favour[option]! += count;
    // One number for each option, so that a stable split into tiers takes the place of a sort.
    const tierOf = (option: number): number =>
      (has(cleared, option) ? 0 : 2 ** 41) +
      (has(passed, option) ? 0 : 2 ** 40) +
      doubts[option]! * 2 ** 20 -
      favour[option]!;
    const remaining = byMerit(options.size, merit).filter((option) => !has(verdicts.out, option));
    const tiers = [...groupBy(remaining, tierOf)].sort(([a], [b]) => a - b);
    return (order = ([] as number[]).concat(...tiers.map(([, tier]) => tier)));
  }

  function reasonFor(option: number): Phrase {
    const labels = (among: readonly NeedView[], answer: string): Phrase[] =>
      among.filter((need) => answerAt(need.verdicts, option) === answer).map((need) => need.label);
    const open = labels(binding, 'unverified');
    const met = labels(wishes, 'works');
    const count = likesAt.get(option) ?? 0;

    const parts = [
      open.length > 0
        ? say('Still to check: {open}', { open })
        : !has(cleared, option)
          ? say('Awaits a private need')
          : hasPrivate
            ? say('Cleared for everyone')
            : binding.some((need) => need.source.from === 'member')
              ? say('Works for everyone')
              : undefined,
      met.length > 0 ? say('Also meets: {met}', { met }) : undefined,
      count > 0 ? say('{count} like|{count} likes', { count }) : undefined,
      merit?.reasonAt(option, needs.some(isQuiet)),
    ];
    const [first = say('Nothing rules it out'), ...rest] = parts.filter(
      (part) => part !== undefined,
    );
    return rest.reduce((start, end) => say('{start} · {end}', { start, end }), first);
  }

  return {
    ranked,
    shortlist() {
      const best = ranked().slice(0, LONGEST_SHORTLIST);
      return best
        .filter((option, place) => place < SHORTEST_SHORTLIST || has(cleared, option))
        .map((option) => ({ option, reason: reasonFor(option) }));
    },
  };
}
