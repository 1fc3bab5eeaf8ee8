import { ok, type Result } from '@parley/domain/result.ts';
import { sealedId } from '@parley/domain/wire/sealed-id.ts';
import type { Host } from '../../sync/channel.ts';
import {
  mapInBatches,
  openSealedChannel,
  type SealedChannel,
  type SealedChannelOptions,
} from '../channels/sealed-channel.ts';

/** A mailbox gets one small letter for each key. Past either of these, it is flooded. */
const MOST_LETTERS = 256;
const MOST_BYTES = 1024 * 1024;

export interface LetterChannel<Item> extends SealedChannel<Item> {
  isFlooded(): boolean;
  /** Its reader turns to the spare mailboxes from here on, and so before any writer does. */
  isHalfFull(): boolean;
}

/** Former members know a mailbox's address. One that they flood is hung up on, not fetched whole. */
export async function openLetterChannel<Item>(
  host: Host,
  options: SealedChannelOptions<Item>,
): Promise<Result<LetterChannel<Item>>> {
  const offered = new Set<string>();
  let bytes = 0;
  let channel: SealedChannel<Item> | undefined;
  const fullness = (): number => Math.max(offered.size / MOST_LETTERS, bytes / MOST_BYTES);
  const isFlooded = (): boolean => fullness() > 1;

  async function screen(sealed: readonly Uint8Array[]): Promise<boolean> {
    for (const [at, id] of (await mapInBatches(sealed, sealedId)).entries()) {
      if (!offered.has(id)) bytes += sealed[at]!.length;
      offered.add(id);
    }
    if (isFlooded()) channel?.setConnected(false);
    options.onStatus();
    return !isFlooded();
  }

  const opened = await openSealedChannel(host, { ...options, sharesSocket: true, screen });
  if (!opened.ok) return opened;
  channel = opened.value;
  return ok({ ...channel, isFlooded, isHalfFull: () => fullness() > 0.5 });
}
