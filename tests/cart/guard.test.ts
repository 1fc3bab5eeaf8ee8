import { expensesImporter } from '@parley/domain/kinds/cart/money/read-expenses.ts';
import { offerSummary } from '@parley/client/session/going-on.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';
import { previewed } from '../support/tables.ts';
import { shopper } from './shoppers.ts';

const owing = (person) => Object.values(person.balances());

async function flat() {
  const group = await createGroup(['Ann', 'Ben'], { kind: 'cart' });
  const [ann, ben] = group.people.map((each) => shopper(each, group.settle));
  const decision = ann.view().id;
  /** As a device with other code could. */
  async function writes(friend, body, options?) {
    unwrap(await friend.replica.append([{ decision, ...body }], options));
    await group.settle();
  }
  const proposal = (change, rules?) => {
    const content = { nonce: 'n', change, ownShare: 1e9, clearance: {}, ...(rules && { rules }) };
    return { type: 'proposal.make', round: 0, content, note: '' };
  };
  const expense = (payer, sharer, amount) => ({
    sort: 'expense',
    day: 1,
    paid: [[payer.id, amount]],
    shares: [[sharer.id, amount]],
  });
  return { ...group, ann, ben, writes, proposal, expense };
}

test('a large transfer waits for whoever got it, unless it was due', async () => {
  const { ann, ben } = await flat();
  const [loan] = (await ann.asks('mark_paid', { amount: 60_000, to: 'Ben' })).noted;
  expect([loan.pendingOn, owing(ben)]).toEqual([['Ben'], [0, 0]]);
  await ben.answers(loan.id, 'approve');
  await ben.asks('mark_paid', {});
  expect(owing(ann)).toEqual([0, 0]);

  await ben.answers((await ann.adds('Bicycle', 40_000)).proposal, 'approve');
  const [paidIn] = (await ben.asks('mark_paid', { amount: 20_000, to: 'Ann' })).noted;
  const [again] = (await ben.asks('mark_paid', { amount: 20_000, to: 'Ann' })).noted;
  expect([paidIn.status, again.status]).toEqual(['applied', 'pending']);
});

test('an import waits for a member whom it leaves with a large debt, and only for them', async () => {
  const { ann, ben } = await flat();
  async function imports(...rows) {
    const text = ['Date,Description,Category,Cost,Currency,Ann,Ben,Kim', ...rows].join('\n');
    const preview = previewed(text, expensesImporter('EUR', ann.view().scene as any));
    await ann.notes('note_expenses', { expenses: preview.rows.map(({ item }) => item) });
  }
  const rent = '2027-06-01,Rent,Home,900.00,EUR,600.00,-300.00,-300.00';
  const repaid = '2027-06-02,Ben paid Ann,Payment,290.00,EUR,-290.00,290.00,0.00';
  await imports(rent, ...Array(30).fill('2027-06-01,Tea,Food,1.00,EUR,1.00,0.00,-1.00'), repaid);
  expect(ben.balances()).toEqual({ Ann: 34_000, Ben: -1000, Kim: -33_000 });

  await imports(rent, '2027-06-03,Sofa,Home,600.00,EUR,300.00,-300.00,0.00');
  expect(ben.balances().Ben).toBe(-1000);
  const [{ proposal, why }] = await ben.inbox();
  expect(why).toBe('It costs you €300.00.');
  await ben.answers(proposal, 'approve');
  expect(ben.balances().Ben).toBe(-31_000);
});

test('a receipt is let through only for items that were on the list', async () => {
  const { ann, ben, writes, proposal, expense } = await flat();
  const items = [{ id: 'none', name: 'Sofa', price: 120_000, quantity: 1 }];
  await writes(ann, proposal({ type: 'book', expense: expense(ann, ben, 60_000), items }, 2));
  expect(owing(ben)).toEqual([0, 0]);
});

test('an agent cannot put its own person in debt, but they can confirm what it prepared', async () => {
  const { ann, ben, writes, proposal, expense, settle } = await flat();
  const change = { type: 'book', expense: expense(ben, ann, 60_000), items: [] };
  await writes(ann, proposal(change, 2), { throughAgent: true });
  expect(owing(ben)).toEqual([0, 0]);

  await ann.asks('add_expense', { amount: 20_000, paidBy: [['Ben', 20_000]] });
  await ann.session.confirm(ann.session.state().staged[0].request.id);
  await settle();
  expect(owing(ben)).toEqual([-10_000, 10_000]);
});

test('a new cart takes no record in the form that had no guard', async () => {
  const { ann, ben, writes, proposal } = await flat();
  const goods = { name: 'Sofa', price: 60_000 };
  await writes(ann, proposal({ type: 'add', goods, quantity: 1, claim: false }));
  for (const to of [undefined, ben.id])
    await writes(ann, { type: 'decision.entry', entry: { type: 'payment', amount: 60_000, to } });
  expect([ben.list(), owing(ben)]).toEqual([[], [0, 0]]);
});

test('once the room has gone on, sending an item’s proposal again takes nobody’s claim', async () => {
  const { ann, ben, writes, proposal, settle } = await flat();
  const adding = proposal({ type: 'add', goods: { name: 'Tea' }, quantity: 1, claim: false }, 2);
  await writes(ann, adding);
  const [line] = ann.terms().basket.lines.keys();
  await ann.changes({ type: 'swap', line, item: { name: 'Wine', price: 900 } });
  await ann.changes({ type: 'claim', line });
  unwrap(await offerSummary(ann.replica, ann.session.state().room));
  await settle();
  await writes(ben, adding);
  expect([ann.list(), ann.terms().basket.total]).toEqual([['Wine'], 900]);
});

test('a file that is too long for one record is imported whole', async () => {
  const { ann, ben, expense } = await flat();
  const row = (_, at) => ({ id: `${at}`, expense: expense(ann, ben, 1) });
  const { noted } = await ann.notes('note_expenses', {
    expenses: Array.from({ length: 1500 }, row),
  });
  expect([noted.length > 1, owing(ben)]).toEqual([true, [1500, -1500]]);
});
