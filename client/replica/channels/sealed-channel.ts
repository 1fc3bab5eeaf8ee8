import type { RoomId } from '@parley/domain/records/ids.ts';
import { nonceOf, type SealingKey } from '@parley/domain/records/sealing.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { Channel, ChannelStatus, Host } from '../../sync/channel.ts';
import { isKeyHeld } from '../saved-room.ts';

/** Enough to keep WebCrypto busy, without holding a whole room in flight. */
const OPENED_AT_ONCE = 256;

interface Plaintext {
  readonly bytes: Uint8Array;
}

export interface SealedChannelOptions<Item> {
  readonly key: SealingKey;
  readonly sharesSocket?: boolean;
  /** Sees what comes to the gate first, and can turn all of it away unread. */
  screen?(sealed: readonly Uint8Array[]): Promise<boolean>;
  read(plaintext: Uint8Array): Promise<Item | undefined>;
  onItems(items: readonly Item[]): void;
  onStatus(): void;
}

/** A channel as the holder of its key sees it: plaintext in, and only what verifies out. */
export interface SealedChannel<Item> extends Pick<Channel, 'close'> {
  readonly key: SealingKey;
  readonly usage: { readonly bytes: number };
  add(items: readonly (Item & Plaintext)[], how?: 'add' | 'addUnlinked'): Promise<Result<void>>;
  outbox(): Promise<Item[]>;
  status(): ChannelStatus;
  /** Whether the keeper has acknowledged all but the outbox. */
  isKept(): boolean;
  setConnected(isConnected: boolean): void;
  /** It only closes while a room holds its key, other than the one that is `leaving` this device. */
  erase(leaving?: RoomId): Promise<void>;
}

export async function openSealedChannel<Item>(
  host: Host,
  { key, sharesSocket, screen, read, onItems, onStatus }: SealedChannelOptions<Item>,
): Promise<Result<SealedChannel<Item>>> {
  const sealedHere = new WeakMap<Uint8Array, Item>();
  /** Between the gate and the store, by nonce. */
  const admitted = new Map<string, Item>();
  const usage = { bytes: 0 };
  let wantsLink = false;

  const open = (sealed: Uint8Array): Promise<Item | undefined> =>
    key.open(sealed).then((plaintext) => plaintext && read(plaintext));

  async function admit(sealed: Uint8Array): Promise<boolean> {
    const item = sealedHere.get(sealed) ?? (await open(sealed));
    if (item) admitted.set(nonceOf(sealed), item);
    return item !== undefined;
  }

  function take(sealed: Uint8Array): Item[] {
    const nonce = nonceOf(sealed);
    const item = admitted.get(nonce);
    if (!item) return [];
    admitted.delete(nonce);
    usage.bytes += sealed.length;
    return [item];
  }

  const opened = await host.openChannel({
    address: key.address,
    sharesSocket,
    gate: async (sealed) =>
      !screen || (await screen(sealed)) ? mapInBatches(sealed, admit) : sealed.map(() => false),
    onRecords: (sealed) => onItems(sealed.flatMap(take)),
    onStatus,
  });
  if (!opened.ok) return opened;
  const channel = opened.value;

  return ok({
    key,
    usage,
    async add(items, how = 'add') {
      const sealed = await mapInBatches(items, (item) => key.seal(item.bytes));
      sealed.forEach((bytes, at) => sealedHere.set(bytes, items[at]!));
      return channel[how](sealed);
    },
    outbox: async () => (await mapInBatches(channel.outbox(), open)).flatMap((item) => item ?? []),
    status: () => channel.status(),
    isKept: () => channel.status().unkept <= channel.outbox().length,
    setConnected(isConnected) {
      if (isConnected === wantsLink) return;
      wantsLink = isConnected;
      if (isConnected) channel.connect();
      else channel.disconnect();
    },
    close: () => channel.close(),
    async erase(leaving) {
      await channel[(await isKeyHeld(host.vault, key, leaving)) ? 'close' : 'erase']();
    },
  });
}

export async function mapInBatches<From, To>(
  values: readonly From[],
  work: (value: From) => Promise<To>,
): Promise<To[]> {
  const results: To[] = [];
  for (let at = 0; at < values.length; at += OPENED_AT_ONCE)
    results.push(...(await Promise.all(values.slice(at, at + OPENED_AT_ONCE).map(work))));
  return results;
}
