import { toHexString } from 'lib0/buffer';
import { encodeUtf8 } from 'lib0/string';

/** The SHA-256 of a record's sealed bytes, in hex: its name to those who cannot open it. */
export type SealedId = string;

export type Records = ReadonlyMap<SealedId, Uint8Array>;

/** How many Yjs client ids can be cut from one id. */
export const ID_PARTS = 4;

/**
 * A record's Yjs client: the first 53 bits of its id. A later `part` gives other bits, which tell
 * apart two records that were made to share a client.
 */
export function clientOf(id: SealedId, part = 0): number {
  const digits = (from: number, to: number): number =>
    parseInt(id.slice(14 * part + from, 14 * part + to), 16);
  return digits(0, 13) * 2 + (digits(13, 14) >> 3);
}

export async function sealedId(sealed: Uint8Array): Promise<SealedId> {
  const hash = await crypto.subtle.digest('SHA-256', sealed as Uint8Array<ArrayBuffer>);
  return toHexString(new Uint8Array(hash));
}

/** Equal only for equal sets. The ids must be in ascending order. */
export function digestOf(ids: readonly SealedId[]): Promise<string> {
  return sealedId(encodeUtf8(ids.join('')));
}
