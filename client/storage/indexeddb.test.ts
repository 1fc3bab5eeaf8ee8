import 'fake-indexeddb/auto';
import { hash } from 'node:crypto';
import { forceCloseDatabase } from 'fake-indexeddb';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { IndexeddbPersistence, storeState } from 'y-indexeddb';
import * as Y from 'yjs';
import { createWire } from '../../tests/support/wire.ts';
import { enter, eventually, labelOf, record, ROOM } from '../../tests/sync/member.ts';
import { recordsIn, updateAdding } from '../sync/document.ts';
import { browserStorage } from './browser-host.ts';
import { resultOf } from './database.ts';

afterEach(() => void vi.restoreAllMocks());

const idOf = (label: string) => hash('sha256', record(label));

function setUp() {
  const [wire, name] = [createWire(), crypto.randomUUID()];
  const opens = vi.spyOn(indexedDB, 'open');
  return {
    wire,
    opens,
    database: `${name}/${ROOM}`,
    tab: () => wire.addDevice('ada', browserStorage(name)),
    connections: (): IDBDatabase[] => opens.mock.results.map(({ value }) => value.result),
  };
}

async function inStore(name: string, store: string, work: (store: IDBObjectStore) => IDBRequest) {
  const database = await resultOf(indexedDB.open(name));
  const request = work(database.transaction(store, 'readwrite').objectStore(store));
  return resultOf(request).finally(() => database.close());
}

describe('the journal', () => {
  it('lets plain y-indexeddb keep the document, and empties once a load has found it', async () => {
    const { tab, database } = setUp();
    const ada = await enter(tab());
    await ada.write('vegan', 'step-free');
    await ada.isInSync();
    await ada.close();

    const plain = await new IndexeddbPersistence(database, new Y.Doc()).whenSynced;
    expect([...recordsIn(plain.doc).values()].map(labelOf).sort()).toEqual(['step-free', 'vegan']);
    await plain.destroy();
    expect(await inStore(database, 'custom', (store) => store.count())).toBe(1);
    await (await enter(tab())).close();
    expect(await inStore(database, 'custom', (store) => store.count())).toBe(0);
  });

  it('puts back what y-indexeddb lost without a word, as often as it does', async () => {
    const { tab, database } = setUp();
    const ada = await enter(tab(), { connect: false });
    await ada.write('vegan');
    await ada.close();
    for (let loss = 0; loss < 2; loss++) {
      await inStore(database, 'updates', (store) => store.clear());
      const again = await enter(tab(), { connect: false });
      expect([again.seen, again.status().unkept]).toEqual([['vegan'], 1]);
      await again.close();
    }
  });

  it('opens a room that was stored before there was one, with its outbox', async () => {
    const { tab, database, wire } = setUp();
    const old = await new IndexeddbPersistence(database, new Y.Doc()).whenSynced;
    const records = new Map(['kept', 'unsent'].map((label) => [idOf(label), record(label)]));
    Y.applyUpdate(old.doc, updateAdding(records, old.doc));
    await old.set(idOf('unsent'), true as any);
    await old.set(idOf('effect'), record('effect') as any);
    await old.destroy();

    const ada = await enter(tab(), { connect: false });
    expect([ada.status().unkept, ada.outbox()]).toEqual([2, [record('effect')]]);
    ada.connect();
    await (await enter(wire.addDevice('ben'))).sees('kept', 'unsent', 'effect');
  });

  it('shows a record that compacting brings in before the tab that saved it has spoken', async () => {
    const { tab, database } = setUp();
    const listens = vi.spyOn(IndexeddbPersistence.prototype, 'on');
    const ada = await enter(tab(), { connect: false });
    const update = updateAdding(new Map([[idOf('vegan'), record('vegan')]]), new Y.Doc());
    await inStore(database, 'updates', (store) => store.add(update));
    await storeState(listens.mock.contexts[0] as IndexeddbPersistence);
    await ada.sees('vegan');
  });
});

describe.each([
  ['says so', (connection) => forceCloseDatabase(connection)],
  ['says nothing', (connection) => connection.close()],
])('when the browser severs every connection and %s', (_, sever) => {
  it('a room goes on saving what is written here, elsewhere and in another tab', async () => {
    const { tab, wire, connections } = setUp();
    const [ada, ben] = [await enter(tab()), await enter(wire.addDevice('ben'))];
    const other = await enter(tab(), { connect: false });
    await ada.write('before');
    await ada.isInSync();
    connections().forEach(sever);

    await other.write('other tab');
    await ada.write('after');
    await ben.write('from Ben');
    const all = ['before', 'after', 'other tab', 'from Ben'];
    for (const member of [ada, ben, other]) await member.sees(...all);
    await eventually(() => expect(ada.status()).toMatchObject({ unkept: 0, trouble: undefined }));
    await Promise.all([ada.close(), other.close()]);
    await (await enter(tab(), { connect: false })).sees(...all);
  });

  it('the vault still knows its rooms, though the first tries to reopen it fail', async () => {
    const { tab, connections, opens } = setUp();
    const { vault } = tab();
    await vault.update('room/a', () => 1);
    connections().forEach(sever);
    const lost = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
    opens.mockImplementationOnce(lost).mockImplementationOnce(lost);
    expect(await Promise.all([vault.get('room/a'), vault.names('room/')])).toEqual([1, ['room/a']]);
    expect(await vault.update('room/a', (old) => Number(old) + 1)).toMatchObject({ value: 2 });
  });
});

it('a vault that stays broken is not passed off as empty, unlike one that was never allowed', async () => {
  const { tab, opens } = setUp();
  const failWith = (name: string) =>
    opens.mockImplementation(() => {
      throw new DOMException('No.', name);
    });
  failWith('UnknownError');
  await expect(tab().vault.get('room/a')).rejects.toThrow('No.');
  failWith('SecurityError');
  expect(await tab().vault.names('room/')).toEqual([]);
  expect(await tab().vault.update('room/a', () => 1)).toMatchObject({ code: 'store_refused' });
});

it('a room that another tab erased is not brought back by a late write', async () => {
  const { tab, database } = setUp();
  const [first, second] = [
    await enter(tab(), { connect: false }),
    await enter(tab(), { connect: false }),
  ];
  await first.erase();
  expect(await second.add([record('late')])).toMatchObject({ ok: false });
  expect((await indexedDB.databases()).map(({ name }) => name)).not.toContain(database);
});
