// Between an expense form's fields, which are all text, and the request that they stand for.
import { readDay, writeDay } from '@parley/domain/calendar/days.ts';
import type { Booking } from '@parley/domain/kinds/cart/books/books.ts';
import { draftOf } from '@parley/domain/kinds/cart/books/draft.ts';
import type { Parts, Person } from '@parley/domain/kinds/cart/books/expense.ts';
import type { ExpenseRequest } from '@parley/domain/kinds/cart/books/request.ts';
import { sharesOfLines, weightOf } from '@parley/domain/kinds/cart/money/shares.ts';
import type { CartScene } from '@parley/domain/kinds/cart/types.ts';
import { readRate } from '@parley/domain/money/read-amount.ts';
import type { MemberId } from '@parley/domain/records/ids.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { amountIn, inField } from '../../../page/kit/form.tsx';

/** By name. Each person has `in`, `weight`, `exact` and `paid`, followed by their id. */
export type Values = Record<string, string>;

export const SEVERAL = 'several';

const byPerson = (field: string, parts: Parts, write: (part: number) => string): Values =>
  Object.fromEntries(parts.map(([who, part]) => [`${field} ${who}`, write(part)]));

export function blankValues({ terms: { basket, currency }, self }: CartScene, day: number): Values {
  const weights: Parts = basket.takingPart().map((who) => [who, weightOf(basket.split, who)]);
  return {
    sort: 'expense',
    currency,
    date: writeDay(day),
    payer: self,
    way: basket.split.by === 'shares' ? 'shares' : 'even',
    ...byPerson('in', weights, (weight) => (weight > 0 ? 'on' : '')),
    ...byPerson('weight', weights, (weight) => `${weight || 1}`),
  };
}

export function valuesOf(scene: CartScene, booking: Booking, people: readonly Person[]): Values {
  const { expense, lines, by } = booking;
  const { books, basket, currency: home } = scene.terms;
  const { paid, exact, weights, ...draft } = draftOf(expense, home, (who) => books.whoIs(who));
  const written = (amount: number): string => (amount > 0 ? inField(amount, draft.currency) : '');
  const hasClaims = lines.some(({ claimedBy }) => claimedBy);
  if (paid.length === 0)
    return {
      ...blankValues(scene, draft.day),
      payer: by,
      ...(hasClaims && basket.split.by === 'item' && { way: 'item' }),
    };
  const isEven = weights.every(([, weight]) => weight <= 1);
  const amounts = new Map(exact);
  const sharers = people.filter((who) => amounts.has(who)) as MemberId[];
  // Only if no cent moves by it: the amounts may have been set by hand since.
  const isByItem =
    hasClaims &&
    sharers.length > 0 &&
    byItem(booking, draft.amount, sharers).every(([who, part]) => part === (amounts.get(who) ?? 0));
  const isExact = exact.length > 0 && draft.sort !== 'transfer';
  return {
    sort: draft.sort,
    title: draft.title ?? '',
    amount: written(draft.amount),
    currency: draft.currency,
    rate: `${draft.rate ?? ''}`,
    date: writeDay(draft.day),
    payer: paid.length === 1 ? paid[0]![0] : SEVERAL,
    way: isByItem ? 'item' : isExact ? 'exact' : isEven ? 'even' : 'shares',
    ...byPerson('paid', paid, written),
    ...byPerson('in', [...exact, ...weights], (part) => (part > 0 ? 'on' : '')),
    ...byPerson('weight', weights, (weight) => `${weight || 1}`),
    ...byPerson('exact', exact, written),
  };
}

export function requestFrom(
  values: Values,
  people: readonly Person[],
  before: Booking | undefined,
): Result<ExpenseRequest> {
  const { title = '', currency = '', payer = '', date = '', way } = values;
  function amountsIn(field: string, among: readonly Person[]): Result<Parts> {
    const parts: Parts = [];
    for (const who of among.filter((each) => values[`${field} ${each}`]?.trim())) {
      const part = amountIn(values[`${field} ${who}`]!, currency);
      if (!part.ok) return part;
      parts.push([who, part.value]);
    }
    return ok(parts);
  }

  const amount = amountIn(values.amount ?? '', currency);
  if (!amount.ok) return amount;
  if (readDay(date) === undefined)
    return refuse('bad_date', say('Write its date like 2027-05-14.'));
  const sharers = people.filter((who) => values[`in ${who}`]);
  const paid = payer === SEVERAL ? amountsIn('paid', people) : ok<Parts>([[payer, amount.value]]);
  if (!paid.ok) return paid;
  const exact = amountsIn('exact', way === 'exact' ? sharers : []);
  if (!exact.ok) return exact;
  const weights: Parts = sharers
    .filter((who) => !exact.value.some(([other]) => other === who))
    .map((who) => [who, way === 'shares' ? Number(values[`weight ${who}`] || 1) : 1]);
  if (weights.some(([, weight]) => !Number.isSafeInteger(weight) || weight < 0))
    return refuse('bad_amount', say('A number of shares is a whole number.'));

  return ok({
    title: title.trim() || undefined,
    sort: values.sort as ExpenseRequest['sort'],
    amount: amount.value,
    currency,
    rate: readRate(values.rate ?? ''),
    date,
    paidBy: paid.value,
    corrects: before?.id,
    ...(way === 'item' && before && sharers.length > 0
      ? { exact: byItem(before, amount.value, sharers as MemberId[]) }
      : { exact: exact.value, weights }),
  });
}

function byItem({ lines }: Booking, amount: number, sharers: readonly MemberId[]): Parts {
  const claimants = lines.flatMap(({ claimedBy }) => claimedBy ?? []);
  return [...sharesOfLines(lines, amount, sharers, { by: 'item', weights: new Map() }, claimants)];
}
