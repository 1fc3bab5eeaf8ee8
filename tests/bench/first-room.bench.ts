/**
 * When a first room works offline, for a guest in Chromium with an empty cache, its CPU slowed 4×, at
 * 1.6 Mb/s and 150 ms, beside the released main. That is once the service worker runs the page and
 * holds every file that it has loaded. The line is then cut and the page reloaded, to prove it.
 */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { type Build, releasedBuild, serve, thisBuild } from './joining/builds.ts';
import { cached, helsinki } from './joining/rooms.ts';
import { openPhone, slowLine } from './joining/slow-phone.ts';
import { report } from './measure.ts';

const MAP = '.picture canvas';
const GRACE_MS = 2000;

const args = launchOptions.args.filter((flag) => !flag.includes('WebMCP'));
const browser = await chromium.launch({ ...launchOptions, args });

async function isStored(paths: string[]) {
  const held = await Promise.all(paths.map((path) => caches.match(path, { ignoreSearch: true })));
  return !!navigator.serviceWorker.controller && held.every(Boolean);
}

async function measure(build: Build) {
  const { held, fragment } = await cached(build, 'Helsinki', () => helsinki(build));
  const relay = await serve(build, [held]);
  const line = await slowLine(relay.url);
  const { page, slowDown } = await openPhone(browser, { serviceWorkers: 'allow' });
  await slowDown();
  const start = performance.now();
  await page.goto(`${line.url}/join#${fragment}`, { waitUntil: 'commit' });
  await page.getByLabel('Your name').fill('Zoe');
  await page.getByLabel('Your name').press('Enter');
  await page.locator(MAP).first().waitFor();
  const usable = performance.now() - start;
  const loaded = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => new URL(name).pathname)
      .filter((path) => path.startsWith('/assets/')),
  );
  while (!(await page.evaluate(isStored, loaded))) await page.waitForTimeout(100);
  const [offline, bytes] = [performance.now() - start, line.bytes.pages];

  line.close();
  await relay.stop();
  await page.reload();
  await page.locator(MAP).first().waitFor();
  await page.context().close();
  const scripts = loaded
    .filter((path) => path.endsWith('.js'))
    .map((path) => gzipSync(readFileSync(`${build.root}/dist/app${path}`), { level: 9 }).length);
  return { usable, offline, bytes, scripts };
}

const [now, before] = [await measure(thisBuild()), await measure(releasedBuild())];
const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
const told = ({ usable, offline, bytes }) =>
  `${seconds(offline)} and ${Math.round(bytes / 1000)} kB, usable after ${seconds(usable)}`;
const size = ({ scripts }) =>
  `${Math.round(scripts.reduce((sum, each) => sum + each) / 1000)} kB gzipped in ${scripts.length} files`;
report(
  'A first room works offline',
  `${told(now)}; released ${told(before)}`,
  `once it is usable, taken as within ${seconds(GRACE_MS)}`,
  now.offline - now.usable <= GRACE_MS,
);
console.log(`       Its JavaScript: ${size(now)}; released ${size(before)}`);
await browser.close();
process.exit(0);
