import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { call, confirmStaged, toolNames, write } from './support/agent.ts';
import {
  button,
  chooseFromMenu,
  closeSheet,
  inviteLink,
  join,
  kept,
  openRoom,
  region,
  sheet,
} from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const show = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const row = (page: Page, name: string) =>
  page.locator('.crew').getByRole('button', { name: new RegExp(`^${name}`) });
const shift = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const changes = (page: Page) => page.getByRole('list', { name: 'Changes' }).getByRole('listitem');
const nextStep = (page: Page) => region(page, 'Your next step');

async function importCsv(page: Page, ...lines: string[]) {
  await button(page, 'Import').click();
  const file = {
    name: 'crew.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`\uFEFF${lines.join('\r\n')}`),
  };
  await page.getByLabel('Choose an Excel or CSV file').setInputFiles(file);
}

async function saved(page: Page, action: string | RegExp = 'Save') {
  await expectAccessible(page);
  const form = sheet(page).locator('form');
  await button(form, action).click();
  await expect(page.locator('dialog form')).toHaveCount(0);
}

async function imported(page: Page, action: string) {
  await expectAccessible(page);
  await button(sheet(page), action).click();
  await expect(page.locator('dialog')).toHaveCount(0);
}

async function settle(page: Page) {
  await button(page, 'Approve').click();
  await button(page, 'Settle on it').click();
  await expect(region(page, 'Agreement')).toBeVisible();
}

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('an organiser imports and plans, volunteers answer by their links, and the plan is mended', async ({
  person,
}) => {
  const [olga, ann, cem] = [
    await person(DESKTOP),
    await person(),
    await person({ colorScheme: 'dark' }),
  ];
  await openRoom(olga, 'Olga', { title: 'School fair', kind: /Staff an event/ });
  await importCsv(
    olga,
    'Our fair;;;;',
    'Task;Time;People;Skills;Equipment',
    'Fetch tables;8-10;1;;van',
    'Cake stall;10-13;2;;',
  );
  await expect(sheet(olga)).toContainText('Row 3: Its date is not known');
  await olga.getByLabel('The day of the event').fill('2031-05-17');
  await imported(olga, 'Import 2 rows');
  await button(olga, 'Add a job').click();
  await olga.getByLabel('Job', { exact: true }).fill('<b>Tidy</b> up');
  await olga.getByLabel('From').fill('14:00');
  await olga.getByLabel('Until').fill('15:00');
  await saved(olga);

  await show(olga, 'Things');
  await importCsv(olga, 'Name,Type,Licence', 'Red van,Van,B');
  await imported(olga, 'Import 1 row');
  await show(olga, 'Volunteers');
  await importCsv(
    olga,
    'Name,Mobile,Licence,Available',
    'Ann,555 0101,B,',
    'Ben,555 0102,,Sat 10-13',
  );
  await expect(olga.getByLabel('Read “Mobile” as')).toHaveValue('contact');
  await button(olga, 'Any time').click();
  await imported(olga, 'Import 2 rows');
  await show(olga, 'Jobs');
  await button(olga, 'Find a plan').click();
  await expect(row(olga, 'Fetch tables')).toContainText('Red van Proposed');
  await expect(olga.getByText('Best possible')).toBeVisible();
  await expectAccessible(olga);
  await settle(olga);

  await expect(nextStep(olga)).toContainText('Send the volunteers their links');
  await button(olga, 'Links and answers').click();
  await expectAccessible(olga);
  await button(sheet(olga), 'Ann’s link').click();
  const link = await olga.locator('[data-link]').innerText();
  await expectAccessible(olga);
  await closeSheet(olga);
  await closeSheet(olga);
  await kept(olga);
  await ann.goto(link);
  await expect(ann.getByLabel('Your name')).toHaveValue('Ann');
  await button(ann, 'Join').click();
  for (const job of ['Fetch tables', 'Cake stall'])
    await button(shift(ann, job), 'I’ll be there').click();
  await button(shift(ann, '<b>Tidy</b> up'), 'I can’t').click();
  await expect(nextStep(ann)).toContainText('You’re all set');
  await expectAccessible(ann);
  const calendar = await downloaded(ann, 'Add them to my calendar');
  expect(calendar.match(/SUMMARY:.*/g)).toEqual(['SUMMARY:Fetch tables', 'SUMMARY:Cake stall']);
  await button(ann, 'See the whole plan').click();
  await show(ann, 'Volunteers');
  await row(ann, 'Ben').click();
  await expect(sheet(ann)).toContainText('Not confirmed yet');
  await expect(sheet(ann)).not.toContainText('555');

  await expect(olga.getByRole('alert')).toHaveText('Ann can’t do <b>Tidy</b> up.');
  await join(cem, await inviteLink(olga), 'Cem');
  await button(cem, 'Join the crew').click();
  await button(region(cem, 'Open jobs'), 'Take it').click();
  await expect(button(shift(cem, '<b>Tidy</b> up'), 'I’ll be there')).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await button(cem, /^When I can help/).click();
  await show(cem, 'Only at these times');
  await cem.getByLabel('From').fill('13:37');
  await cem.getByLabel('Keep these times private').check();
  await saved(cem);
  await expectAccessible(cem);

  const confirmed = region(olga, 'Who has confirmed');
  await button(confirmed, /^Ben .*confirmed/).click();
  await expect(sheet(olga)).toContainText('Mobile: 555 0102');
  await button(sheet(olga), 'Coming').click();
  await expectAccessible(olga);
  await closeSheet(olga);
  await expect(nextStep(olga)).toContainText('Everyone has confirmed');
  await button(confirmed, /^Cem /).click();
  await expect(button(sheet(olga), /^Available/)).toHaveText('Available Private');
  await closeSheet(olga);

  await row(olga, 'Cake stall').click();
  await button(olga, 'Take Ben off').click();
  await expect(button(olga, 'Put Ben on')).toBeVisible();
  await expect(button(olga, 'Put Cem on')).toHaveCount(0);
  await expectAccessible(olga);
  await closeSheet(olga);

  expect(await downloaded(olga, 'Spreadsheet')).not.toContain('555');
  await olga.getByLabel('With contact details').check();
  expect(await downloaded(olga, 'Spreadsheet')).toContain(
    'Ben,1,Confirmed by the organiser,Mobile: 555 0102',
  );
  await olga.evaluate(() => (window.print = () => {}));
  await button(olga, 'Print the sheet').click();
  await olga.emulateMedia({ media: 'print' });
  await expect(olga.getByRole('table', { name: /^Cake stall/ }).getByRole('row')).toHaveText([
    /AnnConfirmed/,
    /Ben.*555 0102/,
  ]);
  await expect(button(olga, 'Menu')).toBeHidden();
});

