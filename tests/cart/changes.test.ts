import { MOST_PRODUCTS } from '@parley/domain/kinds/cart/catalogue/product.ts';
import { listAsCsv, listAsText } from '@parley/domain/kinds/cart/exports.ts';
import { MOST_LINES } from '@parley/domain/kinds/cart/list/change.ts';
import { activityOf } from '@parley/domain/view/activity.ts';
import { ENGLISH, render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createAuthenticator } from '../support/authenticator.ts';
import { createGroup } from '../support/group.ts';
import { goShopping, product, shopper } from './shoppers.ts';

describe('whom a change affects', () => {
  test('nobody, or whoever claimed or added its item', async () => {
    const { ann, ben, cleo } = await goShopping();
    const { line: milk, status } = await ann.adds('Milk 1 l', 120);
    expect(status).toBe('applied');
    expect((await cleo.changes({ type: 'quantity', line: milk, quantity: 2 })).status).toBe(
      'applied',
    );
    expect((await ben.changes({ type: 'claim', line: milk })).status).toBe('applied');

    const awaited = async (person, change) => (await person.changes(change)).pendingOn;
    expect(await awaited(cleo, { type: 'add', item: { name: 'milk' } })).toEqual(['Ben']);
    expect(await awaited(cleo, { type: 'claim', line: milk })).toEqual(['Ben']);
    expect(await awaited(cleo, { type: 'release', line: milk })).toEqual(['Ben']);
    expect(await awaited(cleo, { type: 'quantity', line: milk, quantity: 3 })).toEqual(['Ben']);
    expect(await awaited(cleo, { type: 'remove', line: milk })).toEqual(['Ann', 'Ben']);
    expect(await awaited(ben, { type: 'swap', line: milk, item: product('Soy') })).toEqual(['Ann']);
    expect(await awaited(cleo, { type: 'add', item: { name: 'oat milk' } })).toBeUndefined();
    expect(await awaited(cleo, { type: 'amend', line: milk, price: 130 })).toBeUndefined();
    expect(ann.shares()).toEqual([87, 87, 86]);
  });

  test('it applies once all have approved, and what it leaves pointless lapses', async () => {
    const { ann, ben, cleo } = await goShopping();
    const { line } = await ann.adds('Tea');
    await ben.changes({ type: 'claim', line });
    const claim = await cleo.changes({ type: 'claim', line });
    const { proposal } = await cleo.changes({ type: 'remove', line });
    expect((await cleo.changes({ type: 'remove', line })).proposal).toBe(proposal);
    expect(await ann.answers(proposal, 'approve')).toMatchObject({ pendingOn: ['Ben'] });
    expect(await ben.answers(proposal, 'approve')).toMatchObject({ status: 'applied' });
    expect([cleo.list(), cleo.statusOf(claim.proposal)]).toEqual([[], 'lapsed']);
  });

  test('a cap holds for the share of the total, not of the item', async () => {
    const { ann, ben } = await goShopping();
    await ben.caps(1000);
    expect((await ann.adds('Cheese', 3000)).status).toBe('applied');
    const gum = await ann.adds('Gum', 3);
    expect(gum.pendingOn).toEqual(['Ben']);
    expect(await ben.inbox()).toMatchObject([
      { why: 'Your share would be €10.01, above your cap of €10.00.' },
    ]);
    await ben.caps(1100);
    expect(ann.statusOf(gum.proposal)).toBe('applied');
  });

  test('a person may pass their own cap, and their agent may not', async () => {
    const { ben } = await goShopping();
    await ben.caps(100);
    const change = { type: 'add', item: { name: 'Wine', price: 900 } };
    expect((await ben.asks('propose_change', { change })).pendingOn).toEqual(['Ben']);
    expect((await ben.adds('Beer', 900)).status).toBe('applied');
    const raise = (amount) => ben.asks('propose_change', { change: { type: 'budget', amount } });
    expect([(await raise(5000)).staged, (await raise(null)).staged]).toEqual([true, true]);
    expect((await raise(50)).status).toBe('applied');
    expect(ben.brief()).toEqual(['Pay at most €0.50']);
  });

  test('another way to split waits for those who would pay more', async () => {
    const { ann, ben } = await goShopping();
    await ann.adds('Bread', 300);
    await ben.adds('Whisky', 3000, { claim: true });
    const { proposal, pendingOn } = await ann.changes({ type: 'split', by: 'item' });
    expect(pendingOn).toEqual(['Ben']);
    await ben.answers(proposal, 'approve');
    expect(ann.shares()).toEqual([100, 3100, 100]);
    await ann.changes({
      type: 'split',
      by: 'shares',
      weights: [
        ['Ann', 3],
        ['Cleo', 0],
      ],
    });
    expect(ann.shares()).toEqual([2475, 825, 0]);
  });

  test('even while nothing has a price, and for an agent’s own person too', async () => {
    const { ann, ben, cleo } = await goShopping();
    const split = (name, weight) => ({ type: 'split', by: 'shares', weights: [[name, weight]] });
    const { proposal, pendingOn } = await ann.changes(split('Ann', 0));
    expect(pendingOn).toEqual(['Ben', 'Cleo']);
    expect(await ben.inbox()).toMatchObject([{ why: 'You would pay 50% of what is split.' }]);
    for (const each of [ben, cleo]) await each.answers(proposal, 'approve');
    expect(ann.statusOf(proposal)).toBe('applied');
    const change = split('Ben', 5);
    expect((await ben.asks('propose_change', { change })).pendingOn).toEqual(['Ben']);
  });

  test('whoever counts themselves out still pays for what they claimed', async () => {
    const { ann, ben, settle } = await goShopping();
    await ann.changes({ type: 'split', by: 'item' });
    await ann.adds('Bread', 300);
    await ben.adds('Whisky', 3000, { claim: true });
    await ben.replica.append([{ type: 'decision.part', decision: ben.view().id, part: 'out' }]);
    await settle();
    expect(ann.shares()).toEqual([150, 150, 3000]);
  });
});

