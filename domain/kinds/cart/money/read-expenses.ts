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
import type { Terms } from '../terms.ts';
import { settleUp } from './settle-up.ts';

export interface Expense {
  readonly id: string;
  readonly name: string;
  readonly amount: Amount;
  readonly payer: string;
  readonly isMine: boolean;
  /** What it does to each person's balance. */
  readonly balances: readonly (readonly [person: string, owed: number])[];
}

/** Who imports, and into which cart. */
interface Importing {
  readonly terms: Terms;
  readonly self: MemberId;
  readonly name: string;
}

const MOST_EXPENSES = 500;
const FIELDS = {
  name: { label: say('Name'), headers: 'description, beschreibung', isRequired: true },
  price: { label: say('Price'), headers: 'cost, kosten', isRequired: true },
  currency: CURRENCY,
  note: { label: say('Not needed'), headers: 'date, category, datum, kategorie', takesMany: true },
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
  const firstName = (name: string): string => plain(name).split(' ')[0]!;
  const mine = by && {
    ...FIELDS.mine,
    headers: by.name,
    mentioned: (header: string) => firstName(header) === firstName(by.name),
    isRequired: true,
  };
  const noted = (by?.terms.payments ?? []).filter((each) => each.by === by!.self && !each.to);
  return {
    fields: { ...FIELDS, mine: mine ?? FIELDS.mine },
    mostRows: MOST_EXPENSES,
    reader(table) {
      const priceIn = priceReader(table, currency);
      return (row) => {
        const price = priceIn(row);
        return price.ok ? expenseIn(row, price.value?.amount ?? 0, currency) : price;
      };
    },
    describe: ({ amount, payer }) => [money(amount, currency), say('paid by {payer}', { payer })],
    remarks: (expenses) => [
      ...debtsAfter(expenses, currency),
      ...(by ? caveats(expenses, by) : []),
    ],
    updating: {
      known: noted.map(({ id, amount }) => ({
        id,
        amount,
        isMine: true,
        name: '',
        payer: '',
        balances: [],
      })),
      identityOf: ({ isMine, amount }) => [isMine, amount],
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
  if (!payer || !isEven) return NOT_EVEN;
  const isMine = row.all('mine').length > 0 && payer === balances[0];
  return ok({ id: `row${row.number}`, name, amount, payer: payer[0], isMine, balances });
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

function caveats(expenses: readonly Expense[], { terms: { basket } }: Importing): Phrase[] {
  const names = [...new Set(expenses.filter(({ isMine }) => !isMine).map(({ payer }) => payer))];
  const count = expenses[0]?.balances.length ?? 0;
  const isAlike = basket.split.by === 'even' && basket.shares().size === count;
  return [
    names.length > 0 &&
      say(
        'Only your own payments are noted. The balances are right once the file is imported by {names} too.',
        { names },
      ),
    count > 0 &&
      !isAlike &&
      say(
        'The file splits evenly among {count} people. Until this cart does, its balances differ.',
        { count },
      ),
  ].filter((caveat) => caveat !== false);
}
