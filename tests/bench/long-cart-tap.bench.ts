/**
 * The main thread's work for one tick in Chromium with its CPU slowed 4×, through the built app and
 * a relay: in a cart's first week, and after one and four years of weekly lists. It is all that the
 * thread does from the tap until the relay has acknowledged it, as the median of the taps.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { openLongCart } from '../browser/support/long-cart.ts';
import { launchOptions } from '../support/chromium.ts';
import { startRelay } from '../support/relay.ts';
import { median, report } from './measure.ts';

const [TAPS, WARM_UP] = [9, 3];
const TARGET_MS = 100;

const relay = await startRelay([], { command: [process.execPath, 'dist/node/parley-relay.js'] });
const browser = await chromium.launch(launchOptions);
try {
  for (const weeks of [0, 52, 208]) {
    const context = await browser.newContext({
      baseURL: relay.url,
      viewport: { width: 390, height: 844 },
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
    });
    const page = await context.newPage();
    await openLongCart(page, weeks);
    await page
      .getByText('Saved here and on the server')
      .waitFor({ state: 'attached', timeout: 120_000 });
    const devtools = await context.newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const busyMs = async () =>
      (await devtools.send('Performance.getMetrics')).metrics.find(
        ({ name }) => name === 'TaskDuration',
      ).value * 1000;

    const times = [];
    for (let turn = 0; turn < WARM_UP + TAPS; turn++) {
      // By the mouse alone, so that none of the driver's own searching is counted.
      const box = page.locator('.cart-line input:not(:checked)').first();
      await box.evaluate((input) => input.scrollIntoView({ block: 'center' }));
      await pause(300);
      const { x, y, width, height } = await box.boundingBox();
      const before = await busyMs();
      await page.mouse.click(x + width / 2, y + height / 2);
      await pause(1000);
      times.push((await busyMs()) - before);
      await page.locator('.cart-line input:checked').nth(turn).waitFor({ state: 'attached' });
    }
    const ms = median(times.slice(WARM_UP));
    report(`A tap after ${weeks} weeks`, `${ms.toFixed(0)} ms`, `${TARGET_MS} ms`, ms <= TARGET_MS);
    await context.close();
  }
} finally {
  await browser.close();
  await relay.stop();
}
process.exit(0);
