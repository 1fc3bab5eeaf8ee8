import { DAY, type Day } from '../../../calendar/days.ts';
import { money } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import { nameOf } from '../../../view/activity.ts';
import { say, type Phrase, type PhraseValue } from '../../../words/phrase.ts';
import type { CartScene } from '../types.ts';
import {
  amountOf,
  isGuest,
  nameOfGuest,
  type Expense,
  type Parts,
  type Person,
} from './expense.ts';

export type Named = Pick<CartScene, 'ledger' | 'terms'>;

export function nameIn({ ledger, terms }: Named, person: Person): string {
  const who = terms.books.whoIs(person);
  return isGuest(who) ? nameOfGuest(who) : nameOf(ledger, who as MemberId);
}

export function namesIn(scene: Named, parts: Parts): string[] {
  return parts.map(([person]) => nameIn(scene, person));
}

export function dayInWords(day: Day): PhraseValue {
  return { instant: day * DAY, format: { dateStyle: 'medium', timeZone: 'UTC' } };
}

export function titleOf(expense: Expense, scene: Named): PhraseValue {
  const [from, to] = [namesIn(scene, expense.paid), namesIn(scene, expense.shares)];
  if (expense.sort === 'transfer') return say('{from} paid {to}', { from, to });
  return expense.title ?? (expense.sort === 'refund' ? say('Refund') : say('Shopping'));
}

/** “Pizza, €40.00”. */
export function expenseInWords(expense: Expense, scene: Named): Phrase {
  const amount = money(amountOf(expense), scene.terms.currency);
  return say('{title}, {amount}', { title: titleOf(expense, scene), amount });
}

/** All that it does: who paid how much, and who bears how much. */
export function partsInWords({ sort, paid, shares }: Expense, scene: Named): Phrase {
  const inWords = (parts: Parts): Phrase[] =>
    parts.map(([person, part]) =>
      say('{name} {amount}', {
        name: nameIn(scene, person),
        amount: money(part, scene.terms.currency),
      }),
    );
  const values = { payers: inWords(paid), sharers: inWords(shares) };
  if (paid.length === 0) return say('No payment noted');
  if (sort === 'transfer')
    return say('From {payers} to {sharers}.', { ...values, payers: namesIn(scene, paid) });
  return sort === 'refund'
    ? say('Received by {payers}. It goes back to {sharers}.', values)
    : say('Paid by {payers}. Shared by {sharers}.', values);
}
