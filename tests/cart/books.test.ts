import { historyAsCsv } from '@parley/domain/kinds/cart/exports.ts';
import { expensesImporter } from '@parley/domain/kinds/cart/money/read-expenses.ts';
import { activityOf } from '@parley/domain/view/activity.ts';
import { ENGLISH, render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { previewed } from '../support/tables.ts';
import { goShopping, shopper } from './shoppers.ts';

const owing = (person) => Object.values(person.balances());
const history = async (person) => (await person.call('list_expenses')).expenses;

describe('a purchase', () => {
  test('is closed: no later line, split or member changes it', async () => {
    const { ann, ben, cleo, join, settle } = await goShopping();
    await ann.changes({ type: 'split', by: 'item' });
    const wine = await ann.adds('Wine', 900, { claim: true });
    const bread = await ben.adds('Bread', 300);
    for (const { line } of [wine, bread]) await ben.ticks(line);
    await ben.adds('Tea', 200);
    expect(await ben.asks('mark_paid', { amount: 1200 })).toMatchObject({
      noted: [{ what: 'Shopping, €12.00', lines: 2, status: 'applied' }],
    });
    expect([ann.list(), owing(ann)]).toEqual([['Tea'], [-1000, 1100, -100]]);

    const dan = shopper(await join('Dan'), settle);
    await cleo.changes({ type: 'split', by: 'shares', weights: [['Cleo', 3]] });
    expect(owing(dan)).toEqual([-1000, 1100, -100, 0]);
    expect(await ann.asks('mark_paid', {})).toMatchObject({
      noted: [{ what: 'Ann paid Ben, €10.00', to: 'Ben', amount: 1000 }],
      balance: 0,
    });
  });

  test('frees its claims and its part of a cap, and can be bought again', async () => {
    const { ann, ben } = await goShopping();
    await ben.caps(500);
    const { line } = await ben.adds('Milk', 1500, { claim: true });
    await ann.ticks(line);
    await ann.notes('close_purchase', { lines: [line], amount: 1500 });
    const [{ lines }] = ann.terms().books.latest(1);
    const again = lines.map(({ goods, quantity }) => ({ ...goods, quantity }));
    expect(await ann.notes('add_lines', { lines: again })).toMatchObject({ added: 1 });
    expect([ann.list(), ann.shares()]).toEqual([['Milk'], [500, 500, 500]]);
  });

  test('leaves a private cap’s allowance where it was, for a week when its owner is away', async () => {
    const { ann, cleo } = await goShopping();
    await cleo.caps(3000, true);
    await ann.adds('Cheese', 4500);
    await ann.asks('mark_paid', { amount: 4500 });
    cleo.setOnline(false);
    expect((await ann.adds('Cheese', 4500)).status).toBe('applied');
  });

  test('by item, charges nobody for what was out of stock, and wants each claim’s price', async () => {
    const { ann, ben, cleo } = await goShopping();
    await ann.changes({ type: 'split', by: 'item' });
    const wine = await ann.adds('Wine', undefined, { claim: true });
    expect(wine.needs).toContain('price');
    const cheese = await ben.adds('Cheese', 600, { claim: true });
    await cleo.ticks(cheese.line, 'out_of_stock');
    await cleo.ticks(wine.line);
    expect((await cleo.asks('mark_paid', { amount: 2000 })).error.code).toBe('price_needed');
    const prices = [[wine.line, 2000]];
    await cleo.notes('close_purchase', { lines: [wine.line], amount: 2000, prices });
    expect([ann.list(), owing(ann)]).toEqual([['Cheese'], [-2000, 0, 2000]]);
    expect((await ben.call('get_room_state')).total).toBe(0);
  });

  test('that two people pay for while apart counts twice, and taking one back restores no line twice', async () => {
    const { ann, ben, settle } = await goShopping();
    await ann.adds('Milk', 300);
    for (const each of [ann, ben]) each.setOnline(false);
    const paid = [];
    for (const each of [ann, ben])
      paid.push((await each.asks('mark_paid', { amount: 300 })).noted[0]);
    for (const each of [ann, ben]) each.setOnline(true);
    await settle();
    expect([ann.list(), owing(ann)]).toEqual([[], [100, 100, -200]]);
    for (const [at, each] of [ann, ben].entries())
      await each.asks('mark_paid', { undo: paid[at].id });
    expect([ann.list(), ann.shares(), owing(ann)]).toEqual([['Milk'], [100, 100, 100], [0, 0, 0]]);
  });

  test('can be disputed and corrected, in sight of all', async () => {
    const { ann, ben, cleo } = await goShopping();
    const [{ id }] = (await ann.notes('add_expense', { title: 'Pizza', amount: 3000 })).noted;
    await cleo.notes('dispute_expense', { expense: id, note: 'I was away' });
    expect(await history(ben)).toMatchObject([{ disputes: [['Cleo', 'I was away']] }]);
    const correction = {
      title: 'Pizza',
      amount: 3000,
      paidBy: [['Ann', 3000]],
      among: ['Ann', 'Ben'],
    };
    const [waiting] = (await cleo.notes('add_expense', { ...correction, corrects: id })).noted;
    expect([waiting.pendingOn, owing(ben)]).toEqual([['Ann'], [2000, -1000, -1000]]);
    await ann.answers(waiting.id, 'approve');
    expect(owing(ben)).toEqual([1500, -1500, 0]);
    expect(await history(ben)).toMatchObject([{ correctedBy: ['Cleo'], disputes: undefined }]);
    await ann.notes('remove_expense', { expense: id });
    expect([owing(ben), await history(ben)]).toMatchObject([[0, 0, 0], [{ removedBy: 'Ann' }]]);
    expect(activityOf(ben.session.state().room).map(({ words }) => render(words))).toContain(
      'Cleo disputes “Pizza, €30.00”: “I was away”',
    );
  });
});

test('an expense is shared as it is stated, or says what does not add up', async () => {
  const { ann } = await goShopping();
  for (const [request, result] of [
    [{}, [2000, -1000, -1000]],
    [{ among: ['Ben', 'Cleo'] }, [3000, -1500, -1500]],
    [
      {
        paidBy: [
          ['Ann', 1000],
          ['Ben', 2000],
        ],
      },
      [0, 1000, -1000],
    ],
    [
      {
        weights: [
          ['Ann', 1],
          ['Ben', 2],
        ],
      },
      [2000, -2000, 0],
    ],
    [
      {
        exact: [
          ['Ben', 1800],
          ['Cleo', 1200],
        ],
      },
      [3000, -1800, -1200],
    ],
    [{ exact: [['Ben', 2000]], among: ['Ann', 'Cleo'] }, [2500, -2000, -500]],
    [{ sort: 'refund' }, [-2000, 1000, 1000]],
    [{ currency: 'JPY', rate: 0.0062 }, [1240, -620, -620]],
    [
      {
        currency: 'CHF',
        rate: 1.07,
        exact: [
          ['Ben', 1000],
          ['Cleo', 2000],
        ],
      },
      [3210, -1070, -2140],
    ],
    [{ currency: 'CHF' }, 'rate_needed'],
    [{ paidBy: [['Ann', 1000]] }, 'parts_differ'],
    [{ exact: [['Ben', 100]] }, 'parts_differ'],
    [{ exact: [['Ben', 3100]], among: ['Ann'] }, 'parts_differ'],
    [{ among: [] }, 'nobody_shares'],
    [{ among: ['Zed'] }, 'unknown_member'],
    [{ date: '2027-02-30' }, 'bad_date'],
    [{ corrects: 'none' }, 'unknown_expense'],
    [{ sort: 'transfer' }, 'invalid_input'],
  ] as const) {
    const noted = await ann.tries('add_expense', { title: 'Dinner', amount: 3000, ...request });
    expect(noted.ok ? owing(ann) : noted.code, JSON.stringify(request)).toEqual(result);
    if (noted.ok) await ann.does('remove_expense', { expense: noted.value.noted[0].id });
  }
  const ids = [];
  for (let page: any = { next: 0 }; page.next !== undefined; ids.push(...page.expenses))
    page = await ann.call('list_expenses', { cursor: page.next });
  expect(ids).toHaveLength(9);
});

test('an agent only prepares an expense, and its person sees every part', async () => {
  const { ann } = await goShopping();
  const request = { title: 'Taxi', amount: 2000, date: '2027-03-01', among: ['Ann', 'Ben'] };
  expect((await ann.asks('add_expense', request)).staged).toBe(true);
  const [{ question, request: staged }] = ann.session.state().staged;
  expect(render(question)).toContain('Paid by Ann €20.00. Shared by Ann €10.00 and Ben €10.00.');
  expect(owing(ann)).toEqual([0, 0, 0]);
  await ann.session.confirm(staged.id);
  expect(owing(ann)).toEqual([1000, -1000, 0]);
});

describe('the guard', () => {
  test('holds a dear item for those who would pay, and then lets its receipt through', async () => {
    const { ann, ben, cleo } = await goShopping();
    expect((await ann.adds('Kettle', 15_000)).status).toBe('applied');
    const { proposal, pendingOn } = await ann.adds('Sofa', 60_000);
    expect(pendingOn).toEqual(['Ben', 'Cleo']);
    expect(await ben.inbox()).toMatchObject([{ why: 'It costs you €200.00.' }]);
    for (const each of [ben, cleo]) await each.answers(proposal, 'approve');
    await ann.asks('mark_paid', { amount: 78_000 });
    expect([ann.list(), owing(ann)]).toEqual([[], [52_000, -26_000, -26_000]]);
  });

  test('holds a receipt, an expense or a correction that no list had announced', async () => {
    const { ann, ben } = await goShopping();
    const [{ id, pendingOn }] = (await ann.asks('mark_paid', { amount: 60_000 })).noted;
    expect([pendingOn, owing(ben)]).toEqual([
      ['Ben', 'Cleo'],
      [0, 0, 0],
    ]);
    await ann.asks('mark_paid', { undo: id });
    expect(await ben.inbox()).toEqual([]);
    const [small] = (await ann.notes('add_expense', { amount: 300, among: ['Ben'] })).noted;
    const raised = await ann.notes('add_expense', {
      amount: 9000,
      among: ['Ben'],
      corrects: small.id,
    });
    expect(raised.noted[0].pendingOn).toEqual(['Ben']);
    const sent = await ann.asks('mark_paid', { amount: 30_000, to: 'Cleo' });
    expect(sent.noted[0].pendingOn).toEqual(['Cleo']);
  });

  test('is lowered at once, raised only by all, and not got round by an old record', async () => {
    const { ann, ben, settle } = await goShopping();
    expect((await ann.changes({ type: 'guard', amount: 100 })).status).toBe('applied');
    expect((await ann.changes({ type: 'guard', amount: 101 })).pendingOn).toEqual(['Ben', 'Cleo']);
    const change = { type: 'add', goods: { name: 'Tea', price: 600 }, quantity: 1, claim: false };
    const content = { nonce: 'n', change, ownShare: 200, clearance: {} };
    await ann.replica.append([
      { type: 'proposal.make', decision: ann.view().id, round: 0, content, note: '' },
    ]);
    await settle();
    expect(ben.list()).toEqual([]);
  });
});

test('a gift collects first, and what is paid in is nobody’s debt', async () => {
  const { ann, ben, cleo } = await goShopping();
  await ann.adds('Headphones', 5400);
  await ben.asks('mark_paid', { amount: 1800, to: 'Ann' });
  expect(await cleo.call('get_room_state')).toMatchObject({
    collector: 'Ann',
    members: [
      { balance: 0, toPayIn: 0 },
      { balance: 0, paidIn: 1800, toPayIn: 0 },
      { balance: 0, paidIn: 0, toPayIn: 1800 },
    ],
    transfers: [],
  });
  await ann.asks('mark_paid', { amount: 5400 });
  expect(await cleo.call('get_room_state')).toMatchObject({
    collector: undefined,
    transfers: [{ from: 'Cleo', to: 'Ann', amount: 1800 }],
  });
});

test('a collection ends when its collector has gone, and what they held is owed again', async () => {
  const { ann, ben, cleo, settle } = await goShopping();
  await ann.adds('Headphones', 5400);
  await ben.asks('mark_paid', { amount: 1800, to: 'Cleo' });
  await ann.replica.append([{ type: 'member.removed', member: cleo.id }]);
  await settle();
  expect(await ann.call('get_room_state')).toMatchObject({
    collector: undefined,
    transfers: [{ from: 'Cleo', to: 'Ben', amount: 1800 }],
  });
});

describe('from Splitwise', () => {
  const HEAD = 'Date,Description,Category,Cost,Currency,Ida Example,Jo,Kim\n';
  const FUEL = '2027-06-12,Fuel,Car,300.00,EUR,200.00,-100.00,-100.00\n';
  const BUNS = '2027-06-11,Buns,Food,44.00,EUR,-22.00,22.00,0.00\n';

  async function pair() {
    const group = await createGroup(['Ida', 'Jo'], { kind: 'cart' });
    const [ida, jo] = group.people.map((each) => shopper(each, group.settle));
    await jo.answers((await ida.changes({ type: 'guard', amount: 50_000 })).proposal, 'approve');
    return { ...group, ida, jo };
  }
  async function imports(person, text) {
    const preview = previewed(text, expensesImporter('EUR', person.view().scene));
    expect(preview.badRows).toEqual([]);
    await person.notes('note_expenses', { expenses: preview.rows.map(({ item }) => item) });
    return preview.remarks.map((remark) => render(remark));
  }

  test('one import gives everyone’s balances, also to someone who joins later', async () => {
    const { ida, jo, join, settle } = await pair();
    expect(await imports(ida, HEAD + FUEL + BUNS)).toContainEqual(
      expect.stringContaining('yet: Kim'),
    );
    expect(jo.balances()).toEqual({ Ida: 17_800, Jo: -7800, Kim: -10_000 });
    const kim = shopper(await join('Kimberly'), settle);
    await kim.notes('claim_guest', { guest: '~Kim', isMe: true });
    await jo.notes('claim_guest', { guest: '~Kim', isMe: true });
    await imports(jo, HEAD + FUEL + BUNS);
    expect(ida.balances()).toEqual({ Ida: 17_800, Jo: -7800, Kimberly: -10_000 });

    await imports(jo, `${HEAD}2027-06-12,Fuel,Car,30.00,EUR,20.00,-10.00,-10.00`);
    expect(await history(ida)).toMatchObject([
      { amount: 3000, correctedBy: ['Jo'] },
      { title: 'Buns' },
    ]);
  });

  test('importing again keeps what was corrected or removed here', async () => {
    const { ida } = await pair();
    await imports(ida, HEAD + FUEL + BUNS);
    const [fuel, buns] = await history(ida);
    await ida.notes('add_expense', { title: 'Petrol', amount: 2000, corrects: fuel.id });
    await ida.notes('remove_expense', { expense: buns.id });
    await imports(ida, HEAD + FUEL + BUNS);
    expect(ida.balances()).toEqual({ Ida: 1000, Jo: -1000 });
  });

  test('an export gives the same balances in another cart, and adds nothing to its own', async () => {
    const { ida, jo } = await pair();
    await imports(ida, HEAD + FUEL);
    await jo.notes('add_expense', { title: '=Deposit', amount: 1001, sort: 'refund' });
    await jo.notes('add_expense', { title: 'Ferry', amount: 900, currency: 'DKK', rate: 0.134 });
    await jo.asks('mark_paid', { amount: 500, to: 'Ida' });
    const [csv, before] = [historyAsCsv(ida.view().scene as any, ENGLISH), ida.balances()];
    expect(csv).toContain(",'=Deposit,General,-10.01,EUR,");
    const other = await pair();
    for (const person of [ida, other.jo]) {
      await imports(person, csv.slice(1));
      expect(person.balances()).toEqual(before);
    }
  });
});

test('an agent fills an empty cart, and its person applies each batch', async () => {
  const group = await createGroup(['Ann', 'Ben'], { kind: 'cart' });
  const [ann, ben] = group.people.map((each) => shopper(each, group.settle));
  async function suggests(tool, input) {
    expect(await ann.asks(tool, input)).toMatchObject({ staged: true });
    expect((await ann.session.confirm(ann.session.state().staged[0].request.id)).ok).toBe(true);
    await group.settle();
  }
  await suggests('suggest_settings', { currency: 'USD', guard: 2000 });
  const lines = [
    { name: 'Flour 500 g', quantity: '2', price: '1.20', tags: 'vegan, wheat' },
    { name: 'Eggs' },
  ];
  await suggests('suggest_entries', { what: 'lines', rows: lines });
  const expenses = [
    { title: 'Taxi', amount: '12.00', 'paid by': 'Ben' },
    { title: 'Ticket', amount: '30.00', date: '2027-01-02', among: 'Ben' },
  ];
  await suggests('suggest_entries', { what: 'expenses', rows: expenses });
  expect(await ben.call('get_room_state')).toMatchObject({
    currency: 'USD',
    total: 240,
    pending: 1,
  });
  expect([...ben.terms().basket.lines.values()][0].goods.tags).toEqual(['vegan', 'wheat']);
  expect(owing(ben)).toEqual([-600, 600]);
  expect((await ann.asks('suggest_settings', { currency: 'EUR' })).error.code).toBe(
    'not_available',
  );
});
