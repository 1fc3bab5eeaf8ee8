import { fromBase64UrlEncoded } from 'lib0/buffer';
import nacl from 'tweetnacl';
import * as v from 'valibot';
import { type DeviceId, idSchema, type RoomId } from './ids.ts';
import { derive, type Identity, SECRET_BYTES } from './keys.ts';
import { bytesSchema, decodePlain, encodePlain } from './plain-value.ts';
import { type SealingKey, sealingKeyOf } from './sealing.ts';
import { readRecord, type SignedRecord } from './signed-record.ts';

const LETTER_VERSION = 1;
/** Each letter is boxed with a key pair of its own, so one nonce serves them all. */
const NONCE = new Uint8Array(nacl.box.nonceLength);

/** Only a hint: a key is believed once the records at its address prove it. */
export interface KeyLetter {
  readonly type: 'key';
  readonly room: RoomId;
  readonly key: SealingKey;
  /** How many keys the room had before it. */
  readonly serial: number;
}

/** Tells a device or an invitation that no more keys will come. */
export interface Notice {
  readonly type: 'notice';
  /** The record that shut it out. */
  readonly record: SignedRecord;
  /** The devices that came in by this invitation in time. */
  readonly admitted: readonly DeviceId[];
}

export type Letter = KeyLetter | Notice;

const version = v.literal(LETTER_VERSION);
const letterSchema = v.variant('type', [
  v.object({ version, type: v.literal('key'), sender: bytesSchema, boxed: bytesSchema }),
  v.object({
    version,
    type: v.literal('notice'),
    record: bytesSchema,
    admitted: v.array(idSchema<DeviceId>()),
  }),
]);
const boxedSchema = v.tuple([
  idSchema<RoomId>(),
  v.pipe(bytesSchema, v.length(SECRET_BYTES)),
  v.pipe(v.number(), v.safeInteger()),
]);

/** A box key is public only inside the room, so the server cannot find or open its mailbox. */
export async function mailboxOf(box: string): Promise<SealingKey> {
  return sealingKeyOf(await derive(fromBase64UrlEncoded(box), 'mailbox'));
}

/** Where one device writes to `reader` if its mailbox is flooded. Only those two can find it. */
export async function spareMailboxOf(
  self: Identity,
  other: string,
  reader: string,
): Promise<SealingKey> {
  const shared = nacl.box.before(fromBase64UrlEncoded(other), self.boxSecret);
  return sealingKeyOf(await derive(shared, `spare/${reader}`));
}

/** Every member writes the same bytes, so a mailbox holds a letter once however many fill it. */
export async function writeLetter(letter: Letter, box: string): Promise<Uint8Array> {
  const head = { version: LETTER_VERSION, type: letter.type };
  if (letter.type === 'notice')
    return encodePlain({ ...head, record: letter.record.bytes, admitted: letter.admitted });

  const { room, key, serial } = letter;
  const secret = await derive(key.secret, `letter/${box}/${serial}`);
  const content = encodePlain([room, key.secret, serial]);
  const boxed = nacl.box(content, NONCE, fromBase64UrlEncoded(box), secret);
  return encodePlain({ ...head, sender: nacl.scalarMult.base(secret), boxed });
}

export async function readLetter(bytes: Uint8Array, reader: Identity): Promise<Letter | undefined> {
  const letter = decodePlain(letterSchema, bytes);
  if (letter?.type === 'notice') {
    const record = await readRecord(letter.record);
    return record && { type: 'notice', record, admitted: letter.admitted };
  }
  if (letter?.sender.length !== nacl.box.publicKeyLength) return undefined;
  const opened = nacl.box.open(letter.boxed, NONCE, letter.sender, reader.boxSecret);
  const content = opened && decodePlain(boxedSchema, opened);
  if (!content) return undefined;
  const [room, secret, serial] = content;
  return { type: 'key', room, key: await sealingKeyOf(secret), serial };
}
