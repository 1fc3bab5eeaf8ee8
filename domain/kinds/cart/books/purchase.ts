import type { Day } from '../../../calendar/days.ts';
import type { Amount } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import type { Basket } from '../list/basket.ts';
import { isPriced, totalOf, type Line } from '../list/line.ts';
import { weightOf } from '../money/shares.ts';
import type { Terms } from '../terms.ts';
import type { Expense } from './expense.ts';

/** Lines that are in stock, and that no payment covers or waits to cover. */
export function unpaidLines({ basket, changes, earlier }: Terms): Line[] {
  const covered = new Set(
    [...changes.pending].flatMap(({ content: { change } }) =>
      change.type === 'book' ? change.items.map(({ id }) => id) : [],
    ),
  );
  return basket.inStock().filter(({ id }) => !covered.has(id) && !earlier.paidLines.has(id));
}

/** What a member has just bought: their own ticks, or if they have none, anyone's. */
export function ticksToPay(terms: Terms, member: MemberId): Line[] {
  const { ticks } = terms.basket;
  const ticked = unpaidLines(terms).filter(({ id }) => ticks.has(id));
  const own = ticked.filter(({ id }) => ticks.get(id)!.by === member);
  return own.length > 0 ? own : ticked;
}

/**
 * What a payment that names no lines is for. With nothing ticked it is split as the whole list is,
 * and takes that off only if it is known to cover it.
 */
export function linesMeant(
  terms: Terms,
  member: MemberId,
  amount: Amount,
): { lines: Line[]; leaveList: boolean } {
  const ticked = ticksToPay(terms, member);
  if (ticked.length > 0) return { lines: ticked, leaveList: true };
  const lines = unpaidLines(terms);
  return { lines, leaveList: lines.every(isPriced) && amount >= totalOf(lines) };
}

/** By item, the others would pay for such a claim. */
export function lacksPrice({ split }: Basket, line: Line): boolean {
  return split.by === 'item' && line.claimedBy !== undefined && !isPriced(line);
}

export function purchaseOf(
  basket: Basket,
  lines: readonly Line[],
  { by, amount, day }: { by: MemberId; amount: Amount; day: Day },
): Expense {
  const { split } = basket;
  const shops = new Set(lines.map(({ goods }) => goods.shop));
  const isByItem = split.by === 'item' && lines.some(({ claimedBy }) => claimedBy);
  return {
    sort: 'expense',
    title: shops.size === 1 ? [...shops][0] : undefined,
    day,
    paid: [[by, amount]],
    shares: [...basket.sharesFor(lines, amount)].filter(([, share]) => share > 0),
    weights: isByItem ? undefined : basket.takingPart().map((who) => [who, weightOf(split, who)]),
  };
}
