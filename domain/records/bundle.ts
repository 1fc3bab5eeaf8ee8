import * as v from 'valibot';
import { decompress } from '../files/decompress.ts';
import { Sort } from './envelope.ts';
import { SIGNATURE_BYTES } from './ed25519.ts';
import { unshared } from './unshared.ts';
import { bytesSchema, decodePlain, encodePlain } from './plain-value.ts';

const BUNDLE_VERSION = 1;
const HEAD = [Sort.bundle, BUNDLE_VERSION];
/** Of its records together. It fits the largest sealed size even if nothing shrinks. */
const MOST_BYTES = 112 * 1024;
/** Larger records are mostly parts of a pack, which do not shrink. */
const LARGEST_RECORD = 16 * 1024;
/** So that a small bundle cannot cost its readers much. */
const MOST_GROWTH = 16;

const recordsSchema = v.array(bytesSchema);

interface Written {
  readonly bytes: Uint8Array;
}

/** What is sealed as one: a single record, or a bundle of them. */
export interface Parcel<Record> extends Written {
  readonly records: readonly Record[];
}

export const parcelOf = <Record extends Written>(record: Record): Parcel<Record> => ({
  bytes: record.bytes,
  records: [record],
});

/** The same records in compressed bundles, which need a fraction of the bytes and no padding each. */
export async function bundled<Record extends Written>(
  records: readonly Record[],
): Promise<Parcel<Record>[]> {
  const groups: Record[][] = [];
  let room = 0;
  for (const record of records.filter((each) => !isLarge(each))) {
    if (record.bytes.length > room) {
      groups.push([]);
      room = MOST_BYTES;
    }
    groups.at(-1)!.push(record);
    room -= record.bytes.length;
  }
  const parcels = records.filter(isLarge).map(parcelOf);
  for (const group of groups) parcels.push(await bundleOf(group));
  return parcels;
}

async function bundleOf<Record extends Written>(records: Record[]): Promise<Parcel<Record>> {
  const plain = encodePlain(records.map(({ bytes }) => bytes));
  const stream = new Blob([unshared(plain)]).stream().pipeThrough(new CompressionStream('deflate'));
  const packed = encodePlain(new Uint8Array(await new Response(stream).arrayBuffer()));
  // Zeros fill it up to the size that readers ask of so much content.
  const least = Math.max(Math.ceil(plain.length / MOST_GROWTH), records.length * SIGNATURE_BYTES);
  const bytes = new Uint8Array(Math.max(HEAD.length + packed.length, least));
  bytes.set(HEAD);
  bytes.set(packed, HEAD.length);
  return { bytes, records };
}

const isBundle = (bytes: Uint8Array): boolean => HEAD.every((byte, at) => bytes[at] === byte);
const isLarge = ({ bytes }: Written): boolean => bytes.length > LARGEST_RECORD;

/** Whether it is a single record that `bundled` would put in a bundle. */
export const isLoose = (parcel: Written): boolean => !isBundle(parcel.bytes) && !isLarge(parcel);

/** The records in a parcel's bytes, not yet verified. Nothing, for a bundle that is damaged. */
export async function unbundled(bytes: Uint8Array): Promise<Uint8Array[] | undefined> {
  if (!isBundle(bytes)) return [bytes];
  const packed = decodePlain(bytesSchema, bytes.subarray(HEAD.length));
  const mostBytes = Math.min(bytes.length * MOST_GROWTH, 2 * MOST_BYTES);
  const plain = packed && (await decompress(packed, 'deflate', mostBytes));
  const records = plain?.ok ? decodePlain(recordsSchema, plain.value) : undefined;
  // Each record has a signature of its own, which cannot shrink.
  return records?.length && records.length * SIGNATURE_BYTES <= bytes.length ? records : undefined;
}
