import type { Day } from '../../../calendar/days.ts';
import { ok, type Result } from '../../../result.ts';
import { NO_NAME, oneLine } from '../../../tables/cells.ts';
import { dayReader, NO_DATE } from '../../../tables/days.ts';
import type { Fields } from '../../../tables/fields.ts';
import type { Importer, Row } from '../../../tables/importer.ts';
import { CURRENCY, priceReader } from '../../../tables/prices.ts';
import { stretchesIn } from '../../../tables/stretches.ts';
import { say } from '../../../words/phrase.ts';
import { tagsIn } from '../../../words/text.ts';
import type { Imported } from '../money/read-expenses.ts';
import type { CartScene } from '../types.ts';
import { LONGEST_TITLE } from './expense.ts';
import { expenseAsked } from './request.ts';
import { dayInWords, partsInWords } from './wording.ts';

const MOST_ROWS = 50;
const FIELDS = {
  name: { label: say('Name'), headers: 'title, name, description, what', isRequired: true },
  price: { label: say('Amount'), headers: 'amount, cost, price', isRequired: true },
  currency: CURRENCY,
  date: { label: say('Date'), headers: 'date' },
  payer: { label: say('Paid by'), headers: 'paid by, payer' },
  among: { label: say('Who shares it'), headers: 'among, shared by, for' },
} satisfies Fields;
type Name = keyof typeof FIELDS;

/** Plain expenses, a row each: one payer, and even shares. */
export function expenseRowsImporter(scene: CartScene, today: Day): Importer<Imported, Name> {
  const writtenDay = (row: Row<Name>) => stretchesIn(row.cell('date'))?.[0]?.day;
  return {
    fields: FIELDS,
    mostRows: MOST_ROWS,
    reader(table) {
      const priceIn = priceReader(table, scene.terms.currency);
      const readDay = dayReader(
        table.rows.flatMap((row) => writtenDay(row) ?? []),
        { days: [] },
      );
      function dayIn(row: Row<Name>): Result<Day[]> {
        const written = writtenDay(row);
        if (written) return readDay(written);
        return row.cell('date').text ? NO_DATE : ok([today]);
      }
      return (row) => {
        const title = oneLine(row.cell('name'))?.slice(0, LONGEST_TITLE).trim();
        const [price, days] = [priceIn(row), dayIn(row)];
        if (!title) return NO_NAME;
        if (!price.ok) return price;
        if (!days.ok) return days;
        const amount = price.value?.amount ?? 0;
        const among = tagsIn(row.cell('among').text);
        const expense = expenseAsked(
          scene,
          {
            title,
            amount,
            paidBy: [[oneLine(row.cell('payer')) ?? scene.self, amount]],
            among: among.length > 0 ? among : undefined,
          },
          days.value[0]!,
        );
        return expense.ok
          ? ok({ id: `${row.number}`, name: title, expense: expense.value })
          : expense;
      };
    },
    describe: ({ expense }) => [dayInWords(expense.day), partsInWords(expense, scene)],
  };
}
