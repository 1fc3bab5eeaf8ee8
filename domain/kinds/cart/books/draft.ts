import type { Day } from '../../../calendar/days.ts';
import { convert, LARGEST_AMOUNT, money, splitAmong, sumOf } from '../../../money/amount.ts';
import type { Amount } from '../../../money/amount.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { amountOf, type Expense, type Parts, type Person } from './expense.ts';

/** An expense as someone states it. Every amount is in its own currency. */
export interface Draft {
  readonly sort: Expense['sort'];
  readonly title?: string | undefined;
  readonly day: Day;
  readonly amount: Amount;
  readonly currency: string;
  readonly rate?: number | undefined;
  readonly paid: Parts;
  /** Shares that are given as amounts. */
  readonly exact: Parts;
  /** Who shares the rest, and in what proportion. */
  readonly weights: Parts;
}

/** Works out every part in the cart's currency, or says what does not add up. */
export function expenseFrom(draft: Draft, home: string): Result<Expense> {
  const { sort, title, day, amount, currency, rate = 0 } = draft;
  const inWords = (sum: Amount) => ({ sum: money(sum, currency), all: money(amount, currency) });
  const isForeign = currency !== home;
  if (isForeign && rate <= 0)
    return refuse('rate_needed', say('Say what 1 {currency} is in {home}.', { currency, home }));
  const total = isForeign ? convert(amount, currency, home, rate) : amount;
  if (total === 0) return refuse('bad_amount', say('A payment is more than nothing.'));
  if (total > LARGEST_AMOUNT)
    return refuse('bad_amount', say('That is more than a cart can hold.'));
  if (sumOf(draft.paid) !== amount)
    return refuse(
      'parts_differ',
      say('What the payers paid comes to {sum}, not {all}.', inWords(sumOf(draft.paid))),
    );

  const rest = amount - sumOf(draft.exact);
  if (sumOf(draft.weights) === 0 && draft.exact.length === 0)
    return refuse('nobody_shares', say('Choose who shares it.'));
  if (rest < 0 || (rest > 0 && sumOf(draft.weights) === 0))
    return refuse(
      'parts_differ',
      say('The shares come to {sum}, not {all}.', inWords(amount - rest)),
    );
  const isExact = draft.exact.length > 0;
  const shares = isExact ? [...draft.exact, ...splitAmong(rest, draft.weights)] : draft.weights;
  const atHome = (parts: Parts): Parts => splitAmong(total, parts).filter(([, part]) => part > 0);
  return ok({
    sort,
    title,
    day,
    paid: atHome(draft.paid),
    shares: atHome(shares),
    weights: isExact || sort === 'transfer' ? undefined : draft.weights,
    foreign: isForeign ? { amount, currency, rate } : undefined,
  });
}

/** The way back, for a correction. */
export function draftOf(expense: Expense, home: string, whoIs: (who: Person) => Person): Draft {
  const { sort, title, day, weights, foreign } = expense;
  const { amount = amountOf(expense), currency = home, rate } = foreign ?? {};
  const named = (parts: Parts): Parts => parts.map(([who, part]) => [whoIs(who), part]);
  const asTyped = (parts: Parts): Parts => splitAmong(amount, named(parts));
  const exact = weights ? [] : asTyped(expense.shares);
  const paid = asTyped(expense.paid);
  return { sort, title, day, amount, currency, rate, paid, exact, weights: named(weights ?? []) };
}
