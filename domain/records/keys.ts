import { toBase64UrlEncoded } from 'lib0/buffer';
import { encodeUtf8 } from 'lib0/string';
import nacl from 'tweetnacl';
import { signerOfSeed, type Signer } from './ed25519.ts';
import { unshared } from './unshared.ts';

export const SECRET_BYTES = 32;

export async function sha256(bytes: Uint8Array): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', unshared(bytes)));
}

/** HMAC-SHA-256 under one secret. */
export async function keyedHash(
  secret: Uint8Array,
): Promise<(message: Uint8Array) => Promise<Uint8Array>> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', unshared(secret), algorithm, false, ['sign']);
  return async (message) =>
    new Uint8Array(await crypto.subtle.sign('HMAC', key, unshared(message)));
}

/** A secret for one purpose, which tells nothing about its source or about any other. */
export async function derive(secret: Uint8Array, purpose: string): Promise<Uint8Array> {
  return (await keyedHash(secret))(encodeUtf8(`parley/1/${purpose}`));
}

export async function signerOf<Id extends string>(secret: Uint8Array): Promise<Signer<Id>> {
  return (await signerOfSeed(await derive(secret, 'signing'))) as Signer<Id>;
}

/** The keys of a device or an invitation: one signs, and letters are boxed to the other. */
export interface Identity<Id extends string = string> extends Signer<Id> {
  readonly box: string;
  readonly boxSecret: Uint8Array;
}

export async function identityOf<Id extends string>(secret: Uint8Array): Promise<Identity<Id>> {
  const { publicKey, secretKey } = nacl.box.keyPair.fromSecretKey(await derive(secret, 'box'));
  const signer = await signerOf<Id>(secret);
  return { ...signer, box: toBase64UrlEncoded(publicKey), boxSecret: secretKey };
}
