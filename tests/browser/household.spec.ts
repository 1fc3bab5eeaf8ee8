import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { act, add, choose, fillIn, tick, totals } from './support/cart.ts';
import { button, closeSheet, inviteLink, join, kept, openRoom } from './support/room.ts';
import { region, sheet } from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const SPLITWISE = `Date,Description,Category,Cost,Currency,Ann Example,Ben,Cleo Example
2026-11-02,Invented ferry,Bus/train,30.00,EUR,20.00,-10.00,-10.00
2026-11-03,Invented fondue,Dining out,60.00,CHF,-20.00,40.00,-20.00

2026-11-04,Total balance, , ,EUR,20.00,-10.00,-10.00`;

const balances = (page: Page) => region(page, 'Who pays what').getByRole('listitem');
const past = (page: Page, title: string) =>
  region(page, 'History').getByRole('button', { name: new RegExp(`^${title}`) });

test('a household goes through two weeks, and a newcomer owes nothing for the first', async ({
  person,
}) => {
  test.slow();
  const [ann, ben, cleo] = [await person(DESKTOP), await person(), await person()];
  await openRoom(ann, 'Ann', { title: 'Flat', kind: /^Shop together/ });
  const link = await inviteLink(ann);
  await join(ben, link, 'Ben');

  await test.step('week one, by item', async () => {
    await button(ann, 'Split evenly').click();
    await ann.getByRole('radio', { name: 'By item' }).check();
    await fillIn(ann, {});
    await add(ann, 'bread 3.00, milk 1.00, cheese 5.00, wine');
    await act(ann, 'wine', 'Claim it');
    await expect(sheet(ann).getByLabel('Price of one')).toBeVisible();
    await closeSheet(ann);
    await act(ben, 'cheese', 'Claim it');
    await act(ben, 'cheese', 'Out of stock');
    for (const item of ['bread', 'milk', 'wine']) await tick(ben, item).check();
    await expect(tick(ben, 'wine')).toHaveAccessibleName(/Needs a price/);
    await button(ben, 'Enter the receipt…').click();
    await sheet(ben).getByLabel('Price of one: wine').fill('8');
    await expect(sheet(ben).getByLabel('Amount')).toHaveValue('12');
    await expect(sheet(ben).getByRole('status')).toHaveText(/Ann €10\.00\s*Ben €2\.00/);
    await fillIn(ben, {});
    await expect(tick(ann, 'bread')).toBeHidden();
    await button(ann, 'I paid…').click();
    await expect(sheet(ann).getByRole('radio', { name: 'A friend' })).toBeChecked();
    await expect(sheet(ann).getByLabel('Amount')).toHaveValue('10');
    await fillIn(ann, {});
    await expect(balances(ben)).toHaveText([/Ann.*settled/, /Ben.*settled/]);
  });

  await test.step('week two, with Cleo', async () => {
    await join(cleo, link, 'Cleo');
    await expect(balances(cleo)).toHaveText([/settled/, /settled/, /Cleo.*settled/]);
    await past(cleo, 'Shopping').click();
    await button(cleo, 'Buy bread again').click();
    await expect(button(cleo, 'Buy bread again')).toBeDisabled();
    await expectAccessible(cleo);
    await closeSheet(cleo);
    await tick(cleo, 'bread').check();
    await button(cleo, 'I paid €3.00').click();
    await expect(balances(ann)).toHaveText([/owes €1\.00/, /owes €1\.00/, /gets €2\.00 back/]);
  });

  await test.step('an expense abroad is disputed and corrected', async () => {
    await button(ben, 'Add an expense').click();
    await sheet(ben).getByLabel('Currency').selectOption('CHF');
    await sheet(ben).getByLabel('What for').fill('Cinema');
    await sheet(ben).getByLabel('Amount', { exact: true }).fill('30');
    await sheet(ben).getByLabel('1 CHF in EUR').fill('1,1');
    await expect(sheet(ben)).toContainText('That makes €33.00.');
    await fillIn(ben, {});
    await past(cleo, 'Cinema').click();
    await choose(cleo, 'Dispute it');
    await fillIn(cleo, { 'What is wrong?': 'I stayed home' }, 'Dispute it');
    await expect(region(ben, 'Disputed')).toBeVisible();
    await region(ben, 'Disputed').getByRole('button').click();
    await expect(sheet(ben)).toContainText('Cleo disputes it: “I stayed home”');
    await choose(ben, 'Correct it');
    await sheet(ben).getByRole('checkbox', { name: 'Cleo' }).uncheck();
    await sheet(ben).getByLabel('How to split').selectOption('exact');
    await sheet(ben).getByLabel('Amount for Ann').fill('20');
    await fillIn(ben, {});
    await expect(balances(cleo)).toHaveText([/owes €23\.00/, /gets €21\.00/, /gets €2\.00/]);
    await expect(past(cleo, 'Cinema')).toContainText('corrected');
  });

  await test.step('a dear item waits for those who would pay', async () => {
    await add(ann, 'sofa 600.00');
    await expect(region(ben, 'Waiting for you')).toContainText('It costs you €200.00');
    await button(ben, 'Reject').click();
    await fillIn(ben, {}, 'Reject');
    await expect(region(ann, 'Not applied')).toContainText('Ben said no');
  });

  await kept(ann);
  await ann.reload();
  await button(cleo, 'Received from Ann').click();
  await expect(button(ann, 'Pay')).toHaveCount(1);
  await button(ann, 'Pay').click();
  await button(ann, 'I have paid it').click();
  await expect(region(ben, 'Settle up')).toBeHidden();
  const [saved] = await Promise.all([ann.waitForEvent('download'), button(ann, 'Export').click()]);
  expect(await readFile(await saved.path(), 'utf8')).toContain('Cinema,General,33,EUR,');
});