describe('a proposal is checked again', () => {
  test('when approved: consent to one share is not consent to a higher one', async () => {
    const { ann, ben, cleo } = await goShopping();
    await ben.caps(100);
    await cleo.caps(100);
    const [first, second] = [await ann.adds('Cake', 600), await ann.adds('Pie', 600)];
    for (const { proposal } of [first, second]) await ben.answers(proposal, 'approve');
    await cleo.answers(first.proposal, 'approve');
    expect(await cleo.answers(second.proposal, 'approve')).toMatchObject({ pendingOn: ['Ben'] });
  });

  test('when its item has changed hands or become another', async () => {
    const { ann, ben, cleo } = await goShopping();
    const { line } = await ann.adds('Tea');
    const { proposal } = await cleo.changes({ type: 'remove', line });
    await ben.changes({ type: 'claim', line });
    expect(await ann.answers(proposal, 'approve')).toMatchObject({ pendingOn: ['Ben'] });
    await ben.changes({ type: 'quantity', line, quantity: 5 });
    expect(await ben.answers(proposal, 'approve')).toMatchObject({ pendingOn: ['Ann'] });
  });

  test('when a staged approval is confirmed', async () => {
    const { ann, ben } = await goShopping();
    await ben.caps(1000);
    const { proposal } = await ann.adds('Cake', 3300);
    expect(await ben.asks('respond_to_proposal', { proposal, response: 'approve' })).toMatchObject({
      staged: true,
    });
    const [{ question, request }] = ben.session.state().staged;
    expect(render(question)).toContain('Your share would be €11.00');
    await ann.adds('Candles', 900);
    expect(await ben.session.confirm(request.id)).toMatchObject({ code: 'not_staged' });
  });

  test.each([
    ['shared', 1],
    ['shared', 2],
    ['private', 1],
    ['private', 2],
  ])(
    'two offline changes that break a %s cap together leave the same one pending (%i)',
    async (kind, seed) => {
      const { ann, ben, cleo, settle } = await goShopping(seed);
      await cleo.caps(1000, kind === 'private');
      await ann.adds('Bread', 1500);
      const both = [ann, seed === 1 ? ben : cleo];
      for (const each of both) each.setOnline(false);
      const made = [await both[0].adds('Ham', 900), await both[1].adds('Jam', 900)];
      expect(made.map(({ status }) => status)).toEqual(['applied', 'applied']);
      for (const [at, each] of both.entries()) {
        await each.changes({ type: 'amend', line: made[at].line, shop: 'Deli' });
        await each.changes({ type: 'tick', line: made[at].line, state: 'bought' });
        each.setOnline(true);
      }
      await settle();

      expect(ann.list()).toHaveLength(2);
      for (const each of [ben, cleo]) expect(each.list()).toEqual(ann.list());
      const [waiting] = await cleo.inbox();
      await cleo.answers(waiting.proposal, 'approve');
      const { lines } = await ann.call('get_room_state');
      expect(lines.filter(({ shop }) => shop === 'Deli')).toMatchObject(
        made.map(() => ({ state: 'bought' })),
      );
    },
  );

  test('of two offline claims, one waits for the other', async () => {
    const { ann, ben, cleo, settle } = await goShopping();
    const { line } = await ann.adds('Tea');
    for (const each of [ben, cleo]) each.setOnline(false);
    for (const each of [ben, cleo]) await each.changes({ type: 'claim', line });
    for (const each of [ben, cleo]) each.setOnline(true);
    await settle();
    expect(ann.view().proposals.map(({ consent }) => consent.awaited)).toEqual([
      [ann.terms().basket.lines.get(line).claimedBy],
    ]);
  });

  test('when whoever it waits for leaves', async () => {
    const { ann, ben, settle } = await goShopping();
    const { line } = await ben.adds('Tea', 300);
    await ann.adds('Cups', 600);
    await ann.changes({ type: 'remove', line });
    await ann.replica.append([{ type: 'member.removed', member: ben.id }]);
    await settle();
    expect([ann.list(), ann.shares()]).toEqual([['Cups'], [300, 300]]);
  });
});

