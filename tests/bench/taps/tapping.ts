import { setTimeout as pause } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { openPhone } from '../joining/slow-phone.ts';
import type { TappedKind } from './kinds.ts';

const LOOK_EVERY_MS = 150;
/** Asking how busy the thread is takes a little of it. */
const IDLE_MS = 3;
/** A signed record is longer, and a sign of life shorter. */
const RECORD_BYTES = 200;

/** A phone that has joined the room by this link. */
export async function joinedPhone(browser: Browser, link: string) {
  const phone = await openPhone(browser);
  const { page } = phone;
  let recordsSent = 0;
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => (recordsSent += Number(payload.length > RECORD_BYTES))),
  );
  await page.goto(link);
  await page.locator('input[autocomplete=given-name]').fill('Zoe');
  await page.locator('form button', { hasText: /^Join$/ }).click();
  await page.getByText('Saved here and on the server').waitFor({ state: 'attached' });

  /** The main thread's time so far, once it has nothing left to do. */
  async function busyMsAtRest() {
    for (let before = await phone.busyMs(); ;) {
      await pause(LOOK_EVERY_MS);
      const now = await phone.busyMs();
      if (now - before < IDLE_MS) return now;
      before = now;
    }
  }

  /** Brings the turn's target into view. What it gives taps it, and gives the main thread's time. */
  async function aim(kind: TappedKind, turn: number) {
    const target = await kind.reach(page, turn);
    await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await target.boundingBox();
    const before = await busyMsAtRest();
    return async () => {
      const [sent, giveUpAt] = [recordsSent, Date.now() + 30_000];
      // By the mouse alone, so that none of the driver's own searching is counted.
      await page.mouse.click(x + width / 2, y + height / 2);
      while (recordsSent === sent) {
        if (Date.now() > giveUpAt) throw new Error(`A tap in ${kind.name} sent nothing.`);
        await pause(20);
      }
      return (await busyMsAtRest()) - before;
    };
  }

  return { ...phone, aim };
}
