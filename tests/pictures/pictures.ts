// `npm run pictures` takes the screenshots in docs/images anew. It needs `pngquant` on PATH.
// The people are invented, and so is all else but the bundled map of Helsinki.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { add, tick } from '../browser/support/cart.ts';
import {
  approve,
  beDone,
  button,
  chooseFromMenu,
  inviteLink,
  join,
  kept,
  needRow,
  openRoom,
  proposal,
  proposeFirst,
  region,
  sheet,
  stateNeed,
} from '../browser/support/room.ts';
import { DESKTOP, expect, PHONE, test } from '../browser/support/story.ts';

const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 1.5 };
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1';

async function take(page: Page, name: string) {
  await page.mouse.move(0, 0);
  const input = await page.screenshot({ animations: 'disabled' });
  const small = execFileSync('pngquant', ['--nofs', '--strip', '--speed=1', '96', '-'], { input });
  writeFileSync(new URL(`../../docs/images/${name}.png`, import.meta.url), small);
}

/** Opens a sample as Ann, whose name the profile keeps from a first room. */
async function openSample(page: Page, title: string) {
  await openRoom(page, 'Ann', { kind: /time/i });
  await page.goto('/');
  await button(page, `${title} (invented sample)`).click();
  await kept(page);
}

test('a dinner', async ({ person }) => {
  const [ann, ben] = [await person(SHARP_PHONE), await person(SHARP_PHONE)];
  const cleo = await person(DESKTOP);
  await openRoom(ann, 'Ann');
  const link = await inviteLink(ann);
  await join(ben, link, 'Ben');
  await join(cleo, link, 'Cleo');
  await stateNeed(ann, 'vegetarian');
  await stateNeed(cleo, 'no fast food');
  await stateNeed(cleo, 'no sushi', 'Private');
  await expect(needRow(ben, /fast food/i)).toBeVisible();

  const field = ben.getByRole('textbox', { name: 'What do you need?' });
  await field.click();
  await ben.getByRole('radio', { name: 'Private' }).check();
  await field.fill('no bars');
  await expect(ben.getByText('Understood as')).toBeVisible();
  await take(ben, 'need');
  await field.press('Enter');

  for (const page of [ann, ben, cleo]) await beDone(page);
  await expect(ann.getByText('Drawn with private needs in mind')).toBeVisible();
  await kept(ann);
  await take(ann, 'place');

  const place = await proposeFirst(ann);
  await approve(ann, place);
  for (const page of [ben, cleo])
    await expect(proposal(page, place)).toContainText('Approved by Ann');
  await take(ben, 'phone');
  await take(cleo, 'desktop');
});

test('a time', async ({ person }) => {
  const ann = await person(SHARP_PHONE);
  await openSample(ann, 'Games evening');
  const cells = ann.getByRole('gridcell');
  await cells.nth(21).hover();
  await ann.mouse.down();
  await cells.nth(58).hover();
  await ann.mouse.up();
  await expect(ann.getByRole('status', { name: 'Your answer' })).toHaveText('Saved');
  await kept(ann);
  await take(ann, 'time');
});

test('a trip', async ({ person }) => {
  const ann = await person(SHARP_PHONE);
  await openSample(ann, 'Coast weekend');
  await button(ann, 'Find the fairest plan').click();
  await expect(button(ann, 'Approve')).toBeVisible();
  await kept(ann);
  await take(ann, 'trip');
});

test('a crew', async ({ person }) => {
  const ann = await person(SHARP_PHONE);
  await openSample(ann, 'Street festival');
  await button(ann, 'Find a plan').click();
  await expect(ann.getByText('Best possible')).toBeVisible();
  await kept(ann);
  await take(ann, 'crew');
});

test('a cart', async ({ person }) => {
  const [ann, ben] = [await person(SHARP_PHONE), await person()];
  await openRoom(ann, 'Ann', { title: 'Our flat', kind: /^Shop together/ });
  await join(ben, await inviteLink(ann), 'Ben');
  await add(ben, 'milk 1.20, bread 3.40, coffee 6.50, washing-up liquid');
  for (const item of ['milk', 'bread']) await tick(ann, item).click();
  await expect(button(ann, 'I paid €4.60')).toBeVisible();
  await kept(ann);
  await take(ann, 'cart');
});

test('a choice', async ({ person }) => {
  const [ann, ben] = [await person(SHARP_PHONE), await person()];
  const row = (page: Page, name: RegExp) => button(region(page, 'The choices'), name);
  await openSample(ann, 'Film night');
  await join(ben, await inviteLink(ann), 'Ben');
  for (const film of [/^Midnight/, /^Return/]) await row(ben, film).click();
  for (const film of [/^Midnight/, /^Three/]) await row(ann, film).click();
  await expect(row(ann, /^Return/)).toContainText('Ben');
  await kept(ann);
  await take(ann, 'choice');
});

test('a report', async ({ person }) => {
  const ann = await person(SHARP_PHONE);
  await openSample(ann, 'Our street');
  const problem = ann.getByRole('textbox', { name: 'What is the problem?' });
  await problem.fill('Deep pothole outside Mikonkatu 8');
  await problem.press('Enter');
  await button(ann, 'No, nobody').click();
  await expect(button(ann, 'Confirm this draft')).toBeVisible();
  await kept(ann);
  await take(ann, 'report');
});

test('an assistant', async ({ person }) => {
  const ann = await person(SHARP_PHONE);
  const reply = ['step-free', 'vegan'].map((text) => ({
    tool: 'state_need',
    input: { visibility: 'shared', text },
  }));
  await openRoom(ann, 'Ann');
  await kept(ann);
  await chooseFromMenu(ann, /Ask my assistant/);
  await ann.getByLabel('Paste the whole reply').fill(`Gladly!\n${JSON.stringify(reply)}`);
  await expect(button(sheet(ann), 'Apply 2 steps')).toBeVisible();
  await take(ann, 'assistant');
});

test('the Home Screen', async ({ person }) => {
  const ann = await person({ ...SHARP_PHONE, userAgent: IPHONE });
  await openRoom(ann, 'Ann');
  await kept(ann);
  await ann.goto('/');
  await button(ann, 'Take your rooms to the Home Screen').click();
  await expect(button(ann, 'Get my rooms ready')).toBeVisible();
  await take(ann, 'phones');
});
