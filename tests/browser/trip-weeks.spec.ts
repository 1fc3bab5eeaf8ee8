import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import {
  button,
  clipboard,
  closeSheet,
  inviteLink,
  join,
  region,
  sheet,
  stateNeed,
} from './support/room.ts';
import { expect, SMALL_PHONE, test } from './support/story.ts';

// Invented prices and times.
const CATALOGUE = `name,type,price,per,place,to,start,end,capacity
Train out,transport,20,person,Berlin Hbf,Prague hl. n.,2031-05-16 07:00,11:00,
Night bus,transport,10,person,Prague Florenc,Berlin ZOB,2031-05-17 23:30,04:30,
Hostel,lodging,100,group,Prague 3,,2031-05-16,2031-05-17,6
Castle,activity,15,person,Prague Castle,,2031-05-16 14:00,16:00,
Bridge walk,activity,0,person,Charles Bridge,,2031-05-17 12:00,13:00,
Balloon,activity,900,person,Prague,,2031-05-17 08:00,10:00,`;

const plan = (page: Page) => page.getByRole('article', { name: /^A plan of/ });
const row = (page: Page, name: string) =>
  region(page, 'Catalogue').getByRole('button', { name: new RegExp(`^${name}`) });

async function lock(pages: Page[]) {
  for (const page of pages) {
    await button(plan(page), 'Approve').click();
    await expect(button(plan(page), 'Take back my approval')).toBeVisible();
  }
  await button(pages[0], 'Lock the plan').click();
  await expect(region(pages[1], 'Who books what')).toBeVisible();
}

test('a weekend in Prague is locked, and a week later a third friend comes', async ({ person }) => {
  test.slow();
  const [ann, ben, cleo] = [await person(), await person(SMALL_PHONE), await person()];
  await ann.goto('/');
  await ann.getByRole('button', { name: /^Plan a trip/ }).click();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('First day').fill('2031-05-16');
  await ann.getByLabel('Last day').fill('2031-05-17');
  await ann.getByLabel('Stops').fill('Prague');
  await ann.getByLabel('Setting out from').fill('Berlin');
  await ann.getByLabel('Each puts in').fill('150');
  await button(ann, 'Open the room').click();
  await button(ann, 'Import').click();
  await ann.getByLabel(/^Or paste cells/).fill(CATALOGUE);
  await button(ann, 'Import 6 rows').click();
  const link = await inviteLink(ann);
  await join(ben, link, 'Ben');

  await expect(row(ben, 'Bridge walk')).toContainText('“Charles Bridge” is at none of the stops');
  await expectAccessible(ben);
  await row(ben, 'Bridge walk').click();
  await expectAccessible(ben);
  await button(ben, 'It is in Prague').click();
  await expect(sheet(ben)).toContainText('Charles Bridge, Prague');
  await closeSheet(ben);
  await button(ben, 'Add an item').click();
  await ben.getByLabel('Name', { exact: true }).fill('Club');
  await ben.getByLabel('Price (EUR)').fill('10');
  await ben.getByLabel('Place', { exact: true }).fill('Old Town');
  await expectAccessible(ben);
  await button(sheet(ben), 'Prague').click();
  await ben.getByLabel('Starts on').fill('2031-05-16');
  await ben.getByLabel('Starts at').fill('22:00');
  await ben.getByLabel('Ends at').fill('02:00');
  await button(ben, 'Save').click();
  await expect(row(ann, 'Club')).toContainText(/to Sat.*2:00.*Old Town, Prague/);
  await stateNeed(ben, 'I’d love the balloon');

  await button(ann, 'Find the fairest plan').click();
  for (const name of [/^Castle/, /^Club/]) await ann.getByRole('checkbox', { name }).check();
  await expectAccessible(ann);
  await button(ann, 'Wish for these, and search').click();
  await expect(plan(ben)).toContainText('A plan of 5 items');
  await expect(plan(ben)).toContainText(
    'Ben gets nothing they asked for. No plan can have Balloon',
  );
  await expect(plan(ben)).toContainText('In it: Train out, Castle, Club, Hostel and Night bus.');
  await region(ben, 'What everyone needs').scrollIntoViewIfNeeded();
  await expect(region(ben, 'Your next step')).toBeInViewport({ ratio: 1 });
  await button(ben, 'Go there').tap();
  await expect(button(plan(ben), 'Approve')).toBeInViewport({ ratio: 1 });
  await expectAccessible(ben);
  await lock([ann, ben]);
  await button(ann, 'Copy a summary for the chat').click();
  expect(await clipboard(ann)).toContain('it’s a plan of 5 items');

  await join(cleo, link, 'Cleo');
  await expect(region(cleo, 'Agreement')).toContainText('This plan does not count you');
  await expectAccessible(cleo);
  await button(ann, 'Reopen').click();
  await sheet(ann)
    .getByRole('button', { name: /^Reopen/ })
    .click();
  await row(cleo, 'Bridge walk').click();
  await button(cleo, 'I’d love it').click();
  await expectAccessible(cleo);
  await button(cleo, 'Find the fairest plan').click();
  await expect(plan(ann)).toContainText('A plan of 6 items');
  await lock([ann, ben, cleo]);
  await expectAccessible(ann);

  const downloading = ann.waitForEvent('download');
  await button(ann, 'Spreadsheet').click();
  expect(await readFile(await (await downloading).path(), 'utf8')).toMatch(
    /^Total,+265,88\.34,88\.33,88\.33,/m,
  );
});
