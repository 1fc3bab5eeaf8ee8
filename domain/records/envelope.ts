import { toBase64UrlEncoded } from 'lib0/buffer';
import type * as v from 'valibot';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import type { RecordId } from './ids.ts';
import { isSignedBy, SIGNATURE_BYTES, type Signer } from './ed25519.ts';
import { sha256 } from './keys.ts';
import { decodePlain, encodePlain, isPlain, MAX_NESTING } from './plain-value.ts';

/** The version of the signed records that this code writes, and the newest that it can judge. */
export const FORMAT_VERSION = 2;
export const MAX_CONTENT_BYTES = 100 * 1024;

/** The first byte of what is signed, so that no signature can pass for one of another sort. */
export const Sort = { record: 1, slot: 2, keptPart: 3, bundle: 4 } as const;
type Sort = (typeof Sort)[keyof typeof Sort];

export interface Envelope<Content> {
  /** The hash of what was signed, without the signatures. */
  readonly id: RecordId;
  readonly content: Content;
}

export function checkContent(content: readonly unknown[]): Result<void> {
  if (!content.every((part) => isPlain(part))) {
    const values = { levels: MAX_NESTING };
    const message = say('A change holds plain values only, at most {levels} levels deep.', values);
    return refuse('record_not_plain', message);
  }
  if (encodePlain(content).length > MAX_CONTENT_BYTES)
    return refuse('record_too_large', say('That is over 100 kB, too much for one change.'));
  return ok(undefined);
}

/** Lays out: the sort, the content, each signature, and the number of signatures. */
export async function signEnvelope(
  sort: Sort,
  content: unknown,
  signers: readonly Signer[],
): Promise<Uint8Array> {
  const encoded = encodePlain(content);
  const bytes = new Uint8Array(encoded.length + signers.length * SIGNATURE_BYTES + 2);
  bytes[0] = sort;
  bytes.set(encoded, 1);
  const message = bytes.subarray(0, 1 + encoded.length);
  for (const [at, signer] of signers.entries())
    bytes.set(await signer.sign(message), message.length + at * SIGNATURE_BYTES);
  bytes[bytes.length - 1] = signers.length;
  return bytes;
}

/** Gives the content only if it fits the schema and all whom it names have signed. */
export async function readEnvelope<Content>(
  sort: Sort,
  bytes: Uint8Array,
  schema: v.GenericSchema<unknown, Content>,
  signersOf: (content: Content) => readonly string[],
): Promise<Envelope<Content> | undefined> {
  const count = bytes.at(-1) ?? 0;
  const end = bytes.length - 1 - count * SIGNATURE_BYTES;
  if (bytes[0] !== sort || end < 2) return undefined;
  const message = bytes.subarray(0, end);
  const content = decodePlain(schema, message.subarray(1));
  if (content === undefined) return undefined;
  const signers = signersOf(content);
  if (signers.length !== count) return undefined;

  const signatureAt = (at: number): Uint8Array =>
    bytes.subarray(end + at * SIGNATURE_BYTES, end + (at + 1) * SIGNATURE_BYTES);
  const [hash, ...verdicts] = await Promise.all([
    sha256(message),
    ...signers.map((signer, at) => isSignedBy(signer, signatureAt(at), message)),
  ]);
  if (verdicts.includes(false)) return undefined;
  return { id: toBase64UrlEncoded(hash) as RecordId, content };
}
