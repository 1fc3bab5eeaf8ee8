import * as v from 'valibot';
import { readDay } from '../../../calendar/days.ts';
import { AmountSchema, CurrencySchema } from '../../../money/amount.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { IdSchema } from '../../../room/decisions/bodies.ts';
import { ROOM_LIMITS } from '../../../wire/limits.ts';
import { say } from '../../../words/phrase.ts';
import { textSchema } from '../../../words/text.ts';
import { findPerson } from '../commands/lookup.ts';
import { weightOf } from '../money/shares.ts';
import type { CartScene } from '../types.ts';
import { expenseFrom } from './draft.ts';
import { LONGEST_TITLE, PartsSchema, RateSchema, type Expense, type Parts } from './expense.ts';

const described = <Schema extends v.GenericSchema>(schema: Schema, text: string) =>
  v.optional(v.pipe(schema, v.description(text)));

/** An expense as a person or an agent asks for it. People go by their names or ids. */
export const ExpenseRequestSchema = v.strictObject({
  title: v.optional(textSchema(LONGEST_TITLE)),
  amount: v.pipe(AmountSchema, v.description('In minor units of its currency.')),
  sort: described(
    v.picklist(['expense', 'refund', 'transfer']),
    'A refund came back to paidBy. A transfer went from paidBy to among.',
  ),
  date: described(v.pipe(v.string(), v.maxLength(10)), 'Such as 2027-05-14. Left out: today.'),
  currency: described(CurrencySchema, 'Only if it is not the cart’s. It needs rate.'),
  rate: described(RateSchema, 'What 1 of that currency is in the cart’s. Ask your person.'),
  paidBy: described(PartsSchema, 'Pairs of a name and an amount. Left out: your person.'),
  among: described(
    v.pipe(v.array(IdSchema), v.maxLength(ROOM_LIMITS.members)),
    'The names of those who share it evenly. Left out: all, as the cart is split.',
  ),
  weights: described(PartsSchema, 'In place of among: pairs of a name and a number of shares.'),
  exact: described(PartsSchema, 'Pairs of a name and an amount. among or weights share any rest.'),
  corrects: described(IdSchema, 'The id of an expense that this replaces.'),
});
export type ExpenseRequest = v.InferOutput<typeof ExpenseRequestSchema>;

/** Also for a form's preview, so that it shows what saving gives. */
export function expenseAsked(
  scene: CartScene,
  request: ExpenseRequest,
  usualDay: number,
): Result<Expense> {
  const { basket, currency: home } = scene.terms;
  const { title, amount, sort = 'expense', currency = home, rate, date, among, exact } = request;
  const day = date === undefined ? usualDay : readDay(date);
  if (day === undefined || day < 0)
    return refuse('bad_date', say('Write its date like 2027-05-14.'));
  if (among && request.weights)
    return refuse('invalid_input', say('Give either “among” or “weights”.'));
  const everyone: Parts = basket.takingPart().map((who) => [who, weightOf(basket.split, who)]);
  const parts = [
    request.paidBy ?? [[scene.self, amount]],
    exact ?? [],
    request.weights ?? among?.map((who): Parts[number] => [who, 1]) ?? (exact ? [] : everyone),
  ].map((each) => partsOf(scene, each as Parts));
  const fault = parts.find((each) => !each.ok);
  if (fault) return fault;
  const [paid, given, weights] = parts.map((each) => (each.ok ? each.value : [])) as [
    Parts,
    Parts,
    Parts,
  ];
  const draft = { sort, title, day, amount, currency, rate, paid, exact: given, weights };
  const expense = expenseFrom(draft, home);
  if (!expense.ok || sort !== 'transfer') return expense;
  const people = [...expense.value.paid, ...expense.value.shares].map(([who]) => who);
  return people.length === 2 && people[0] !== people[1]
    ? expense
    : refuse('invalid_input', say('A transfer goes from one person to another.'));
}

function partsOf(scene: CartScene, named: Parts): Result<Parts> {
  const parts: Parts = [];
  for (const [name, part] of named) {
    const person = findPerson(scene, name);
    if (!person.ok) return person;
    parts.push([person.value, part]);
  }
  return ok([...scene.terms.books.merged(parts)]);
}
