import type { Browser, Page } from '@playwright/test';
import { call } from '../browser/support/agent.ts';
import { fillStore, freeStore, shrinkStore } from '../browser/support/ballast.ts';
import { allowSevering, severStore } from '../browser/support/sever.ts';
import { openLine } from './line.ts';
import type { Mend } from './servers.ts';

const DAY = 86_400_000;

export type Phone = Awaited<ReturnType<typeof startPhone>>;

/** A browser of its own with one tab, and what can go wrong with it. */
export async function startPhone(browser: Browser, pickRelay: () => string) {
  const line = await openLine(pickRelay);
  const context = await browser.newContext({
    baseURL: line.url,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    viewport: { width: 390, height: 844 },
  });
  await context.addInitScript(() => {
    const trueNow = Date.now;
    Date.now = () => trueNow() + Number((window as any).clockOffset ?? 0);
  });
  await allowSevering(context);
  await shrinkStore(await context.newPage(), line.url);
  let clockOffset = 0;
  const setClock = () =>
    phone.page.evaluate((offset) => ((window as any).clockOffset = offset), clockOffset);

  const faults: Record<string, (random: () => number) => Promise<Mend>> = {
    async 'cut a connection'() {
      line.cut();
      return () => {};
    },
    async 'stall a connection'(random) {
      line.setStalled(true);
      const losesWhatWaited = random() < 0.5;
      return () => {
        if (losesWhatWaited) line.cut();
        line.setStalled(false);
      };
    },
    async 'fill the store'() {
      await fillStore(phone.page);
      return () => freeStore(phone.page);
    },
    async 'sever the store'() {
      await severStore(phone.page);
      return () => {};
    },
    async 'close the tab'() {
      const room = phone.page.url();
      await phone.page.close();
      phone.page = await context.newPage();
      await phone.page.goto(room);
      await setClock();
      return () => {};
    },
    async 'set the clock days off'(random) {
      clockOffset = Math.round((random() * 20 - 10) * DAY);
      await setClock();
      return () => {};
    },
  };

  const phone = {
    page: await context.newPage(),
    faults,
    close: () => context.close().then(line.close),
  };
  return phone;
}

/** Every row of a paged tool. */
export async function allRows(page: Page, tool: string, list: string) {
  const rows: any[] = [];
  for (let cursor = 0; cursor !== undefined;) {
    const result = await call(page, tool, { cursor });
    rows.push(...result[list]);
    cursor = result.next;
  }
  return rows;
}
