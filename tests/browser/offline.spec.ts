import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { NO_ADDRESS, withAddress } from '@parley/domain/wire/addressed.ts';
import { encodeFrame, SYNC_PATH } from '@parley/domain/wire/frames.ts';
import type { Page } from '@playwright/test';
import { startPushService } from '../support/push-service.ts';
import { startRelay } from '../support/relay.ts';
import { call } from './support/agent.ts';
import { fillStore, freeStore, shrinkStore } from './support/ballast.ts';
import * as room from './support/room.ts';
import { allowSevering, severStore } from './support/sever.ts';
import { expect, test } from './support/story.ts';

const { button, installed, inviteLink, join, kept, needRow, openRoom, stateNeed } = room;
const INSTALLABLE = { serviceWorkers: 'allow' } as const;

async function anotherTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

test('with the server gone, the app opens, two tabs agree, and edits merge later', async ({
  person,
  relay,
}) => {
  const [ada, ben] = [await person(INSTALLABLE), await person()];
  await openRoom(ada, 'Ada');
  await join(ben, await inviteLink(ada), 'Ben');
  await stateNeed(ben, 'outdoor seating');
  await expect(needRow(ada, /outdoor/i)).toBeVisible();
  await installed(ada);

  await relay.kill();
  await ada.context().setOffline(true);
  await ada.reload();
  const tab = await anotherTab(ada);
  await stateNeed(ada, 'vegan');
  await stateNeed(ben, 'step-free');
  await expect(needRow(tab, /vegan/i)).toBeVisible();
  await expect(tab.locator('[data-status]')).not.toHaveText(/on the server/);
  await ada.close();

  await relay.restart({ wipe: true });
  await tab.context().setOffline(false);
  await expect(needRow(ben, /vegan/i)).toBeVisible();
  await expect(needRow(tab, /step-free|wheelchair/i)).toBeVisible();
  await kept(tab);
});

test('a first room is stored before the other kinds, which follow by themselves', async ({
  person,
}) => {
  const ada = await person(INSTALLABLE);
  await openRoom(ada, 'Ada');
  await installed(ada);
  const stored = () =>
    ada.evaluate(async () => {
      const name = (await caches.keys()).find((each) => each.startsWith('app-'))!;
      return (await (await caches.open(name)).keys()).map(({ url }) => url).join();
    });
  await expect.poll(stored).toMatch(/assets\/place-/);
  await expect.poll(stored).toMatch(/^(?=.*assets\/crew-)(?=.*\.wasm)/);
  const order = await stored();
  expect(order.indexOf('assets/place-')).toBeLessThan(order.indexOf('assets/crew-'));
});

test('a kind whose code has not come says so, and opens once it can', async ({ person }) => {
  const ada = await person();
  await openRoom(ada, 'Ada');
  await ada.route('**/assets/map-*', (request) => request.abort());
  await ada.reload();
  await expect(ada.getByRole('main')).toContainText('not on this device yet');
  await ada.unrouteAll();
  await button(ada, 'Reload').click();
  await expect(ada.getByRole('status', { name: 'Counts' })).toBeVisible();
});

test('with a full store the room still opens, and a change is refused aloud', async ({
  person,
  relay,
}) => {
  const ada = await person();
  await shrinkStore(ada, relay.url);
  await openRoom(ada, 'Ada');
  await stateNeed(ada, 'vegan');
  await kept(ada);
  await fillStore(ada);
  await ada.reload();
  await expect(needRow(ada, /vegan/i)).toBeVisible();

  // The browser's tally of space lags, so one small change may still fit.
  await expect(async () => {
    await fillStore(ada);
    const { revision } = await call(ada, 'sync_session');
    const need = { revision, visibility: 'shared', text: `a table for ${revision}` };
    expect(await call(ada, 'state_need', need)).toMatchObject({ error: { code: 'store_full' } });
  }).toPass({ timeout: 30_000 });
  await expect(ada.getByText(/no space left/).first()).toBeVisible();

  await freeStore(ada);
  await stateNeed(ada, 'step-free');
  await expect(needRow(ada, /wheelchair/i)).toBeVisible();
  await kept(ada);
});

test('when the browser severs the store, the room and the list of rooms carry on', async ({
  person,
}) => {
  const [ada, ben] = [await person(), await person()];
  await allowSevering(ada);
  await openRoom(ada, 'Ada');
  await join(ben, await inviteLink(ada), 'Ben');

  await severStore(ada);
  await stateNeed(ben, 'outdoor seating');
  await expect(needRow(ada, /outdoor/i)).toBeVisible();
  await severStore(ada);
  await stateNeed(ada, 'vegan');
  await expect(needRow(ben, /vegan/i)).toBeVisible();
  await kept(ada);

  await severStore(ada);
  await ada.getByRole('link', { name: 'Your rooms' }).click();
  await expect(ada.getByRole('link', { name: /Friday dinner/ })).toBeVisible();
  await severStore(ada);
  await ada.getByRole('link', { name: /Friday dinner/ }).click();
  for (const need of [/outdoor/i, /vegan/i]) await expect(needRow(ada, need)).toBeVisible();
});

const isNew = (page: Page) => page.locator('meta[name=second-version]');

