import { readFileSync } from 'node:fs';
import { lacks, sharedData } from '../support/shared-data.ts';
import { expectAccessible } from './support/accessibility.ts';
import { chooseFile, finishSetUp, inkOf, mapIn, openCard, startSetUp } from './support/places.ts';
import { button, counts, inviteLink, join, region, sheet, stateNeed } from './support/room.ts';
import { DESKTOP, expect, PHONE, test } from './support/story.ts';

test('a room from Berlin Mitte’s file has the same counts on a second person’s page', async ({
  person,
}) => {
  test.skip(lacks('a room from Berlin Mitte'));
  const ada = await person(DESKTOP);
  await startSetUp(ada, 'Ada', 'A file');
  await chooseFile(
    ada,
    'mitte.json',
    readFileSync(sharedData('places/berlin-mitte.overpass.json')),
  );
  await expect(sheet(ada)).toContainText('2,003 places in mitte.json');
  await expectAccessible(ada);
  await finishSetUp(ada);
  await stateNeed(ada, 'wheelchair');

  const ben = await person();
  await join(ben, await inviteLink(ada), 'Ben');
  await expect(counts(ben)).toHaveText('587 work 819 unverified 597 out');
  await expectAccessible(ben);
  await expectAccessible(ada);
});

test('a broken file opens no room, and a good one can follow it', async ({ person }) => {
  const ada = await person();
  await startSetUp(ada, 'Ada', 'A file');
  await expect(ada.getByRole('radio', { name: 'Any town' })).toBeHidden();
  await button(ada, 'Open the room').click();
  await expect(ada.getByRole('alert')).toContainText('There is no file yet');
  await chooseFile(ada, 'cut.json', '{"elements":[{"type":"node","id":1,"lat":50');
  await expect(ada.getByRole('alert').first()).toContainText('JSON');
  await expectAccessible(ada);
  await button(ada, 'Open the room').click();
  await expect(ada.getByText('The places could not be loaded.')).toBeVisible();

  await chooseFile(
    ada,
    'ours.csv',
    'Name;Lat;Lng;Vegan\nEast;50,5;9,51;yes\nWest;50,5;9,49;no\n;50,5;9,5;no\n',
  );
  await expect(sheet(ada).getByRole('status')).toContainText(/2 places in ours\.csv.*no name/);
  await finishSetUp(ada);
  await stateNeed(ada, 'vegan');
  await expect(counts(ada)).toContainText('1 works');
  // The eastern place stays in sight when the phone is turned, and turned back.
  const fromRightEdge = async () => {
    const box = (await mapIn(ada).boundingBox())!;
    return box.x + box.width - (await inkOf(ada, '--works')).x;
  };
  for (const viewport of [{ width: 700, height: 600 }, PHONE.viewport]) {
    await ada.setViewportSize(viewport);
    await expect.poll(async () => Math.abs((await fromRightEdge()) - 90)).toBeLessThan(50);
  }
  const { x, y } = await inkOf(ada, '--works');
  await ada.touchscreen.tap(x - 12, y - 10);
  await expect(region(ada, 'East')).toContainText('Vegan food: yes (ours.csv)');
  await expectAccessible(ada);
  await button(region(ada, 'East'), 'Close').click();

  await button(ada, 'Area').click();
  await button(ada, 'Load other places').click();
  await chooseFile(
    ada,
    'elsewhere.csv',
    'name,lat,lon,vegan\nA,48.1,11.5,yes\nB,48.11,11.5,yes\nC,48.1,11.51,no',
  );
  await ada.getByLabel('Keep the places that are here now').uncheck();
  await expectAccessible(ada);
  await button(ada, 'Use these places').click();
  await expect(counts(ada)).toHaveText('2 work 0 unverified 1 out');
  await expect.poll(async () => (await inkOf(ada, '--works')).count).toBeGreaterThan(0);
});

test('whatever a place’s tags hold stays text', async ({ person }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const tags = {
    amenity: 'cafe',
    name: markup,
    cuisine: markup,
    opening_hours: markup,
    'addr:street': markup,
    wheelchair: markup,
    website: 'javascript:alert(1)',
    ['__proto__']: 'x',
  };
  const others = Array.from({ length: 9 }, (_, at) => ({
    amenity: 'bar',
    name: `Bar ${at}`,
    website: 'bar.example',
  }));
  const elements = [tags, ...others].map((each, at) => ({
    type: 'node',
    id: at + 1,
    lat: 50.5 + at / 1000,
    lon: 9.5,
    tags: each,
  }));
  const ada = await person();
  await startSetUp(ada, 'Ada', 'A file');
  await chooseFile(ada, `${markup}.json`, JSON.stringify({ elements }));
  await finishSetUp(ada);

  const bar = await openCard(ada, 'Bar 1');
  await expect(bar.getByRole('link', { name: 'bar.example' })).toHaveAttribute(
    'href',
    'https://bar.example/',
  );
  await button(bar, 'Close').click();
  const card = await openCard(ada, markup);
  await expect(card).toContainText(`Opening hours: ${markup}`);
  await expect(card.getByRole('link')).toHaveText([
    'Google Maps',
    'Apple Maps',
    'Fix it in OpenStreetMap',
  ]);
  await expectAccessible(ada);
  await button(card, 'Propose').click();
  await ada.getByRole('button', { name: /^Approve/ }).click();
  await ada
    .getByRole('button', { name: /^Settle/ })
    .first()
    .click();
  await expect(region(ada, 'Getting there').getByRole('link')).toHaveCount(4);
  await expect(ada.locator('img[src=x], [onerror], a[href^=javascript]')).toHaveCount(0);
});
