// Splitwise's export: a row for each expense, and a column for what it does to each one's balance.
import { groupBy } from '../../../grouping.ts';
import { readingsOf } from '../../../language/readers/number.ts';
import { money, type Amount } from '../../../money/amount.ts';
import { currencyDigits } from '../../../money/currency.ts';
import type { MemberId } from '../../../records/ids.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { NO_NAME, oneLine } from '../../../tables/cells.ts';
import type { Fields } from '../../../tables/fields.ts';
import type { Importer, Row } from '../../../tables/importer.ts';
import { isNumber } from '../../../tables/looks.ts';
import { columnsOf } from '../../../tables/mapping.ts';
import { CURRENCY, priceReader } from '../../../tables/prices.ts';
import type { Source } from '../../../tables/source.ts';
import { tableIn } from '../../../tables/table.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { LONGEST_PURPOSE } from '../entries.ts';
import type { Payment, Terms } from '../terms.ts';
import { settleUp } from './settle-up.ts';

export interface Expense {
  readonly id: string;
  readonly name: string;
  readonly amount: Amount;
  /** Its date and name. */
  readonly purpose: string;
  readonly payer: string;
  /** Who got it, if it is a repayment. */
  readonly payee?: string | undefined;
  /** That member, if the repayment is one's own. */
  readonly to?: MemberId;
  readonly isMine: boolean;
  /** What it does to each person's balance. */
  readonly balances: readonly (readonly [person: string, owed: number])[];
}

/** Who imports, and into which cart. */
interface Importing {
  readonly terms: Terms;
  readonly self: MemberId;
  readonly names: ReadonlyMap<MemberId, string>;
}

const MOST_EXPENSES = 500;
const FIELDS = {
  name: { label: say('Name'), headers: 'description, beschreibung', isRequired: true },
  price: { label: say('Price'), headers: 'cost, kosten', isRequired: true },
  currency: CURRENCY,
  date: { label: say('Date'), headers: 'date, datum' },
  note: { label: say('Not needed'), headers: 'category, kategorie', takesMany: true },
  mine: { label: say('My balance'), headers: '' },
  others: { label: say('Another’s balance'), headers: '', takesMany: true, takesRest: 'all' },
} satisfies Fields;
type Name = keyof typeof FIELDS;

const NOT_EVEN = refuse(
  'uneven_expense',
  say('A cart can only take an expense that one person paid and all share evenly.'),
);

export function holdsExpenses(source: Source): boolean {
  const table = tableIn(source, FIELDS);
  if (!table.ok) return false;
  const columns = groupBy(columnsOf(table.value, FIELDS), ({ field }) => field);
  const balances = (columns.get('others') ?? []).map(({ samples }) => samples);
  return (
    ['name', 'price', 'currency'].every((name) => columns.has(name)) &&
    balances.length > 1 &&
    balances.flat().every(isNumber) &&
    balances.flat().some((text) => text.startsWith('-'))
  );
}

/** Nobody can note another's payment, so each member imports the file for their own. */
export function expensesImporter(currency: string, by?: Importing): Importer<Expense, Name> {
  const mine = by && {
    ...FIELDS.mine,
    headers: by.names.get(by.self)!,
    mentioned: (header: string) => memberCalled(header, by) === by.self,
    isRequired: true,
  };
  const noted = (by?.terms.payments ?? []).filter((each) => each.by === by!.self);
  return {
    fields: { ...FIELDS, mine: mine ?? FIELDS.mine },
    mostRows: MOST_EXPENSES,
    reader(table) {
      const priceIn = priceReader(table, currency);
      return (row) => {
        const price = priceIn(row);
        const expense = price.ok ? expenseIn(row, price.value?.amount ?? 0, currency) : price;
        return expense.ok && by ? addressed(expense.value, by) : expense;
      };
    },
    describe: ({ amount, payer, payee }) => [
      money(amount, currency),
      payee ? say('from {payer} to {payee}', { payer, payee }) : say('paid by {payer}', { payer }),
    ],
    remarks: (expenses) => [
      ...debtsAfter(expenses, currency),
      ...awaitedPayers(expenses, by),
      ...(by ? [...otherSplit(expenses, by), ...perhapsTwice(expenses, noted, currency)] : []),
    ],
    updating: {
      known: noted.flatMap(({ id, amount, purpose }) =>
        purpose
          ? {
              id,
              amount,
              purpose,
              name: purpose,
              payer: by!.names.get(by!.self)!,
              isMine: true,
              balances: [],
            }
          : [],
      ),
      identityOf: ({ isMine, purpose, amount }) => [isMine, purpose, amount],
      likenessesOf: ({ isMine, purpose }) => [[isMine, purpose]],
      kept: () => ({}),
    },
  };
}

