import { fromHexString, toHexString } from 'lib0/buffer';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { WIRE_LIMITS } from './limits.ts';
import type { Listed } from './paging.ts';
import { ID_PARTS, type Records } from './sealed-id.ts';
import { bytesInUpdate, clientsInVector, encodeUpdate, encodeVector } from './update.ts';
import { SYNC_VERSION } from './version.ts';

/** The socket that many addresses share. A room's own is at `SYNC_PATH/ADDRESS`. */
export const SYNC_PATH = `/sync/${SYNC_VERSION}`;
/** A client that names this WebSocket subprotocol knows Parley's frames beside y-websocket's. */
export const SUBPROTOCOL = 'parley';

/** An `ask` has no number of its own, so `alone` and `refused` call it this. */
export const ASK_REQUEST = 1;

/** Why the relay or its keeper turned a frame down. */
export const REFUSAL_REASONS = [
  'too_fast',
  'too_many_rooms',
  'room_crowded',
  'room_full',
  'keeper_full',
  'keeper_down',
] as const;
export type RefusalReason = (typeof REFUSAL_REASONS)[number];

/** How one value is written, and read back. `read` throws on anything out of bounds. */
interface Field<Read, Written = Read> {
  write(encoder: encoding.Encoder, value: Written): void;
  read(decoder: decoding.Decoder): Read;
}

function checked<Read, Written>(
  field: Field<Read, Written>,
  isValid: (value: Read) => boolean,
): Field<Read, Written> {
  return {
    write: field.write,
    read(decoder) {
      const value = field.read(decoder);
      if (!isValid(value)) throw new RangeError('A field is out of bounds.');
      return value;
    },
  };
}

function inBytes<Read, Written = Read>(
  encode: (value: Written) => Uint8Array,
  decode: (bytes: Uint8Array) => Read,
): Field<Read, Written> {
  return {
    write: (encoder, value) => encoding.writeVarUint8Array(encoder, encode(value)),
    read: (decoder) => decode(decoding.readVarUint8Array(decoder)),
  };
}

const whole: Field<number> = { write: encoding.writeVarUint, read: decoding.readVarUint };
const text: Field<string> = { write: encoding.writeVarString, read: decoding.readVarString };
const flag: Field<boolean> = {
  write: (encoder, value) => whole.write(encoder, Number(value)),
  read: (decoder) => whole.read(decoder) === 1,
};
const number = checked(whole, Number.isSafeInteger);
const batchLength = checked(whole, (length) => length <= WIRE_LIMITS.batchLength);

function list<Item>(item: Field<Item>): Field<readonly Item[]> {
  return {
    write(encoder, items) {
      whole.write(encoder, items.length);
      for (const each of items) item.write(encoder, each);
    },
    read(decoder) {
      const items: Item[] = [];
      for (let left = batchLength.read(decoder); left > 0; left--) items.push(item.read(decoder));
      return items;
    },
  };
}

const matching = (pattern: RegExp): Field<string> => checked(text, (value) => pattern.test(value));
const hash = checked(inBytes<string>(fromHexString, toHexString), ({ length }) => length === 64);
const cursor = matching(/^(|[0-9a-f]{64})$/);
const reason = matching(new RegExp(`^(${REFUSAL_REASONS.join('|')})$`)) as Field<RefusalReason>;
const part = checked(whole, (value) => value < ID_PARTS);
const listed: Field<Listed> = {
  write(encoder, { id, size }) {
    hash.write(encoder, id);
    whole.write(encoder, size);
  },
  read: (decoder) => ({ id: hash.read(decoder), size: number.read(decoder) }),
};
/** Records are written with their ids, and read without: the reader works them out itself. */
const records = checked(
  inBytes<readonly Uint8Array[], Records>(encodeUpdate, bytesInUpdate),
  (all) => all.length <= WIRE_LIMITS.batchLength && all.every(fitsOneRecord),
);
const clients = checked(
  inBytes<readonly number[]>(encodeVector, clientsInVector),
  (all) => all.length <= WIRE_LIMITS.vectorLength && all.every(Number.isSafeInteger),
);
const unread = inBytes<unknown, Uint8Array>(
  (bytes) => bytes,
  (bytes) => bytes,
);

