import { expectAccessible } from './support/accessibility.ts';
import {
  brief,
  button,
  chooseFromMenu,
  clipboard,
  closeSheet,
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
import { expect, test } from './support/story.ts';

test('the app opens with no network, and edits merge both ways afterwards', async ({
  person,
  relay,
}) => {
  const ann = await person({ serviceWorkers: 'allow' });
  const ben = await person();
  await openRoom(ann, 'Ann');
  await join(ben, await inviteLink(ann), 'Ben');
  await ann.waitForFunction(() => navigator.serviceWorker.controller);
  await stateNeed(ben, 'no pizza');

  await relay.kill();
  await ann.context().setOffline(true);
  await ann.goto('/');
  await ann.getByRole('link', { name: /Friday dinner/ }).click();
  await stateNeed(ann, 'vegan');
  await stateNeed(ben, 'outdoor seating');
  await expect(ann.locator('[data-status]')).toHaveText('Offline · saved here only');
  await ann.reload();
  await expect(needRow(ann, /Vegan/)).toBeVisible();

  await relay.restart();
  await ann.context().setOffline(false);
  await expect(needRow(ann, /Outdoor seating Ben/)).toBeVisible();
  await expect(needRow(ben, /Vegan food Ann/)).toBeVisible();
  await kept(ann);
});

test('two tabs of one person agree, even offline', async ({ person, relay }) => {
  const first = await person();
  await openRoom(first, 'Ann');
  const second = await first.context().newPage();
  await second.goto(await inviteLink(first));
  await expect(button(second, '1 person')).toBeVisible();
  expect(second.url()).toBe(first.url());
  await stateNeed(first, 'no pizza');
  await stateNeed(second, 'no burgers');

  await relay.kill();
  await stateNeed(first, 'vegan');
  await stateNeed(second, 'wheelchair', 'Private');
  await expect(needRow(second, /Vegan food Ann/)).toBeVisible();
  await expect(needRow(first, /Wheelchair access Only you/)).toBeVisible();
  await expect
    .poll(async () => (await counts(first).textContent()) === (await counts(second).textContent()))
    .toBe(true);
});

test('a full store is an error, and the words stay in the composer', async ({ person, relay }) => {
  const ann = await person();
  const devtools = await ann.context().newCDPSession(ann);
  const origin = new URL(relay.url).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 });
  await openRoom(ann, 'Ann');
  await kept(ann);
  await ann.evaluate(fillTheStore);

  const field = ann.getByRole('textbox', { name: 'What do you need?' });
  await field.fill('vegan');
  await field.press('Enter');
  await expect(ann.getByRole('alert').first()).toContainText('no space left');
  await expect(field).toHaveValue('vegan');
  await expect(brief(ann)).not.toContainText('Vegan food');

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await field.press('Enter');
  await expect(needRow(ann, /Vegan food Ann/)).toBeVisible();
  await kept(ann);
});

