import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer';
import { decodeUtf8, encodeUtf8 } from 'lib0/string';
import * as v from 'valibot';
import { isSignedBy } from './ed25519.ts';
import { sha256 } from './keys.ts';
import { unshared } from './unshared.ts';
import { bytesSchema } from './plain-value.ts';

/** By COSE number, most wanted first: ES256, EdDSA and RS256. */
export const PASSKEY_ALGORITHMS = new Map<number, Algorithm & Record<string, string>>([
  [-7, { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' }],
  [-8, { name: 'Ed25519' }],
  [-257, { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' }],
]);

/** What a SubjectPublicKeyInfo puts before an Ed25519 key (RFC 8410). */
const ED25519_PREFIX = [48, 42, 48, 5, 6, 3, 43, 101, 112, 3, 33, 0];
const FLAGS_AT = 32;
const PRESENT_AND_VERIFIED = 0b101;

const proofSchema = v.object({
  algorithm: v.number(),
  /** As SubjectPublicKeyInfo. */
  publicKey: bytesSchema,
  authenticatorData: bytesSchema,
  clientData: bytesSchema,
  signature: bytesSchema,
});
const clientDataSchema = v.object({
  type: v.literal('webauthn.get'),
  challenge: v.string(),
  origin: v.string(),
});

/** A WebAuthn assertion, with the key that made it. */
export type PasskeyProof = v.InferOutput<typeof proofSchema>;

/** That a passkey signed a challenge after verifying its user. The fold knows whose it is. */
export interface PasskeyUse {
  readonly publicKey: string;
  readonly challenge: string;
}

export async function verifyPasskeyProof(unchecked: unknown): Promise<PasskeyUse | undefined> {
  try {
    const proof = v.parse(proofSchema, unchecked);
    const client = v.parse(clientDataSchema, JSON.parse(decodeUtf8(proof.clientData)));
    const { authenticatorData } = proof;
    const algorithm = PASSKEY_ALGORITHMS.get(proof.algorithm);
    const site = await sha256(encodeUtf8(new URL(client.origin).hostname));
    const isForSite = site.every((byte, at) => byte === authenticatorData[at]);
    const flags = (authenticatorData[FLAGS_AT] ?? 0) & PRESENT_AND_VERIFIED;
    if (!algorithm || !isForSite || flags !== PRESENT_AND_VERIFIED) return undefined;

    const message = Uint8Array.from([...authenticatorData, ...(await sha256(proof.clientData))]);
    if (!(await isSigned(proof, algorithm, message))) return undefined;
    return {
      publicKey: toBase64UrlEncoded(proof.publicKey),
      challenge: decodeUtf8(fromBase64UrlEncoded(client.challenge)),
    };
  } catch {
    return undefined;
  }
}

async function isSigned(
  { publicKey, signature }: PasskeyProof,
  algorithm: Algorithm,
  message: Uint8Array,
): Promise<boolean> {
  if (algorithm.name === 'Ed25519') {
    const bareKey = toBase64UrlEncoded(publicKey.subarray(ED25519_PREFIX.length));
    const isEd25519 = ED25519_PREFIX.every((byte, at) => byte === publicKey[at]);
    return isEd25519 && isSignedBy(bareKey, signature, message);
  }
  const key = await crypto.subtle.importKey('spki', unshared(publicKey), algorithm, false, [
    'verify',
  ]);
  const raw = algorithm.name === 'ECDSA' ? fromDer(signature) : signature;
  return crypto.subtle.verify(algorithm, key, unshared(raw), unshared(message));
}

/** WebAuthn gives an ECDSA signature as two DER integers. WebCrypto wants 32 bytes of each. */
function fromDer(der: Uint8Array): Uint8Array {
  const firstEnd = 4 + (der[3] ?? 0);
  const [r, s] = [der.subarray(4, firstEnd).slice(-32), der.subarray(firstEnd + 2).slice(-32)];
  const raw = new Uint8Array(64);
  raw.set(r, 32 - r.length);
  raw.set(s, 64 - s.length);
  return raw;
}
