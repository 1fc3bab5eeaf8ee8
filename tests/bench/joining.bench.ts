/**
 * From an invitation to the name form, and on to a usable room, in Chromium with an empty cache, its
 * CPU slowed 4×, at 1.6 Mb/s and 150 ms. The person joins as soon as the form is there. One run each,
 * beside the released main. A floor is a bare page that fetches the same bytes in one request.
 * `ROOMS=poll,cart` runs only the rooms whose names hold one of those words.
 */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { lacks } from '../support/shared-data.ts';
import { type Build, releasedBuild, serve, thisBuild } from './joining/builds.ts';
import { cached, cartAfter, helsinki, poll, tenOnBerlin } from './joining/rooms.ts';
import { openPhone, slowLine } from './joining/slow-phone.ts';
import { report } from './measure.ts';

const [MAP, GRID, LIST] = ['.picture canvas', '[role=grid] td', 'text=Thing aa'];
const wanted = process.env.ROOMS?.split(',') ?? [''];
const rows = [
  { name: 'Helsinki', write: helsinki, usable: MAP, faster: 1.5 },
  { name: 'a poll of 10', write: (build) => poll(build, 10), usable: GRID, faster: 2 },
  { name: 'a poll of 295', write: (build) => poll(build, 295), usable: GRID, faster: 4 },
  { name: 'ten decisions on Berlin', write: tenOnBerlin, usable: MAP, faster: 4 },
  { name: 'a cart after a year', write: (build) => cartAfter(build, 52), usable: LIST, faster: 4 },
]
  .filter(({ name }) => wanted.some((word) => name.includes(word)))
  .filter(({ name, write }) => write !== tenOnBerlin || !lacks(name));

const args = launchOptions.args.filter((flag) => !flag.includes('WebMCP'));
const browser = await chromium.launch({ ...launchOptions, args });

/** Playwright's own waits poll at growing intervals, so the page notes the times itself. */
function watch(selectors: { usable: string }) {
  const shows = (selector: string) =>
    selector.startsWith('text=')
      ? document.body?.textContent.includes(selector.slice(5))
      : document.querySelector(selector);
  const times = (globalThis.times = {});
  new MutationObserver(() => {
    const field = document.querySelector('input[autocomplete=given-name]');
    if (!times.form && field) {
      times.form = performance.now();
      setTimeout(() => {
        field.value = 'Zoe';
        field.dispatchEvent(new InputEvent('input', { bubbles: true }));
        field.form.requestSubmit();
      });
    }
    if (times.form && shows(selectors.usable)) times.usable ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

const timeOf = async (page: Page, name: string): Promise<number> =>
  (await page.waitForFunction((it) => globalThis.times?.[it], name, { polling: 50 })).jsonValue();

async function joinBy(url: string, fragment: string, usable: string) {
  const line = await slowLine(url);
  const { page, slowDown, busyMs } = await openPhone(browser);
  await page.addInitScript(`__name = (it) => it; (${watch})(${JSON.stringify({ usable })})`);
  await slowDown();
  await page.goto(`${line.url}/join#${fragment}`, { waitUntil: 'commit' });
  const form = await timeOf(page, 'form');
  const ms = await timeOf(page, 'usable');
  const measured = { form, ms, ...line.bytes, busy: await busyMs() };
  const appBytes: number = await page.evaluate(
    (until) =>
      performance
        .getEntries()
        .filter((entry) => entry.responseEnd <= until)
        .reduce((sum, entry) => sum + entry.transferSize, 0),
    form,
  );
  await page.context().close();
  line.close();
  return { ...measured, appBytes };
}

async function floorFor(size: number) {
  const bare = `<script>fetch('/bytes').then((it) => it.blob()).then(() => (times = { end: performance.now() }))</script>`;
  const server = createServer(({ url }, response) =>
    response.end(url === '/bytes' ? randomBytes(size) : `<!doctype html>${bare}`),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const line = await slowLine(`http://127.0.0.1:${server.address().port}`);
  const { page, slowDown } = await openPhone(browser);
  await slowDown();
  await page.goto(line.url, { waitUntil: 'commit' });
  const ms = await timeOf(page, 'end');
  await page.context().close();
  line.close();
  server.close();
  return ms;
}

async function measure(build: Build) {
  const rooms = [];
  for (const { name, write } of rows) rooms.push(await cached(build, name, () => write(build)));
  const relay = await serve(
    build,
    rooms.map(({ held }) => held),
  );
  const runs = [];
  for (const [at, { usable }] of rows.entries())
    runs.push(await joinBy(relay.url, rooms[at].fragment, usable));
  await relay.stop();
  return runs;
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
const kB = (bytes: number) => `${Math.round(bytes / 1000)} kB`;
const parts = ({ pages, sockets, busy }) =>
  `${kB(pages)} of app, ${kB(sockets)} of room, ${seconds(busy)} of main thread`;

const now = await measure(thisBuild());
const before = await measure(releasedBuild());
const [slowest] = now.toSorted((a, b) => b.form - a.form);
const formFloor = await floorFor(slowest.appBytes);
report(
  'To the name form, in the slowest room',
  `${seconds(slowest.form)}, ${(slowest.form / formFloor).toFixed(1)}× the floor of ${seconds(formFloor)} for ${kB(slowest.appBytes)}; released ${seconds(Math.max(...before.map(({ form }) => form)))}`,
  'at most 1.5× the floor',
  slowest.form <= 1.5 * formFloor,
);
for (const [at, { name, faster }] of rows.entries()) {
  const [run, old] = [now[at], before[at]];
  const floor = await floorFor(run.pages + run.sockets);
  report(
    `To a usable room, ${name}`,
    `${seconds(run.ms)}, ${(old.ms / run.ms).toFixed(1)}× faster than the released ${seconds(old.ms)}; floor ${seconds(floor)}`,
    `${faster}× faster`,
    old.ms >= faster * run.ms,
  );
  console.log(`       ${parts(run)}; released ${parts(old)}`);
}
await browser.close();
process.exit(0);
