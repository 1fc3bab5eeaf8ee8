// Splitwise's export: a row for each expense, and a column for what it does to each one's balance.
import type { Day } from '../../../calendar/days.ts';
import { groupBy } from '../../../grouping.ts';
import { currenciesIn } from '../../../language/readers/currency.ts';
import { money, splitAmong, sumOf, type Amount } from '../../../money/amount.ts';
import { decimalMarkAmong, readAmount } from '../../../money/read-amount.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { NO_NAME, oneLine } from '../../../tables/cells.ts';
import { dayReader, NO_DATE } from '../../../tables/days.ts';
import type { Fields } from '../../../tables/fields.ts';
import type { Cell, Importer, Mapped, Row } from '../../../tables/importer.ts';
import { isNumber } from '../../../tables/looks.ts';
import { columnsOf } from '../../../tables/mapping.ts';
import { CURRENCY } from '../../../tables/prices.ts';
import type { Source } from '../../../tables/source.ts';
import { stretchesIn } from '../../../tables/stretches.ts';
import { tableIn } from '../../../tables/table.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { spell } from '../../../words/language.ts';
import { Books } from '../books/books.ts';
import { expenseFrom, type Draft } from '../books/draft.ts';
import { amountOf, effectOf, guestCalled, isGuest, LONGEST_TITLE } from '../books/expense.ts';
import { nameOfGuest, type Expense, type Parts, type Person } from '../books/expense.ts';
import { dayInWords, nameIn, titleOf, type Named } from '../books/wording.ts';
import { settleUp } from './settle-up.ts';

export interface Imported {
  readonly id: string;
  readonly name: string;
  readonly expense: Expense;
}

/** What 1 of each other currency is in the cart's. */
export type Rates = Readonly<Record<string, number | undefined>>;

const MOST_EXPENSES = 10_000;
const LONGEST_NAME = 60;
const MINUS = /^[-−]/;
const FIELDS = {
  name: { label: say('Name'), headers: 'description, beschreibung', isRequired: true },
  price: { label: say('Price'), headers: 'cost, kosten', isRequired: true },
  currency: CURRENCY,
  date: { label: say('Date'), headers: 'date, datum', isRequired: true },
  category: { label: say('Category'), headers: 'category, kategorie' },
  note: { label: say('Not needed'), headers: 'notes, notizen', takesMany: true },
  people: {
    label: say('Someone’s balance'),
    headers: '',
    takesMany: true,
    takesRest: 'all',
  },
} satisfies Fields;
type Name = keyof typeof FIELDS;

export function holdsExpenses(source: Source): boolean {
  const table = tableIn(source, FIELDS);
  if (!table.ok) return false;
  const columns = groupBy(columnsOf(table.value, FIELDS), ({ field }) => field);
  const balances = (columns.get('people') ?? []).map(({ samples }) => samples);
  return (
    ['name', 'price', 'currency'].every((name) => columns.has(name)) &&
    balances.length > 1 &&
    balances.flat().every((text) => isNumber(text.replace(MINUS, ''))) &&
    balances.flat().some((text) => MINUS.test(text))
  );
}

/** Without a cart, all whom the file names are guests. */
export function expensesImporter(
  currency: string,
  cart?: Named,
  rates: Rates = {},
): Importer<Imported, Name> {
  const books = cart?.terms.books ?? new Books();
  const called = (who: Person): string => (cart ? nameIn(cart, who) : nameOfGuest(who));
  return {
    fields: FIELDS,
    mostRows: MOST_EXPENSES,
    reader: (table) => expenseReader(table, currency, cart, rates),
    describe({ expense }) {
      const [payer, payee] = [expense.paid, expense.shares].map((parts) =>
        parts.map(([who]) => called(who)),
      ) as [string[], string[]];
      const ways = {
        expense: say('paid by {payer}', { payer }),
        refund: say('refunded to {payer}', { payer }),
        transfer: say('from {payer} to {payee}', { payer, payee }),
      };
      return [money(amountOf(expense), currency), ways[expense.sort], dayInWords(expense.day)];
    },
    remarks(items) {
      const balances = books.merged(items.flatMap(({ expense }) => effectOf(expense)));
      const guests = cart ? [...balances.keys()].filter(isGuest).map(called) : [];
      return [
        ...settleUp(balances).transfers.map(({ from, to, amount }) =>
          say('By these expenses, {from} owes {to} {amount}.', {
            from: called(from),
            to: called(to),
            amount: money(amount, currency),
          }),
        ),
        ...(guests.length > 0
          ? [say('Not in this room yet: {guests}. Their balances are kept for them.', { guests })]
          : []),
        ...(cart ? perhapsTwice(items, cart) : []),
      ];
    },
    updating: {
      known: books.latest(books.size).map(({ id, isImported, corrections, expense: now }) => {
        // The file knows nothing of what was corrected here.
        const expense = (isImported && corrections?.[0]?.was) || now;
        return { id, name: nameOf(expense, cart!), expense };
      }),
      identityOf: ({ name, expense }) => [expense.day, name, amountOf(expense)],
      likenessesOf: ({ name, expense }) => [[expense.day, name]],
      kept: () => ({}),
    },
  };
}

/** What an exported file calls it. */
export function nameOf(expense: Expense, cart: Named): string {
  return expense.title ?? spell(titleOf(expense, cart));
}

