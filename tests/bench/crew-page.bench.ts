// The organiser's page with 200 people and 100 jobs, in Chromium, through the built app.
//
// The event is seed 1 of crew.bench.ts, imported as CSV. From the tap on "Find a plan" until the
// plan is on the timeline, a timer in the page notes how late it runs. The peer is the length of
// that search: how long the page would stand still if HiGHS ran in its thread. While the solver
// works, the list of volunteers must open, and a second search must stop when asked.
import { wallText } from '@parley/domain/calendar/wording.ts';
import { writeCsv } from '@parley/domain/files/write-csv.ts';
import { writeThings } from '@parley/domain/kinds/crew/files/read-lists.ts';
import { chromium } from '@playwright/test';
import { button, openRoom, sheet } from '../browser/support/room.ts';
import { LARGE, randomCrew } from '../crew/random-crew.ts';
import { launchOptions } from '../support/chromium.ts';
import { startRelay } from '../support/relay.ts';
import { report } from './measure.ts';

/** As text, because tsx would add helpers to a function that the page does not have. */
const WATCH = `{
  window.stalls = [];
  let last = performance.now();
  setInterval(() => stalls.push(-last + (last = performance.now())), 10);
}`;

const { jobs, resources } = randomCrew(1, LARGE);
const clock = (instant?: number) => (instant ? wallText(instant, 'UTC') : '');
const tables = {
  Jobs: [
    ['job', 'start', 'end', 'place', 'lat', 'lon', 'people', 'skills', 'things'],
    ...jobs.map(({ id, when, where: { name, point }, people, skills, things }: any) => [
      id,
      clock(when.start),
      clock(when.end),
      name,
      point.lat,
      point.lon,
      people,
      skills.join(),
      writeThings(things),
    ]),
  ],
  Things: [
    ['name', 'type', 'quantity', 'capacity', 'licence'],
    ...resources
      .filter(({ type }) => type)
      .map((each) => [
        each.id,
        each.type,
        each.quantity ?? 1,
        each.capacity ?? '',
        each.skills?.join() ?? '',
      ]),
  ],
  Volunteers: [
    ['name', 'phone', 'skills', 'from', 'until', 'max hours', 'max km', 'lat', 'lon'],
    ...resources
      .filter(({ type }) => !type)
      .map(({ id, skills, available, mostMinutes, mostMetres, base }) => [
        id,
        '555 0100',
        skills.join(),
        clock(available?.[0].start),
        clock(available?.[0].end),
        mostMinutes / 60 || '',
        mostMetres / 1000 || '',
        base.lat,
        base.lon,
      ]),
  ],
};

const relay = await startRelay();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    baseURL: relay.url,
    locale: 'en-GB',
    timezoneId: 'UTC',
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(120_000);
  const show = (name: string) => page.getByRole('radio', { name }).check();
  await openRoom(page, 'Olga', { kind: /Staff an event/ });
  for (const [name, rows] of Object.entries(tables)) {
    await show(name);
    await button(page, 'Import').click();
    await page.getByLabel('Choose an Excel or CSV file').setInputFiles({
      name: 'crew.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(writeCsv(rows)),
    });
    if (name === 'Volunteers') await button(sheet(page), 'Any time').first().click();
    await button(sheet(page), `Import ${rows.length - 1} rows`).click();
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
  await show('Jobs');

  // By CSS from here on: finding by role would itself hold the page up.
  const tap = (text: string) =>
    page.locator(`.crew :is(.button, .choice label):text-is("${text}")`).click();
  await page.evaluate(WATCH);
  const start = performance.now();
  await tap('Find a plan');
  await page.locator('.crew progress').waitFor();
  await tap('Volunteers');
  await page.locator('.crew strong:text-is("person0")').waitFor();
  const answeredMeanwhile = await page.locator('.crew progress').isVisible();
  await tap('Jobs');
  await page.locator('.proposal').waitFor();
  const searched = performance.now() - start;
  const stalls = (await page.evaluate<number[]>('stalls')).sort((a, b) => b - a);
  console.log(`       ${await page.locator('.crew [role=status]').innerText()}`);

  await tap('Plan afresh');
  await page.locator('.crew progress').waitFor();
  const asked = performance.now();
  await tap('Stop');
  await page.locator('.crew progress').waitFor({ state: 'detached' });
  const stopped = performance.now() - asked;

  const share = stalls[0] / searched;
  report(
    'The page while a crew of 200 and 100 jobs is solved',
    `longest stall ${stalls[0].toFixed(0)} ms, ${(100 * share).toFixed(1)}% of a ${(searched / 1000).toFixed(1)} s search; ${stalls.filter((ms) => ms > 100).length} stalls over 100 ms; stopped in ${stopped.toFixed(0)} ms`,
    'answers taps meanwhile, and no stall over 5% of the search',
    answeredMeanwhile && share <= 0.05,
  );
} finally {
  await browser.close();
  await relay.stop();
}
