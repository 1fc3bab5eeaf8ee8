import 'fake-indexeddb/auto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { browserStorage } from '@parley/client/storage/browser-host.ts';
import { openDiskHost } from '@parley/client/storage/disk-host.ts';
import type { Host } from '@parley/client/sync/channel.ts';
import { createMemoryNetwork } from '@parley/client/sync/memory-host.ts';
import { WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import { startServer } from '@parley/relay/server.ts';
import { readSettings } from '@parley/relay/settings.ts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createWire, memoryStorage, waitBriefly } from '../support/wire.ts';
import { enter, eventually, numbered, record } from './member.ts';

/** Gives the host of a named device. Asking for a name again restarts that device. */
type Devices = (name: string) => Promise<Host>;

function restartable<Saved>(
  createSaved: (name: string) => Saved,
  start: (name: string, saved: Saved) => Promise<Host & { close(): Promise<void> }>,
): Devices {
  const devices = new Map<string, { saved: Saved; host: { close(): Promise<void> } }>();
  onTestFinished(async () => {
    for (const { host } of devices.values()) await host.close();
  });
  return async (name) => {
    await devices.get(name)?.host.close();
    const saved = devices.get(name)?.saved ?? createSaved(name);
    const host = await start(name, saved);
    devices.set(name, { saved, host });
    return host;
  };
}

function onWire(flags: string[], createStorage: () => any) {
  const wire = createWire({ flags });
  return restartable(createStorage, async (name, storage) => wire.addDevice(name, storage));
}

const SETUPS: Record<string, () => Promise<Devices>> = {
  async 'in memory'() {
    const network = createMemoryNetwork();
    return restartable(network.addHost, async (_, host) => ({
      ...host,
      close: async () => host.restart(),
    }));
  },
  'on IndexedDB': async () => onWire([], () => browserStorage(crypto.randomUUID())),
  'with no keeper': async () => onWire(['--keeper', 'off'], memoryStorage),
  async 'on disk, through real sockets'() {
    const folder = mkdtempSync(join(tmpdir(), 'parley-hosts-'));
    const settings = readSettings(['--port', '0', '--data', folder]);
    const server = await startServer(settings, () => {});
    onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));
    return restartable(
      (name) => join(folder, name),
      async (_, saved) => {
        const opened = await openDiskHost({
          folder: saved,
          relayUrl: server.url,
          wait: waitBriefly,
        });
        if (!opened.ok) throw new Error(opened.code);
        return opened.value;
      },
    );
  },
};

