import * as v from 'valibot';
import { digestOfBytes } from '../records/digest.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { CountSchema, IdSchema } from './decisions/bodies.ts';
import { parseOnce } from './decisions/parse-once.ts';
import type { Counted, Ledger } from './ledger.ts';

/** With its envelope, a part just fills a record of 64 kB. */
const PART_BYTES = 63 * 1024;

const PartSchema = v.object({
  type: v.picklist(['pack.part', 'summary.part']),
  hash: IdSchema,
  position: CountSchema,
  count: CountSchema,
  bytes: v.custom<Uint8Array>((value) => value instanceof Uint8Array),
});
type Part = v.InferOutput<typeof PartSchema>;

/** The records that carry a pack. Its name is `digestOfBytes(pack)`. */
export function partsOfPack(pack: Uint8Array, type: Part['type'] = 'pack.part'): Part[] {
  const hash = digestOfBytes(pack);
  const count = Math.max(1, Math.ceil(pack.length / PART_BYTES));
  return Array.from({ length: count }, (_, position) => {
    const bytes = pack.slice(position * PART_BYTES, (position + 1) * PART_BYTES);
    return { type, hash, position, count, bytes };
  });
}

/** The parts of a pack, or none if the room holds it already. */
export function partsToWrite(
  ledger: Pick<Ledger, 'records'> | undefined,
  pack: Uint8Array,
): Part[] {
  return ledger && packIn(ledger, digestOfBytes(pack)).ok ? [] : partsOfPack(pack);
}

/** Parts are gathered by author, so that nobody can spoil another member's pack. */
export function packIn(
  { records }: { records: Iterable<Pick<Counted, 'member' | 'body'>> },
  hash: string,
  type: Part['type'] = 'pack.part',
): Result<Uint8Array> {
  const byAuthor = new Map<string, Map<number, Part>>();
  for (const { member, body } of records) {
    const part = body.type === type ? parseOnce(PartSchema, body) : undefined;
    if (part?.hash !== hash || part.position >= part.count) continue;
    const key = `${member} ${part.count}`;
    byAuthor.set(key, (byAuthor.get(key) ?? new Map()).set(part.position, part));
  }

  for (const gathered of byAuthor.values()) {
    const parts = [...gathered.values()].sort((a, b) => a.position - b.position);
    if (parts.length < parts[0]!.count) continue;
    const pack = new Uint8Array(parts.reduce((length, part) => length + part.bytes.length, 0));
    parts.reduce((offset, { bytes }) => (pack.set(bytes, offset), offset + bytes.length), 0);
    if (digestOfBytes(pack) === hash) return ok(pack);
  }
  return refuse('pack_incomplete', say('The options are still on their way to this device.'));
}
