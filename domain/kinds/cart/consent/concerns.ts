import type { Amount } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import type { Books } from '../books/books.ts';
import type { Person } from '../books/expense.ts';
import type { Basket, BookingStep, Step } from '../list/basket.ts';
import type { Change } from '../list/change.ts';
import { costOf, totalOf } from '../list/line.ts';
import { buyOf } from '../list/same-buy.ts';
import { partsOfTheRest, type Shares } from '../money/shares.ts';

/** One way in which a change affects someone. */
export type Concern =
  | {
      readonly member: MemberId;
      readonly reason: 'takes' | 'doubles' | 'removes' | 'counter' | 'part' | 'corrects' | 'guard';
      /** What it rests on, so that consent does not carry over once that has changed. */
      readonly about: string;
    }
  | { readonly member: MemberId; readonly reason: 'cap' | 'split'; readonly share: Amount }
  | { readonly member: MemberId; readonly reason: 'rise'; readonly rise: Amount };

/** Whose claims and items a step touches, its proposer's included. */
export function concernsOverItems(basket: Basket, change: Change, step: Step): Concern[] {
  const { before, after } = step;
  const isReplaced = change.type === 'remove' || change.type === 'swap';
  const growth = (after?.quantity ?? 0) - (before?.quantity ?? 0);
  const hasMoved = before?.claimedBy !== after?.claimedBy;
  const tick = before && basket.ticks.get(before.id);

  const reasons = new Map<MemberId | undefined, 'takes' | 'doubles' | 'removes'>();
  const isNewBuy = after && (!before || buyOf(before.goods) !== buyOf(after.goods));
  if (after && (isNewBuy || growth > 0 || (hasMoved && after.claimedBy)))
    for (const member of basket.claimantsOf(after.goods)) reasons.set(member, 'doubles');
  if (isReplaced || growth < 0) {
    reasons.set(before!.addedBy, 'removes');
    if (tick?.state === 'bought') reasons.set(tick.by, 'removes');
  }
  if (isReplaced || growth < 0 || hasMoved) reasons.set(before?.claimedBy, 'takes');

  const about = lineBefore(step);
  return [...reasons].flatMap(([member, reason]) => (member ? [{ member, reason, about }] : []));
}

export function lineBefore({ before }: Step): string {
  return before ? `${before.quantity} ${costOf(before)} ${before.goods.name}` : '';
}

/** Whose part of what is yet to come a new split enlarges. A list without prices has only that. */
export function concernsOverParts(basket: Basket, { split }: Step): Concern[] {
  if (!split) return [];
  const before = partsOfTheRest(basket.takingPart(), basket.split);
  return [...partsOfTheRest(basket.takingPart(), split)]
    .filter(([member, part]) => part > before.get(member)!)
    .map(([member, part]) => ({ member, reason: 'part', about: `${part}` }));
}

/** The shares that a step lifts, but for one that its proposer has seen and accepted. */
export function sharesLifted(
  basket: Basket,
  after: Shares,
  seen: { readonly member: MemberId; readonly share: Amount },
): [MemberId, Amount][] {
  const before = basket.shares();
  return [...after].filter(
    ([member, share]) =>
      share > (before.get(member) ?? 0) && (member !== seen.member || share > seen.share),
  );
}

export function concernsOverShares(
  basket: Basket,
  step: Step,
  lifted: readonly [MemberId, Amount][],
): Concern[] {
  return lifted.flatMap(([member, share]): Concern[] => {
    if (share > basket.capOf(member)) return [{ member, reason: 'cap', share }];
    return step.split ? [{ member, reason: 'split', share }] : [];
  });
}

/** Whom a change to the list costs more than the guard allows. A shared cap speaks for its owner. */
export function concernsOverGuard(basket: Basket, step: Step, after: Shares): Concern[] {
  if (step.guard !== undefined && step.guard > basket.guard)
    return basket
      .takingPart()
      .map((member) => ({ member, reason: 'guard', about: `${step.guard}` }));
  if (!step.after && !step.before) return [];
  const before = basket.shares();
  return [...after].flatMap(([member, share]): Concern[] => {
    const rise = share - (before.get(member) ?? 0);
    const isAsked = rise > basket.guard && basket.capOf(member) === Infinity;
    return isAsked ? [{ member, reason: 'rise', rise }] : [];
  });
}

/** Whose booking a step changes, and whom it costs too much beyond what they had to expect. */
export function concernsOverBooks(
  basket: Basket,
  books: Books,
  { booking, imported }: Step,
  proposer: MemberId,
): Concern[] {
  const steps = booking ? [booking] : imported;
  if (!steps) return [];
  const { before } = booking ?? {};
  const about = `${before?.corrections?.length ?? 0}`;
  const author: Concern[] = before ? [{ member: before.by, reason: 'corrects', about }] : [];
  const expected = booking && costsExpected(basket, books, booking, proposer);
  const gains = books.merged(
    steps.flatMap(({ before: was, after }) => [
      ...books.gains(was?.expense, after.removedBy ? undefined : after.expense),
    ]),
  );
  const risen = [...basket.members].flatMap((member): Concern[] => {
    const rise = -(gains.get(member) ?? 0);
    const isAsked = rise - (expected?.get(member) ?? 0) > basket.guard;
    return isAsked ? [{ member, reason: 'rise', rise }] : [];
  });
  return [...author, ...risen];
}

/** Each one's share of the lines that are paid for, or as much of a transfer as was due. */
function costsExpected(
  basket: Basket,
  books: Books,
  { before, after: { expense, takenOff = [] } }: BookingStep,
  proposer: MemberId,
): ReadonlyMap<Person, Amount> {
  if (before?.expense.paid.length) return new Map();
  if (expense.sort !== 'transfer') return basket.sharesFor(takenOff, totalOf(takenOff));
  const [payee, another] = books.merged(expense.shares).keys();
  const isOwn = expense.paid.every(([who]) => books.whoIs(who) === proposer);
  if (!payee || another || !isOwn) return new Map();
  const balances = books.merged(books.balances);
  const toPay = (basket.shares().get(proposer) ?? 0) - (balances.get(proposer) ?? 0);
  return new Map([[payee, Math.max(0, toPay, balances.get(payee) ?? 0)]]);
}

/** A concern as an approval names it. */
export function groundOf(concern: Concern): string {
  if ('about' in concern) return `${concern.reason} ${concern.about}`;
  return 'share' in concern ? `share ${concern.share}` : `rise ${concern.rise}`;
}

/** Whoever approved an amount has approved any smaller one. */
export function isCovered(concern: Concern, grounds: readonly string[] = []): boolean {
  if ('about' in concern) return grounds.includes(groundOf(concern));
  const [sort, amount] = groundOf(concern).split(' ');
  return grounds.some((ground) => {
    const [, approvedSort, approved] = /^(\w+) (\d+)$/.exec(ground) ?? [];
    return approvedSort === sort && Number(approved) >= Number(amount);
  });
}
