// Yjs's updates and state vectors (encoding 1), for a document that is one map of records. Yjs's
// own reader can build a whole Y.Doc for a crafted update, which a relay must not do.
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { clientOf, type Records } from './sealed-id.ts';

/** The name of the document's one map. */
export const RECORDS_MAP = 'records';

// The bits of an item's first byte.
const CONTENT = 0x1f;
const BINARY_CONTENT = 3;
const HAS_KEY = 0x20;
const NEIGHBOURS = [0x80, 0x40];
const PARENT_BY_NAME = 1;

const { writeVarUint, writeVarString } = encoding;
const { readVarUint, readVarUint8Array } = decoding;

/**
 * Each record is the only item of a Yjs client of its own. So it is the same item everywhere, no
 * client points at a person, and no item waits on another.
 */
export function encodeUpdate(
  records: Records,
  clientFor: (id: string) => number = clientOf,
): Uint8Array {
  return encoding.encode((encoder) => {
    writeVarUint(encoder, records.size);
    for (const [id, sealed] of records) {
      const [items, clock] = [1, 0];
      for (const number of [items, clientFor(id), clock]) writeVarUint(encoder, number);
      encoding.writeUint8(encoder, BINARY_CONTENT | HAS_KEY);
      writeVarUint(encoder, PARENT_BY_NAME);
      writeVarString(encoder, RECORDS_MAP);
      writeVarString(encoder, id);
      encoding.writeVarUint8Array(encoder, sealed);
    }
    const deletions = 0;
    writeVarUint(encoder, deletions);
  });
}

/**
 * The bytes that an update adds, up to its first item of another kind. Its keys, clients and
 * deletions are the sender's say-so, and are passed over. Throws if it is cut short.
 */
export function bytesInUpdate(update: Uint8Array): Uint8Array[] {
  const decoder = decoding.createDecoder(update);
  const skipId = (): unknown => [readVarUint(decoder), readVarUint(decoder)];
  const found: Uint8Array[] = [];
  for (let clients = readVarUint(decoder); clients > 0; clients--) {
    let items = readVarUint(decoder);
    for (skipId(); items > 0; items--) {
      const info = decoding.readUint8(decoder);
      if ((info & CONTENT) !== BINARY_CONTENT) return found;
      const neighbours = NEIGHBOURS.filter((bit) => info & bit);
      neighbours.forEach(skipId);
      if (neighbours.length === 0) {
        if (readVarUint(decoder) === PARENT_BY_NAME) readVarUint8Array(decoder);
        else skipId();
        if (info & HAS_KEY) readVarUint8Array(decoder);
      }
      found.push(readVarUint8Array(decoder));
      // Its deletions always follow.
      if (decoder.pos >= update.length) throw new RangeError('The update is cut short.');
    }
  }
  return found;
}

export function encodeVector(clients: readonly number[]): Uint8Array {
  return encoding.encode((encoder) => {
    writeVarUint(encoder, clients.length);
    for (const client of clients) {
      writeVarUint(encoder, client);
      writeVarUint(encoder, 1);
    }
  });
}

/** Throws if it is cut short. */
export function clientsInVector(vector: Uint8Array): number[] {
  const decoder = decoding.createDecoder(vector);
  const clients: number[] = [];
  for (let left = readVarUint(decoder); left > 0; left--) {
    const client = readVarUint(decoder);
    if (readVarUint(decoder) > 0) clients.push(client);
  }
  return clients;
}