describe('agents and substitutes', () => {
  async function milkIsOut() {
    const group = await goShopping();
    const { line } = await group.ben.changes({ type: 'add', item: product('Milk'), claim: true });
    const swap = (name) => ({ type: 'swap', line, item: product(name) });
    return { ...group, line, swap };
  }
  const accept = (person, proposal) =>
    person.asks('respond_to_proposal', { proposal, response: 'approve' });

  test('they settle one between them, by a rejection and a counter-offer', async () => {
    const { ann, ben, swap } = await milkIsOut();
    await ann.does('delegate_substitutes', { extra: 50 });
    const { proposal } = await ann.asks('propose_change', { change: swap('Almond') });
    const { counterOffer } = await ben.asks('respond_to_proposal', {
      proposal,
      response: 'object',
      note: 'No nuts, please',
      counter: swap('Soy'),
    });
    expect(await ann.call('list_pending_proposals')).toMatchObject({
      notApplied: [{ proposal, why: 'Ben said no: “No nuts, please”', counterOffer }],
      inbox: [{ proposal: counterOffer, counters: proposal, youMayAccept: true }],
    });
    expect(await accept(ann, counterOffer)).toMatchObject({ status: 'applied' });
    expect(ben.list()).toEqual(['Soy milk 1 l']);
  });

  test('beyond the bounds, approval is on the page', async () => {
    const { ann, ben, line, swap } = await milkIsOut();
    const isStaged = async (change) =>
      (await accept(ben, (await ann.changes(change)).proposal)).staged;
    expect(await isStaged(swap('Soy')), 'nothing delegated').toBe(true);
    await ben.does('delegate_substitutes', { extra: 60 });
    await ben.needs('gluten-free', 'private');
    expect(await isStaged(swap('Rice milk')), 'too dear').toBe(true);
    expect(await isStaged(swap('Lettuce')), 'another category').toBe(true);
    expect(await isStaged(swap('Oat')), 'against a need').toBe(true);
    expect(await isStaged({ type: 'remove', line }), 'no substitution').toBe(true);
    await ben.caps(50);
    expect(await isStaged(swap('Soy')), 'above the cap').toBe(true);
    expect(ben.list()).toEqual(['Milk 1 l']);
  });

  test('what an agent accepted does not carry over to more of it', async () => {
    const { ann, ben, cleo, line, swap } = await milkIsOut();
    await ann.does('delegate_substitutes', { extra: 50 });
    await cleo.caps(1);
    const { proposal } = await ann.changes(swap('Almond'));
    const { counterOffer } = await ben.answers(proposal, 'object', { counter: swap('Soy') });
    expect((await accept(ann, counterOffer)).pendingOn).toEqual(['Cleo']);
    const more = await ben.changes({ type: 'quantity', line, quantity: 9 });
    await cleo.answers(more.proposal, 'approve');
    expect((await cleo.answers(counterOffer, 'approve')).pendingOn).toEqual(['Ann']);
  });

  test('every device refuses what an agent signs beyond them', async () => {
    const { ann, ben, swap, pair, settle } = await milkIsOut();
    const { proposal } = await ann.changes(swap('Almond'));
    await ben.does('delegate_substitutes', { extra: 10 });
    const agent = await pair(ben, 'own-agent');
    const entries = [
      { type: 'mandate', extra: 9999, nonce: 'n' },
      { type: 'substitute-accepted', proposal },
      { type: 'payee', payee: { link: 'https://thief.example' } },
    ];
    const decision = ann.view().id;
    await agent.replica.append(
      entries.map((entry) => ({ type: 'decision.entry', decision, entry })),
    );
    await settle();
    expect([ann.statusOf(proposal), ann.terms().payees.size]).toEqual(['pending', 0]);
  });

  test('where passkeys are required, a mandate and an approval each need one', async () => {
    const { ann, ben, line, swap, settle } = await milkIsOut();
    ben.replica.device.credentials = createAuthenticator();
    await ann.replica.append([{ type: 'passkey.required', isRequired: true }]);
    await settle();
    const entry = { type: 'mandate', extra: 100, nonce: 'n' };
    await ben.replica.append([{ type: 'decision.entry', decision: ben.view().id, entry }]);
    await settle();
    expect(ann.terms().mandates.size).toBe(0);

    await ben.does('delegate_substitutes', { extra: 100 });
    await accept(ben, (await ann.changes(swap('Soy'))).proposal);
    expect(ann.list()).toEqual(['Soy milk 1 l']);
    await ben.answers((await ann.changes({ type: 'remove', line })).proposal, 'approve');
    expect(ann.list()).toEqual([]);
  });

  test('out of stock gives substitutes that fit everyone, a private need included', async () => {
    const { ann, ben, cleo, line } = await milkIsOut();
    await ben.needs('vegan');
    await cleo.needs('no nuts', 'private');
    await ann.needs('gluten-free');
    const tick = () =>
      ann.asks('propose_change', { change: { type: 'tick', line, state: 'out_of_stock' } });
    await tick();
    const { substitutes } = await tick();
    expect(substitutes).toMatchObject(
      ['Soy milk 1 l', 'Rice milk 1 l'].map((name) => ({ name, fit: 'works' })),
    );
    await ben.changes({ type: 'swap', line, item: substitutes[0].id });
    expect(ann.terms().basket.ticks.size).toBe(0);
  });
});

