// An unchanged y-websocket client, which knows nothing of Parley but an address.
import { hash } from 'node:crypto';
import { openDiskHost } from '../storage/disk-host.ts';
import { clientOf } from '@parley/domain/wire/sealed-id.ts';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import * as Y from 'yjs';
import { WebsocketProvider } from 'y-websocket';
import { scratchFolder, serve } from '../../tests/relay/caller.ts';
import { unwrap } from '../../tests/support/replicas.ts';
import { waitBriefly } from '../../tests/support/wire.ts';
import { enter, eventually, labelOf, numbered, record, ROOM } from '../../tests/sync/member.ts';

const idOf = (label: string) => hash('sha256', record(label));

function mirror(url: string, document = new Y.Doc()) {
  const provider = new WebsocketProvider(`${url.replace('http', 'ws')}/sync/2`, ROOM, document, {
    WebSocketPolyfill: WebSocket as any,
    // Or the mirrors of one process would talk to each other.
    disableBc: true,
  });
  onTestFinished(() => (provider.destroy(), document.destroy()));
  const records = document.getMap<Uint8Array>('records');
  const labels = () => [...records.values()].map(labelOf).sort();
  return {
    provider,
    document,
    records,
    synced: () => new Promise((resolve) => provider.once('sync', () => resolve(records.size))),
    holds: (...expected: string[]) => eventually(() => expect(labels()).toEqual(expected.sort())),
  };
}

async function device(relayUrl: string, options = {}) {
  const host = unwrap(await openDiskHost({ folder: scratchFolder(), relayUrl, wait: waitBriefly }));
  onTestFinished(() => host.close());
  return enter(host, options);
}

describe.each(['on', 'off'])('a stock y-websocket client, with the keeper %s', (keeper) => {
  it('has the whole room once it is synced, follows it, and is sent nothing strange', async () => {
    const complaints = vi.spyOn(console, 'error');
    const { url } = await serve('--keeper', keeper);
    const ada = await device(url);
    const written = [...numbered(2100), ...numbered(4, 'pack', 128 * 1024)];
    await ada.add(written);
    await (await device(url)).seesAll(written.length);
    await ada.isInSync();

    const backup = mirror(url);
    expect(await backup.synced()).toBe(written.length);
    await ada.write('vegan');
    await ada.addUnlinked([record('effect')]);
    await backup.holds(...written.map(labelOf), 'vegan', 'effect');
    for (const [id, sealed] of backup.records) expect(id).toBe(hash('sha256', sealed));
    expect(complaints).not.toHaveBeenCalled();
  });

  it('gets what a member who comes later wrote offline', async () => {
    const { url } = await serve('--keeper', keeper);
    const backup = mirror(url);
    await backup.synced();
    const ada = await device(url, { connect: false });
    await ada.write('vegan');
    ada.connect();
    await backup.holds('vegan');
  });

  it('cannot delete, overwrite or shadow a record, for members or for other mirrors', async () => {
    const { url } = await serve('--keeper', keeper);
    const ada = await device(url);
    await ada.write('deleted', 'overwritten');
    const [backup, rogue] = [mirror(url), mirror(url)];
    for (const each of [backup, rogue]) await each.holds('deleted', 'overwritten');

    rogue.records.delete(idOf('deleted'));
    rogue.records.set(idOf('overwritten'), record('forged over'));
    // It takes the key and the Yjs client of a record that is yet to come.
    const { clientID } = rogue.document;
    rogue.document.clientID = clientOf(idOf('shadowed'));
    rogue.records.set(idOf('shadowed'), record('forged shadow'));
    rogue.document.clientID = clientID;
    rogue.document.getText('records of another kind').insert(0, 'noise');
    await eventually(() => expect(ada.gated).toContain('forged shadow'));
    await ada.write('shadowed');

    const labels = ['deleted', 'overwritten', 'shadowed'];
    await ada.sees(...labels);
    await (await device(url)).sees(...labels);
    for (const { records } of [backup, mirror(url)]) {
      for (const label of labels)
        await eventually(() => expect(records.get(idOf(label))).toEqual(record(label)));
    }
  });

  it('hears no other client’s awareness, but enough to stay connected', async () => {
    const { url } = await serve('--keeper', keeper);
    const [first, second] = [mirror(url), mirror(url)];
    await Promise.all([first.synced(), second.synced()]);
    const answered = new Promise((resolve) =>
      first.provider.ws.addEventListener('message', resolve),
    );
    first.provider.awareness.setLocalState({ name: 'Mallory' });
    await answered;
    await (await device(url)).write('vegan');
    await second.holds('vegan');
    expect(second.provider.awareness.getStates().size).toBe(1);
  });
});

it('a backup refills an empty server, as the manual says', async () => {
  const [lost, fresh] = [await serve(), await serve()];
  await (await device(lost.url)).write('vegan', 'step-free');
  const backup = mirror(lost.url);
  await backup.holds('vegan', 'step-free');

  const refill = mirror(fresh.url);
  await refill.synced();
  for (const [id, sealed] of backup.records) refill.records.set(id, sealed);
  await (await device(fresh.url)).sees('vegan', 'step-free');
});
