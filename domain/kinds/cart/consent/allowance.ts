import type { Amount } from '../../../money/amount.ts';
import type { Shares } from '../money/shares.ts';

/** The round amounts that a quiet cap can allow, the same for every cap: 5, 7.50, 10, 15, 20, 30, 50… */
const STEPS = Array.from({ length: 12 }, (_, power) =>
  [500, 750, 1000, 1500, 2000, 3000].map((step) => step * 10 ** power),
).flat();

export function stepReaching(share: Amount): Amount {
  return STEPS.find((step) => step >= share) ?? share;
}

/** All that a quiet cap does by itself goes by this, so caps between two steps look the same. */
export function stepWithin(cap: Amount): Amount {
  return STEPS.findLast((step) => step <= cap) ?? 0;
}

/**
 * What any share may rise to without asking a quiet cap. The shares alone decide which steps are on
 * offer, and the cap only grants them or not. So all caps of twice the highest share or more say
 * the same, and none says more for being far below someone else's share.
 *
 * `asked` holds the shares that each waiting change would lift. `lastShare` keeps last week's steps
 * on offer, so that an emptied list does not wait for the cap's owner all over again.
 */
export function allowanceUnder(
  cap: Amount,
  shares: Shares,
  asked: readonly Shares[],
  lastShare: Amount = 0,
): Amount {
  const granted = STEPS.filter((step) => step <= cap);
  const inSight = new Set([...shares.values(), lastShare]);
  // Added up, so that one visit by its owner lets a whole list through.
  const together = new Map(shares);
  for (const lifted of asked) {
    const sums = [...lifted].map(
      ([member, share]) =>
        [member, (together.get(member) ?? 0) + share - (shares.get(member) ?? 0)] as const,
    );
    if (sums.some(([, sum]) => sum > stepWithin(cap))) continue;
    for (const [member, sum] of sums) {
      together.set(member, sum);
      inSight.add(sum);
    }
  }
  const isOnOffer = (step: Amount): boolean =>
    step === STEPS[0] || [...inSight].some((share) => share <= step && step <= 2 * share);
  return granted.findLast(isOnOffer) ?? 0;
}