/** A server with a copy of the app, which `release` turns into another version. */
async function serveCopy() {
  const app = mkdtempSync(joinPath(tmpdir(), 'parley-app-'));
  cpSync('dist/app', app, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const relay = await startRelay(['--app', app]);
  return {
    relay,
    async release({ syncsAlike = true } = {}) {
      appendFileSync(joinPath(app, 'index.html'), '<meta name="second-version">');
      const worker = joinPath(app, 'service-worker.js');
      const revised = readFileSync(worker, 'utf8').replaceAll('"revision":"', '"revision":"2');
      writeFileSync(worker, syncsAlike ? revised : revised.replaceAll('syncs-with-', '$&1'));
      await relay.restart();
    },
    async stop() {
      await relay.stop();
      rmSync(app, { recursive: true });
    },
  };
}

test('an update waits for the other tab, and then loses nothing', async ({ person }) => {
  const { relay, release, stop } = await serveCopy();
  const ada = await person({ ...INSTALLABLE, baseURL: relay.url });
  await openRoom(ada, 'Ada');
  await installed(ada);
  const tab = await anotherTab(ada);

  await release();
  await ada.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => ada.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');

  await relay.kill();
  await ada.reload();
  await stateNeed(ada, 'vegan');
  await expect(needRow(tab, /vegan/i)).toBeVisible();
  await expect(isNew(ada)).toHaveCount(0);

  await tab.close();
  await ada.reload({ waitUntil: 'commit' });
  await expect(isNew(ada)).toHaveCount(1);
  await expect(needRow(ada, /vegan/i)).toBeVisible();
  await stop();
});

test('a page that the server turns away updates in every tab, but not under typing hands', async ({
  person,
}) => {
  const { relay, release, stop } = await serveCopy();
  const ada = await person({ ...INSTALLABLE, baseURL: relay.url });
  let isTurnedAway = false;
  // Stands for a relay of the next version.
  await ada.context().routeWebSocket(/sync/, (socket) => {
    if (!isTurnedAway) return void socket.connectToServer();
    const hello = encodeFrame({ type: 'hello', hasKeeper: true, keptForDays: 1 });
    const isShared = socket.url().endsWith(SYNC_PATH);
    socket.send(Buffer.from(isShared ? withAddress(NO_ADDRESS, hello) : hello));
    void socket.close({ code: 1008, reason: 'update_needed' });
  });
  await openRoom(ada, 'Ada');
  await installed(ada);
  const tab = await anotherTab(ada);
  await expect(button(tab, 'Menu')).toBeVisible();
  const field = ada.getByRole('textbox', { name: 'What do you need?' });
  await stateNeed(ada, 'step-free');
  await field.pressSequentially('vegan');

  isTurnedAway = true;
  await release({ syncsAlike: false });
  await expect(isNew(tab)).toHaveCount(1);
  await expect(ada.getByRole('alert')).toContainText('Update Parley');
  await expect(ada.locator('[data-status]')).toHaveText('Saved here only');
  await expect(field).toHaveValue('vegan');

  isTurnedAway = false;
  await field.press('Enter');
  await expect(isNew(ada)).toHaveCount(1);
  await expect(needRow(ada, /vegan/i)).toBeVisible();
  await kept(ada);
  await stop();
});

test('Ben opts in, and is told that his answer is needed', async ({ person }) => {
  const service = await startPushService();
  const relay = await startRelay(['--push-hosts', service.url]);
  const ada = await person({ baseURL: relay.url });
  const ben = await person({ ...INSTALLABLE, permissions: ['notifications'] });
  // Chromium would subscribe with its maker's service.
  await ben.addInitScript((subscription) => {
    let current: any = null;
    PushManager.prototype.getSubscription = async () => current;
    PushManager.prototype.subscribe = async (options) =>
      (current = { ...subscription, options, unsubscribe: async () => (current = null) });
  }, service.subscribe());
  const devtools = await ben.context().newCDPSession(ben);
  let registrationId = '';
  devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId = registrations[0]?.registrationId ?? registrationId;
  });
  await devtools.send('ServiceWorker.enable');

  await openRoom(ada, 'Ada');
  await join(ben, await inviteLink(ada), 'Ben');
  await installed(ben);
  await room.chooseFromMenu(ben, /Notify me/);
  await expect(button(ben, /Stop notifications/)).toBeVisible();

  await room.proposeFirst(ada);
  await expect.poll(() => service.received.length).toBe(1);
  const data = service.received[0].text;
  expect(data).not.toContain('dinner');
  const [worker] = ben.context().serviceWorkers();
  // A headless browser has no notification centre to look into.
  await worker.evaluate(() => {
    const scope = self as any;
    scope.registration.showNotification = async (title: string, { body }: any) =>
      (scope.shown = [title, body]);
  });
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: relay.url,
    registrationId,
    data,
  });
  await expect
    .poll(() => worker.evaluate(() => (self as any).shown))
    .toEqual(['Friday dinner', 'Your answer is needed.']);

  await button(ben, /Stop notifications/).click();
  await button(ben, /Notify me/).click();
  await expect(button(ben, /Stop notifications/)).toBeVisible();

  await room.closeSheet(ben);
  await button(ben, '2 people').click();
  await button(ben, /Leave or erase/).click();
  await button(ben, 'Erase from this device').click();
  await button(ben, 'Erase').click();
  await expect
    .poll(() => ben.evaluate(async () => (await (await caches.open('bells-1')).keys()).length))
    .toBe(0);
  await relay.stop();
  await service.stop();
});
