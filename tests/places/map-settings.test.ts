import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { securityHeaders } from '@parley/relay/http/page-policy.ts';
import { startServer } from '@parley/relay/server.ts';
import { readSettings } from '@parley/relay/settings.ts';

const policyOf = (...flags) => securityHeaders(readSettings(flags)).get('Content-Security-Policy');

test('the page may reach the services that the operator names, and none that is off', () => {
  expect(policyOf()).toMatch(/connect-src [^;]*photon\.komoot\.io [^;]*overpass-api\.de;/);
  const own = [
    '--photon-url',
    'OFF',
    '--overpass-url',
    'https://maps.test/q',
    '--tiles-url',
    'off',
  ];
  expect(policyOf(...own).match(/https:[^ ;]+/g)).toEqual(['https://maps.test']);
  expect(() => policyOf('--tiles-url', 'tiles')).toThrow('--tiles-url');
});

test("an operator's PMTiles file is served by ranges, and any other file is refused", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'parley-map-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, '100% town.pmtiles');
  const flags = ['--port', '0', '--keeper', 'off', '--app', folder, '--pmtiles', file];
  const start = () => startServer(readSettings(flags), () => {});
  await expect(start()).rejects.toThrow('must be a PMTiles file');

  writeFileSync(file, 'PMTiles and the rest');
  const server = await start();
  onTestFinished(() => server.close());
  const { services } = await (await fetch(`${server.url}/config.json`)).json();
  const range = (bytes) =>
    fetch(server.url + services.pmtiles, { headers: { range: `bytes=${bytes}` } });
  const part = await range('8-10');
  expect([part.status, await part.text()]).toEqual([206, 'and']);
  expect((await range('99-100')).status).toBe(416);
});
