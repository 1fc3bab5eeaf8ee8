import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readSettings } from '@parley/relay/settings.ts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startRelay } from '../support/relay.ts';
import { eventually, numbered, record, ROOM } from '../sync/member.ts';
import { call, scratchFolder, serve } from './caller.ts';

async function startProcess(...options: Parameters<typeof startRelay>) {
  const relay = await startRelay(...options);
  onTestFinished(() => relay.stop());
  return relay;
}

describe('settings', () => {
  it('come from flags, then variables, then safe defaults', () => {
    const variables = {
      PORT: '1',
      HOST: '',
      PARLEY_PUBLIC_URL: 'https://Example.org/',
      PARLEY_KEEPER: 'OFF',
    };
    expect(readSettings(['--port=2'], variables)).toMatchObject({
      port: 2,
      host: '127.0.0.1',
      publicUrl: 'https://example.org',
      keeper: false,
    });
  });

  it.each([
    [['--port', 'eighty'], '--port (PORT) must be a whole number from 0 to 65535.'],
    [['--public-url', 'example.org'], 'must be an address that starts with https:// or http://'],
    [['--public-url', 'https://example.org/parley'], 'must be an address with no path'],
    [['--prot', '1'], "Unknown option '--prot'"],
  ])('name what is wrong with %s', (flags, message) => {
    expect(() => readSettings(flags)).toThrow(message);
  });

  it('explain a port or a folder that is taken', async () => {
    const data = scratchFolder();
    const { url } = await serve('--data', data);
    await expect(serve('--port', new URL(url).port)).rejects.toThrow('it is in use');
    await expect(serve('--data', data)).rejects.toThrow('another relay is using it');
  });
});

describe('over HTTP, the relay', () => {
  it('serves the page compressed and cached, with a strict policy, and nothing outside it', async () => {
    const app = join(scratchFolder(), 'app');
    mkdirSync(join(app, 'assets'), { recursive: true });
    writeFileSync(join(app, 'index.html'), 'page');
    writeFileSync(join(app, 'assets/a.js'), 'code');
    writeFileSync(join(app, 'assets/a.js.gz'), gzipSync('code'));
    writeFileSync(join(app, '../secret.txt'), 'secret');
    const { url } = await serve('--app', app);

    const page = await fetch(`${url}/any/screen`);
    expect(await page.text()).toBe('page');
    expect(Object.fromEntries(page.headers)).toMatchObject({
      'cache-control': 'no-cache',
      'referrer-policy': 'strict-origin',
      'content-security-policy': expect.stringContaining("script-src 'self' 'wasm-unsafe-eval';"),
    });
    const again = await fetch(url, { headers: { 'If-None-Match': page.headers.get('etag')! } });
    expect(again.status).toBe(304);

    const code = await fetch(`${url}/assets/a.js`);
    expect(await code.text()).toBe('code');
    expect(code.headers.get('content-encoding')).toBe('gzip');
    expect(code.headers.get('cache-control')).toContain('immutable');
    for (const path of ['/assets/old.js', '/..%2fsecret.txt']) {
      expect((await fetch(url + path)).status).toBe(404);
    }
  });

  it('gives every link the same preview, with a picture at the public address', async () => {
    const { url } = await serve('--public-url', 'https://parley.example.org', '--app', 'dist/app');
    const [start, join] = await Promise.all(
      ['/', '/join'].map(async (path) => (await fetch(url + path)).text()),
    );
    expect(join).toBe(start);
    expect(join).toContain('property="og:image" content="https://parley.example.org/preview.png"');
    expect((await fetch(`${url}/preview.png`)).headers.get('Content-Type')).toBe('image/png');
  });

  it('tells the page its public address, and shows metrics only to the inside', async () => {
    const { url } = await serve('--public-url', 'https://parley.example.org');
    expect(await (await fetch(`${url}/config.json`)).json()).toMatchObject({
      publicUrl: 'https://parley.example.org',
    });
    const [ada] = [await call(url), await call(url)];
    await ada.put(numbered(3));
    const metrics = await (await fetch(`${url}/metrics`)).text();
    for (const line of ['connections 2', 'rooms 1', 'deliveries_total 1', 'kept_records_total 3']) {
      expect(metrics).toContain(`\nparley_${line}\n`);
    }
    const proxied = await fetch(`${url}/metrics`, {
      headers: { 'X-Forwarded-For': '203.0.113.1' },
    });
    expect(proxied.status).toBe(404);
  });
});

describe('a relay process', () => {
  it('loses nothing it acknowledged when killed, stops cleanly, and writes no address', async () => {
    const relay = await startProcess();
    await (await call(relay.url)).put([record('vegan')]);
    await relay.restart();
    const ben = await call(relay.url);
    expect(await ben.list()).toEqual(['vegan']);

    expect(await relay.kill('SIGTERM')).toBe(0);
    expect(await ben.closed).toBe('1012');
    expect(JSON.parse(relay.output().trim().split('\n').at(-1)!)).toMatchObject({
      event: 'stopped',
    });
    const folder = join(relay.data, 'keeper');
    const written = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
    expect([relay.output(), ...written].join()).not.toContain(ROOM);
  });

  it('reports a full disk, acknowledges only what it stored, and recovers', async () => {
    // A cap on the size of its files makes writes fail as a full disk does.
    const capped = 'ulimit -f 2048 && exec "$0" --import tsx relay/main.ts "$@"';
    const relay = await startProcess([], { command: ['sh', '-c', capped, process.execPath] });
    const kept: string[] = [];
    const store = async () => {
      const address = randomBytes(16).toString('hex');
      const outcome = await (await call(relay.url, { address })).put([record(address, 100_000)]);
      if (outcome === 'kept') kept.push(address);
      return outcome;
    };
    let outcome;
    while ((outcome = await store()) === 'kept');
    expect(outcome).toBe('keeper_full');
    await eventually(() => expect(relay.output()).toContain('"event":"keeper_full"'));

    // Opened afresh, the store starts a new file, which has room again.
    await eventually(async () => expect((await fetch(`${relay.url}/readyz`)).status).toBe(200));
    expect(await store()).toBe('kept');
    await relay.restart();
    for (const address of kept) {
      expect(await (await call(relay.url, { address })).list()).toEqual([address]);
    }
  });
});
