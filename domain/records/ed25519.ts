// Ed25519 that gives the same answer on every device. WebCrypto is a hundred times faster than
// tweetnacl, but some browsers lack it, Firefox 140 gives no public key for a seed, and WebKit on
// Linux refuses some seeds. Wherever it throws, tweetnacl does the job.
import { fromBase64UrlEncoded, toBase64UrlEncoded, toHexString } from 'lib0/buffer';
import { encodeUtf8 } from 'lib0/string';
import nacl from 'tweetnacl';
import { unshared } from './unshared.ts';

export const SIGNATURE_BYTES = 64;

/** What PKCS #8 puts before a seed (RFC 8410). WebCrypto imports no bare seed. */
const PKCS8_PREFIX = [48, 46, 2, 1, 0, 48, 5, 6, 3, 43, 101, 112, 4, 34, 4, 32];
const VERIFIERS_KEPT = 2048;

const FIELD_SIZE = 2n ** 255n - 19n;
const GROUP_ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;
const ORDER_8_Y = 0x05fc536d880238b13933c6d305acdfd5f098eff289f4c345b027b2c28f95e826n;
const SMALL_ORDER_YS = [0n, 1n, FIELD_SIZE - 1n, ORDER_8_Y, FIELD_SIZE - ORDER_8_Y];

export interface Signer<Id extends string = string> {
  /** The public key, in base64url. */
  readonly id: Id;
  sign(message: Uint8Array): Promise<Uint8Array>;
}

export function signerOfSeed(seed: Uint8Array): Promise<Signer> {
  return nativeSigner(seed).catch(() => portableSigner(seed));
}

async function nativeSigner(seed: Uint8Array): Promise<Signer> {
  const pkcs8 = Uint8Array.of(...PKCS8_PREFIX, ...seed);
  const key = await crypto.subtle.importKey('pkcs8', pkcs8, 'Ed25519', true, ['sign']);
  const { x: publicKey } = await crypto.subtle.exportKey('jwk', key);
  return {
    id: publicKey!,
    sign: async (message) =>
      new Uint8Array(await crypto.subtle.sign('Ed25519', key, unshared(message))),
  };
}

function portableSigner(seed: Uint8Array): Signer {
  const { publicKey, secretKey } = nacl.sign.keyPair.fromSeed(seed);
  return {
    id: toBase64UrlEncoded(publicKey),
    sign: async (message) => nacl.sign.detached(message, secretKey),
  };
}

type Verifier = (signature: Uint8Array, message: Uint8Array) => Promise<boolean>;

const verifiers = new Map<string, Verifier>();

/**
 * Libraries differ on signatures that no honest signer makes, which would let a member show each
 * browser another room. Those are refused before any library is asked.
 */
export async function isSignedBy(
  publicKey: string,
  signature: Uint8Array,
  message: Uint8Array,
): Promise<boolean> {
  if (signature.length !== SIGNATURE_BYTES || !/^[\w-]{43}$/.test(publicKey)) return false;
  const [point, scalar] = [signature.subarray(0, 32), signature.subarray(32)];
  if (!isOrdinaryPoint(point) || numberIn(scalar) >= GROUP_ORDER) return false;
  if (!verifiers.has(publicKey)) {
    if (verifiers.size >= VERIFIERS_KEPT) verifiers.clear();
    verifiers.set(publicKey, verifierOf(fromBase64UrlEncoded(publicKey)));
  }
  return verifiers.get(publicKey)!(signature, message);
}

function verifierOf(publicKey: Uint8Array): Verifier {
  if (!isOrdinaryPoint(publicKey)) return async () => false;
  const portable: Verifier = async (signature, message) =>
    nacl.sign.detached.verify(message, signature, publicKey);
  const chosen = nativeAgrees
    .then((agrees) => (agrees ? nativeVerifier(publicKey) : portable))
    .catch(() => portable);
  return async (signature, message) =>
    (await chosen)(signature, message).catch(() => portable(signature, message));
}

async function nativeVerifier(publicKey: Uint8Array): Promise<Verifier> {
  const key = await crypto.subtle.importKey('raw', unshared(publicKey), 'Ed25519', false, [
    'verify',
  ]);
  return (signature, message) =>
    crypto.subtle.verify('Ed25519', key, unshared(signature), unshared(message));
}

/** Crafted, with a key that has a part of small order. Such keys cost too much to spot. */
const TRIAL_KEY = 'vwiXph2FVELujqENQNXkKVz2oPmhU9rs8_Fi2xPylQo';
const TRIALS = [
  // Refused by a library that does not reduce the hash.
  {
    isValid: true,
    message: 'small parts in the key and R that cancel each other 3',
    signature:
      'GG7Svb0aNvZDfFFosCIZFAGOpPMqHD_NHBeU1k-9WW5pTrBseneyrMzJ_QQWr2oGt6R4PRMEjV7tal_vCS-qBQ',
  },
  // Accepted by one that multiplies by the cofactor.
  {
    isValid: false,
    message: 'a key with a small part that stays 0',
    signature:
      'sxsg9QQmJCUU2Bs4NUi9kN5y_QuM8jgqiPn1LOUHayOTCqCVsXtN7Xk9k9Bc2_LcCP-76pVw2ij2XvNEJYUhAQ',
  },
];

/** Whether WebCrypto judges as tweetnacl does. WebKit on Linux does not, and some keys crash it. */
const nativeAgrees: Promise<boolean> = nativeVerifier(fromBase64UrlEncoded(TRIAL_KEY))
  .then(async (verify) => {
    for (const { isValid, message, signature } of TRIALS)
      if ((await verify(fromBase64UrlEncoded(signature), encodeUtf8(message))) !== isValid)
        return false;
    return true;
  })
  .catch(() => false);

/** Written in its one proper way, and not one of the eight points of small order. */
function isOrdinaryPoint(point: Uint8Array): boolean {
  const y = BigInt.asUintN(255, numberIn(point));
  return y < FIELD_SIZE && !SMALL_ORDER_YS.includes(y);
}

function numberIn(littleEndian: Uint8Array): bigint {
  return BigInt(`0x${toHexString(Uint8Array.from(littleEndian).reverse())}`);
}
