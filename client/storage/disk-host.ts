import { mkdir, statfs } from 'node:fs/promises';
import { resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { ClassicLevel } from 'classic-level';
import { WebSocket as NodeWebSocket } from 'ws';
import * as Y from 'yjs';
import type { Vault } from '../sync/channel.ts';
import { createSyncedHost, type SyncedHost } from '../sync/synced-host.ts';
import type { Wait } from '../sync/waiting.ts';
import { PLAIN, type Layout } from './layout.ts';
import type { Store, Waiting } from './storage.ts';
import { storeFailure, storeFull } from './store-failure.ts';

type Level = ClassicLevel<string, Uint8Array>;
/** Runs one write after another. */
type Writer = <Value>(write: () => Promise<Value>) => Promise<Value>;

interface Disk {
  readonly level: Level;
  readonly layout: Layout;
  readonly inTurn: Writer;
  /** Whether a write may take more of the disk. */
  hasSpace(): Promise<boolean>;
}

// The number is the version of the stored format.
const VAULT = '1/vault/';
const channelPrefix = (address: string): string => `1/channel/${address}/`;
const under = (prefix: string): { gte: string; lt: string } => ({
  gte: prefix,
  lt: `${prefix}\u{10ffff}`,
});

export interface DiskHostOptions {
  /** It holds keys, so it is made readable by its owner alone. */
  readonly folder: string;
  /** Any address on the relay, such as a room's link. */
  readonly relayUrl: string;
  readonly wait?: Wait;
  readonly layout?: Layout;
  /** Bytes of the disk that are left to other programs. */
  readonly leftFree?: number;
}

/** A device without a browser. One process at a time can have the folder. */
export async function openDiskHost(options: DiskHostOptions): Promise<Result<SyncedHost>> {
  const folder = resolve(options.folder);
  const opened = await openLevel(folder);
  if (!opened.ok) return opened;
  const level = opened.value;
  const { layout = PLAIN, leftFree } = options;
  const hasSpace = async (): Promise<boolean> =>
    !leftFree || statfs(folder).then(({ bavail, bsize }) => bavail * bsize >= leftFree);
  const { inTurn, close } = createWriter(level);
  const disk = { level, layout, inTurn, hasSpace };
  // y-websocket listens for the exit once for each room, and Node would warn of the eleventh.
  process.setMaxListeners(0);
  const host = createSyncedHost(
    {
      name: folder,
      vault: diskVault(disk),
      storeAt: (address) => diskStore(disk, channelPrefix(address)),
    },
    { url: options.relayUrl, WebSocket: NodeWebSocket as unknown as typeof WebSocket },
    options.wait,
  );
  return ok({ ...host, close: () => host.close().then(close) });
}

async function openLevel(folder: string): Promise<Result<Level>> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const level: Level = new ClassicLevel(folder, { valueEncoding: 'view', compression: false });
    await level.open();
    return ok(level);
  } catch (error) {
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return cause.code === 'LEVEL_LOCKED'
      ? refuse('store_in_use', say('Another Parley is using {folder}. Stop it first.', { folder }))
      : storeFailure(cause);
  }
}

function createWriter(level: Level): { inTurn: Writer; close(): Promise<void> } {
  let turn: Promise<unknown> = Promise.resolve();
  let hasFailed = false;
  let isClosed = false;
  const inTurn: Writer = (write) => {
    const done = turn.then(async () => {
      // What follows a failed write in LevelDB's log can be lost, so it is opened afresh first.
      // Never once it is closed, which would bring back a folder that was erased.
      if (hasFailed && !isClosed) await level.close().then(() => level.open());
      return write();
    });
    turn = done.then(
      () => (hasFailed = false),
      () => (hasFailed = true),
    );
    return done;
  };
  return { inTurn, close: () => inTurn(() => ((isClosed = true), level.close())) };
}

async function entriesOf({ level, layout }: Disk, group: string): Promise<[string, Uint8Array][]> {
  const stored = await level.iterator(under(layout.prefixOf(group))).all();
  return stored.map(([key, bytes]) => layout.unpack(group, key, bytes));
}

function diskVault(disk: Disk): Vault {
  const { level, layout, inTurn } = disk;
  async function get(name: string): Promise<unknown> {
    const key = layout.keyOf(VAULT, name);
    const stored = await level.get(key);
    return stored && structuredClone(deserialize(layout.unpack(VAULT, key, stored)[1]));
  }
  return {
    get,
    update: (name, change) =>
      inTurn(async () => {
        const value = change(await get(name));
        const key = layout.keyOf(VAULT, name);
        if (value === undefined) await level.del(key, { sync: true });
        else if (await disk.hasSpace())
          await level.put(key, layout.pack(VAULT, name, serialize(value)), { sync: true });
        else return storeFull();
        return ok(value);
      }).catch((error: NodeJS.ErrnoException) => {
        if (!error.code?.startsWith('LEVEL_')) throw error;
        return storeFailure(error.cause ?? error);
      }),
    names: async (prefix) =>
      (await entriesOf(disk, VAULT))
        .map(([name]) => name)
        .filter((name) => name.startsWith(prefix))
        .sort(),
  };
}

function diskStore(disk: Disk, prefix: string): Store {
  const { level, layout, inTurn } = disk;
  const [updates, marks] = [`${prefix}update/`, `${prefix}waiting/`];
  return {
    async load(document) {
      const saved = await entriesOf(disk, updates);
      document.transact(() => saved.forEach(([, update]) => Y.applyUpdate(document, update)));
      const waiting: Waiting = new Map();
      for (const [id, sealed] of await entriesOf(disk, marks))
        waiting.set(id, sealed.length === 0 || new Uint8Array(sealed));
      return waiting;
    },
    write: ({ update, waiting, settled }) =>
      inTurn(async () => {
        if (!(await disk.hasSpace())) throw new Error('No space left but what is kept free.');
        const batch = level.batch();
        const put = (group: string, name: string, value: Uint8Array): unknown =>
          batch.put(layout.keyOf(group, name), layout.pack(group, name, value));
        if (update) put(updates, crypto.randomUUID(), update);
        for (const [id, sealed] of waiting ?? [])
          put(marks, id, sealed === true ? new Uint8Array() : sealed);
        for (const id of settled ?? []) batch.del(layout.keyOf(marks, id));
        return batch.write({ sync: waiting !== undefined });
      }),
    close: async () => {},
    erase: () =>
      inTurn(async () => {
        for (const group of [updates, marks]) await level.clear(under(layout.prefixOf(group)));
      }),
  };
}
