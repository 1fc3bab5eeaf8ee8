import { accountsOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import { expensesImporter } from '@parley/domain/kinds/cart/money/read-expenses.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { previewed } from '../support/tables.ts';

const HEAD = 'Date,Description,Category,Cost,Currency,Ida Example,Jo\n';
const FUEL = '2027-06-12,Fuel,Car,30.00,EUR,15.00,-15.00\n';
const BUNS = '2027-06-12,Buns,Food,44.00,EUR,-22.00,22.00\n';

async function imports(person, rows) {
  const { terms, self, ledger } = person.view().scene;
  const names = new Map<any, any>([...ledger.members.values()].map(({ id, name }) => [id, name]));
  const preview = previewed(HEAD + rows, expensesImporter('EUR', { terms, self, names }));
  expect(preview.badRows).toEqual([]);
  const expenses = preview.rows.map(({ item }) => item).filter(({ isMine }) => isMine);
  await person.does('note_expenses', { expenses });
  return preview.remarks.map((remark) => render(remark));
}

function balanceOf(person) {
  const { terms, self } = person.view().scene;
  return accountsOf(terms).accounts.find(({ id }) => id === self)!.balance;
}

const pair = () => createGroup(['Ida', 'Jo'], { kind: 'cart' });

test('the cart has the file’s balances once each payer has imported it, however often', async () => {
  const { people, settle } = await pair();
  const [ida, jo] = people;
  expect(await imports(ida, FUEL + BUNS)).toEqual([
    'By these expenses, Ida Example owes Jo €7.00.',
    expect.stringContaining('once the file is imported by Jo too'),
  ]);
  await settle();
  expect(await imports(jo, FUEL + BUNS)).toHaveLength(1);
  await imports(ida, FUEL + BUNS);
  await settle();
  expect([balanceOf(ida), balanceOf(jo)]).toEqual([-700, 700]);

  await imports(ida, `${FUEL}${BUNS}2027-06-13,Ida E. paid Jo,Payment,7.00,EUR,7.00,-7.00`);
  await settle();
  expect([balanceOf(ida), balanceOf(jo)]).toEqual([0, 0]);
});

test('an expense is known again by its date and name, never by its amount', async () => {
  const [ida] = (await pair()).people;
  const amounts = () => ida.view().scene.terms.payments.map(({ amount }) => amount);
  await ida.does('mark_paid', { amount: 3000 });
  expect(await imports(ida, FUEL)).toContainEqual(expect.stringContaining('€30.00 by hand'));
  await imports(ida, FUEL.replace('06-12', '07-12'));
  expect(amounts()).toEqual([3000, 3000, 3000]);
  await imports(ida, '2027-06-12,Fuel,Car,32.00,EUR,16.00,-16.00');
  expect(amounts()).toEqual([3000, 3000, 3200]);
});