describe.each(Object.entries(SETUPS))('a host %s', (name, setUp) => {
  it('shows Ada her record as soon as it is saved, and Ben soon after', async () => {
    const device = await setUp();
    const [ada, ben] = [await enter(await device('ada')), await enter(await device('ben'))];
    await ada.write('vegan');
    expect(ada.seen).toEqual(['vegan']);
    await ben.sees('vegan');
    await ada.isInSync();
  });

  it('merges what both wrote offline, and gates each record once', async () => {
    const device = await setUp();
    const ada = await enter(await device('ada'), { connect: false });
    const ben = await enter(await device('ben'), { connect: false });
    await ada.write('vegan', 'both');
    await ben.write('step-free', 'both');
    await ben.write('both');
    expect(ada.status()).toMatchObject({ link: 'offline', unkept: 2 });

    ada.connect();
    ben.connect();
    for (const member of [ada, ben]) {
      await member.sees('vegan', 'step-free', 'both');
      await member.isInSync();
      expect(member.gated).toHaveLength(3);
    }
  });

  it('still has her records, her outbox and the count of unkept after a restart', async () => {
    const device = await setUp();
    const before = await enter(await device('ada'), { connect: false });
    await before.write('vegan');
    await before.addUnlinked([record('effect')]);

    const ada = await enter(await device('ada'), { connect: false });
    expect(ada.seen.toSorted()).toEqual(['effect', 'vegan']);
    expect(ada.status().unkept).toBe(2);
    expect(ada.outbox()).toEqual([record('effect')]);
    ada.connect();
    await (await enter(await device('ben'))).sees('effect', 'vegan');
    await ada.isInSync();
    expect(ada.outbox()).toEqual([]);

    const after = await enter(await device('ada'), { connect: false });
    expect([after.seen.length, ada.seen.length, after.status().unkept]).toEqual([2, 2, 0]);
  });

  if (!name.includes('no keeper'))
    it('lets Ben catch up after Ada has left', async () => {
      const device = await setUp();
      const ada = await enter(await device('ada'));
      await ada.write('vegan');
      await ada.isInSync();
      await ada.close();

      const ben = await enter(await device('ben'));
      await ben.isInSync();
      expect(ben.seen).toEqual(['vegan']);
      expect(ben.status().hasKeeper).toBe(true);
    });

  it('carries a room of many pages, with records of the largest size', async () => {
    const device = await setUp();
    const ada = await enter(await device('ada'), { connect: false });
    await ada.add([...numbered(2100), ...numbered(6, 'pack', WIRE_LIMITS.recordBytes)]);
    ada.connect();
    await (await enter(await device('ben'))).seesAll(2106);
    await ada.isInSync();
  });

  it('adds all or nothing', async () => {
    const ada = await enter(await (await setUp())('ada'));
    const oversized = record('large', WIRE_LIMITS.recordBytes + 1);
    for (const bad of [record('forged'), oversized, new Uint8Array()]) {
      expect(await ada.add([record('vegan'), bad])).toMatchObject({ code: 'bad_record' });
    }
    expect(ada.seen).toEqual([]);
  });

  it('sends nothing while disconnected', async () => {
    const device = await setUp();
    const [ada, ben] = [await enter(await device('ada')), await enter(await device('ben'))];
    await ada.isInSync();
    ada.disconnect();
    await ada.write('held back');
    await ben.write('marker');
    await (await enter(await device('cem'))).sees('marker');
    expect([ada.seen, ben.seen, ada.status().link]).toEqual([['held back'], ['marker'], 'offline']);
  });

  it('keeps addresses apart, and agrees with itself on one opened twice', async () => {
    const host = await (await setUp())('ada');
    const mailbox = await enter(host, { address: 'an-address-for-a-mailbox', sharesSocket: true });
    const [first, second] = [await enter(host), await enter(host)];
    await first.write('vegan');
    await second.sees('vegan');
    await eventually(() => expect(second.status().link).toBe('live'));
    expect(mailbox.seen).toEqual([]);
    await expect(enter(host, { address: 'short' })).rejects.toThrow('bad_address');
  });

  it('erases a room, and refuses to add to a closed one', async () => {
    const host = await (await setUp())('ada');
    const ada = await enter(host, { connect: false });
    await ada.write('vegan');
    await ada.erase();
    expect(await ada.add([record('late')])).toMatchObject({ code: 'channel_closed' });
    expect((await enter(host, { connect: false })).seen).toEqual([]);
  });

  it('has a vault whose updates cannot race, and outlive a restart', async () => {
    const device = await setUp();
    const { vault } = await device('ada');
    const count = () => vault.update('room/count', (old) => Number(old ?? 0) + 1);
    await Promise.all([count(), count(), count()]);
    await vault.update('room/__proto__', () => ({ key: Uint8Array.of(1, 2) }));
    await vault.update('rooms', () => 1);
    await vault.update('room/gone', () => 1);
    await vault.update('room/gone', () => undefined);

    const again = (await device('ada')).vault;
    expect(await again.names('room/')).toEqual(['room/__proto__', 'room/count']);
    expect(await again.get('room/count')).toBe(3);
    expect(await again.get('room/__proto__')).toEqual({ key: Uint8Array.of(1, 2) });
  });
});
