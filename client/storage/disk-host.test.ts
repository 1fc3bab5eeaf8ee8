import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../tests/relay/caller.ts';
import { unwrap } from '../../tests/support/replicas.ts';
import { openDiskHost } from './disk-host.ts';

// No channel is opened, so it is never dialled.
const open = (folder) => openDiskHost({ folder, relayUrl: 'http://127.0.0.1' });

it('keeps its folder to its owner, and to one process at a time', async () => {
  const folder = join(scratchFolder(), 'agent');
  const first = unwrap(await open(folder));
  expect(statSync(folder).mode & 0o077).toBe(0);
  expect(await open(folder)).toMatchObject({ code: 'store_in_use' });
  await first.close();
  await unwrap(await open(folder)).close();
});

it('says so if it cannot have the folder', async () => {
  const file = join(scratchFolder(), 'a file');
  writeFileSync(file, '');
  expect(await open(file)).toMatchObject({ code: 'store_refused' });
});

it('brings back no erased folder for writes that come after closing', async () => {
  const folder = join(scratchFolder(), 'agent');
  const { vault, close } = unwrap(await open(folder));
  await close();
  rmSync(folder, { recursive: true });
  for (const name of ['first', 'second'])
    expect(await vault.update(name, () => true)).toMatchObject({ ok: false });
  expect(existsSync(folder)).toBe(false);
});
