// Installs Parley outside the checkout, from `npm pack` and from a git URL, and uses both
// commands. It takes minutes and needs the registry, so CI runs it as a step of its own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { connectorAt } from '@parley/client/connector/asking.ts';
import { serverAt } from '@parley/client/sync/ask-server.ts';
import { startRelay } from '../support/relay.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'parley-packaging-'));
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_user_agent)/.test(name),
  ),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function packed() {
  run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
  );
}

/** The sources as they are now, committed or not, with nothing installed or built. */
function inGit() {
  const copy = join(scratch, 'repository');
  const leftOut = ['.git', 'node_modules', 'dist', '.parley-data', 'test-results'];
  cpSync(root, copy, { recursive: true, filter: (path) => !leftOut.includes(basename(path)) });
  run(copy, 'git', 'init', '--quiet');
  run(copy, 'git', 'add', '--all');
  run(
    copy,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '-qm',
    'All',
  );
  return `git+${pathToFileURL(copy)}`;
}

async function servesTheWholeApp(command: string) {
  const relay = await startRelay(['--app', '', '--connector'], { command: [command] });
  try {
    const get = async (path: string) => {
      const response = await fetch(new URL(path, relay.url));
      assert.equal(response.status, 200, path);
      return response.text();
    };
    await get('/healthz');
    const connector = connectorAt(serverAt(relay.url), { origin: relay.url, zone: 'UTC' });
    assert.ok((await connector.makeAddress()).ok);
    const script = /<script type="module"[^>]* src="\/([^"]+)"/.exec(await get('/'))![1];
    const files = [...(await get('/service-worker.js')).matchAll(/"url":"([^"]+)"/g)].map(
      ([, path]) => path,
    );
    assert.ok(files.includes(script) && files.some((path) => path.endsWith('.pack')));
    for (const path of files) await get(path);
  } finally {
    await relay.stop();
  }
}

function readsAFile(folder: string, command: string) {
  const cafe = {
    type: 'node',
    id: 1,
    lat: 60,
    lon: 25,
    tags: { amenity: 'cafe', name: 'Invented' },
  };
  writeFileSync(join(folder, 'places.json'), JSON.stringify({ elements: [cafe] }));
  assert.equal(JSON.parse(run(folder, command, 'read', 'places.json', '--json')).total, 1);
}

try {
  for (const source of [packed, inGit]) {
    const folder = join(scratch, source.name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', source());
    await servesTheWholeApp(join(folder, 'node_modules/.bin/parley-relay'));
    readsAFile(folder, join(folder, 'node_modules/.bin/parley'));
    assert.ok(readdirSync(join(folder, 'node_modules/parley/dist/node')).includes('helsinki.pack'));
    console.log(`Both commands work when installed: ${source.name}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
