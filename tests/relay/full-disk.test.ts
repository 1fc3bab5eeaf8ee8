import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { LEFT_FREE_BYTES as CONNECTOR_LEAVES } from '@parley/client/connector/limits.ts';
import { openDiskHost } from '@parley/client/storage/disk-host.ts';
import { LEFT_FREE_BYTES, RESERVE_BYTES } from '@parley/relay/keeper/disk-reserve.ts';
import { LevelStore } from '@parley/relay/keeper/level-store.ts';
import { storedName } from '@parley/relay/keeper/record-store.ts';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startRelay } from '../support/relay.ts';
import { unwrap } from '../support/replicas.ts';
import { lacksSmallDisk, mountSmallDisk } from '../support/small-disk.ts';
import { enter, eventually, record } from '../sync/member.ts';
import { call, serve } from './caller.ts';

const DAY = 86_400_000;
const RULES = { keepFor: 10 * DAY, records: 1000, bytes: 1e9 };
const megabyte = () => new Map([[randomBytes(32).toString('hex'), randomBytes(1e6)]]);

describe.skipIf(lacksSmallDisk('a full disk'))('a full disk', () => {
  it('that another program filled is still read, also after each restart', async () => {
    const disk = mountSmallDisk(128);
    const logging = `exec "$0" --import tsx relay/main.ts "$@" 2>> ${disk.folder}/log`;
    const relay = await startRelay(['--data', disk.folder], {
      command: ['sh', '-c', logging, process.execPath],
    });
    onTestFinished(() => relay.stop());
    const reserve = join(disk.folder, 'keeper/reserve');
    await eventually(() => expect(statSync(reserve).size).toBe(RESERVE_BYTES));
    const ada = await call(relay.url);
    expect(await ada.put([record('vegan', 100_000)])).toBe('kept');

    for (let restarts = 0; restarts < 3; restarts++) {
      if (restarts > 0) await relay.restart();
      disk.fill();
      expect(disk.freeBytes()).toBe(0);
      const ben = await call(relay.url);
      expect(await ben.put([record('refused')])).toBe('keeper_full');
      expect(await ben.list()).toEqual(['vegan']);
      expect((await fetch(`${relay.url}/readyz`)).status).toBe(200);
    }

    disk.free();
    const cem = await call(relay.url);
    await eventually(async () => expect(await cem.put([record('later')])).toBe('kept'));
    expect(await cem.list()).toEqual(['later', 'vegan']);
  }, 60_000);

  it('is not of the keeper’s making, and forgetting frees it but spares a room that was read', async () => {
    const disk = mountSmallDisk(128);
    const store = await LevelStore.open(disk.folder, RULES);
    onTestFinished(() => store.close());
    onTestFinished(() => void vi.useRealTimers());
    await store.forgetIdle();
    const rooms: string[] = [];
    const filling = async () => {
      for (;;) await store.put(rooms[rooms.push(storedName(`${rooms.length}`)) - 1], megabyte());
    };
    await expect(filling()).rejects.toThrow('No space left');
    expect(disk.freeBytes()).toBeGreaterThan(LEFT_FREE_BYTES / 4);

    disk.fill();
    vi.setSystemTime(Date.now() + 9 * DAY);
    await expect(store.touch(rooms[0])).rejects.toThrow('No space left');
    vi.setSystemTime(Date.now() + 2 * DAY);
    expect(await store.forgetIdle()).toBe(rooms.length - 2);
    expect(await store.list(rooms[0], '', '~', 9)).toHaveLength(1);
    expect(disk.freeBytes()).toBeGreaterThan(0.7e6 * rooms.length);
  });

  it('stops the connector before it stops the keeper', async () => {
    const disk = mountSmallDisk(165);
    const relay = await serve('--data', disk.folder);
    await eventually(() =>
      expect(statSync(join(disk.folder, 'keeper/reserve')).size).toBe(RESERVE_BYTES),
    );
    const where = { folder: join(disk.folder, 'connector'), relayUrl: relay.url };
    const host = unwrap(await openDiskHost({ ...where, leftFree: CONNECTOR_LEAVES }));
    onTestFinished(() => host.close());
    const channel = await enter(host, { connect: false });

    let outcome;
    while ((outcome = await channel.add([randomBytes(100_000)])).ok);
    expect(outcome).toMatchObject({ code: 'store_full' });
    expect(await host.vault.update('note', () => 'text')).toMatchObject({ code: 'store_full' });
    expect(disk.freeBytes()).toBeGreaterThan(LEFT_FREE_BYTES);
    expect(await (await call(relay.url)).put([record('vegan')])).toBe('kept');
  });
});
