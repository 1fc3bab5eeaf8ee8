import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility.ts';
import { call, confirmStaged, toolNames, write } from './support/agent.ts';
import { act, add, card, choose, fillIn, tick, totals } from './support/cart.ts';
import { button, clipboard, closeSheet, inviteLink, join, kept } from './support/room.ts';
import { openRoom, region, sheet, stateNeed } from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const CATALOGUE = `Invented prices;;;;;
Name;Price (€);Category;Tags;Shop;Link
Milk 1 l;1,20;Milk;dairy;Grocer;https://grocer.example/milk
Oat milk;1,80;Milk;vegan;Grocer;
Goat milk;2,40;Milk;dairy;Grocer;
Bread;3,00;Bread;vegan;Baker;`;

test('two friends keep a list, shop offline, and settle up', async ({ person }) => {
  const [ann, ben] = [await person(DESKTOP), await person({ serviceWorkers: 'allow' })];
  await openRoom(ann, 'Ann', { title: 'Brunch', kind: /^Shop together/ });
  await expectAccessible(ann);
  await button(ann, 'Catalogue').click();
  await button(ann, 'Import').click();
  const upload = (text) =>
    ann
      .getByLabel('Choose an Excel or CSV file')
      .setInputFiles({ name: 'shop.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await upload('name,price\nTea,cheap');
  await expect(sheet(ann)).toContainText('Row 2');
  await upload(CATALOGUE);
  await button(ann, 'Import 4 rows').click();
  await button(ann, 'New product').click();
  await fillIn(ann, { Name: 'Jam', 'Price of one': '2', Tags: 'vegan', Shop: 'Grocer' });
  await button(ann.getByRole('group', { name: 'Categories' }), 'Bread').click();
  await expect(sheet(ann).getByRole('status')).toHaveText('1 product');
  await sheet(ann)
    .getByRole('button', { name: /^Bread.*3\.00/ })
    .click();
  await expectAccessible(ann);
  await closeSheet(ann);

  await join(ben, await inviteLink(ann), 'Ben');
  await add(ben, 'milk, 2x candles 0.90');
  await expect(ben.getByRole('alert')).toContainText('more than one way');
  await expectAccessible(ben);
  await button(ben, '2 × candles at €0.90 each, €1.80 in all').click();
  await button(ben, 'Add it').click();
  await expect(totals(ann)).toContainText('€6.00');
  await act(ben, 'Milk 1 l', 'Claim it');
  await expect(tick(ann, 'Milk')).toHaveAccessibleName(/Ben/);
  await add(ann, 'vegan');
  await expect(ann.getByRole('alert')).toContainText('That sounds like a need');
  await stateNeed(ann, 'vegan', 'Private');
  await expect(tick(ben, 'Milk')).toHaveAccessibleName(/Does not fit: A private need/);

  await test.step('doubling a claim waits, and its rejection carries a note', async () => {
    await add(ann, 'Milk');
    await expect(region(ann, 'Waiting for others')).toContainText('Waiting for Ben');
    await expect(card(ben, 'Add Milk 1 l')).toContainText('It doubles something');
    await expectAccessible(ben);
    await button(ben, 'Reject').click();
    await fillIn(ben, { 'Why not?': 'I have it' }, 'Reject');
    await expect(region(ann, 'Not applied')).toContainText('Ben said no: “I have it”');
    await button(ann, 'Got it').click();
  });

  await test.step('two offline changes break a cap together, and one of them waits', async () => {
    await button(ann, 'Set my cap').click();
    await sheet(ann).getByRole('radio', { name: 'Shared' }).check();
    await fillIn(ann, { 'You pay at most': '6' });
    await expect(region(ben, 'Who pays what')).toContainText('cap €6.00');
    await ben.evaluate(() => navigator.serviceWorker.ready);
    await kept(ben);
    await ben.context().setOffline(true);
    await add(ben, 'Flowers 4.00');
    await add(ann, 'Napkins 4.00');
    for (const page of [ann, ben]) await expect(totals(page)).toContainText('€10.00');

    await tick(ben, 'Bread').check();
    await button(ben, 'More about Milk 1 l').click();
    await expect(sheet(ben).getByRole('link')).toHaveAttribute(
      'href',
      'https://grocer.example/milk',
    );
    await expectAccessible(ben);
    await choose(ben, 'Out of stock');
    const substitutes = ben.getByRole('group', { name: 'Instead of Milk 1 l' });
    await expect(substitutes.getByRole('listitem').first()).toContainText(
      /Oat milk.*Awaits a private need/,
    );
    await expectAccessible(ben);
    await ben.context().setOffline(false);
    await expect(substitutes).toContainText(/Oat milk.*Fits everyone/);

    const waiting = await region(ann, 'Waiting for you')
      .getByRole('heading', { level: 3 })
      .innerText();
    await expect(region(ben, 'Waiting for others')).toContainText(waiting);
    await expect(tick(ann, 'Bread')).toBeChecked();
    await button(ann, 'Approve').click();
    await expect(ben.getByText('Ann’s share of €6.40 is above their cap of €6.00.')).toBeVisible();
    await button(ann, /^My cap/).click();
    await button(ann, 'Remove my cap').click();
    await substitutes.getByRole('button', { name: /^Oat milk/ }).click();
    await expect(totals(ann)).toContainText('€14.60');
  });

  await button(ann, 'Split evenly').click();
  await ann.getByRole('radio', { name: 'By item' }).check();
  await fillIn(ann, {});
  await expect(card(ben, 'Split by item')).toContainText('Your share would rise to €8.20');
  await button(ben, 'Approve').click();

  await button(ann, 'Copy as text').click();
  expect(await clipboard(ann)).toContain('Baker\n☑ Bread · €3.00');
  const [saved] = await Promise.all([
    ann.waitForEvent('download'),
    button(ann, 'Save as CSV').click(),
  ]);
  expect(await readFile(await saved.path(), 'utf8')).toContain(
    'Oat milk,1.80,Milk,vegan,Grocer,,1,1.80,Ben,',
  );

  for (const item of ['Oat milk', '2 × candles', 'Flowers', 'Napkins'])
    await tick(ben, item).check();
  await button(ben, 'I paid…').click();
  await fillIn(ben, { Amount: '14,60' });
  await button(ben, 'Add my IBAN or payment link').click();
  await fillIn(ben, {
    IBAN: 'DE89 3704 0044 0532 0130 01',
    holder: 'Ben Example',
    link: 'paypal.me/ben',
  });
  await expect(sheet(ben).getByRole('alert')).toContainText('does not add up');
  await fillIn(ben, { IBAN: 'DE89 3704 0044 0532 0130 00' });
  await button(ann, 'Pay').click();
  await expect(sheet(ann).getByRole('img', { name: /banking app/ })).toBeVisible();
  await expect(sheet(ann).getByRole('link')).toHaveAttribute(
    'href',
    'https://paypal.me/ben/6.40EUR',
  );
  await expectAccessible(ann);
  await button(ann, 'I have paid it').click();
  await expect(region(ben, 'Settle up')).toBeHidden();
});

test('two agents settle a substitute, and are refused what only people may do', async ({
  person,
}) => {
  const [ann, ben] = [await person(DESKTOP), await person()];
  await ann.goto('/');
  const { link } = await call(ann, 'open_room', {
    name: 'Ann',
    title: 'Cabin',
    kind: 'cart',
    sample: true,
  });
  await kept(ann);
  await ben.goto(link);
  await call(ben, 'join_room', { name: 'Ben' });
  const propose = (page, change) => write(page, 'propose_change', { change });
  const pending = (page) => expect.poll(() => call(page, 'list_pending_proposals'));
  const productId = async (query) =>
    (await call(ben, 'search_catalog', { query, tag: 'vegan' })).products[0].id;
  async function refuses(page, code, tool, input) {
    const { revision } = await call(page, 'sync_session');
    expect(await call(page, tool, { revision, ...input }), code).toMatchObject({ error: { code } });
  }

  const { lines, revision: first } = await call(ben, 'get_room_state');
  const line = lines.find(({ name }) => name === 'Milk 1 l').id;
  const swap = async (query) => ({ type: 'swap', line, item: await productId(query) });
  expect(await toolNames(ben)).not.toContain('respond_to_proposal');
  const { substitutes } = await propose(ben, { type: 'tick', line, state: 'out_of_stock' });
  expect(substitutes).toHaveLength(3);
  const { proposal, ...heard } = await propose(ben, await swap('almond'));
  expect(heard).toMatchObject({ status: 'pending', pendingOn: ['Ann'] });
  await refuses(ben, 'not_affected', 'respond_to_proposal', { proposal, response: 'approve' });

  await button(ben, 'Let my agent swap').click();
  await fillIn(ben, { 'It may cost more': '1' }, 'Allow it');
  const { counterOffer } = await write(ann, 'respond_to_proposal', {
    proposal,
    response: 'object',
    note: 'No nuts',
    counter: await swap('soy'),
  });
  await pending(ben).toMatchObject({
    notApplied: [{ why: 'Ann said no: “No nuts”', counterOffer }],
    inbox: [{ youMayAccept: true }],
  });
  await expect(card(ben, 'Swap Milk 1 l for Soy milk 1 l')).toContainText('Ann said no: “No nuts”');
  await refuses(ben, 'unknown_proposal', 'respond_to_proposal', { proposal, response: 'approve' });
  const accepted = await write(ben, 'respond_to_proposal', {
    proposal: counterOffer,
    response: 'approve',
  });
  expect(accepted.status).toBe('applied');
  await expect(tick(ann, '2 × Soy milk')).toBeVisible();

  await refuses(ben, 'sync_required', 'propose_change', {
    revision: first,
    change: { type: 'remove', line },
  });
  const removal = (await propose(ben, { type: 'remove', line })).proposal;
  await pending(ann).toMatchObject({ inbox: [{ proposal: removal, youMayAccept: false }] });
  const staged = await write(ann, 'respond_to_proposal', {
    proposal: removal,
    response: 'approve',
  });
  expect(staged).toMatchObject({ staged: true });
  await confirmStaged(ann);
  await expect(tick(ben, '2 × Soy milk')).toBeHidden();

  await propose(ben, { type: 'budget', amount: 1500 });
  expect(await propose(ben, { type: 'budget', amount: 9000 })).toMatchObject({ staged: true });
  await kept(ben);
  await expect(region(ann, 'What everyone needs')).not.toContainText('A private need');
  await expect
    .poll(async () => (await call(ann, 'search_catalog', { query: 'lettuce' })).products[0].fit)
    .toBeUndefined();
  const dear = await propose(ann, { type: 'add', item: { name: 'Truffles', price: 4000 } });
  expect(dear.pendingOn).toEqual(['a private cap']);
  await expect(card(ben, 'Add Truffles')).toContainText('your private cap is €15.00');
  await expectAccessible(ben);
  const answer = { proposal: dear.proposal, response: 'object' };
  await refuses(ben, 'would_name_you', 'respond_to_proposal', { ...answer, note: 'Too dear' });
  await write(ben, 'respond_to_proposal', answer);
  await expect(region(ann, 'Not applied')).toContainText('A private cap does not allow it');

  const adding = (item, quantity = 1) => ({ change: { type: 'add', item, quantity } });
  await refuses(ben, 'unknown_line', 'propose_change', { change: { type: 'claim', line } });
  await refuses(ben, 'unknown_product', 'propose_change', adding('none'));
  await refuses(ben, 'invalid_input', 'propose_change', adding({ name: 'Tea', price: -1 }));
  await refuses(ben, 'bad_amount', 'propose_change', adding({ name: 'Yacht', price: 1e10 }, 2));
  await refuses(ben, 'nothing_owed', 'mark_paid', {});
  await refuses(ben, 'unknown_member', 'mark_paid', { amount: 1, to: 'Zed' });
  await refuses(ben, 'invalid_input', 'mark_paid', { amount: 1, member: 'Ann' });
  await write(ann, 'mark_paid', { amount: 1001 });
  const [{ id }] = (await call(ann, 'get_room_state')).yourPayments;
  await expect(region(ben, 'Settle up')).toContainText('Ben pays Ann');
  await refuses(ben, 'not_yours', 'mark_paid', { undo: id });
  expect(await write(ben, 'mark_paid')).toMatchObject({ balance: 0 });
  await write(ann, 'mark_paid', { amount: 2999 });
  await expect(region(ben, 'Who pays what')).toContainText('owes €14.99');
});
