// What a thumb, the Back button and a reload do, on any screen.
import type { Locator } from '@playwright/test';
import {
  button,
  chooseFromMenu,
  closeSheet,
  inviteLink,
  join,
  kept,
  openRoom,
  proposal,
  proposeFirst,
  region,
  sheet,
} from './support/room.ts';
import { expect, test } from './support/story.ts';

/** The browser is told when each touch happened, so a slow machine makes no difference. */
async function tapTwice(target: Locator, between: () => Promise<unknown>) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  const browser = await target.page().context().newCDPSession(target.page());
  const now = Date.now() / 1000;
  async function tap(timestamp: number) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await browser.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.01,
    });
  }
  await tap(now);
  await between();
  await tap(now + 0.4);
}

test('a second tap undoes no approval, and closes no sheet', async ({ person }) => {
  const [ann, ben] = [await person(), await person()];
  await openRoom(ann, 'Ann');
  await join(ben, await inviteLink(ann), 'Ben');
  const card = proposal(ann, await proposeFirst(ann));
  await tapTwice(button(card, 'Approve'), () => expect(card).toContainText('You approved'));
  await kept(ann);
  await expect(card).toContainText('1 of 2 approve');

  await tapTwice(button(ann, 'Menu'), () => expect(sheet(ann)).toBeVisible());
  await button(sheet(ann), /^Activity/).click();
  await expect(sheet(ann)).toContainText('approved');
});

test('Back closes one sheet at a time, and then leaves the room', async ({ person }) => {
  const ann = await person();
  const back = () => ann.evaluate(() => history.back());
  await openRoom(ann, 'Ann');
  await chooseFromMenu(ann, /^People/);
  await button(sheet(ann), /^Your devices/).click();
  await expect(ann.locator('dialog')).toHaveCount(2);
  await back();
  await expect(ann.locator('dialog')).toHaveCount(1);
  await back();
  await expect(ann.locator('dialog')).toHaveCount(0);

  await button(ann, 'Menu').click();
  await closeSheet(ann);
  await back();
  await expect(region(ann, 'Your rooms')).toBeVisible();
});

test('a half-typed need, and the decision in view, survive a reload', async ({ person }) => {
  const ann = await person();
  await openRoom(ann, 'Ann');
  await chooseFromMenu(ann, /^Add a decision/);
  await button(sheet(ann), /^Pick from a list/).click();
  await button(ann, 'Add the decision').click();
  await ann.getByLabel('Add a choice').fill('Bowl');
  await button(ann, 'Friday dinner').click();
  await ann.getByRole('textbox', { name: 'What do you need?' }).fill('step-fr');
  await ann.reload();
  await expect(ann.getByRole('textbox', { name: 'What do you need?' })).toHaveValue('step-fr');
  await button(ann, 'Which one shall it be?').click();
  await ann.reload();
  await expect(ann.getByLabel('Add a choice')).toHaveValue('Bowl');
});

test('a room that is half set up survives a reload, until its sheet is closed', async ({
  person,
}) => {
  const ann = await person();
  await ann.goto('/');
  await button(ann, /^Pick from a list/).click();
  await ann.getByLabel('What is it for?').fill('Film night');
  await ann.getByLabel('The choices').fill('Dune');
  await ann.reload();
  await expect(ann.getByLabel('What is it for?')).toHaveValue('Film night');
  await expect(ann.getByLabel('The choices')).toHaveValue('Dune');
  await closeSheet(ann);
  await expect.poll(() => ann.evaluate(() => sessionStorage.length)).toBe(0);
});

test('a form that is opened again after a reload has what was typed', async ({ person }) => {
  const ann = await person();
  const [name, price] = [ann.getByLabel('Name', { exact: true }), ann.getByLabel('Price (EUR)')];
  await ann.goto('/');
  await button(ann, /^Coast weekend/).click();
  await button(ann, 'Add an item').click();
  await name.fill('Fish supper');
  await price.fill('20');
  await ann.reload();
  await button(ann, 'Add an item').click();
  await expect(name).toHaveValue('Fish supper');
  await expect(price).toHaveValue('20');
});

test('English in a German browser puts the day first, and has 24 hours', async ({ person }) => {
  const ann = await person({ locale: 'de-DE' });
  await ann.addInitScript(() => localStorage.setItem('parley-1/language', '"en"'));
  await ann.clock.setSystemTime(new Date('2027-03-05T18:00:00Z'));
  await ann.goto('/');
  await button(ann, /^Film night/).click();
  await chooseFromMenu(ann, /^Activity/);
  await expect(sheet(ann)).toContainText(/5\.? Mar,? 19:\d\d/);
});
