import { sumOf, type Amount } from '../../../money/amount.ts';
import type { MemberId } from '../../../records/ids.ts';
import type { Person } from '../books/expense.ts';
import { isPriced, totalOf } from '../list/line.ts';
import type { Terms } from '../terms.ts';
import { settleUp, type Settlement } from './settle-up.ts';

export interface Account {
  readonly id: Person;
  /** Of what is on the list and in stock. */
  readonly share: Amount;
  /** To shops and anyone else outside the group, in all. */
  readonly paid: number;
  /** What the others owe them. Below nothing, what they owe. */
  readonly balance: number;
  /** What the collector holds of theirs, towards their share. It is no part of their balance. */
  readonly paidIn: Amount;
}

export interface Accounts {
  readonly accounts: readonly Account[];
  /** Of what is on the list and in stock. */
  readonly total: Amount;
  readonly paid: number;
  settlement(): Settlement<Person>;
}

const known = new WeakMap<Terms, Accounts>();

/** Those who share the list, and whoever else still owes or is owed something. */
export function accountsOf(terms: Terms): Accounts {
  if (known.has(terms)) return known.get(terms)!;
  const { basket, books } = terms;
  const lines = basket.inStock();
  const total = totalOf(lines);
  const shares: ReadonlyMap<Person, Amount> = basket.sharesFor(lines, total);
  const [balances, spent] = [books.merged(books.balances), books.merged(books.spent)];
  const isTotalKnown = lines.length > 0 && lines.every(isPriced);

  // While someone collects, a member's credit is money for the list, and nobody's debt.
  const { collector } = basket;
  const paidIn = new Map<Person, Amount>();
  for (const member of collector ? basket.members : []) {
    const credit = member === collector ? 0 : Math.max(0, balances.get(member) ?? 0);
    paidIn.set(member, Math.min(credit, isTotalKnown ? (shares.get(member) ?? 0) : Infinity));
  }

  const accounts = [...new Set([...shares.keys(), ...balances.keys()])]
    .map((id) => ({
      id,
      share: shares.get(id) ?? 0,
      paid: spent.get(id) ?? 0,
      balance:
        (balances.get(id) ?? 0) + (id === collector ? sumOf(paidIn) : -(paidIn.get(id) ?? 0)),
      paidIn: paidIn.get(id) ?? 0,
    }))
    .filter((each) => shares.has(each.id) || each.balance !== 0 || each.paidIn > 0);
  let settlement: Settlement<Person> | undefined;
  known.set(terms, {
    accounts,
    total,
    paid: sumOf(spent),
    settlement: () => (settlement ??= settleUp(accounts.map(({ id, balance }) => [id, balance]))),
  });
  return known.get(terms)!;
}

export function accountOf(terms: Terms, person: Person): Account {
  const found = accountsOf(terms).accounts.find(({ id }) => id === person);
  return found ?? { id: person, share: 0, paid: 0, balance: 0, paidIn: 0 };
}

/** What a member has yet to hand to the collector. */
export function leftToPayIn(terms: Terms, member: Person): Amount {
  const { collector = member } = terms.basket;
  const { share, paidIn } = accountOf(terms, member);
  return collector === member ? 0 : Math.max(0, share - paidIn);
}

/** What a member should pay now, and to whom: their debts, and their part of a collection. */
export function duesOf(terms: Terms, member: MemberId): Map<Person, Amount> {
  const debts = accountsOf(terms)
    .settlement()
    .transfers.flatMap(({ from, to, amount }) => (from === member ? [[to, amount] as const] : []));
  const left = leftToPayIn(terms, member);
  return terms.books.merged(left > 0 ? [...debts, [terms.basket.collector!, left]] : debts);
}

/** What a cap is held against: a share of the list, or of the last purchase while that is owed. */
export function cappedShareOf(terms: Terms, member: Person): Amount {
  const { share, balance } = accountOf(terms, member);
  const [last] = terms.books.latest(1);
  const isOwed = last && !last.removedBy && last.lines.length > 0 && balance < 0;
  return Math.max(share, isOwed ? (terms.books.merged(last.expense.shares).get(member) ?? 0) : 0);
}
