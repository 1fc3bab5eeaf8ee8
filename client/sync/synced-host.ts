import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import type { Frame } from '@parley/domain/wire/frames.ts';
import { ADDRESS_PATTERN } from '@parley/domain/wire/limits.ts';
import { equalFlat } from 'lib0/object';
import type { Storage } from '../storage/storage.ts';
import { badAddress } from './bad-input.ts';
import type { Channel, ChannelOptions, ChannelStatus, Host } from './channel.ts';
import { Connection } from './connection.ts';
import type { Exchange } from './exchange.ts';
import { SavedRecords } from './saved-records.ts';
import { Inventory } from './inventory.ts';
import { askForNews } from './news.ts';
import { createProvider } from './provider.ts';
import { serverRefusal } from './server-refusal.ts';
import type { Dial } from './socket.ts';
import { waitInRealTime, type Wait } from './waiting.ts';

export interface SyncedHost extends Host {
  readonly connection: Connection;
  /** Of what each channel that has caught up holds, by address. */
  digests(): Promise<Record<string, string>>;
  /** Whether others hold anything else at an address than what had this digest. */
  hasNews(address: string, digest: string): Promise<boolean>;
  /** Closes every channel, and the socket. */
  close(): Promise<void>;
}

/** The real host, on whichever storage and socket it is given. */
export function createSyncedHost(
  storage: Storage,
  dial: Dial,
  wait: Wait = waitInRealTime,
  waitToLeave: Wait = wait,
): SyncedHost {
  const connection = new Connection(dial, wait);
  const channels = new Map<Channel, { address: string; inventory: Inventory }>();

  async function openChannel(options: ChannelOptions): Promise<Result<Channel>> {
    const { address } = options;
    if (!ADDRESS_PATTERN.test(address)) return badAddress();
    let exchange: Exchange | undefined;
    let hello: Frame<'hello'> | undefined;
    let refusal: Refusal | undefined;
    let status: ChannelStatus = { link: 'offline', unkept: 0 };

    const savedRecords = new SavedRecords(storage, address, {
      gate: (sealed) => options.gate(sealed),
      onRecords: (sealed) => options.onRecords(sealed),
      onStatus: publishStatus,
      onOutbox: () => exchange?.sendOutbox(),
    });
    const inventory = new Inventory(savedRecords.records);
    const provider = createProvider({
      address,
      savedRecords,
      inventory,
      connection,
      wait,
      waitToLeave,
      onExchange: (...opened) => ([exchange, hello] = opened),
      onRefusal: (reason) => setRefusal(reason && serverRefusal(reason)),
      onDismissed: (reason) => setRefusal(serverRefusal(reason)),
    });
    provider.on('status', publishStatus);
    provider.on('sync', publishStatus);

    function setRefusal(latest: Refusal | undefined): void {
      if (latest?.code !== refusal?.code) refusal = latest;
      publishStatus();
    }

    function publishStatus(): void {
      const latest: ChannelStatus = {
        link: !provider.wsconnected ? 'offline' : provider.synced ? 'live' : 'catching-up',
        hasKeeper: hello?.hasKeeper,
        unkept: savedRecords.unkept,
        keptForDays: hello?.hasKeeper ? hello.keptForDays : undefined,
        trouble: savedRecords.trouble ?? refusal,
      };
      if (equalFlat(latest, status)) return;
      status = latest;
      if (channels.has(channel)) options.onStatus();
    }

    async function close(then: 'keep' | 'erase'): Promise<void> {
      channels.delete(channel);
      provider.destroy();
      await savedRecords.close(then);
    }

    const channel: Channel = {
      add: (sealed) => savedRecords.add(sealed, 'document'),
      addUnlinked: (sealed) => savedRecords.add(sealed, 'outbox'),
      outbox: () => [...savedRecords.outbox().values()],
      status: () => status,
      connect: () => void (channels.has(channel) && provider.connect()),
      disconnect: () => provider.disconnect(),
      close: () => close('keep'),
      erase: () => close('erase'),
    };

    const loaded = await savedRecords.load();
    if (!loaded.ok) return channel.close().then(() => loaded);
    publishStatus();
    channels.set(channel, { address, inventory });
    return ok(channel);
  }

  return {
    vault: storage.vault,
    connection,
    openChannel,
    async digests() {
      const live = [...channels].filter(([channel]) => channel.status().link === 'live');
      const each = live.map(async ([, { address, inventory }]) => [
        address,
        await inventory.digest(),
      ]);
      return Object.fromEntries(await Promise.all(each));
    },
    hasNews: (address, digest) => askForNews(connection, wait, address, digest),
    async close() {
      await Promise.all([...channels.keys()].map((channel) => channel.close()));
      connection.close();
    },
  };
}
