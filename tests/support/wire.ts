import { createMemoryVault } from '@parley/client/storage/memory-vault.ts';
import type { Change, Storage } from '@parley/client/storage/storage.ts';
import { createSyncedHost } from '@parley/client/sync/synced-host.ts';
import { waitInRealTime, type Wait } from '@parley/client/sync/waiting.ts';
import { splitAddress } from '@parley/domain/wire/addressed.ts';
import {
  decodeFrame,
  encodeFrame,
  SUBPROTOCOL,
  SYNC_PATH,
  type Frame,
} from '@parley/domain/wire/frames.ts';
import { KEEPER_LIMITS } from '@parley/domain/wire/limits.ts';
import { Clients } from '@parley/relay/forwarding/clients.ts';
import { Relay } from '@parley/relay/forwarding/relay.ts';
import { byHash, Peer } from '@parley/relay/forwarding/peer.ts';
import { PACED_BYTES } from '@parley/relay/http/socket-carrier.ts';
import { Keeper } from '@parley/relay/keeper/keeper.ts';
import type { RecordStore } from '@parley/relay/keeper/record-store.ts';
import { readSettings } from '@parley/relay/settings.ts';
import { setIfUndefined } from 'lib0/map';
import * as Y from 'yjs';

// y-websocket listens for the exit once for each room.
process.setMaxListeners(0);

/** Pauses pass fifty times as fast. Time-outs only five times, so a busy machine sets off few. */
export const waitBriefly: Wait = (least, most, action) => {
  const speed = least === most ? 5 : 50;
  return waitInRealTime(least / speed, most / speed, action);
};

export interface Passage {
  readonly device: string;
  readonly to: 'relay' | 'device';
  readonly address: string;
  readonly frame: Frame;
  /** Without the address that goes before it on a shared socket. */
  readonly bytes: Uint8Array;
}

/** Decides when, and how often, a frame arrives. */
type Carry = (frame: Frame | undefined, deliver: () => void) => void;

export const recordsFrame = (records: Uint8Array[]) =>
  encodeFrame({ type: 'records', records: byHash(records) });

