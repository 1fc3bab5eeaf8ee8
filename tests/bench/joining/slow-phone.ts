import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { Browser, BrowserContextOptions } from '@playwright/test';

const ROUND_TRIP_MS = 150;
const BYTES_A_MS = { down: 200, up: 94 };
const CHUNK_BYTES = 4096;

/** A loopback proxy at 1.6 Mb/s down and 750 kb/s up, shared by all its connections, sockets too. */
export async function slowLine(url: string) {
  const { hostname, port } = new URL(url);
  const freeAt = { down: 0, up: 0 };
  const bytes = { pages: 0, sockets: 0 };
  const sockets = new Set<Socket>();

  function carry(from: Socket, to: Socket, way: 'down' | 'up', notBefore: number) {
    let arrived = Promise.resolve();
    const later = (size: number, arrive: () => void) => {
      const sent = Math.max(freeAt[way], performance.now()) + size / BYTES_A_MS[way];
      freeAt[way] = sent;
      const due = Math.max(sent, notBefore) + ROUND_TRIP_MS / 2;
      const timer = new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      arrived = arrived.then(() => timer).then(arrive);
    };
    from.on('data', (data: Buffer) => {
      for (let at = 0; at < data.length; at += CHUNK_BYTES) {
        const chunk = data.subarray(at, at + CHUNK_BYTES);
        later(chunk.length, () => to.write(chunk));
      }
    });
    from.on('close', () => later(0, () => to.end()));
    from.on('error', () => {});
    sockets.add(from.setNoDelay());
  }

  const server = createServer((phone) => {
    const far = connect(Number(port), hostname);
    // TCP's handshake takes a round trip before the first byte leaves.
    carry(phone, far, 'up', performance.now() + ROUND_TRIP_MS);
    carry(far, phone, 'down', 0);
    let isSocket = false;
    far.on('data', (data: Buffer) => {
      isSocket ||= data.toString('latin1', 0, 12) === 'HTTP/1.1 101';
      bytes[isSocket ? 'sockets' : 'pages'] += data.length;
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** What has been sent to the phone. */
    bytes,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** A phone's page with an empty cache. */
export async function openPhone(browser: Browser, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return {
    page,
    devtools,
    slowDown: () => devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 }),
    async busyMs() {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
    },
  };
}