async function fillTheStore() {
  const opening = indexedDB.open('ballast');
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore('bytes', { autoIncrement: true });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const fits = (size: number) =>
    new Promise((resolve) => {
      const transaction = opening.result.transaction('bytes', 'readwrite');
      transaction.objectStore('bytes').add(crypto.getRandomValues(new Uint8Array(size)));
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  for (let size = 65_536; size >= 64; size /= 4) while (await fits(size));
}

test('a link says where it works, and a broken one says what is wrong', async ({ person }) => {
  const ann = await person();
  await ann.goto('/');
  await expect(region(ann, 'Start something')).toBeVisible();
  await expectAccessible(ann);
  await openRoom(ann, 'Ann');
  await button(ann, 'Invite').click();
  await expect(sheet(ann)).toContainText('This link works on this computer only.');
  await expect(sheet(ann).getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await expectAccessible(ann);
  await button(ann, 'Copy the link').click();
  const link = await clipboard(ann);
  await closeSheet(ann);
  await button(ann, 'Menu').click();
  await expect(sheet(ann)).toContainText(/forgets it after \d+ idle days/);

  const ben = await person();
  for (const cutOff of [link.slice(0, -7), link.split('#')[0]]) {
    await ben.goto(cutOff);
    await expect(ben.getByRole('alert')).toContainText('cut off');
  }
  await expectAccessible(ben);
  await ben.goto(ann.url());
  await expect(ben.getByRole('heading', { name: 'This room cannot be opened' })).toBeVisible();
  await ben.goto('/');
  await expect(region(ben, 'Start something')).toBeVisible();
  await expect(region(ben, 'Your rooms')).toBeHidden();
});

test.describe('with a public address', () => {
  test.use({ server: { env: { PARLEY_PUBLIC_URL: 'https://parley.example' } } });

  test('links point to it', async ({ person }) => {
    const ann = await person();
    await openRoom(ann, 'Ann');
    await button(ann, 'Invite').click();
    await expect(ann.locator('[data-link]')).toContainText('https://parley.example/join#');
    await expect(sheet(ann)).not.toContainText('this computer only');
  });
});

test('at a plain http address, the page explains that it needs HTTPS', async ({
  browser,
  relay,
}) => {
  const page = await browser.newPage();
  // Every request is answered from the relay on loopback, so the name is never looked up.
  await page.route('**', async (route) => {
    const url = new URL(new URL(route.request().url()).pathname, relay.url).href;
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto('http://parley.test/');
  await expect(page.getByRole('heading', { name: 'Parley needs HTTPS here' })).toBeVisible();
  await page.close();
});

test('a new room offers the profile, and takes nothing from it without a tap', async ({
  person,
}) => {
  const ann = await person();
  await openRoom(ann, 'Ann');
  await stateNeed(ann, 'wheelchair', 'Private');
  await needRow(ann, /Wheelchair/).click();
  await ann.getByLabel('Offer it to me next time').check();
  await closeSheet(ann);
  await chooseFromMenu(ann, /Your profile/);
  await ann.getByLabel('A usual need').fill('vegan');
  await ann.keyboard.press('Enter');
  await expect(sheet(ann).getByLabel('Your name')).toHaveValue('Ann');
  await expectAccessible(ann);

  await openRoom(ann, 'Ann', { title: 'Sunday lunch' });
  const offered = ann.getByRole('group', { name: 'Your usual needs' }).getByRole('button');
  await expect(offered).toHaveText([/wheelchair\s*Private/, /vegan\s*Private/]);
  await expect(counts(ann)).toContainText('0 unverified 0 out');
  await offered.first().click();
  await expect(needRow(ann, /Wheelchair access Only you/)).toBeVisible();
  await expect(offered).toHaveCount(1);
});

test('erasing a room leaves nothing of its person, unless they keep their profile', async ({
  person,
}) => {
  const ann = await person();
  const remembered = () => ann.evaluate(() => JSON.stringify(localStorage));
  async function erase({ keepsProfile }) {
    await button(ann, '1 person').click();
    await button(ann, /Leave or erase/).click();
    await button(ann, 'Erase from this device').click();
    if (keepsProfile) await ann.getByLabel(/Also erase my name/).uncheck();
    await button(ann, 'Erase').click();
    await expect(region(ann, 'Start something')).toBeVisible();
  }
  await openRoom(ann, 'Ann');
  const firstRoom = new URL(ann.url()).hash.slice(1);
  await chooseFromMenu(ann, /Your profile/);
  await ann.getByLabel('A usual need').fill('vegan');
  await ann.keyboard.press('Enter');
  await closeSheet(ann);
  await ann.evaluate(() =>
    localStorage.setItem('parley-1/saved-places', '[{"name":"Home","lat":50,"lon":8}]'),
  );
  expect(await remembered()).toContain(firstRoom);
  await erase({ keepsProfile: true });
  await expect.poll(remembered).not.toContain(firstRoom);
  for (const word of ['Ann', 'vegan', 'Home']) expect(await remembered()).toContain(word);

  await openRoom(ann, 'Ann');
  await erase({ keepsProfile: false });
  await expect.poll(remembered).toBe('{}');
  await expect
    .poll(() => ann.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name)))
    .toEqual(['parley-1-vault']);
  await button(ann, 'Your profile').click();
  await expect(sheet(ann).getByLabel('Your name')).toHaveValue('');
});

test('the page follows the browser’s language, until the person chooses another', async ({
  person,
}) => {
  const ann = await person({ locale: 'de-AT' });
  await ann.goto('/');
  await expect(ann.locator('html')).toHaveAttribute('lang', 'de-AT');
  await button(ann, 'Dein Profil').click();
  await sheet(ann).getByRole('combobox').first().selectOption('en');
  await expect(sheet(ann)).toContainText('Your profile');
  await ann.reload();
  await expect(ann.locator('html')).toHaveAttribute('lang', 'en');
});
