import * as v from 'valibot';
import { currencyDigits } from './currency.ts';

/** Whole minor units of a currency: cents, yen, fils. */
export type Amount = number;

/** Low enough that any sum a room can hold is still exact. */
export const LARGEST_AMOUNT = 10_000_000_000;

export const AmountSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(LARGEST_AMOUNT),
);
export const CurrencySchema = v.pipe(v.string(), v.regex(/^[A-Z]{3}$/));

/** As a value in a phrase. */
export function money(
  minorUnits: Amount,
  currency: string,
): { minorUnits: Amount; currency: string } {
  return { minorUnits, currency };
}

/** For a form field or a spreadsheet: `12.50`, with no symbol and no grouping. */
export function writeAmount(amount: Amount, currency: string): string {
  const digits = currencyDigits(currency);
  return (amount / 10 ** digits).toFixed(digits);
}

/** The same, to be read back: a fourth decimal keeps 1.250 dinars from passing for thousands. */
export function writeExactAmount(amount: Amount, currency: string): string {
  return writeAmount(amount, currency) + (currencyDigits(currency) === 3 ? '0' : '');
}

/**
 * Parts in proportion to the weights that add up to the amount exactly. The units left over go
 * to the largest remainders, so no part is a whole unit off. With no weight at all, parts are equal.
 */
export function split(amount: Amount, weights: readonly number[]): Amount[] {
  const used = weights.some((weight) => weight > 0) ? weights : weights.map(() => 1);
  const whole = used.reduce((sum, weight) => sum + BigInt(weight), 0n);
  const exact = used.map((weight) => BigInt(amount) * BigInt(weight));
  const parts = exact.map((each) => Number(each / whole));
  const leftOver = amount - parts.reduce((sum, part) => sum + part, 0);
  const byRemainder = [...parts.keys()].sort((a, b) =>
    Number((exact[b]! % whole) - (exact[a]! % whole)),
  );
  for (const position of byRemainder.slice(0, leftOver)) parts[position]!++;
  return parts;
}

/** The same, by whose part each is. */
export function splitAmong<Who>(
  amount: Amount,
  weights: Iterable<readonly [Who, number]>,
): [Who, Amount][] {
  const all = [...weights];
  const parts = split(
    amount,
    all.map(([, weight]) => weight),
  );
  return all.map(([who], at) => [who, parts[at]!]);
}

export function sumOf(parts: Iterable<readonly [unknown, number]>): number {
  return [...parts].reduce((sum, [, part]) => sum + part, 0);
}

/** `rate` is what one whole unit of `from` is worth in `to`. */
export function convert(amount: Amount, from: string, to: string, rate: number): Amount {
  const exact = amount * rate * 10 ** (currencyDigits(to) - currencyDigits(from));
  // 1.005 has no exact binary form, and would round down.
  return Math.round(Number(exact.toPrecision(14)));
}
