import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { call, write } from './support/agent.ts';
import { cell, centreOf, swipe } from './support/grid.ts';
import {
  approve,
  button,
  counts,
  inviteLink,
  join,
  kept,
  needRow,
  proposeFirst,
  region,
  sheet,
  stateNeed,
} from './support/room.ts';
import { expect, SMALL_PHONE, test } from './support/story.ts';

const saved = (page: Page) =>
  expect(page.getByRole('status', { name: 'Your answer' })).toHaveText('Saved');
const setClocks = (pages: Page[], time: string) =>
  Promise.all(pages.map((page) => page.clock.setSystemTime(new Date(time))));

test('from the link, an answer is a name, Join and one stroke, on a grid that holds still', async ({
  person,
}) => {
  const [ann, ben] = [await person(), await person()];
  await setClocks([ann, ben], '2027-03-01T09:00Z');
  await ann.goto('/');
  const { link } = await call(ann, 'open_room', { name: 'Ann', title: 'Coffee', kind: 'time' });
  await kept(ann);

  await ben.goto(link);
  await expect(ben.getByLabel('Your name')).toBeFocused();
  await ben.keyboard.type('Ben');
  await button(ben, 'Join').tap();
  for (const corner of [/2 Mar, 0?9:00/, /8 Mar, 20:00/])
    await expect(cell(ben, corner)).toBeInViewport({ ratio: 1 });
  await expect(ben.getByRole('note')).toBeInViewport({ ratio: 1 });
  const grid = ben.getByRole('grid', { name: 'Your times' });
  const box = (await grid.boundingBox())!;
  expect(box.height).toBeGreaterThan(ben.viewportSize()!.height / 2);
  await expectAccessible(ben);

  const screen = await ben.context().newCDPSession(ben);
  const touch = async (type: 'touchStart' | 'touchMove', name: RegExp) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: [await centreOf(ben, name)] });
  const last = await centreOf(ben, /8 Mar, 20:00/);
  await touch('touchStart', /7 Mar, 18:00/);
  await touch('touchMove', /7 Mar, 19:00/);
  // While his finger rests, his marks save themselves, and the room comes to an impasse.
  await write(ann, 'set_availability', { visibility: 'shared', rest: 'no' });
  await saved(ben);
  await expect(region(ben, 'Nothing works for everyone yet')).toBeAttached();
  expect(await grid.boundingBox()).toEqual(box);
  expect(
    await ben.evaluate(({ x, y }) => !!document.elementFromPoint(x, y)!.closest('td'), last),
  ).toBe(true);
  await touch('touchMove', /8 Mar, 20:00/);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  await expect
    .poll(async () => (await call(ann, 'get_availability')).times)
    .toContain('2027-03-08T18:00/2027-03-08T21:00: yes 1, if need be 0, no 1, yours no');
  await expect(cell(ben, /: Not marked$/)).toHaveCount(7 * 12 - 6);
  await expectAccessible(ben);
});

test('hours that a small phone has not shown stay unanswered', async ({ person }) => {
  const ann = await person(SMALL_PHONE);
  await setClocks([ann], '2027-03-01T09:00Z');
  await ann.goto('/');
  await call(ann, 'open_room', { name: 'Ann', title: 'Coffee', kind: 'time' });
  await swipe(ann, /2 Mar, 10:00/, /2 Mar, 11:00/);
  await saved(ann);
  await expect(counts(ann)).toContainText('21 unverified');
  await button(ann, 'Later hours').tap();
  await expect(cell(ann, /8 Mar, 20:00/)).toBeInViewport({ ratio: 1 });
  await button(ann, 'Done').click();
  await expect(counts(ann)).toContainText(/2 work.*0 unverified/);
});

