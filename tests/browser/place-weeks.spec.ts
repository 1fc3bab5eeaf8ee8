import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { finishSetUp, startSetUp } from './support/places.ts';
import {
  approve,
  button,
  clipboard,
  counts,
  inviteLink,
  join,
  kept,
  openRoom,
  proposal,
  proposeFirst,
  region,
  sheet,
  stateNeed,
} from './support/room.ts';
import { expect, test } from './support/story.ts';

const shortlist = (page: Page) => page.locator('.shortlist li');

async function agreeOnFirst(ada: Page, ben: Page) {
  const name = await proposeFirst(ada);
  for (const page of [ada, ben]) await approve(page, name);
  await proposal(ada, name)
    .getByRole('button', { name: /^Settle/ })
    .click();
  await expect(region(ben, 'Agreement')).toContainText(name);
  return name;
}

test('a dinner one week, and drinks the next', async ({ person }) => {
  const [ada, ben] = [await person(), await person()];
  await openRoom(ada, 'Ada');
  await join(ben, await inviteLink(ada), 'Ben');
  await stateNeed(ben, 'vegan');
  await stateNeed(ada, 'open tomorrow 19:00');
  await expect(shortlist(ada)).toContainText(Array(5).fill(/Restaurant/));
  await expectAccessible(ada);

  await shortlist(ben).first().getByRole('button').first().click();
  const google = ben.getByRole('link', { name: 'Google Maps' });
  await expect(google).toHaveAttribute('href', /maps\/search\/[^/#]+\/@60\.\d+,24\.\d+,18z$/);
  await expect(google).toHaveAttribute('rel', 'noreferrer');
  await expectAccessible(ben);
  await ben.goBack();
  await expect(google).toBeHidden();
  await expect(counts(ben)).toBeVisible();

  await agreeOnFirst(ada, ben);
  await expect(region(ben, 'Agreement').getByText(/^When: .*19:00/)).toBeInViewport();
  const later = (await ben.getByLabel('Be there at').inputValue()).replace('19:00', '19:30');
  await ben.getByLabel('Be there at').fill(later);
  await expect(button(ben, 'Use the group’s time')).toBeVisible();
  await kept(ben);
  await ben.reload();
  await expect(ben.getByLabel('Be there at')).toHaveValue(later);
  await expectAccessible(ben);
  await button(ben, 'Copy a summary for the chat').click();
  expect(await clipboard(ben)).toMatch(/When: .*, (19|7):00/);

  await button(ada, 'Plan again').click();
  await button(ada, 'Outing: A meal').click();
  await expectAccessible(ada);
  await sheet(ada).getByRole('radio', { name: 'Drinks' }).click();
  await expect(shortlist(ada)).toContainText(Array(5).fill(/Bar|Pub/));
  await expectAccessible(ada);
  await ben.getByText('Friday dinner (2)').first().click();
  await agreeOnFirst(ada, ben);
  await expect(ben.getByLabel('Be there at')).toHaveValue('');
});

test('a group picks among its own few places', async ({ person }) => {
  const [ada, ben] = [await person(), await person()];
  await startSetUp(ada, 'Ada', 'Our own');
  await button(ada, 'Open the room').click();
  await expect(sheet(ada)).toContainText('Name at least one');
  await ada.getByLabel('Your places').fill('Luigi’s\nThe Crown, Mill Lane\nNoodle Bar');
  await expect(sheet(ada)).toContainText('3 places in your own list');
  await expectAccessible(ada);
  await finishSetUp(ada);
  await join(ben, await inviteLink(ada), 'Ben');
  await expectAccessible(ben);
  await button(ben, 'Add a place').first().click();
  await sheet(ben).getByLabel('Name').fill('Taverna');
  await button(ben, 'Add it for everyone').click();
  await expect(ben.getByRole('link', { name: 'Apple Maps' })).toHaveAttribute('href', /q=Taverna$/);
  await button(ben, 'Close').click();
  await expect(region(ada, 'All options')).toContainText('4 places');
  await stateNeed(ben, 'vegan');
  await expectAccessible(ada);
});

test('an offer that was declined is there after a reload', async ({ person }) => {
  const ada = await person();
  await openRoom(ada, 'Ada');
  await stateNeed(ada, 'pub');
  await stateNeed(ada, 'cafe');
  const offers = ada.locator('.offers');
  for (const declined of ['1 offer', '2 offers']) {
    await button(offers, 'No, thanks').first().click();
    await expect(offers).toContainText(`${declined} that you declined`);
  }
  await ada.reload();
  await offers.getByText('2 offers that you declined').click();
  await expectAccessible(ada);
  await button(offers, 'Make this change').first().click();
  await expect(offers).toBeHidden();
  await expect(counts(ada)).not.toContainText(/^0 /);
});
