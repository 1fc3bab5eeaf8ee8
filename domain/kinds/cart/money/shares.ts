import { split, splitAmong, sumOf, type Amount } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import { costOf, totalOf, type Line } from '../list/line.ts';

export interface Split {
  readonly by: 'even' | 'shares' | 'item';
  readonly weights: ReadonlyMap<string, number>;
}

/** They add up to the total, and none is negative. */
export type Shares = ReadonlyMap<MemberId, Amount>;

export function weightOf({ by, weights }: Split, member: MemberId): number {
  return by === 'shares' ? (weights.get(member) ?? 1) : 1;
}

/** Whoever has claimed something pays for it, sharer or not. The sharers split the rest. */
export function sharesOf(
  total: Amount,
  sharers: readonly MemberId[],
  way: Split,
  claimed: ReadonlyMap<MemberId, Amount>,
): Shares {
  const common = split(
    total - sumOf(claimed),
    sharers.map((member) => weightOf(way, member)),
  );
  const shares = new Map(sharers.map((member, at) => [member, common[at]!]));
  for (const [member, amount] of claimed)
    if (amount > 0) shares.set(member, (shares.get(member) ?? 0) + amount);
  return shares;
}

/** What is paid beyond the lines' prices is nobody's claim. Short of them, claims shrink too. */
export function sharesOfLines(
  lines: readonly Line[],
  paid: Amount,
  sharers: readonly MemberId[],
  way: Split,
  claimants: Iterable<MemberId>,
): Shares {
  if (way.by !== 'item') return sharesOf(paid, sharers, way, new Map());
  const claimed = new Map([...claimants].map((member) => [member, 0]));
  for (const line of lines)
    if (line.claimedBy && claimed.has(line.claimedBy))
      claimed.set(line.claimedBy, claimed.get(line.claimedBy)! + costOf(line));
  const listed = totalOf(lines);
  const shares = sharesOf(Math.max(paid, listed), sharers, way, claimed);
  return paid >= listed ? shares : new Map(splitAmong(paid, shares));
}

/** Each sharer's part of whatever else is bought or paid for, in millionths. */
export function partsOfTheRest(sharers: readonly MemberId[], way: Split): Shares {
  return sharesOf(1_000_000, sharers, way, new Map());
}
