// From one person's tap to another's repainted map, on all of Berlin, through the built app and
// relay with its keeper. Ada sets "wheelchair" aside and restores it, by turns. The clock starts at
// her click event, and stops after the frame in which Ben's dots are painted.
//
// The peer takes turns with it, in the same two pages: a click sends 512 bytes through a bare `ws`
// loop, and the clock stops after the receiver's next frame. Long tasks are watched in both pages.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Locator, type Page } from '@playwright/test';
import { WebSocketServer } from 'ws';
import { chooseFile, finishSetUp, startSetUp } from '../browser/support/places.ts';
import { button, inviteLink, join, needRow, sheet, stateNeed } from '../browser/support/room.ts';
import { launchOptions } from '../support/chromium.ts';
import { startRelay } from '../support/relay.ts';
import { lacks, sharedData } from '../support/shared-data.ts';
import { median, report } from './measure.ts';

const [ROUNDS, WARM_UP] = [16, 2];

/** As text, because tsx would add helpers to a function that the page does not have. */
const INSTRUMENTS = `
  const now = () => performance.timeOrigin + performance.now();
  const stopAfterFrame = () => requestAnimationFrame(() => setTimeout(() => window.stopClock?.(now())));
  addEventListener('click', (event) => (window.tappedAt = performance.timeOrigin + event.timeStamp), true);

  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...image) {
    if (this.canvas.closest?.('.leaflet-shadow-pane')) stopAfterFrame();
    return putImageData.apply(this, image);
  };
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });

  window.addPeer = (url) => {
    const socket = new WebSocket(url);
    socket.onmessage = stopAfterFrame;
    const button = Object.assign(document.createElement('button'), { textContent: 'Bare message' });
    button.onclick = () => socket.send(new Uint8Array(512));
    document.querySelector('dialog')?.append(button);
    return new Promise((resolve) => (socket.onopen = () => resolve()));
  };`;

async function time(sender: Page, target: Locator, receiver: Page) {
  // Lets the last round's acknowledgement pass, and lands anywhere within a frame.
  await pause(300 + randomInt(17));
  await receiver.evaluate(
    'void (window.stopped = new Promise((resolve) => (window.stopClock = resolve)))',
  );
  await target.click();
  return (await receiver.evaluate<number>('stopped')) - (await sender.evaluate<number>('tappedAt'));
}

if (!lacks('tap to repaint')) {
  const relay = await startRelay([], { command: [process.execPath, 'dist/node/parley-relay.js'] });
  const bare = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  bare.on('connection', (socket) =>
    socket.on('message', (message) =>
      bare.clients.forEach((other) => other !== socket && other.send(message)),
    ),
  );
  await once(bare, 'listening');
  const args = launchOptions.args.filter((flag) => !flag.includes('WebMCP'));
  const browser = await chromium.launch({ ...launchOptions, args });

  try {
    const [ada, ben] = await Promise.all(
      [1, 2].map(async () => {
        const page = await browser.newPage({
          baseURL: relay.url,
          locale: 'en-GB',
          viewport: { width: 390, height: 844 },
          serviceWorkers: 'block',
          bypassCSP: true,
        });
        await page.addInitScript(`{${INSTRUMENTS}}`);
        return page;
      }),
    );
    await startSetUp(ada, 'Ada', 'A file');
    await chooseFile(
      ada,
      'berlin.json.gz',
      readFileSync(sharedData('places/berlin-all.overpass.json.gz')),
    );
    await sheet(ada).getByText('12,094 places').waitFor();
    await finishSetUp(ada);
    await join(ben, await inviteLink(ada), 'Ben');
    await stateNeed(ada, 'wheelchair');
    await needRow(ben, /wheelchair/i).waitFor();

    const toggle = button(sheet(ada), /^(Set aside|Restore)$/);
    const times = { parley: [] as number[], bare: [] as number[] };
    const peerUrl = `ws://127.0.0.1:${(bare.address() as AddressInfo).port}`;
    await needRow(ada, /wheelchair/i).click();
    await toggle.waitFor();
    for (const page of [ada, ben]) await page.evaluate(`addPeer('${peerUrl}')`);
    for (let round = -WARM_UP; round < ROUNDS; round++) {
      if (round === 0) for (const page of [ada, ben]) await page.evaluate('longTasks.length = 0');
      const peer = await time(ada, button(ada, 'Bare message'), ben);
      const own = await time(ada, toggle, ben);
      if (round < 0) continue;
      times.bare.push(peer);
      times.parley.push(own);
    }

    const [own, peer] = [median(times.parley), median(times.bare)];
    const measured = `${own.toFixed(0)} ms against ${peer.toFixed(0)} ms, ${(own / peer).toFixed(1)}×`;
    console.log(`       From a tap to another’s repaint, against a bare message: ${measured}`);
    const long = (
      await Promise.all([ada, ben].map((page) => page.evaluate<number[]>('longTasks')))
    ).flat();
    const longest = long.length > 0 ? `, the longest ${Math.max(...long).toFixed(0)} ms` : '';
    report(
      'Main-thread tasks over 50 ms',
      `${long.length} in ${ROUNDS} taps${longest}`,
      'none',
      long.length === 0,
    );
  } finally {
    await browser.close();
    bare.close();
    await relay.stop();
  }
}
