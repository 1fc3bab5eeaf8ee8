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

export function ticksOf(terms: Terms, member: MemberId): Line[] {
  return unpaidLines(terms).filter(({ id }) => terms.basket.ticks.get(id)?.by === member);
}

/** What a member's payment is likeliest for: their own ticks, else anyone's, else the whole list. */
export function linesToPay(terms: Terms, member: MemberId): Line[] {
  const lines = unpaidLines(terms);
  const ticked = lines.filter(({ id }) => terms.basket.ticks.has(id));
  return [ticksOf(terms, member), ticked].find((each) => each.length > 0) ?? lines;
}

/** Lines that its payer did not tick leave the list only for a payment that is known to cover them. */
export function linesMeant(
  terms: Terms,
  member: MemberId,
  amount: Amount,
): { lines: Line[]; leaveList: boolean } {
  const lines = linesToPay(terms, member);
  const isCovered = lines.every(isPriced) && amount >= totalOf(lines);
  return { lines, leaveList: isCovered || ticksOf(terms, member).length > 0 };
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