/** A frame is the bytes that name its type, and then its fields in order. */
const LAYOUTS = {
  // y-protocols' SyncStep1, SyncStep2 and Update, and y-websocket's awareness.
  ask: [[0, 0], { clients }],
  page: [[0, 1], { records }],
  records: [[0, 2], { records }],
  awareness: [[1], { states: unread }],

  hello: [[100], { hasKeeper: flag, keptForDays: number }],
  ping: [[101], {}],
  leave: [[102], {}],
  kept: [[103], { ids: list(hash) }],
  /** `request` is 0 unless it was a question that was refused. */
  refused: [[104], { request: number, reason }],
  check: [[105], { request: number, digest: hash }],
  checked: [[106], { request: number, isSame: flag }],
  alone: [[107], { request: number }],
  declined: [[108], { clients }],
  askByPart: [[109], { part, clients }],
  unfinished: [[110], {}],

  // Without a keeper, the relay reads from a member as it would from the store.
  list: [[111], { request: number, after: cursor }],
  listed: [[112], { request: number, listed: list(listed) }],
  read: [[113], { request: number, ids: list(hash) }],
  found: [[114], { request: number, records }],
} as const;

type FrameType = keyof typeof LAYOUTS;
type Fields<Type extends FrameType> = (typeof LAYOUTS)[Type][1];
type ReadOf<Of> = Of extends { read(decoder: never): infer Read } ? Read : never;
type WrittenOf<Of> = Of extends Field<unknown, infer Written> ? Written : never;

/** A frame as it is read. */
export type Frame<Type extends FrameType = FrameType> = {
  [Each in Type]: { readonly type: Each } & {
    readonly [Name in keyof Fields<Each>]: ReadOf<Fields<Each>[Name]>;
  };
}[Type];

/** A frame as it is written. */
export type Outgoing<Type extends FrameType = FrameType> = {
  [Each in Type]: { readonly type: Each } & {
    readonly [Name in keyof Fields<Each>]: WrittenOf<Fields<Each>[Name]>;
  };
}[Type];

const FORMS = Object.entries(LAYOUTS).map(([type, [code, fields]]) => ({
  type,
  code,
  fields: Object.entries<Field<unknown>>(fields),
}));

/** The bytes that frames start with, which y-websocket calls message types. */
export const MESSAGE_TYPES: readonly number[] = FORMS.map(({ code }) => code[0]);

export function fitsOneRecord({ length }: Uint8Array): boolean {
  return length > 0 && length <= WIRE_LIMITS.recordBytes;
}

/** “I hold these. What do I lack?” By the first part of each id, that is Yjs's own question. */
export function askBy(idPart: number, held: readonly number[]): Outgoing<'ask' | 'askByPart'> {
  return idPart === 0
    ? { type: 'ask', clients: held }
    : { type: 'askByPart', part: idPart, clients: held };
}

export function partAskedBy(ask: Frame<'ask' | 'askByPart'>): number {
  return ask.type === 'ask' ? 0 : ask.part;
}

export function encodeFrame(frame: Outgoing): Uint8Array {
  const { code, fields } = FORMS.find(({ type }) => type === frame.type)!;
  return encoding.encode((encoder) => {
    for (const byte of code) encoding.writeUint8(encoder, byte);
    for (const [name, field] of fields) field.write(encoder, frame[name as keyof Outgoing]);
  });
}

/** Nothing, unless the bytes are exactly one frame within the limits. Records are not copied. */
export function decodeFrame(encoded: Uint8Array): Frame | undefined {
  const form = FORMS.find(({ code }) => code.every((byte, at) => encoded[at] === byte));
  if (!form || encoded.length > WIRE_LIMITS.frameBytes) return undefined;
  const decoder = decoding.createDecoder(encoded.subarray(form.code.length));
  const frame: Record<string, unknown> = { type: form.type };
  try {
    for (const [name, field] of form.fields) frame[name] = field.read(decoder);
  } catch {
    return undefined;
  }
  return decoding.hasContent(decoder) ? undefined : (frame as Frame);
}