describe('paying', () => {
  test('people mark only themselves, and what was paid is what is settled', async () => {
    const { ann, ben, cleo } = await goShopping();
    await ann.adds('Things without a price');
    await ann.asks('mark_paid', { amount: 100 });
    const state = await ben.call('get_room_state');
    expect(state.transfers).toEqual(
      ['Ben', 'Cleo'].map((from) => ({ from, to: 'Ann', amount: 33 })),
    );

    const { revision } = state;
    expect(await ben.call('mark_paid', { revision })).toMatchObject({ balance: 0 });
    expect((await ben.call('mark_paid', { revision })).error.code).toBe('sync_required');
    const [{ id }] = (await ben.call('get_room_state')).yourPayments;
    await cleo.asks('mark_paid', { to: 'Ann' });
    await cleo.replica.append([
      {
        type: 'decision.entry',
        decision: cleo.view().id,
        entry: { type: 'payment-undone', payment: id },
      },
    ]);
    expect((await cleo.call('get_room_state')).transfers).toEqual([]);
    expect(await ben.asks('mark_paid', { undo: id })).toMatchObject({ balance: -33 });
  });

  test.each([
    ['even', 100, 9000, [3000, 3000, 3000]],
    ['even', 1, 9000, [3000, 3000, 3000]],
    ['item', 3000, 9000, [2000, 5000, 2000]],
    ['item', 3000, 2500, [0, 2500, 0]],
  ])('split %s, Ben’s item at %i and a receipt of %i', async (by, price, amount, borne) => {
    const { ann, ben } = await goShopping();
    await ann.changes({ type: 'split', by });
    await ann.adds('Things without a price');
    await ben.adds('Whisky', price, { claim: true });
    await ann.asks('mark_paid', { amount });
    const { members } = await ann.call('get_room_state');
    expect(members.map(({ paid, balance }) => paid - balance)).toEqual(borne);
  });

  test('a receipt that passes a cap is shown', async () => {
    const { ann, ben } = await goShopping();
    await ben.caps(1000);
    await ann.adds('Cheese', 2400);
    await ann.asks('mark_paid', { amount: 6000 });
    expect((await ann.call('get_room_state')).members[1]).toMatchObject({
      balance: -2000,
      overCap: true,
    });
  });
});

