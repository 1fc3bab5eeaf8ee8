import { ok, type Result } from '@parley/domain/result.ts';
import { ADDRESS_PATTERN } from '@parley/domain/wire/limits.ts';
import type { Storage } from '../storage/storage.ts';
import { badAddress } from './bad-input.ts';
import type { Channel, ChannelOptions, Host } from './channel.ts';
import { Connection } from './connection.ts';
import { askForNews } from './news.ts';
import { dialSharedSocket } from './shared-socket.ts';
import type { Network } from './socket.ts';
import { openSyncedChannel, type SyncedChannel } from './synced-channel.ts';
import { waitInRealTime, type Wait } from './waiting.ts';

export interface SyncedHost extends Host {
  /** All of its sockets at once. */
  readonly connection: Pick<Connection, 'nudge' | 'drop' | 'close'>;
  /** Of what each channel that has caught up holds, by address. */
  digests(): Promise<Record<string, string>>;
  /** Whether others hold anything else at an address than what had this digest. */
  hasNews(address: string, digest: string): Promise<boolean>;
  /** Closes every channel, and every socket. */
  close(): Promise<void>;
}

/** The real host, on whichever storage and network it is given. */
export function createSyncedHost(
  storage: Storage,
  network: Network,
  wait: Wait = waitInRealTime,
  waitToLeave: Wait = wait,
): SyncedHost {
  const shared = new Connection(dialSharedSocket(network), wait);
  const channels = new Set<SyncedChannel>();
  const connections = (): Connection[] => [
    ...new Set([shared, ...[...channels].map(({ connection }) => connection)]),
  ];

  async function openChannel(options: ChannelOptions): Promise<Result<Channel>> {
    if (!ADDRESS_PATTERN.test(options.address)) return badAddress();
    const parts = { storage, network, shared, wait, waitToLeave };
    const opened = await openSyncedChannel(options, parts, (closed) => channels.delete(closed));
    if (!opened.ok) return opened;
    channels.add(opened.value);
    return ok(opened.value.channel);
  }

  return {
    vault: storage.vault,
    connection: {
      nudge: () => connections().forEach((each) => each.nudge()),
      drop: () => connections().forEach((each) => each.drop()),
      close: () => connections().forEach((each) => each.close()),
    },
    openChannel,
    async digests() {
      const live = [...channels].filter(({ channel }) => channel.status().link === 'live');
      const each = live.map(async ({ address, inventory }) => [address, await inventory.digest()]);
      return Object.fromEntries(await Promise.all(each));
    },
    hasNews: (address, digest) => askForNews(shared, wait, address, digest),
    async close() {
      await Promise.all([...channels].map(({ channel }) => channel.close()));
      shared.close();
    },
  };
}
