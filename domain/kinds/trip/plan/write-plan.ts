import { writeCsv } from '../../../files/write-csv.ts';
import type { Amount } from '../../../money/amount.ts';
import { currencyDigits } from '../../../money/currency.ts';
import { costOf, type Item } from '../catalogue/item.ts';
import { catalogueColumns, rowsOf, type Column } from '../catalogue/write-catalogue.ts';
import { paymentsFor, type Person } from './brief.ts';
import type { SharedPlan } from './plan-link.ts';

/**
 * A plan as a catalogue, with what each item costs the party, each traveller's share of it, and a
 * row of totals. A read-only link knows no travellers, so its file has no shares.
 */
export function writePlan(
  { items, party, settings: { currency } }: SharedPlan,
  travellers: readonly Person[] = [],
  further: readonly Column[] = [],
): string {
  const sums = new Map<Item, Amount[]>();
  let totals = [0, ...travellers.map(() => 0)];
  // Splitting the running total, and not each item, makes a column add up to what its traveller pays.
  for (const item of items) {
    const cost = totals[0]! + costOf(item, party);
    const next = [cost, ...paymentsFor(cost, travellers)];
    sums.set(
      item,
      next.map((amount, at) => amount - totals[at]!),
    );
    totals = next;
  }
  // As a number, since text that starts with a minus would be guarded as a formula.
  const written = (amount: Amount): number => amount / 10 ** currencyDigits(currency);
  const own = catalogueColumns(currency);
  const amounts = [`Party of ${party}`, ...travellers.map(({ name }) => `Share of ${name}`)].map(
    (header, at): Column => [`${header} (${currency})`, (item) => written(sums.get(item)![at]!)],
  );
  const blanks = (count: number): string[] => Array<string>(count).fill('');
  return writeCsv([
    ...rowsOf(items, [...own, ...amounts, ...further]),
    ['Total', ...blanks(own.length - 1), ...totals.map(written), ...blanks(further.length)],
  ]);
}