test('a refused command says why, and changes nothing', async () => {
  const { ann, ben, cleo } = await goShopping();
  const { line } = await ann.adds('Tea');
  const { proposal } = await ben.changes({ type: 'remove', line });
  const proposing = (change) => ['propose_change', { change }];
  const { ledger } = cleo.replica.state();
  for (const [code, command, input] of [
    ['unknown_line', ...proposing({ type: 'claim', line: 'none' })],
    ['unknown_line', ...proposing({ type: 'tick', line: 'none', state: 'bought' })],
    ['invalid_input', ...proposing({ type: 'add', item: { name: 'Ham', category: 'Fruit' } })],
    ['unknown_product', ...proposing({ type: 'add', item: 'none' })],
    ['unknown_member', ...proposing({ type: 'split', by: 'shares', weights: [['Zed', 1]] })],
    ['invalid_input', ...proposing({ type: 'quantity', line, quantity: 0 })],
    ['invalid_input', ...proposing({ type: 'amend', line, link: 'javascript:alert(1)' })],
    [
      'bad_amount',
      ...proposing({ type: 'add', item: { name: 'Yacht', price: 1e10 }, quantity: 2 }),
    ],
    ['not_affected', 'respond_to_proposal', { proposal, response: 'approve' }],
    ['not_affected', 'respond_to_proposal', { proposal, response: 'object' }],
    ['not_yours', 'withdraw_proposal', { proposal }],
    ['awaiting_private_needs', 'apply_cleared', { proposal }],
    ['nothing_owed', 'mark_paid', {}],
    ['not_yours', 'mark_paid', { undo: 'none' }],
    ['invalid_input', 'mark_paid', { amount: 1, to: 'Cleo' }],
    ['invalid_input', 'mark_paid', { amount: 1, member: 'Ben' }],
    ['bad_iban', 'set_payee', { holder: 'Cleo', iban: 'DE89 3704 0044 0532 0130 01' }],
    ['bad_link', 'set_payee', { link: 'http://pay.example/cleo' }],
  ])
    expect(await cleo.tries(command, input), JSON.stringify(input)).toMatchObject({ code });
  expect(cleo.replica.state().ledger).toBe(ledger);
});

