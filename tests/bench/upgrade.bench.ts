// How long a cached page of the released main takes to replace itself once the server is updated,
// with a shared and a private need that it saved while the server was away. Neither may be lost.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect as expectBriefly } from '@playwright/test';
import { call, write } from '../browser/support/agent.ts';
import { installed, kept } from '../browser/support/room.ts';
import { launchOptions } from '../support/chromium.ts';
import { startRelay } from '../support/relay.ts';
import { releasedMain } from './released.ts';

const expect = expectBriefly.configure({ timeout: 90_000 });
const data = mkdtempSync(join(tmpdir(), 'parley-upgrade-'));
const serve = (folder: string, ...flags: string[]) =>
  startRelay(['--data', data, '--app', join(folder, 'dist/app'), ...flags], {
    command: [process.execPath, join(folder, 'dist/node/parley-relay.js')],
  });

let relay = await serve(releasedMain());
const browser = await chromium.launch(launchOptions);
try {
  const page = await (await browser.newContext()).newPage();
  const sockets: string[] = [];
  page.on('websocket', (socket) => sockets.push(new URL(socket.url()).pathname));
  await page.goto(relay.url);
  const { link } = await call(page, 'open_room', { name: 'Ada', title: 'Dinner' });
  await expect(() => kept(page)).toPass();
  await expect(() => installed(page)).toPass();

  await relay.stop();
  await write(page, 'state_need', { visibility: 'shared', text: 'vegan' });
  await write(page, 'state_need', { visibility: 'private', text: 'step-free' });
  const room = page.url();
  await page.goto('about:blank');
  relay = await serve(process.cwd(), '--port', new URL(relay.url).port);

  const start = performance.now();
  sockets.length = 0;
  await page.goto(room);
  await expect.poll(() => sockets.some((path) => path.startsWith('/sync/2/'))).toBe(true);
  await expect(() => kept(page)).toPass();
  const seconds = (performance.now() - start) / 1000;
  expect((await call(page, 'sync_session')).needs).toHaveLength(2);

  const friend = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await friend.goto(link);
  await call(friend, 'join_room', { name: 'Ben' });
  await expect
    .poll(async () => JSON.stringify(await call(friend, 'sync_session')))
    .toMatch(/vegan/i);
  const tries = sockets.filter((path) => path === '/sync/1').length;
  console.log(
    `       Updated and in step after ${seconds.toFixed(1)} s and ${tries} tries at /sync/1`,
  );
} finally {
  await browser.close();
  await relay.stop();
  rmSync(data, { recursive: true });
}