function expenseIn(row: Row<Name>, amount: Amount, currency: string): Result<Expense> {
  const name = oneLine(row.cell('name'));
  if (!name) return NO_NAME;
  const balances = [...row.all('mine'), ...row.all('others')].map(({ header, text }) => {
    const owed = Math.min(...readingsOf(text || '0'));
    return [header, Math.round(owed * 10 ** currencyDigits(currency))] as const;
  });
  const payer = balances.find(([, owed]) => owed > 0);
  const isEven = balances.every(
    (each) => Math.abs((each === payer ? amount : 0) - each[1] - amount / balances.length) < 1,
  );
  // A repayment moves its whole amount from one balance to another.
  const isTransfer = payer?.[1] === amount && balances.filter(([, owed]) => owed).length === 2;
  const payee = isTransfer ? balances.find(([, owed]) => owed === -amount)?.[0] : undefined;
  if (!payer || !(isEven || payee)) return NOT_EVEN;
  const isMine = row.all('mine').length > 0 && payer === balances[0];
  const purpose = `${row.cell('date').text} ${name}`.trim().slice(0, LONGEST_PURPOSE).trim();
  return ok({
    id: `row${row.number}`,
    name,
    purpose,
    amount,
    payer: payer[0],
    payee,
    isMine,
    balances,
  });
}

/** One's own repayment needs the member who got it. */
function addressed(expense: Expense, by: Importing): Result<Expense> {
  if (!expense.isMine || !expense.payee) return ok(expense);
  const to = memberCalled(expense.payee, by);
  return to && to !== by.self
    ? ok({ ...expense, to })
    : refuse('unknown_member', say('Nobody here is called “{name}”.', { name: expense.payee }));
}

/** By the whole name, or by a first name that only one member has. */
function memberCalled(called: string, { names }: Importing): MemberId | undefined {
  const firstName = (name: string): string => plain(name).split(' ')[0]!;
  return [plain, firstName]
    .map((form) => [...names].filter(([, name]) => form(name) === form(called)))
    .find((found) => found.length === 1)?.[0]![0];
}

function debtsAfter(expenses: readonly Expense[], currency: string): Phrase[] {
  const byPerson = groupBy(
    expenses.flatMap(({ balances }) => balances),
    ([person]) => person,
  );
  const totals = [...byPerson].map(
    ([person, all]) => [person, all.reduce((sum, [, owed]) => sum + owed, 0)] as const,
  );
  return settleUp(totals).transfers.map(({ from, to, amount }) =>
    say('By these expenses, {from} owes {to} {amount}.', {
      from,
      to,
      amount: money(amount, currency),
    }),
  );
}

function awaitedPayers(expenses: readonly Expense[], by: Importing | undefined): Phrase[] {
  const isNoted = ({ purpose, amount }: Expense): boolean =>
    !!by?.terms.payments.some(
      (each) => each.by !== by.self && each.purpose === purpose && each.amount === amount,
    );
  const open = expenses.filter((each) => !each.isMine && !isNoted(each));
  const names = [...new Set(open.map(({ payer }) => payer))];
  if (names.length === 0) return [];
  return [
    by
      ? say(
          'Only your own payments are noted. The balances are right once the file is imported by {names} too.',
          { names },
        )
      : say(
          'Each member notes only their own payments. A cart shows these balances once the file is imported by {names}.',
          { names },
        ),
  ];
}

function otherSplit(expenses: readonly Expense[], { terms: { basket } }: Importing): Phrase[] {
  const count = expenses[0]?.balances.length ?? 0;
  const isAlike = basket.split.by === 'even' && basket.shares().size === count;
  return count > 0 && !isAlike
    ? [
        say(
          'The file splits evenly among {count} people. Until this cart does, its balances differ.',
          { count },
        ),
      ]
    : [];
}

/** A payment that was noted by hand has only its amount, which proves nothing. */
function perhapsTwice(
  expenses: readonly Expense[],
  noted: readonly Payment[],
  currency: string,
): Phrase[] {
  return noted.flatMap(({ purpose, amount, to }) => {
    const alike = expenses.find((each) => each.isMine && each.amount === amount && each.to === to);
    return alike && !purpose
      ? say(
          'You have already noted {amount} by hand. If that was for “{name}”, take it back under “Your payments”.',
          { amount: money(amount, currency), name: alike.name },
        )
      : [];
  });
}