test('a group moves in from Splitwise, and collects for a gift', async ({ person }) => {
  const [ann, ben] = [await person(), await person()];
  await openRoom(ann, 'Ann', { title: 'Friends', kind: /^Shop together/ });
  await button(ann, 'From Splitwise').click();
  await ann
    .getByLabel('Choose an Excel or CSV file')
    .setInputFiles({ name: 'export.csv', mimeType: 'text/csv', buffer: Buffer.from(SPLITWISE) });
  await sheet(ann).getByLabel('1 CHF in EUR').fill('1.1');
  await expectAccessible(ann);
  await button(ann, 'Import 2 rows').click();
  await join(ben, await inviteLink(ann), 'Benny');
  await expect(button(ben, 'I am Ben')).toBeVisible();
  await button(ben, 'I am Ben').click();
  await expect(balances(ann)).toHaveText([
    /owes €2\.00/,
    /Benny.*gets €34\.00/,
    /Cleo.*owes €32\.00/,
  ]);
  for (const name of ['Ann', 'Cleo Example']) await button(ben, `Received from ${name}`).click();
  await expect(region(ann, 'Settle up')).toBeHidden();

  await add(ann, 'headphones 36.00');
  await button(ann, 'Collect the money first').click();
  await expect(region(ann, 'Ann collects first')).toContainText('has yet to pay in €18.00');
  await expect(balances(ben).last()).not.toContainText('settled');
  await button(ben, 'Pay in').click();
  await button(ben, 'I have paid it').click();
  await expect(region(ann, 'Ann collects first')).toContainText('has paid in €18.00');
  await expect(region(ann, 'Settle up')).toBeHidden();
  await expectAccessible(ann);
  await tick(ann, 'headphones').check();
  await button(ann, 'I paid €36.00').click();
  await expect(balances(ben)).toHaveText([/settled/, /settled/]);
  await expect(totals(ben)).toBeHidden();
});

test('a receipt survives a reload and a correction, and what waits says so', async ({ person }) => {
  test.slow();
  const [ann, ben] = [await person(), await person()];
  await openRoom(ann, 'Ann', { title: 'Flat', kind: /^Shop together/ });
  await join(ben, await inviteLink(ann), 'Ben');
  await button(ann, 'Split evenly').click();
  await ann.getByRole('radio', { name: 'By item' }).check();
  await fillIn(ann, {});
  await add(ann, 'wine 8.00, bread 2.00, tea 3.00, jam 4.00, figs');
  await act(ann, 'wine', 'Claim it');
  await act(ann, 'figs', 'Claim it');
  await fillIn(ann, {});
  await expect(tick(ben, 'figs')).toHaveAccessibleName(/Needs a price/);
  await act(ben, 'figs', 'Out of stock');
  await expect(region(ben, 'The list')).toContainText('0 of 4');

  for (const item of ['wine', 'bread', 'tea', 'jam']) await tick(ben, item).check();
  await button(ben, 'Another amount…').click();
  for (const name of ['tea', 'jam']) await sheet(ben).getByRole('checkbox', { name }).uncheck();
  await kept(ben);
  await ben.reload();
  await button(ben, 'Another amount…').click();
  await expect(sheet(ben).getByLabel('Amount')).toHaveValue('10');
  await expect(sheet(ben)).toContainText('For 2 items');
  await fillIn(ben, {});
  await expect(totals(ann)).toContainText(/€3\.50 your share.*€9\.00 you owe/);
  await expect(past(ann, 'Shopping')).toContainText('wine, bread');

  await past(ben, 'Shopping').click();
  await choose(ben, 'Correct it');
  await sheet(ben).getByLabel('Amount', { exact: true }).fill('1.200');
  await button(sheet(ben), 'Save').click();
  await expect(sheet(ben).getByRole('alert')).toBeVisible();
  await sheet(ben).getByLabel('Amount', { exact: true }).fill('12');
  await expect(sheet(ben).getByRole('alert')).toBeHidden();
  await fillIn(ben, {});
  await expect(balances(ann)).toHaveText([/owes €10\.00/, /gets €10\.00/]);

  await button(ann, 'From Splitwise').click();
  await sheet(ann)
    .getByLabel('Or paste cells')
    .fill(
      'Date,Description,Category,Cost,Currency,Ann,Ben\n2026-12-02,Invented boiler,General,900.00,EUR,450.00,-450.00',
    );
  await button(ann, 'Import 1 row').click();
  await expect(ann.getByText('It does not count yet. Waiting for Ben')).toBeVisible();
  await button(ann, 'I paid…').click();
  await fillIn(ann, { Amount: '500' });
  await expect(region(ben, 'Waiting for you')).toContainText(
    'It counts as €500.00 that you have received.',
  );
  await expect(balances(ann)).toHaveText([/owes €10\.00/, /gets €10\.00/]);
});
