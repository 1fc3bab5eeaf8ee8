import { expectAccessible } from './support/accessibility.ts';
import { call, write } from './support/agent.ts';
import {
  approve,
  beDone,
  button,
  clipboard,
  counts,
  inviteLink,
  join,
  kept,
  needRow,
  openRoom,
  proposal,
  proposeFirst,
  region,
  stateNeed,
  chooseFromMenu,
  sheet,
  closeSheet,
  brief,
} from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const BLOCKED = 'Nothing works for everyone yet';

test('three friends go from a link to directions', async ({ person }) => {
  let ann = await person();
  const ben = await person();
  const cleo = await person(DESKTOP);

  await test.step('Ann opens a room, and Cleo joins after she has closed her tab', async () => {
    await openRoom(ann, 'Ann');
    const link = await inviteLink(ann);
    await join(ben, link, 'Ben');
    await stateNeed(ann, 'sushi');
    await expect(needRow(ben, /Sushi Ann/)).toBeVisible();
    await beDone(ann);
    await kept(ann);
    await ann.close();

    await join(cleo, link, 'Cleo');
    await expect(needRow(cleo, /Sushi Ann/)).toBeVisible();
    await expect(counts(cleo)).toHaveText(await counts(ben).textContent());
  });

  await test.step('Cleo’s agent holds a need that never enters the page', async () => {
    await cleo.getByRole('textbox', { name: 'What do you need?' }).click();
    await cleo.getByRole('radio', { name: 'Agent only' }).check();
    await expect(button(cleo, 'Ask my assistant')).toBeVisible();
    await expect(cleo.getByRole('textbox', { name: 'What do you need?' })).not.toBeEditable();
    await cleo.keyboard.press('Escape');

    await write(cleo, 'state_need', { visibility: 'agent' });
    const { needs } = await call(cleo, 'sync_session');
    const groups = [{ verdict: 'out', matching: 'fast food' }];
    const need = needs.find(({ owner }) => owner === 'you').id;
    await write(cleo, 'screen_options', { need, groups, rest: 'works' });
    await expect(needRow(cleo, /Known only to your agent/)).toBeVisible();
  });

  await test.step('Ben states a private need offline, and the draw is empty', async () => {
    await ben.context().setOffline(true);
    await stateNeed(ben, 'pizza', 'Private');
    await expect(ben.locator('[data-status]')).toHaveText('Offline · saved here only');
    await ben.context().setOffline(false);
    await kept(ben);
    await expect(region(ben, BLOCKED)).toBeVisible();
    await expect(region(cleo, BLOCKED)).toBeHidden();
    await beDone(cleo);
    await beDone(ben);
    await expect(region(cleo, BLOCKED)).toBeVisible();
    await expect(brief(cleo)).not.toContainText(/pizza|Ben/i);
  });

  await test.step('Ben is offered a way out in private, and takes it', async () => {
    ann = await ann.context().newPage();
    await ann.goto('/');
    await ann.getByRole('link', { name: /Friday dinner/ }).click();
    await expect(region(ann, 'Your next step')).toContainText('since you last looked');

    await expect(region(ann, BLOCKED)).toBeVisible();
    await expect(region(ann, BLOCKED)).not.toContainText(/pizza|Ben/i);
    const offer = region(ben, BLOCKED)
      .getByRole('listitem')
      .filter({ hasText: 'Making “Pizza” a nice-to-have' });
    await expect(offer).toContainText(/brings back (up to )?\d+ places/);
    await expectAccessible(ben);
    await button(offer, 'Make this change').click();
    for (const page of [ann, ben, cleo]) await expect(region(page, BLOCKED)).toBeHidden();
  });

  await test.step('They approve a place, and each gets directions', async () => {
    const place = await proposeFirst(ann);
    await approve(ann, place);
    await approve(ben, place);
    await expect(region(ann, 'Your next step')).toContainText('Waiting for Cleo');
    await button(ann, 'Copy a reminder').click();
    await expect.poll(() => clipboard(ann)).toContain(`Cleo: is ${place} all right`);
    expect(await clipboard(ann)).toContain('works on this computer only');
    await expect(button(ann, 'Settle on it')).toBeHidden();
    await expectAccessible(cleo);

    await approve(cleo, place);
    await button(proposal(cleo, place), 'Settle on it').click();
    for (const page of [ann, ben, cleo]) {
      await expect(region(page, 'Agreement')).toContainText(place);
      await expect(page.getByRole('link', { name: /Google Maps/ })).toHaveAttribute(
        'href',
        /60\.1\d+/,
      );
      await expect(page.getByRole('textbox', { name: 'What do you need?' })).toBeHidden();
    }
    await button(ben, 'Copy a summary for the chat').click();
    expect(await clipboard(ben)).toContain(`Friday dinner: it’s ${place}.`);
    await expectAccessible(ben);
  });

  await test.step('The trail names nobody for what was private', async () => {
    await chooseFromMenu(ann, /Activity/);
    await expect(sheet(ann)).toContainText('Cleo settled on');
    await expect(sheet(ann).getByRole('listitem').filter({ hasText: 'Ben' })).toHaveText([
      /Ben approved/,
      /Ben is done/,
      /Ben joined/,
    ]);
    await closeSheet(ann);
  });
});
