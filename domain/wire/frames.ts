import { fromHexString, toHexString } from 'lib0/buffer';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { ADDRESS_PATTERN, WIRE_LIMITS } from './limits.ts';
import { SYNC_VERSION } from './version.ts';

/** Where the relay listens. */
export const SYNC_PATH = `/sync/${SYNC_VERSION}`;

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
interface Field<Value> {
  write(encoder: encoding.Encoder, value: Value): void;
  read(decoder: decoding.Decoder): Value;
}

function checked<Value>(field: Field<Value>, isValid: (value: Value) => boolean): Field<Value> {
  return {
    write: field.write,
    read(decoder) {
      const value = field.read(decoder);
      if (!isValid(value)) throw new RangeError('A field is out of bounds.');
      return value;
    },
  };
}

const whole: Field<number> = { write: encoding.writeVarUint, read: decoding.readVarUint };
const text: Field<string> = { write: encoding.writeVarString, read: decoding.readVarString };
const bytes: Field<Uint8Array> = {
  write: encoding.writeVarUint8Array,
  read: decoding.readVarUint8Array,
};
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
const address = matching(ADDRESS_PATTERN);
const hash = matching(/^[0-9a-f]{64}$/);
const cursor = matching(/^(|~|[0-9a-f]{64})$/);
const records = list(checked(bytes, fitsOneRecord));
const idBytes = checked(bytes, ({ length }) => length > 0 && length <= 32);
const idPrefix: Field<string> = {
  write: (encoder, value) => bytes.write(encoder, fromHexString(value)),
  read: (decoder) => toHexString(idBytes.read(decoder)),
};
const reason = matching(new RegExp(`^(${REFUSAL_REASONS.join('|')})$`)) as Field<RefusalReason>;

/** A frame is one byte, its position in this table, and then its fields in order. */
const LAYOUTS = {
  hello: { hasKeeper: flag, keptForDays: number },
  ping: {},
  join: { address },
  leave: { address },
  records: { address, records },
  kept: { address, ids: list(hash) },
  check: { address, request: number, digest: hash },
  checked: { address, request: number, isSame: flag },
  ask: { address, request: number, after: cursor, upTo: cursor, held: list(idPrefix) },
  page: { address, request: number, upTo: cursor, wanted: list(number), records },
  alone: { address, request: number },
  /** `request` is 0 unless it was a question that was refused. */
  refused: { address, request: number, reason },
};

type Layouts = typeof LAYOUTS;
type FrameType = keyof Layouts;
type ValueOf<Of> = Of extends Field<infer Value> ? Value : never;

export type Frame<Type extends FrameType = FrameType> = {
  [Each in Type]: { readonly type: Each } & {
    readonly [Name in keyof Layouts[Each]]: ValueOf<Layouts[Each][Name]>;
  };
}[Type];
export type Question = Frame<'check' | 'ask'>;
export type Answer = Frame<'checked' | 'page' | 'alone'>;

const TYPES = Object.keys(LAYOUTS) as FrameType[];
const FIELDS = TYPES.map((type) => Object.entries<Field<unknown>>(LAYOUTS[type]));

export function fitsOneRecord({ length }: Uint8Array): boolean {
  return length > 0 && length <= WIRE_LIMITS.recordBytes;
}

export function encodeFrame(frame: Frame): Uint8Array {
  const code = TYPES.indexOf(frame.type);
  return encoding.encode((encoder) => {
    encoding.writeUint8(encoder, code);
    for (const [name, field] of FIELDS[code]!) field.write(encoder, frame[name as keyof Frame]);
  });
}

/** Nothing, unless the bytes are exactly one frame within the limits. Records are not copied. */
export function decodeFrame(encoded: Uint8Array): Frame | undefined {
  const decoder = decoding.createDecoder(encoded);
  const code = decoding.readUint8(decoder);
  const fields = FIELDS[code];
  if (!fields || encoded.length > WIRE_LIMITS.frameBytes) return undefined;
  const frame: Record<string, unknown> = { type: TYPES[code] };
  try {
    for (const [name, field] of fields) frame[name] = field.read(decoder);
  } catch {
    return undefined;
  }
  return decoder.pos === encoded.length ? (frame as Frame) : undefined;
}
