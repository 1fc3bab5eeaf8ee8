/**
 * The main thread's work for each kind's commonest tap, in Chromium with its CPU slowed 4×, through
 * the built app and a relay. It is all that the thread does from the tap until the change has been
 * sent and the page is at rest again, as the median of the taps. Each kind is measured at its usual
 * size and at ten times that, the latter beside the released main.
 * `KINDS=cart,crew` runs only those.
 */
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { lacks } from '../support/shared-data.ts';
import { type Build, releasedBuild, serve, thisBuild } from './joining/builds.ts';
import { median, report } from './measure.ts';
import { KINDS, roomOf, type TappedKind } from './taps/kinds.ts';
import { joinedPhone } from './taps/tapping.ts';

const [TAPS, WARM_UP] = [5, 1];
const TARGET_MS = 100;

const kinds = KINDS.filter(({ name }) => process.env.KINDS?.includes(name) ?? true).filter(
  ({ name }) => name !== 'place' || !lacks('taps in a place'),
);
const args = launchOptions.args.filter((flag) => !flag.includes('WebMCP'));
const browser = await chromium.launch({ ...launchOptions, args });

async function measure(build: Build, kind: TappedKind, scale: number) {
  const room = await roomOf(build, kind, scale);
  const relay = await serve(build, [room.held]);
  try {
    const phone = await joinedPhone(browser, `${relay.url}/join#${room.fragment}`);
    await phone.slowDown();
    const times = [];
    for (let turn = 0; turn < WARM_UP + TAPS; turn++) {
      const tap = await phone.aim(kind, turn);
      times.push(await tap());
    }
    await phone.page.context().close();
    return Math.round(median(times.slice(WARM_UP)));
  } finally {
    await relay.stop();
  }
}

for (const kind of kinds) {
  const usual = await measure(thisBuild(), kind, 1);
  const tenfold = await measure(thisBuild(), kind, 10);
  const released = kind.notReleased
    ? `not beside the released, where ${kind.notReleased}`
    : `released ${await measure(releasedBuild(), kind, 10)} ms`;
  report(
    `In ${kind.name}, ${kind.tap}`,
    `${tenfold} ms with ${kind.sizes[1]}, ${released}; ${usual} ms with ${kind.sizes[0]}`,
    `${TARGET_MS} ms`,
    tenfold <= TARGET_MS,
  );
}
await browser.close();
process.exit(0);