test('a poll lasts into a second week, with people who change their minds', async ({ person }) => {
  const everyone = [await person(), await person(), await person()];
  const [ann, ben, cem] = everyone;
  await setClocks(everyone, '2027-02-28T09:00Z');
  await ann.goto('/');
  await ann.getByRole('button', { name: /Find a time/ }).click();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('What is it for?').fill('Band practice');
  await ann.getByLabel('No earlier than').selectOption('17:00');
  await expectAccessible(ann);
  await button(ann, 'Open the room').click();
  await swipe(ann, /2 Mar, 17:00/, /5 Mar, 20:00/);
  await button(ann, 'Done').tap();
  const link = await inviteLink(ann);

  await join(ben, link, 'Ben');
  await swipe(ben, /4 Mar, 19:00/, /6 Mar, 20:00/);
  await button(ben, 'Done').tap();
  await expect(ben.getByRole('radio', { name: 'Everyone' })).toBeChecked();
  await join(cem, link, 'Cem');
  await expect(counts(cem)).toContainText('4 unverified');
  await cem.getByLabel('Keep private').check();
  await swipe(cem, / 1 Mar, 17:00/, /3 Mar, 18:00/);
  await cem.reload();
  await expect(cell(cem, /: Yes$/)).toHaveCount(6);
  await expect(cem.getByLabel('Keep private')).toBeChecked();
  await expectAccessible(cem);
  await button(cem, 'Save my answer').tap();

  const closest = region(ann, 'Closest so far').getByRole('button').first();
  await expect(closest).toContainText(/4 Mar, 19:00.*2 of 3 can come/);
  await expect(closest).toBeInViewport();
  await expectAccessible(ann);

  await setClocks(everyone, '2027-03-08T09:00Z');
  await ann.reload();
  await expect(region(ann, 'No dates left')).toBeVisible();
  await expectAccessible(ann);
  await button(ann, 'Add dates').tap();
  await swipe(ann, /^Mon,? 8 Mar/, /^Sun,? 21 Mar/);
  await expectAccessible(ann);
  await button(sheet(ann), 'Save').tap();
  await ann.getByRole('radio', { name: 'My times' }).check();
  await button(ann, 'Yes to all that is blank').tap();
  await button(ann, 'Done').tap();
  await kept(ann);

  // He sees only the first of the new weeks, so the second stays unanswered.
  await ben.reload();
  await swipe(ben, /9 Mar, 19:00/, /9 Mar, 20:00/);
  await saved(ben);
  await expect(counts(ann)).toContainText('30 unverified');
  await expect(region(ann, 'Your next step')).toContainText('Waiting for Ben');
  await expectAccessible(ben);
  await button(ben, 'More dates').tap();
  await swipe(ben, /15 Mar, 19:00/, /19 Mar, 20:00/);
  await cell(ben, /21 Mar, 17:00/).tap();
  await swipe(ben, /16 Mar, 19:00/, /16 Mar, 20:00/);
  await button(ben, 'Done').tap();
  await expect(counts(ann)).toContainText('11 unverified');

  await cem.reload();
  await button(cem, 'More dates').tap();
  await swipe(cem, /15 Mar, 19:00/, /19 Mar, 19:00/);
  await button(cem, 'Save my answer').tap();
  await expect(counts(ann)).toContainText('4 work');

  await stateNeed(ben, 'only on Friday');
  await expect(counts(ann)).toContainText('1 work');
  await ann.reload();
  await expect(cell(ann, /19 Mar, 19:00.*3 of 3 can come/)).toBeInViewport();
  await expect(cell(ann, /15 Mar, 19:00.*Ruled out by: Only on Friday/)).toBeVisible();
  await expectAccessible(ann);
  await stateNeed(ben, 'I’m also free on Monday');
  await expect(needRow(ann, /Only on Monday and Friday/)).toBeVisible();
  await expect(counts(ann)).toContainText('2 work');

  const slot = await proposeFirst(ann);
  expect(slot).toMatch(/15 Mar, 19:00/);
  for (const page of [ann, ben]) await approve(page, slot);
  await expectAccessible(ben);
  await button(cem, 'Approve').click();
  await button(ann, 'Settle on it').click();
  await setClocks(everyone, '2027-03-16T09:00Z');
  await ben.reload();
  await expect(region(ben, 'Agreement')).toContainText(slot);
  await expect(ben.getByText('Not in the past')).toBeHidden();
  await expectAccessible(ben);
});
