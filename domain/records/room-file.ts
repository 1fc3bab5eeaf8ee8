import { encodeUtf8 } from 'lib0/string';
import type { Chance } from '../chance.ts';
import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { KEEPER_LIMITS } from '../wire/limits.ts';
import { say } from '../words/phrase.ts';
import { sha256 } from './keys.ts';
import { unshared } from './unshared.ts';

const FILE_VERSION = 1;
export const MIN_PASSPHRASE_LENGTH = 10;
export const MAX_ROOM_FILE_BYTES = KEEPER_LIMITS.bytes;

const MAGIC = encodeUtf8('PARLEY ROOM\n');
const ROUNDS = 600_000;
const SALT_AT = MAGIC.length + 1;
const NONCE_AT = SALT_AT + 16;
const CONTENT_AT = NONCE_AT + 12;
/** Tells a damaged file from a wrong passphrase. It is no defence: AES-GCM is. */
const CHECK_BYTES = 8;

export const roomFileDamaged = (): Refusal =>
  refuse('room_file_damaged', say('This room file is cut off or damaged. Try another copy.'));

export const roomFileTooLarge = (): Refusal =>
  refuse('room_file_too_large', say('This file is over 128 MB, larger than any room.'));

async function cipherOf(passphrase: string, file: Uint8Array): Promise<[AesGcmParams, CryptoKey]> {
  // Phones and computers compose accents differently, and add a space after a suggested word.
  const secret = unshared(encodeUtf8(passphrase.normalize('NFKC').trim()));
  const source = await crypto.subtle.importKey('raw', secret, 'PBKDF2', false, ['deriveKey']);
  const key = await crypto.subtle.deriveKey(
    { name: 'PBKDF2', hash: 'SHA-256', iterations: ROUNDS, salt: file.slice(SALT_AT, NONCE_AT) },
    source,
    { name: 'AES-GCM', length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
  const iv = file.slice(NONCE_AT, CONTENT_AT);
  return [{ name: 'AES-GCM', iv, additionalData: file.slice(0, SALT_AT) }, key];
}

async function checkOf(file: Uint8Array): Promise<Uint8Array> {
  return (await sha256(file.subarray(0, -CHECK_BYTES))).subarray(0, CHECK_BYTES);
}

export async function lockRoomFile(
  content: Uint8Array,
  passphrase: string,
  chance: Chance,
): Promise<Result<Uint8Array>> {
  if (passphrase.trim().length < MIN_PASSPHRASE_LENGTH)
    return refuse('passphrase_too_short', say('A passphrase needs at least 10 characters.'));
  const head = Uint8Array.of(...MAGIC, FILE_VERSION, ...chance.randomBytes(CONTENT_AT - SALT_AT));
  const locked = await crypto.subtle.encrypt(
    ...(await cipherOf(passphrase, head)),
    unshared(content),
  );
  const file = new Uint8Array(CONTENT_AT + locked.byteLength + CHECK_BYTES);
  file.set(head);
  file.set(new Uint8Array(locked), CONTENT_AT);
  file.set(await checkOf(file), file.length - CHECK_BYTES);
  return ok(file);
}

export async function unlockRoomFile(
  file: Uint8Array,
  passphrase: string,
): Promise<Result<Uint8Array>> {
  if (!MAGIC.every((byte, at) => file[at] === byte))
    return refuse('not_a_room_file', say('This is not a room file. Those end in .parley.'));
  if (file.length > MAX_ROOM_FILE_BYTES) return roomFileTooLarge();
  if ((file[MAGIC.length] ?? 0) > FILE_VERSION)
    return refuse('room_file_too_new', say('This file needs a newer Parley. Reload to update.'));
  const isWhole = (await checkOf(file)).every((byte, at) => byte === file.at(at - CHECK_BYTES));
  if (!isWhole) return roomFileDamaged();

  const cipher = await cipherOf(passphrase, file);
  try {
    const locked = unshared(file.subarray(CONTENT_AT, -CHECK_BYTES));
    return ok(new Uint8Array(await crypto.subtle.decrypt(...cipher, locked)));
  } catch {
    return refuse('wrong_passphrase', say('That passphrase does not open this file.'));
  }
}