test('an agent plans and repairs the sample through WebMCP, and only the organiser approves', async ({
  person,
}) => {
  const olga = await person();
  await olga.goto('/');
  await button(olga, 'Street festival (invented sample)').click();
  expect(await call(olga, 'get_workspace')).toMatchObject({ plan: 'none', places: 34 });
  expect(
    await call(olga, 'validate_plan', { add: [{ job: 'cook', resource: 'hiro' }] }),
  ).toMatchObject({ valid: false });
  expect(await call(olga, 'solve_plan')).toMatchObject({ filled: 34, bestPossible: true });
  const { digest, proposal } = await write(olga, 'stage_plan', { solve: 'repair' });
  expect((await toolNames(olga)).filter((name) => /approve|hours|answer/.test(name))).toEqual([]);
  await show(olga, 'Map');
  await expect(olga.getByRole('application', { name: 'Map of the jobs' })).toContainText(
    'The depot',
  );
  await expect(olga.locator('.map-line[stroke-dasharray]').first()).toBeAttached();
  await expectAccessible(olga);

  const { revision } = await call(olga, 'sync_session');
  expect((await call(olga, 'commit_plan', { revision, digest })).error.code).toBe(
    'approval_required',
  );
  await chooseFromMenu(olga, /^Activity/);
  await expect(sheet(olga)).toContainText('commit_plan was refused');
  await closeSheet(olga);
  const approval = { proposal, response: 'approve' };
  expect(await write(olga, 'respond_to_proposal', approval)).toMatchObject({ staged: true });
  await expect(button(olga, 'Settle on it')).toBeHidden();
  await confirmStaged(olga);
  await expect(button(olga, 'Settle on it')).toBeVisible();
  await write(olga, 'commit_plan', { digest });

  await show(olga, 'Things');
  await row(olga, 'Blue van').click();
  await button(sheet(olga), 'Mark as dropped out').click();
  await expectAccessible(olga);
  await closeSheet(olga);
  await show(olga, 'Jobs');
  await expect(olga.locator('.crew .tag.out')).toHaveText([/^Blue van/, /^Blue van/]);
  expect(await call(olga, 'find_resources', { job: 'fetch', type: 'van' })).toMatchObject({
    total: 1,
  });
  expect(await write(olga, 'stage_plan', { solve: 'repair' })).toMatchObject({ staged: true });
  await confirmStaged(olga);
  await expect(changes(olga)).toHaveText([
    /^Fetch the stage .*8:00.*9:30.* Blue van comes off\. White van goes on\./,
    /^Clear up .* Blue van comes off\. White van goes on\./,
  ]);
  await expectAccessible(olga);
  await settle(olga);
  expect(await call(olga, 'get_workspace')).toMatchObject({ plan: 'committed', filled: 34 });
});

