import { toBase64UrlEncoded } from 'lib0/buffer';
import nacl from 'tweetnacl';
import type { KeyId } from './ids.ts';
import { derive, keyedHash } from './keys.ts';

/**
 * Every sealed record has one of these sizes, so that its length says little. There is none
 * between 1 and 2 kB, so all ordinary slots look alike.
 */
export const SEALED_SIZES: readonly number[] = [
  0.5, 0.75, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 40, 48, 56, 64, 80, 96, 128,
].map((kilobytes) => kilobytes * 1024);

const NONCE_BYTES = nacl.secretbox.nonceLength;
const OVERHEAD = NONCE_BYTES + nacl.secretbox.overheadLength;
const PADDING_MARK = 0x80;

export const MAX_PLAINTEXT_BYTES = SEALED_SIZES.at(-1)! - OVERHEAD - 1;

/** A secret, with the address and the fingerprint that follow from it. */
export interface SealingKey {
  readonly secret: Uint8Array;
  readonly id: KeyId;
  readonly address: string;
  /** The same plaintext always gives the same bytes, so a record sealed twice is stored once. */
  seal(plaintext: Uint8Array, sizes?: readonly number[]): Promise<Uint8Array>;
  open(sealed: Uint8Array): Promise<Uint8Array | undefined>;
}

export function sealedSizeOf(plaintext: Uint8Array, sizes = SEALED_SIZES): number {
  const size = sizes.find((candidate) => plaintext.length + OVERHEAD < candidate);
  if (size === undefined) throw new RangeError('The plaintext is too long to seal.');
  return size;
}

/** Among sealed records that open, no two contents share a nonce. */
export function nonceOf(sealed: Uint8Array): string {
  return toBase64UrlEncoded(sealed.subarray(0, NONCE_BYTES));
}

export async function sealingKeyOf(secret: Uint8Array): Promise<SealingKey> {
  const [cipherKey, hash, id, address] = await Promise.all([
    derive(secret, 'sealing'),
    derive(secret, 'nonce').then(keyedHash),
    derive(secret, 'fingerprint').then(toBase64UrlEncoded),
    derive(secret, 'address').then(toBase64UrlEncoded),
  ]);
  const nonceFor = async (padded: Uint8Array): Promise<Uint8Array> =>
    (await hash(padded)).subarray(0, NONCE_BYTES);

  return {
    secret,
    id: id as KeyId,
    address,
    async seal(plaintext, sizes) {
      const sealed = new Uint8Array(sealedSizeOf(plaintext, sizes));
      const padded = new Uint8Array(sealed.length - OVERHEAD);
      padded.set(plaintext);
      padded[plaintext.length] = PADDING_MARK;
      const nonce = await nonceFor(padded);
      sealed.set(nonce);
      sealed.set(nacl.secretbox(padded, nonce, cipherKey), NONCE_BYTES);
      return sealed;
    },
    async open(sealed) {
      if (sealed.length <= OVERHEAD || sealed.length > SEALED_SIZES.at(-1)!) return undefined;
      const nonce = sealed.subarray(0, NONCE_BYTES);
      const padded = nacl.secretbox.open(sealed.subarray(NONCE_BYTES), nonce, cipherKey);
      if (!padded || !nacl.verify(nonce, await nonceFor(padded))) return undefined;
      const end = padded.lastIndexOf(PADDING_MARK);
      return end < 0 ? undefined : padded.slice(0, end);
    },
  };
}