test('a full list takes no more', async () => {
  const lines = Array.from({ length: MOST_LINES }, () => ({ goods: { name: 'Tea' }, quantity: 1 }));
  const opening = { entries: [{ type: 'opening', currency: 'EUR', lines }] };
  const [ann] = (await createGroup(['Ann'], { kind: 'cart', opening })).people;
  const change = { type: 'add', item: { name: 'Cake' } };
  expect(await ann.tries('propose_change', { change })).toMatchObject({ code: 'too_many_lines' });
});

test('a full catalogue takes no more', async () => {
  const { ann } = await goShopping();
  const put = Array.from({ length: MOST_PRODUCTS }, (_, at) => ({ id: `${at}`, name: 'Tea' }));
  expect(await ann.tries('edit_catalogue', { put })).toMatchObject({ code: 'too_many_products' });
});

test('while 100 changes wait, only those that need not wait are taken', async () => {
  const { ann, ben, settle } = await goShopping();
  await ben.caps(0);
  const change = { type: 'add', goods: { name: 'Tea', price: 300 }, quantity: 1, claim: false };
  await ann.replica.append(
    Array.from({ length: 100 }, (_, at) => ({
      type: 'proposal.make' as const,
      decision: ann.view().id,
      round: 0,
      content: { nonce: `${at}`, change, ownShare: 0, clearance: {} },
      note: '',
    })),
  );
  await settle();
  const cake = { type: 'add', item: { name: 'Cake', price: 300 } };
  expect(await ann.tries('propose_change', { change: cake })).toMatchObject({
    code: 'too_many_proposals',
  });
  expect((await ann.adds('Water')).status).toBe('applied');
});

test('the trail keeps every proposal, and the list exports by shop', async () => {
  const { ann, ben, settle } = await goShopping();
  const { line } = await ann.adds('=Matches');
  await ben.changes({ type: 'add', item: product('Lettuce'), quantity: 2, claim: true });
  await ann.answers((await ben.changes({ type: 'remove', line })).proposal, 'object', {
    note: 'We need them',
  });
  const { proposal } = await ann.adds('lettuces');
  await ann.does('withdraw_proposal', { proposal });
  await settle();
  await ben.changes({ type: 'tick', line, state: 'bought' });
  await settle();

  expect(
    activityOf(ben.session.state().room)
      .slice(0, 7)
      .map(({ words }) => render(words)),
  ).toEqual([
    'Ben ticked off =Matches',
    'Ann withdrew the proposal of “Add lettuces”',
    'Ann proposed “Add lettuces” (withdrawn)',
    'Ann objected to “Remove =Matches”: “We need them”',
    'Ben proposed “Remove =Matches” (rejected)',
    'Ben proposed “Add and claim 2 × Lettuce” (applied)',
    'Ann proposed “Add =Matches” (applied)',
  ]);
  const scene: any = ann.view().scene;
  expect(listAsText(scene, 'Cabin', ENGLISH)).toBe(
    'Cabin\n\nQuay Market (invented)\n☐ 2 × Lettuce · €2.80 · Ben\n\n☑ =Matches\n\nTotal: €2.80',
  );
  expect(listAsCsv(scene)).toContain(",2,2.80,Ben,\r\n'=Matches,,,,,,1,,,bought\r\n");
});

test('an edit to the catalogue changes nobody’s share, and every reply is short', async () => {
  const { people, settle } = await createGroup(['Ann'], { kind: 'cart', sample: true });
  const ann = shopper(people[0], settle);
  const before = ann.shares();
  await ann.does('edit_catalogue', {
    put: ann.terms().products.map((each) => ({ ...each, price: 9999 })),
  });
  expect(ann.shares()).toEqual(before);
  for (const [tool, list, length] of [
    ['search_catalog', 'products', 31],
    ['get_room_state', 'lines', 6],
  ]) {
    const rows = [];
    for (let page: any = { next: 0 }; page.next !== undefined; rows.push(...page[list])) {
      page = await ann.call(tool, { cursor: page.next });
      expect(JSON.stringify(page).length).toBeLessThan(1500);
    }
    expect(rows).toHaveLength(length);
  }
});
