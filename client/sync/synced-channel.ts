import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import type { Frame } from '@parley/domain/wire/frames.ts';
import { equalFlat } from 'lib0/object';
import type { Storage } from '../storage/storage.ts';
import type { Channel, ChannelOptions, ChannelStatus } from './channel.ts';
import { Connection } from './connection.ts';
import { Exchange } from './exchange.ts';
import { Inventory } from './inventory.ts';
import { createRoomSocket } from './provider.ts';
import { SavedRecords } from './saved-records.ts';
import { serverRefusal } from './server-refusal.ts';
import type { Network } from './socket.ts';
import type { Wait } from './waiting.ts';

interface HostParts {
  readonly storage: Storage;
  readonly network: Network;
  /** For channels that share a socket. */
  readonly shared: Connection;
  readonly wait: Wait;
  readonly waitToLeave: Wait;
}

/** A channel, with what its host needs of it. */
export interface SyncedChannel {
  readonly channel: Channel;
  readonly address: string;
  readonly inventory: Inventory;
  readonly connection: Connection;
}

/** Joins what is saved at an address to the socket that syncs it. */
export async function openSyncedChannel(
  options: ChannelOptions,
  { storage, network, shared, wait, waitToLeave }: HostParts,
  onClose: (closed: SyncedChannel) => void,
): Promise<Result<SyncedChannel>> {
  const { address } = options;
  let isOpen = false;
  /** How to leave each connection that it has joined. */
  const joined = new Map<Connection, () => void>();
  /** The one that the exchange runs on. */
  let via: Connection | undefined;
  let exchange: Exchange | undefined;
  let link: ChannelStatus['link'] = 'offline';
  let hello: Frame<'hello'> | undefined;
  let refusal: Refusal | undefined;
  let status: ChannelStatus = { link, unkept: 0 };

  const savedRecords = new SavedRecords(storage, address, {
    gate: (sealed) => options.gate(sealed),
    onRecords: (sealed) => options.onRecords(sealed),
    onStatus: publishStatus,
    onOutbox: () => exchange?.sendOutbox(),
    onAdded: (records, fitsOneFrame) =>
      void exchange?.sendNew(records, fitsOneFrame && via !== shared),
  });
  const inventory = new Inventory(savedRecords);
  const loaded = await savedRecords.load();
  if (!loaded.ok) return savedRecords.close('keep').then(() => loaded);

  const own = options.sharesSocket
    ? undefined
    : createRoomSocket(network, address, savedRecords.document, () => inventory.declinedClients());
  if (own) savedRecords.quietOrigin = own.provider;
  const home = own ? new Connection(own.dial, wait) : shared;

  function connect(): void {
    if (!isOpen || joined.size > 0) return;
    // A joiner has just read the room's key on the shared socket. Fetching the room there spares
    // the round trips of a new socket, which takes over afterwards.
    const isEmpty = savedRecords.records.size + savedRecords.unkept === 0;
    join(isEmpty && shared.hello?.hasKeeper ? shared : home);
  }

  function join(connection: Connection): void {
    if (joined.has(connection)) return;
    const leaving = connection.join(address, {
      onOpen: (greeting) => startExchange(connection, greeting),
      onFrame: (frame) => via === connection && exchange?.receive(frame),
      onClose(reason) {
        if (connection !== home) {
          leave(connection);
          join(home);
        }
        if (via === connection) endExchange();
        setRefusal(serverRefusal(reason));
      },
    });
    joined.set(connection, leaving);
  }

  function leave(connection: Connection): void {
    joined.get(connection)?.();
    joined.delete(connection);
  }

  function startExchange(connection: Connection, greeting: Frame<'hello'>): void {
    exchange?.end();
    if (connection !== shared) leave(shared);
    [via, hello] = [connection, greeting];
    const onRefusal = (reason = ''): void => {
      // Whatever the shared socket was refused, the room's own may be allowed.
      if (reason) join(home);
      setRefusal(serverRefusal(reason));
    };
    const parts = { address, savedRecords, inventory, connection, wait, waitToLeave, onRefusal };
    exchange = new Exchange(parts, greeting.hasKeeper, () => {
      join(home);
      setLink('live');
    });
    exchange.start(connection !== shared);
    if (link === 'offline') setLink('catching-up');
  }

  function disconnect(): void {
    for (const connection of joined.keys()) leave(connection);
    if (own) home.close();
    endExchange();
  }

  function endExchange(): void {
    exchange?.end();
    exchange = via = undefined;
    setLink('offline');
  }

  function setLink(latest: typeof link): void {
    link = latest;
    publishStatus();
  }

  function setRefusal(latest: Refusal | undefined): void {
    if (latest?.code !== refusal?.code) refusal = latest;
    publishStatus();
  }

  function publishStatus(): void {
    const latest: ChannelStatus = {
      link,
      hasKeeper: hello?.hasKeeper,
      unkept: savedRecords.unkept,
      keptForDays: hello?.hasKeeper ? hello.keptForDays : undefined,
      trouble: savedRecords.trouble ?? refusal,
    };
    if (equalFlat(latest, status)) return;
    status = latest;
    if (isOpen) options.onStatus();
  }

  async function close(then: 'keep' | 'erase'): Promise<void> {
    isOpen = false;
    onClose(synced);
    disconnect();
    own?.provider.destroy();
    await savedRecords.close(then);
  }

  const channel: Channel = {
    add: (sealed) => savedRecords.add(sealed, 'document'),
    addUnlinked: (sealed) => savedRecords.add(sealed, 'outbox'),
    outbox: () => [...savedRecords.outbox().values()],
    status: () => status,
    connect,
    disconnect,
    close: () => close('keep'),
    erase: () => close('erase'),
  };
  const synced = { channel, address, inventory, connection: home };
  publishStatus();
  isOpen = true;
  return ok(synced);
}