/** The real channel and the real relay logic in one process, on a wire that a test can tamper with. */
export function createWire({ flags = [] as string[], wait = waitBriefly } = {}) {
  const settings = readSettings(flags);
  const store = memoryRecordStore();
  const relay = new Relay(settings, settings.keeper ? new Keeper(store, () => {}) : undefined);
  const clients = new Clients(settings);

  const wire = {
    store,
    /** Every frame that was sent, lost ones too. */
    passages: [] as Passage[],
    /** Replace it to lose frames. */
    loses: (_passage: Passage) => false,
    addDevice,
  };

  function addDevice(
    device: string,
    storage: Storage = memoryStorage(),
    carry: Carry = (_, deliver) => deliver(),
  ) {
    const sockets = new Set<WireSocket>();
    let isOnline = true;

    /** As much of a WebSocket as y-websocket and the shared socket use. */
    class WireSocket {
      readonly OPEN = 1;
      readyState = 0;
      onopen?: () => void;
      onmessage?: (event: { data: ArrayBuffer }) => void;
      onclose?: (event: { code: number; reason: string }) => void;
      #peer: Peer;
      #unread = 0;

      constructor(url: string, protocols: string[] = []) {
        const address = new URL(url).pathname.split('/')[3];
        const send = (message: Uint8Array) =>
          this.#pass('device', message, () =>
            this.onmessage?.({ data: new Uint8Array(message).buffer }),
          );
        const sendPaced = async (message: Uint8Array) => {
          send(message);
          if ((this.#unread += message.length) < PACED_BYTES) return;
          await new Promise((resolve) => wait(100, 200, resolve as () => void));
          this.#unread = 0;
        };
        const carrier = { send, sendPaced, dismiss: (why: string) => this.cut(why) };
        const isMirror = !protocols.includes(SUBPROTOCOL);
        this.#peer = new Peer(carrier, clients.at(device), address, isMirror);
        sockets.add(this);
        setImmediate(() => {
          if (!isOnline || this.readyState !== 0) return this.cut();
          this.readyState = this.OPEN;
          relay.greet(this.#peer);
          this.onopen?.();
        });
      }

      send(message: Uint8Array) {
        this.#pass('relay', message, () => relay.receive(this.#peer, message));
      }

      /** What was sent before still arrives. */
      close() {
        this.readyState = 2;
        setImmediate(() => this.cut());
      }

      cut(reason = '') {
        if (!sockets.delete(this)) return;
        this.readyState = 3;
        relay.part(this.#peer);
        setImmediate(() => this.onclose?.({ code: 1006, reason }));
      }

      #pass(to: Passage['to'], message: Uint8Array, arrive: () => void) {
        const own = this.#peer.address;
        const [address, bytes] = own ? [own, message] : (splitAddress(message) ?? ['', message]);
        const passage = { device, to, address, bytes, frame: decodeFrame(bytes)! };
        wire.passages.push(passage);
        if (wire.loses(passage)) return;
        carry(passage.frame, () => setImmediate(() => sockets.has(this) && arrive()));
      }
    }

    const network = { url: 'http://127.0.0.1', WebSocket: WireSocket as any };
    const host = createSyncedHost(storage, network, wait);
    return {
      ...host,
      network,
      /** A socket that knows the address, and sends what it likes. */
      dial: (address: string) =>
        new WireSocket(`ws://127.0.0.1${SYNC_PATH}/${address}`, [SUBPROTOCOL]),
      setOnline(online: boolean) {
        isOnline = online;
        if (online) host.connection.nudge();
        else for (const socket of sockets) socket.cut();
      },
    };
  }
  return wire;
}

/** Give two devices the same one, and they are two tabs, or one device before and after a restart. */
export function memoryStorage() {
  const logs = new Map<string, Change[]>();
  const storage = {
    isFull: false,
    name: crypto.randomUUID(),
    vault: createMemoryVault((): boolean => storage.isFull),
    logs,
    storeAt: (address: string) => ({
      async load(document: Y.Doc) {
        const marks = new Map();
        document.transact(() => {
          for (const { update, waiting, settled } of logs.get(address) ?? []) {
            if (update) Y.applyUpdate(document, update);
            for (const [id, sealed] of waiting ?? []) marks.set(id, sealed);
            for (const id of settled ?? []) marks.delete(id);
          }
        });
        return marks;
      },
      async write(change: Change) {
        if (storage.isFull) throw new DOMException('Full', 'QuotaExceededError');
        setIfUndefined(logs, address, (): Change[] => []).push(structuredClone(change));
      },
      close: async () => {},
      erase: async () => void logs.delete(address),
    }),
  };
  return storage;
}

function memoryRecordStore() {
  const rooms = new Map<string, Map<string, Uint8Array>>();
  let writes = 0;
  const store = {
    rooms,
    /** While it is set, writes throw it. */
    failure: undefined as Error | undefined,
    async put(room, records) {
      if (store.failure) throw store.failure;
      const held = setIfUndefined(rooms, room, () => new Map());
      if (held.size + records.size > KEEPER_LIMITS.records) return false;
      for (const [id, record] of records) held.set(id, record);
      writes++;
      return true;
    },
    version: async (room) => (rooms.has(room) ? `${writes}:${rooms.get(room)!.size}` : undefined),
    list: async (room, after, upTo, limit) =>
      [...(rooms.get(room) ?? [])]
        .filter(([id]) => id > after && id <= upTo)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .slice(0, limit)
        .map(([id, { length }]) => ({ id, size: length })),
    read: async (room, ids) => ids.flatMap((id) => rooms.get(room)?.get(id) ?? []),
    touch: async () => {},
    isReady: () => true,
    close: async () => {},
  } satisfies RecordStore & Record<string, unknown>;
  return store;
}
