import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import {
  button,
  chooseFromMenu,
  closeSheet,
  inviteLink,
  join,
  kept,
  region,
  whollyStored,
} from './support/room.ts';
import { sheet, stateNeed } from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const CATALOGUE = `Our ideas;;;;;;
Name;Type;Price (€);Per;Tags;Start;End
Harbour hotel;lodging;300,00;group;sea view;14.05.2027;15.05.2027
Hostel;lodging;80,00;group;;14.05.2027;15.05.2027
Castle;activity;12,50;person;history;14.05.2027 10:00;14.05.2027 12:00
Boat tour;activity;30,00;person;water;14.05.2027 11:00;14.05.2027 13:00`;

const plan = (page: Page) => page.getByRole('article', { name: /^A plan of/ });
const days = (page: Page) => region(page, 'Day by day');

async function openSample(page: Page) {
  await page.goto('/');
  await page.getByRole('button', { name: /Coast weekend/ }).click();
  await expect(region(page, 'Catalogue')).toBeVisible();
}

async function approvePlan(page: Page) {
  await button(plan(page), 'Approve').click();
  await expect(plan(page)).toContainText('Approved by');
}

test('two friends pool a budget, keep to a private ceiling, and lock a plan', async ({
  person,
}) => {
  const [ann, ben] = [await person(DESKTOP), await person()];
  await ann.goto('/');
  await ann.getByRole('button', { name: /^Plan a trip/ }).click();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('First day').fill('2027-05-14');
  await ann.getByLabel('Last day').fill('2027-05-15');
  await ann.getByLabel('Each puts in').fill('250');
  await ann.getByLabel('Buffer').fill('50');
  await expectAccessible(ann);
  await button(ann, 'Open the room').click();

  await button(ann, 'Import').click();
  const file = { name: 'ideas.csv', mimeType: 'text/csv', buffer: Buffer.from(CATALOGUE) };
  await ann.getByLabel('Choose an Excel or CSV file').setInputFiles(file);
  await button(ann, 'Import 4 rows').click();
  await join(ben, await inviteLink(ann), 'Ben');
  await button(ben, 'Add an item').click();
  await ben.getByLabel('Name', { exact: true }).fill('Fish supper');
  await ben.getByLabel('Price (EUR)').fill('20');
  await expectAccessible(ben);
  await button(ben, 'Save').click();

  await stateNeed(ann, 'I’d love a sea view, history');
  await ben.getByRole('button', { name: /^Fish supper/ }).click();
  await button(ben, 'I’d love it').click();
  await button(ben, 'Set a private ceiling').click();
  await ben.getByLabel('You pay at most').fill('123');
  await button(ben, 'Save').click();
  await kept(ben);
  await expect(region(ann, 'What everyone needs')).toContainText('With Fish supper');

  await button(ann, 'Find the fairest plan').click();
  await expect(plan(ann)).toContainText('No fairer plan fits');
  await expect(plan(ben)).toContainText('Ruled out by: Pay at most');
  await expect(plan(ann)).not.toContainText('Ruled out');
  await approvePlan(ann);
  await button(plan(ben), 'Answer').click();
  await button(ben, /^No, and keep that private/).click();
  await expect(plan(ann)).toContainText('A private need said no');
  await expect(days(ann)).toContainText('Harbour hotel');
  await expect(ann.locator('body')).not.toContainText('123');
  await expect(ben.getByText(/Changing “Pay at most €123.00”/)).toBeVisible();
  await expectAccessible(ben);

  await button(ann, 'Revise it by hand').click();
  await ann.getByRole('checkbox', { name: /^Harbour hotel/ }).uncheck();
  await expect(sheet(ann)).toContainText('There is no lodging for the night of');
  await ann.getByRole('checkbox', { name: /^Hostel/ }).check();
  await ann.getByLabel('Why this plan?').fill('A cheaper bed');
  await expectAccessible(ann);
  await button(ann, 'Propose this plan').click();
  await expect(plan(ben)).toContainText('A cheaper bed');
  await expect(plan(ben)).toContainText('Your part is €72.50');
  await expect(region(ben, 'How fair it is')).toContainText(/Ann.*40%.*Ben.*100%/);
  await approvePlan(ann);
  await approvePlan(ben);
  await button(ben, 'Lock the plan').click();

  await button(ann, 'Who books Hostel').click();
  await ann.getByLabel('Note').fill('Bottom bunks');
  await button(ann, 'Save').click();
  await ben.getByRole('checkbox', { name: /^Hostel Ann · Bottom bunks/ }).check();
  await expect(ann.getByText('1 of 3 booked')).toBeVisible();
  await expectAccessible(ann);
  const downloading = ann.waitForEvent('download');
  await button(ann, 'Calendar').click();
  expect(await readFile(await (await downloading).path(), 'utf8')).toContain(
    'DTSTART:20270514T100000\r\n',
  );

  await button(ann, 'Read-only link').click();
  const outsider = await person();
  await outsider.goto(await ann.locator('[data-link]').innerText());
  await expect(days(outsider)).toContainText('Fish supper');
  await expect(outsider.locator('body')).not.toContainText(/Ann|Ben|bunks/);
  await expectAccessible(outsider);
});