function expenseReader(
  table: Mapped<Name>,
  home: string,
  cart: Named | undefined,
  rates: Rates,
): (row: Row<Name>) => Result<Imported | undefined> {
  const cells = table.rows.flatMap((row) => [row.cell('price'), ...row.all('people')]);
  const mark = decimalMarkAmong(cells.map(({ text }) => text));
  const writtenDay = (row: Row<Name>) => stretchesIn(row.cell('date'))?.[0]?.day;
  const readDay = dayReader(
    table.rows.flatMap((row) => writtenDay(row) ?? []),
    { days: [] },
  );
  const people = peopleCalled(table.rows[0]?.all('people').map(({ header }) => header) ?? [], cart);

  function signed({ text }: Cell, currency: string): Result<number> {
    const amount = readAmount(text.replace(MINUS, '') || '0', currency, mark);
    return amount.ok && MINUS.test(text) ? ok(0 - amount.value) : amount;
  }

  return (row) => {
    const title = oneLine(row.cell('name'))?.slice(0, LONGEST_TITLE).trim();
    if (!title) return NO_NAME;
    const currency = currencyIn(row.cell('currency'), home);
    if (!currency.ok) return currency;
    const amounts: number[] = [];
    for (const cell of [row.cell('price'), ...row.all('people')]) {
      const amount = signed(cell, currency.value);
      if (!amount.ok) return amount;
      amounts.push(amount.value);
    }
    const [cost, ...gains] = amounts as [number, ...number[]];
    // Someone paid for themselves alone, and the file does not say who.
    if (gains.every((gain) => gain === 0)) return ok(undefined);
    const written = writtenDay(row);
    const days = written ? readDay(written) : NO_DATE;
    if (!days.ok) return days;
    const parts = partsBehind(
      cost,
      gains.map((gain, at) => [people[at]!, gain]),
    );
    if (!parts.ok) return parts;

    const isTransfer =
      /^(payment|zahlung)$/.test(plain(row.cell('category').text)) &&
      parts.value.paid.length + parts.value.exact.length === 2;
    const sort = cost < 0 ? 'refund' : isTransfer ? 'transfer' : 'expense';
    const day: Day = Math.max(0, days.value[0]!);
    const draft = { sort, title, day, currency: currency.value } as const;
    const expense = expenseFrom(
      { ...draft, ...parts.value, weights: [], rate: rates[currency.value] },
      home,
    );
    if (!expense.ok) return expense;
    return ok({ id: shortDigestOf([day, title, cost]), name: title, expense: expense.value });
  };
}

function currencyIn({ text }: Cell, home: string): Result<string> {
  const [only, another] = /^[A-Z]{3}$/.test(text) ? [text] : (currenciesIn(text) ?? []);
  if (!text || currenciesIn(text)?.includes(home)) return ok(home);
  return only && !another
    ? ok(only)
    : refuse('wrong_currency', say('Write “{text}” as a code, such as USD.', { text }));
}

/** The file has only what each gains. Those who gain paid, and bore the rest of the cost evenly. */
function partsBehind(
  cost: number,
  gains: readonly [Person, number][],
): Result<Pick<Draft, 'amount' | 'paid' | 'exact'>> {
  const side = (sign: number): Parts =>
    gains.flatMap(([who, gain]): Parts => {
      const part: Amount = sign * Math.sign(cost) * gain;
      return part > 0 ? [[who, part]] : [];
    });
  const [lent, owed, amount] = [side(1), side(-1), Math.abs(cost)];
  if (sumOf(gains) !== 0 || lent.length === 0 || sumOf(lent) > amount)
    return refuse('parts_differ', say('What its people gain and owe does not add up.'));
  const own = splitAmong(
    amount - sumOf(lent),
    lent.map(([who]) => [who, 1]),
  );
  const paid = lent.map(([who, part], at): Parts[number] => [who, part + own[at]![1]]);
  return ok({ amount, paid, exact: [...own.filter(([, part]) => part > 0), ...owed] });
}

/** A column is a member's by the whole name, or by a first name that only the two of them have. */
function peopleCalled(headers: readonly string[], cart: Named | undefined): Person[] {
  const members = [...(cart?.ledger.members.values() ?? [])].filter(({ goneBy }) => !goneBy);
  const firstName = (name: string): string => plain(name).split(' ')[0]!;
  return headers.map((header, at) => {
    const twins = headers.slice(0, at).filter((each) => each === header).length;
    const guest = guestCalled(header.slice(0, LONGEST_NAME) + (twins > 0 ? ` ${twins + 1}` : ''));
    // Once the books know a guest, they stay one, so that a member can still say who they are.
    if (cart?.terms.books.balances.has(guest)) return guest;
    for (const form of [plain, firstName]) {
      const found = members.filter(({ name }) => form(name) === form(header));
      const isAlone = headers.filter((each) => form(each) === form(header)).length === 1;
      if (found.length === 1 && isAlone) return found[0]!.id;
    }
    return guest;
  });
}

/** An expense that was noted by hand, about then and for as much, may be the same one. */
function perhapsTwice(items: readonly Imported[], cart: Named): Phrase[] {
  const { books, currency } = cart.terms;
  const byAmount = groupBy(
    items.filter(({ id }) => !books.get(id)),
    ({ expense }) => amountOf(expense),
  );
  return books.latest(books.size).flatMap(({ expense, isImported, removedBy }) => {
    const alike = byAmount
      .get(amountOf(expense))
      ?.find((each) => Math.abs(each.expense.day - expense.day) <= 7);
    return alike && !isImported && !removedBy
      ? say('{amount} is in the history already. If that was “{name}”, skip its row.', {
          amount: money(amountOf(expense), currency),
          name: alike.name,
        })
      : [];
  });
}
