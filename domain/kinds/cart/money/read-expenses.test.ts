import { expect, test } from 'vitest';
import { previewed } from '../../../../tests/support/tables.ts';
import { render } from '../../../words/language.ts';
import { expensesImporter, holdsExpenses } from './read-expenses.ts';

const EXPORT = `Date,Description,Category,Cost,Currency,Ida Example,Jo,Kim
2027-06-12,Fuel,Car,30.00,EUR,20.00,-10.00,-10.00
2027-06-12,Buns,Food,10.00,EUR,-3.33,6.67,-3.34
2027-06-13,Wine,Food,8.00,EUR,4.00,-4.00,0.00
2027-06-14,Total balance, , ,EUR,20.67,-7.33,-13.34`;

test('an export is told from a catalogue', () => {
  expect(holdsExpenses({ text: EXPORT })).toBe(true);
  expect(holdsExpenses({ text: 'Description,Cost,Currency,Stock,Aisle\nTea,2,EUR,4,1' })).toBe(
    false,
  );
});

test('expenses that all share evenly are read, and any other is named', () => {
  const { rows, badRows, remarks } = previewed(EXPORT, expensesImporter('EUR'));
  expect(rows.map(({ item }) => [item.payer, item.amount])).toEqual([
    ['Ida Example', 3000],
    ['Jo', 1000],
  ]);
  expect(badRows.map(({ line, problem }) => [line.number, problem.code])).toEqual([
    [4, 'uneven_expense'],
  ]);
  expect(remarks.map((remark) => render(remark))).toContain(
    'By these expenses, Kim owes Ida Example €13.34.',
  );
});
