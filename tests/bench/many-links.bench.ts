/**
 * Reopening a crew with 200 links against one with 10, in Chromium with its CPU slowed 4×, at
 * 1.6 Mb/s and 150 ms, beside the released main. A member reloads the room. The main thread's time
 * runs until it has been quiet for four seconds, so that it holds all that is done for mailboxes.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { type Build, releasedBuild, serve, thisBuild } from './joining/builds.ts';
import { cached, crewWithLinks } from './joining/rooms.ts';
import { openPhone, slowLine } from './joining/slow-phone.ts';
import { report } from './measure.ts';

const QUIET = { ms: 4000, busyMs: 40 };
const LONGEST_MS = 40_000;

const args = launchOptions.args.filter((flag) => !flag.includes('WebMCP'));
const browser = await chromium.launch({ ...launchOptions, args });

async function untilQuiet(busyMs: () => Promise<number>) {
  const samples = [];
  const [span, end] = [QUIET.ms / 500, Date.now() + LONGEST_MS];
  do {
    await pause(500);
    samples.push(await busyMs());
  } while (Date.now() < end && !(samples.at(-1) - samples.at(-1 - span) < QUIET.busyMs));
  return samples.at(-1);
}

async function reopen(url: string, fragment: string) {
  const line = await slowLine(url);
  const { page, slowDown, busyMs } = await openPhone(browser);
  const menu = page.getByRole('button', { name: 'Menu', exact: true });
  await page.goto(`${line.url}/join#${fragment}`);
  await page.getByLabel('Your name').fill('Zoe');
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await menu.waitFor();
  await untilQuiet(busyMs);

  await slowDown();
  // The thread's time begins anew with each document.
  await page.reload({ waitUntil: 'commit' });
  await menu.waitFor();
  const ms = await untilQuiet(busyMs);
  const databases = await page.evaluate(async () => (await indexedDB.databases()).length);
  await page.context().close();
  line.close();
  return { ms, databases };
}

async function measure(build: Build) {
  const rooms = [];
  for (const links of [10, 200])
    rooms.push(await cached(build, `${links} links`, () => crewWithLinks(build, links)));
  const relay = await serve(
    build,
    rooms.map(({ held }) => held),
  );
  const [few, many] = [
    await reopen(relay.url, rooms[0].fragment),
    await reopen(relay.url, rooms[1].fragment),
  ];
  await relay.stop();
  const ratio = many.ms / few.ms;
  const figures = `${ratio.toFixed(1)}× (${many.ms.toFixed(0)} against ${few.ms.toFixed(0)} ms of main thread, ${many.databases} against ${few.databases} databases)`;
  return { ratio, figures };
}

const [now, before] = [await measure(thisBuild()), await measure(releasedBuild())];
report(
  'Reopening a crew with 200 links, against one with 10',
  `${now.figures}; released ${before.figures}`,
  'at most 1.5×',
  now.ratio <= 1.5,
);
await browser.close();
process.exit(0);
