import * as v from 'valibot';
import { AmountSchema, CurrencySchema, sumOf, type Amount } from '../../../money/amount.ts';
import { IdSchema } from '../../../room/decisions/bodies.ts';
import { ROOM_LIMITS } from '../../../wire/limits.ts';
import { textSchema } from '../../../words/text.ts';

export const LONGEST_TITLE = 120;

/** A member's id, or a guest: someone whom an import named, and who is not in the room. */
export type Person = string;

export const guestCalled = (name: string): Person => `~${name}`;
export const isGuest = (person: Person): boolean => person.startsWith('~');
export const nameOfGuest = (guest: Person): string => guest.slice(1);

export const PartsSchema = v.pipe(
  v.array(v.tuple([IdSchema, AmountSchema])),
  v.maxLength(ROOM_LIMITS.members),
);
export type Parts = v.InferOutput<typeof PartsSchema>;

export const RateSchema = v.pipe(v.number(), v.gtValue(0), v.maxValue(1e7));

/** It holds every part as an amount, so nothing that happens later can split it again. */
export const ExpenseSchema = v.pipe(
  v.object({
    /** A refund was received by its `paid`, for its `shares`. A transfer went from one to the other. */
    sort: v.picklist(['expense', 'refund', 'transfer']),
    title: v.optional(textSchema(LONGEST_TITLE)),
    day: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1_000_000)),
    paid: PartsSchema,
    shares: PartsSchema,
    /** What the shares were worked out from, for whoever corrects it. Without them, they are exact. */
    weights: v.optional(PartsSchema),
    foreign: v.optional(
      v.object({ amount: AmountSchema, currency: CurrencySchema, rate: RateSchema }),
    ),
  }),
  v.check(({ paid, shares }) => sumOf(paid) === sumOf(shares)),
);
export type Expense = v.InferOutput<typeof ExpenseSchema>;

export function amountOf({ paid }: Expense): Amount {
  return sumOf(paid);
}

/** What it does to each balance. Someone who paid and shares it is named twice. */
export function effectOf(expense: Expense | undefined): [Person, number][] {
  if (!expense) return [];
  const signed = (parts: Parts, sign: number): [Person, number][] =>
    parts.map(([person, amount]) => [person, sign * amount]);
  const sign = expense.sort === 'refund' ? -1 : 1;
  return [...signed(expense.paid, sign), ...signed(expense.shares, -sign)];
}

export function transferOf(from: Person, to: Person, amount: Amount, day: number): Expense {
  return { sort: 'transfer', day, paid: [[from, amount]], shares: [[to, amount]] };
}
