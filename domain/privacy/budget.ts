import type { Ask, NeedView, ProposalView, Situation } from '../view/decision-state.ts';
import { isBinding, isQuiet } from '../view/situation.ts';
import type { KeptNeed } from './effect.ts';

/** What a quiet need may give away by itself, over the room's whole life. */
export const ALLOWANCE = { clearing: 20, answers: 5 } as const;

/** How many more options it may clear after one yes from its owner. */
export const GRANT = 10;

export function clearingLeft({ granted, examined, dryPools }: KeptNeed): number {
  return ALLOWANCE.clearing + granted - examined.length - dryPools.length;
}

export function answersLeft({ answered }: KeptNeed): number {
  return ALLOWANCE.answers - answered.length;
}

/** What this member's quiet needs would say, if their budgets were not spent. */
export function asksOf(
  needs: readonly NeedView[],
  proposals: readonly ProposalView[],
  situation: Situation,
): Ask[] {
  return needs
    .filter((need) => isBinding(need) && isQuiet(need))
    .flatMap((need): Ask[] => {
      const kept = need.source.from === 'effect' ? need.source.own?.kept : undefined;
      if (!kept) return [];
      const waiting = proposals.filter(
        ({ stage, answers }) =>
          stage !== 'closed' &&
          answers.some((each) => each.need === need && each.publicly === 'unscreened'),
      );
      const holdsUpClearing = situation === 'stuck' && clearingLeft(kept) <= 0;
      return [
        ...(answersLeft(kept) <= 0 ? waiting.map((proposal) => ({ need, proposal })) : []),
        ...(holdsUpClearing ? [{ need }] : []),
      ];
    });
}