test('agents propose, revise and lock through WebMCP, and only people approve', async ({
  person,
}) => {
  const [ann, ben] = [await person(DESKTOP), await person()];
  const tools = async (page: any) =>
    (await page.webmcp.tools())
      .map(({ name }: any) => name)
      .filter((name: string) => /allocation|without_need$/.test(name))
      .sort();
  const call = async (page: any, name: string, input = {}) => {
    const { revision } = await page.webmcp.callTool('get_allocation_status', {});
    return page.webmcp.callTool(name, { revision, ...input });
  };
  const only = (...names: string[]) =>
    ['get_allocation_status', ...names, 'preview_without_need'].sort();

  await openSample(ann);
  await join(ben, await inviteLink(ann), 'Ben');
  await expect(region(ann, 'Who puts in what')).toContainText('Ben');
  await expect.poll(() => tools(ben)).toEqual(only('propose_allocation'));
  const first = await call(ben, 'propose_allocation', {
    fairest: {},
    rationale: 'As fair as it gets',
  });
  expect(first).toMatchObject({ ok: true, bestPossible: true, checksPassed: 11 });
  await expect.poll(() => tools(ann)).toEqual(only('revise_allocation'));
  expect((await call(ann, 'revise_allocation', { add: ['dune-camp'] })).error.message).toContain(
    'Dune campsite is vetoed',
  );
  const second = await call(ann, 'revise_allocation', {
    fairest: { max_cost: first.cost - 1 },
    rationale: 'Cheaper',
  });
  expect(second.cost).toBeLessThan(first.cost);

  await expect(plan(ben)).toContainText('Cheaper');
  await approvePlan(ben);
  await approvePlan(ann);
  await expect.poll(() => tools(ben)).toEqual(only('lock_allocation', 'revise_allocation'));
  await button(plan(ann), 'Take back my approval').click();
  await expect.poll(() => tools(ben)).toEqual(only('revise_allocation'));
  await approvePlan(ann);
  await expect.poll(() => tools(ben)).toContain('lock_allocation');
  expect((await call(ben, 'lock_allocation')).ok).toBe(true);
  await expect(region(ann, 'Who books what')).toBeVisible();
  await expect.poll(() => tools(ann)).toEqual(only());
});

test('the solver runs offline, for the sample and for the scripted evaluation', async ({
  person,
}) => {
  const ann = await person({ ...DESKTOP, serviceWorkers: 'allow' });
  await openSample(ann);
  await whollyStored(ann);
  await ann.context().setOffline(true);
  await ann.reload();
  await button(ann, 'Find the fairest plan').click();
  await expect(plan(ann)).toContainText('No fairer plan fits');
  await expectAccessible(ann);

  await chooseFromMenu(ann, /Agent tools/);
  await button(ann, 'Run the evaluation').click();
  const together = region(ann, 'Scripted evaluation').getByRole('row', { name: /All together/ });
  await expect(together.getByRole('cell').first()).toContainText('15 of 15 pass', {
    timeout: 45_000,
  });
  await expectAccessible(ann);
  await closeSheet(ann);
});