test('a sign-up sheet lasts into its second week, on phones', async ({ person }) => {
  const [olga, ann, ben] = [await person(), await person(), await person({ colorScheme: 'dark' })];
  const take = (page: Page, job: string) =>
    button(page.locator('.crew li', { hasText: job }), 'Take it').click();
  const dayIn = (days: number) =>
    new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  await openRoom(olga, 'Olga', { title: 'Food bank', kind: /Staff an event/ });
  await importCsv(
    olga,
    'Job,Date,Time,People,Essential',
    `Unload,${dayIn(-2)},9-11,2,`,
    `Open up,${dayIn(5)},9-11,1,yes`,
    `Sort,${dayIn(5)},11-13,2,`,
    `Hand out,${dayIn(5)},14-16,1,`,
  );
  await imported(olga, 'Import 4 rows');
  await expect(button(olga, 'Show 1 job that is over')).toBeVisible();
  await button(olga, 'Let people sign up').click();
  await settle(olga);
  await expect(nextStep(olga)).toContainText('Share the sheet');
  const link = await inviteLink(olga);
  await join(ann, link, 'Ann');
  await expect(button(ann, 'Take it')).toHaveCount(3);
  await expectAccessible(ann);
  await take(ann, 'Open up');
  await expect(shift(ann, 'Open up')).toBeVisible();
  await take(ann, 'Sort');
  await join(ben, link, 'Ben');
  await take(ben, 'Hand out');

  await expect(row(olga, 'Open up')).toContainText('Ann');
  await row(olga, 'Open up').click();
  await button(sheet(olga), 'Edit').click();
  await expect(olga.getByLabel('Essential')).toBeChecked();
  await olga.getByLabel('Until').fill('12:00');
  await olga.getByLabel('Essential').uncheck();
  await olga.reload();
  await row(olga, 'Open up').click();
  await button(sheet(olga), 'Edit').click();
  await expect(olga.getByLabel('Essential')).not.toBeChecked();
  await olga.getByLabel('Essential').check();
  await saved(olga);
  await closeSheet(olga);
  await expect(nextStep(ann)).toContainText('A shift has moved');
  await expect(shift(ann, 'Open up')).toContainText(/It was: .*11:00/);
  await button(shift(ann, 'Open up'), 'I’ll be there').click();
  await expect(ann.getByText(/^Sort is confirmed already/)).toBeVisible();

  await button(olga, 'Repair the plan').click();
  await expect(changes(olga)).toHaveText([/^Open up .*12:00.* Ann comes off\. Ben goes on\./]);
  await settle(olga);
  await ann.reload();
  await expect(region(ann, 'Your shifts')).toContainText('You are no longer on: Open up');
  await expect(nextStep(olga)).toContainText('off a shift: Ann');
  await expectAccessible(ann);
  await button(ann, 'Got it').click();
  await expect(shift(ben, 'Open up')).toContainText('New');
  await button(shift(ben, 'Open up'), 'I’ll be there').click();
  await expect(nextStep(olga)).toContainText('Share the sheet');

  await row(olga, 'Hand out').click();
  await button(olga, 'Take Ben off').click();
  await closeSheet(olga);
  await expect(changes(olga)).toHaveText([/Ben comes off, though confirmed/]);
  await button(olga, 'Keep the settled plan').click();
  await expect(region(olga, 'Agreement')).toBeVisible();
  await expect(row(olga, 'Hand out')).toContainText('Ben Confirmed');
});
