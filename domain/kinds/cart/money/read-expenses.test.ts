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

const read = (rows: string, rates = {}) =>
  previewed(`${EXPORT.split('\n')[0]}\n${rows}`, expensesImporter('EUR', undefined, rates));

test('the preview says who owes whom by the file', () => {
  const { rows, badRows, remarks } = previewed(EXPORT, expensesImporter('EUR'));
  expect([rows.length, badRows]).toEqual([3, []]);
  expect(remarks.map((remark) => render(remark))).toEqual([
    'By these expenses, Jo owes Ida Example €7.33.',
    'By these expenses, Kim owes Ida Example €13.34.',
  ]);
});

test.each([
  ['Wine,Food,8.00,EUR,6.00,-6.00,0.00', 'expense', [800], [200, 600]],
  ['Hut,Rent,90.00,EUR,20.00,10.00,-30.00', 'expense', [5000, 4000], [3000, 3000, 3000]],
  ['Jo paid Kim,Payment,5.00,EUR,0.00,5.00,-5.00', 'transfer', [500], [500]],
  ['Deposit,General,-9.00,EUR,-6.00,3.00,3.00', 'refund', [900], [300, 300, 300]],
  ['Ramen,Food,3000,JPY,2000,-1000,-1000', 'expense', [1860], [620, 620, 620]],
  ['Tee,Essen,"4,50",EUR,"3,00","-1,50","-1,50"', 'expense', [450], [150, 150, 150]],
])('%s', (row, sort, paid, shares) => {
  const { expense } = read(`2027-06-12,${row}`, { JPY: 0.0062 }).rows[0].item;
  const amounts = (parts) => parts.map(([, amount]) => amount);
  expect([expense.sort, amounts(expense.paid), amounts(expense.shares)]).toEqual([
    sort,
    paid,
    shares,
  ]);
});

test.each([
  ['2027-06-12,Ramen,Food,3000,JPY,2000,-1000,-1000', 'rate_needed'],
  ['2027-06-12,Wine,Food,8.00,EUR,6.00,-5.00,0.00', 'parts_differ'],
  ['2027-06-12,Wine,Food,lots,EUR,6.00,-6.00,0.00', 'bad_amount'],
  ['03/04/2027,Wine,Food,8.00,EUR,6.00,-6.00,0.00', 'ambiguous_date'],
  [',Wine,Food,8.00,EUR,6.00,-6.00,0.00', 'no_date'],
])('%s is named as %s', (row, code) => {
  expect(read(row).badRows.map(({ problem }) => problem.code)).toEqual([code]);
});
