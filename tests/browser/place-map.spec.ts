import { expectAccessible } from './support/accessibility.ts';
import { inkOf, mapIn, openCard, viewOf } from './support/places.ts';
import {
  approve,
  button,
  chooseFromMenu,
  clipboard,
  counts,
  inviteLink,
  join,
  kept,
  needRow,
  openRoom,
  region,
  sheet,
  stateNeed,
} from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const AT_THE_STATION = {
  permissions: ['geolocation', 'clipboard-read', 'clipboard-write'],
  geolocation: { latitude: 60.1712, longitude: 24.9415 },
};

test('the map follows the needs, and stays where it is until someone asks', async ({ person }) => {
  const ada = await person(DESKTOP);
  await openRoom(ada, 'Ada');
  await expect(ada.getByText('© OpenStreetMap contributors, ODbL · 2019')).toBeVisible();
  await expect(button(ada, 'Zoom in')).toHaveCount(1);
  await expect(ada.getByRole('link', { name: 'Leaflet' })).toHaveCount(0);
  await expectAccessible(ada);
  const ben = await person({ colorScheme: 'dark', deviceScaleFactor: 2 });
  await join(ben, await inviteLink(ada), 'Ben');
  const inked = async (page, token) => (await inkOf(page, token)).count;
  await expect.poll(() => inked(ben, '--works')).toBeGreaterThan(0);
  const [view, all] = [await viewOf(ada), await inked(ada, '--works')];

  await stateNeed(ben, 'wheelchair');
  await expect.poll(() => inked(ada, '--works')).toBeLessThan(all / 2);
  await needRow(ada, /Wheelchair/)
    .first()
    .hover();
  await ada.mouse.down();
  await expect.poll(() => inked(ada, '--works')).toBeGreaterThan(all * 0.9);
  await ada.mouse.up();
  await expect.poll(() => inked(ada, '--works')).toBeLessThan(all / 2);

  await stateNeed(ada, 'no fast food', 'Private');
  await expect.poll(() => inked(ada, '--yours')).toBeGreaterThan(0);
  await kept(ada);
  expect(await inked(ben, '--yours')).toBe(0);
  expect(await viewOf(ada)).toBe(view);
  await expectAccessible(ben);
  await expectAccessible(ada);

  const call = (tool, input) => ada.webmcp.callTool(tool, input) as Promise<any>;
  const [{ id, name }] = (await call('list_options', {})).options;
  await call('focus_place', { option: id });
  await expect(region(ada, name)).toContainText('Wheelchair access: yes (OpenStreetMap');
  await expect.poll(() => viewOf(ada)).not.toBe(view);
  await expectAccessible(ada);

  await button(region(ada, name), 'Close').click();
  await mapIn(ada).press('Enter');
  await expect(region(ada, name)).toBeVisible();

  const focused = await viewOf(ada);
  await mapIn(ada).press('ArrowLeft');
  await expect.poll(() => viewOf(ada)).not.toBe(focused);
});

