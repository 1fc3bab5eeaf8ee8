import { setIfUndefined } from 'lib0/map';
import type { Merit } from '../decision/options.ts';
import { has, outside, positionsOf, timesHeld } from '../eligibility/bitset.ts';
import { groupBy } from '../grouping.ts';
import type { DecisionState, KnownNeed, PublicOrder } from './decision-state.ts';
import type { Setting } from './known-needs.ts';
import { reasonFor } from './reasons.ts';
import { isBinding, isQuiet, passedByAll, unblocked } from './situation.ts';
import { WANTED } from '../privacy/cover.ts';

type Grounds = Pick<DecisionState, 'needs' | 'likes' | 'draw' | 'privatelyOut'>;

const SHORTLIST = 5;

/** A kind that hands back the same merit is spared sorting by it again. */
const orders = new WeakMap<Merit, number[]>() as Map<Merit, number[]>;

function bestFirst(size: number, merit: Merit | undefined): number[] {
  if (!merit) return positionsOf(outside(size, []));
  return setIfUndefined(orders, merit, () => {
    const scores = Float64Array.from({ length: size }, (_, option) => merit.scoreAt(option));
    return [...scores.keys()].sort((a, b) => scores[b]! - scores[a]! || a - b);
  });
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

/** The fewest open questions decide, then wishes and likes, then the kind's merit. */
function orderBy(
  { options }: Setting,
  needs: readonly KnownNeed[],
  likes: ReadonlyMap<number, number>,
  merit: Merit | undefined,
): PublicOrder {
  const { size } = options;
  const binding = needs.filter(isBinding);
  const wishes = needs.filter((need) => !need.required && !need.aside);
  // A gap in good data counts double: elsewhere the same fact is known.
  const doubts = once(() =>
    timesHeld(
      size,
      binding.flatMap(({ thin, verdicts: { unverified, unscreened } }) =>
        thin ? [unverified, unscreened] : [unverified, unverified, unscreened],
      ),
    ),
  );
  const favour = once(() =>
    timesHeld(
      size,
      wishes.map(({ verdicts }) => passedByAll(size, [{ verdicts, thin: false }])),
    ),
  );
  const tierOf = (option: number): number => doubts()[option]! * 2 ** 20 - favour()[option]!;

  function sortedBy(rankOf: (option: number) => number): number[] {
    const notOut = outside(
      size,
      binding.map((need) => need.verdicts.out),
    );
    const remaining = bestFirst(size, merit).filter((option) => has(notOut, option));
    // A stable split into tiers takes the place of a sort.
    const tiers = [...groupBy(remaining, rankOf)].sort(([a], [b]) => a - b);
    return ([] as number[]).concat(...tiers.map(([, tier]) => tier));
  }
  return {
    options,
    merit,
    tierOf,
    byMerit: once(() => sortedBy(tierOf)),
    ranked: once(() => sortedBy((option) => tierOf(option) - (likes.get(option) ?? 0))),
  };
}

export async function rankingOf(
  setting: Setting,
  grounds: Grounds,
): Promise<Pick<DecisionState, 'ranked' | 'shortlist' | 'publicOrder'>> {
  const { kind, scene, options } = setting;
  const { needs, draw, privatelyOut } = grounds;
  const merit = await kind.options?.merit?.(scene);
  const likes = new Map(
    [...grounds.likes].map(([id, { by, anonymous }]) => [
      options.positionOf(id),
      by.length + anonymous,
    ]),
  );
  const inPublic = needs
    .filter((need) => !isQuiet(need))
    .map((need) => ({ ...need, ...need.publicly }));
  const own = orderBy(setting, needs, likes, merit);
  const publicOrder = orderBy(setting, inPublic, likes, merit);

  /** The same on every device. After the drawn options come those that members like. */
  const drawn = once(() => {
    const running = unblocked(options.size, inPublic.filter(isBinding));
    const stands = (option: number): boolean => has(running, option) && !privatelyOut.has(option);
    const lead = merit?.traitsAt ? (draw?.lead.filter(stands) ?? []) : [];
    if (lead.length === 0) return [];
    const first = lead.slice(0, WANTED);
    const liked = publicOrder
      .ranked()
      .filter((option) => likes.has(option) && stands(option) && !first.includes(option));
    return [...first, ...liked].slice(0, SHORTLIST);
  });
  const others = once(() => {
    if (drawn().length + privatelyOut.size === 0) return own.ranked();
    return own.ranked().filter((option) => !drawn().includes(option) && !privatelyOut.has(option));
  });

  return {
    publicOrder,
    ranked: once(() => {
      if (others() === own.ranked()) return others();
      const isListed = new Set(own.ranked());
      return [drawn(), others(), [...privatelyOut]].flatMap((part) =>
        part.filter((option) => isListed.has(option)),
      );
    }),
    shortlist({ withoutDraw } = { withoutDraw: false }) {
      const best = withoutDraw
        ? publicOrder.ranked()
        : draw?.isEmpty
          ? []
          : drawn().length > 0
            ? drawn()
            : others();
      const isDiscreet = (option: number): boolean =>
        !withoutDraw && (drawn().includes(option) || needs.some(isQuiet));
      return best.slice(0, SHORTLIST).map((option) => ({
        option,
        reason: reasonFor(
          option,
          needs,
          likes.get(option) ?? 0,
          merit?.reasonAt(option, isDiscreet(option)),
        ),
      }));
    },
  };
}