test('a group narrows the area, adds a place, disputes a fact and gets directions', async ({
  person,
}) => {
  const ada = await person({ deviceScaleFactor: 2 });
  await openRoom(ada, 'Ada');
  await expectAccessible(ada);
  const ben = await person();
  await join(ben, await inviteLink(ada), 'Ben');
  await expect(button(ben, 'Area')).toBeHidden();

  await button(ada, 'Area').click();
  await ada.getByRole('slider').fill('2');
  const [, inside] = /300.m: (\d+) places/.exec(await sheet(ada).innerText())!;
  await expectAccessible(ada);
  await button(ada, 'Set the area').click();
  await expect(counts(ben)).toContainText(`${inside} work`);

  await button(ben, 'Add a place').first().click();
  await sheet(ben).getByLabel('Name').fill('Ben’s kitchen');
  await expect(sheet(ben)).toContainText('Without a position it is listed');
  await mapIn(sheet(ben)).press('Enter');
  await expectAccessible(ben);
  await button(ben, 'Add it for everyone').click();
  await expect(region(ben, 'Ben’s kitchen')).toBeVisible();

  await stateNeed(ada, 'vegan');
  await ada.getByText('Facts that would help most').click();
  await expect(ada.getByText('Not confirmed: Vegan food')).toHaveCount(3);
  const card = await openCard(ada, 'Ben’s kitchen');
  const report = async (page, answer) => {
    await region(page, 'Facts')
      .getByRole('button', { name: /^Vegan food/ })
      .click();
    await expectAccessible(page);
    await button(region(page, 'Facts'), answer).click();
  };
  await report(ben, 'Yes');
  await expect(card).toContainText(/Vegan food: yes \(Ben on \d/);
  await report(ada, 'No');
  await expect(card).toContainText('Vegan food: disputed');
  await expect(card.locator('header').first()).toContainText('Unverified');
  await report(ada, 'Take mine back');
  await expect(card.locator('header').first()).toContainText('Works');

  await button(card, 'Propose').click();
  await button(region(ben, 'Ben’s kitchen'), 'Close').click();
  await approve(ada, 'Ben’s kitchen');
  await ben.getByRole('button', { name: /^Approve/ }).click();
  await ada
    .getByRole('button', { name: /^Settle/ })
    .first()
    .click();
  await button(ben, 'Bike').click();
  await expect(ben.getByRole('link', { name: 'Google Maps' })).toHaveAttribute(
    'href',
    /destination=60\.1\d+,24\.9\d+&travelmode=bicycling$/,
  );
  await expect(ada.getByRole('link', { name: 'Apple Maps' })).toHaveAttribute('href', /dirflg=w$/);
  await expect(ben.getByRole('link', { name: 'Your map app' })).toHaveAttribute(
    'href',
    /^geo:60\.1/,
  );
  await expectAccessible(ben);
  await button(ben, 'Copy a summary for the chat').click();
  expect(await clipboard(ben)).toMatch(
    /Ben’s kitchen.*\nhttps:\/\/www\.openstreetmap\.org\/\?mlat=60/,
  );

  await button(ben, 'Map and facts').click();
  await expect(region(ben, 'Facts')).toContainText('Vegan food: yes');

  await button(ada, 'Plan again').click();
  await expect(counts(ada)).toContainText(`${Number(inside) + 1} work`);
  await expect(button(ada, /^Area: 300.m$/)).toBeVisible();
});

test('a saved place and a confirmed fact are offered next time, and wait for a tap', async ({
  person,
}) => {
  const ada = await person(AT_THE_STATION);
  await openRoom(ada, 'Ada');
  await button(ada, 'Your start').click();
  await ada.getByLabel('Find a station or landmark').fill('Senaatintori');
  await expect(button(sheet(ada), 'Senaatintori')).toBeVisible();
  await ada.getByLabel('Find a station or landmark').clear();
  await button(ada, 'Use my position').click();
  await ada.getByText('Save it, or let others see it').click();
  await expect(ada.getByLabel('The exact point is no secret')).not.toBeChecked();
  await ada.getByLabel('Keep it on this device as').fill('Home');
  await expectAccessible(ada);
  await button(ada, 'Start from here').click();
  await stateNeed(ada, 'within 300 m', 'Private');
  await expect(needRow(ada, /Within 300.m of Home/).first()).toBeVisible();

  await stateNeed(ada, 'dogs', 'Private');
  await openCard(ada, 'Ekberg');
  await region(ada, 'Facts')
    .getByRole('button', { name: /^Dogs allowed/ })
    .click();
  await expect(ada.getByText('a report in your name could hint at it')).toBeVisible();
  await button(region(ada, 'Facts'), 'Yes').click();
  await expect(button(region(ada, 'Facts'), 'Yes')).toBeHidden();
  await expect(region(ada, 'Facts')).toContainText(/Dogs allowed: yes\s*Ada on/);
  await expect(ada.getByRole('link', { name: 'Fix it in OpenStreetMap' })).toHaveAttribute(
    'href',
    /^https:\/\/www\.openstreetmap\.org\/edit\?node=\d+$/,
  );

  await openRoom(ada, 'Ada', { title: 'Sunday brunch' });
  await stateNeed(ada, 'dogs');
  await expect(counts(ada)).toContainText('Still to ask: Dogs allowed');
  await ada.getByText('You confirmed 1 fact here before').click();
  await expectAccessible(ada);
  await button(ada, 'Share').click();
  await expect(counts(ada)).toContainText('1 works');
  await button(ada, 'Your start').click();
  await button(ada, 'Home').click();
  await button(ada, 'Start from Home').click();
  await expect(button(ada, 'From Home')).toBeVisible();

  await chooseFromMenu(ada, /profile/i);
  await expect(region(ada, 'Facts you confirmed')).toContainText('Dogs allowed: yes');
  await expectAccessible(ada);
  await button(ada, 'Forget Home').click();
  await expect(region(ada, 'Saved places').getByRole('textbox')).toHaveCount(0);
});
