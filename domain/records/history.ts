import { setIfUndefined } from 'lib0/map';
import type { RecordId, RoomId } from './ids.ts';
import type { SignedRecord } from './signed-record.ts';

const CHUNK_BITS = 512;
const BITS = Array.from({ length: CHUNK_BITS }, (_, bit) => 1n << BigInt(bit));

interface Entry {
  readonly record: SignedRecord;
  readonly index: number;
  readonly depth: number;
  readonly version: number;
  /** A bit for itself and each record in its causal past. Chunks are shared with its parents. */
  readonly past: readonly bigint[];
}

/** The records that descend from a room's first, with their causal order. */
export class History {
  readonly room: RoomId;
  readonly #entries = new Map<string, Entry>();
  /** In the order in which they came. */
  readonly #entered: SignedRecord[] = [];
  readonly #sorted: Entry[] = [];
  /** By the parent that each lacks. */
  readonly #waiting = new Map<RecordId, SignedRecord[]>();

  constructor(room: RoomId) {
    this.room = room;
  }

  get size(): number {
    return this.#entries.size;
  }

  has(id: RecordId): boolean {
    return this.#entries.has(id);
  }

  /** Takes records in any order. One whose parents have not all come waits for them. */
  add(records: Iterable<SignedRecord>): void {
    const queue = [...records];
    for (const record of queue) {
      const isStrayRoot = record.parents.length === 0 && (record.id as string) !== this.room;
      if (isStrayRoot || this.has(record.id)) continue;
      const missing = record.parents.find((parent) => !this.has(parent));
      if (missing) {
        setIfUndefined(this.#waiting, missing, (): SignedRecord[] => []).push(record);
        continue;
      }
      this.#enter(record);
      for (const child of this.#waiting.get(record.id) ?? []) queue.push(child);
      this.#waiting.delete(record.id);
    }
  }

  /** Whether `earlier` is in the causal past of `later`, in constant time. */
  sees(later: RecordId, earlier: RecordId): boolean {
    const index = this.#entries.get(earlier)?.index;
    if (index === undefined || later === earlier) return false;
    const chunk = this.#entries.get(later)?.past[Math.floor(index / CHUNK_BITS)] ?? 0n;
    return (chunk & BITS[index % CHUNK_BITS]!) !== 0n;
  }

  /** The highest version of a record and of all in its causal past. */
  versionAt(id: RecordId): number {
    return this.#entries.get(id)!.version;
  }

  /** Parents before children, with ties broken by hash: the same on every device. */
  ordered(): SignedRecord[] {
    return this.#sorted.sort(inOrder).map(({ record }) => record);
  }

  /** For sorting records as `ordered` does. */
  compare(a: RecordId, b: RecordId): number {
    return inOrder(this.#entries.get(a)!, this.#entries.get(b)!);
  }

  /** Those that have entered since it had this size, parents before children. */
  since(size: number): SignedRecord[] {
    return this.#entered.slice(size);
  }

  #enter(record: SignedRecord): void {
    const index = this.size;
    const past = Array.from({ length: Math.floor(index / CHUNK_BITS) + 1 }, () => 0n);
    let depth = 0;
    let { version } = record;
    for (const id of record.parents) {
      const parent = this.#entries.get(id)!;
      depth = Math.max(depth, parent.depth + 1);
      version = Math.max(version, parent.version);
      parent.past.forEach((chunk, at) => (past[at] = union(chunk, past[at]!)));
    }
    past[past.length - 1]! |= BITS[index % CHUNK_BITS]!;
    const entry = { record, index, depth, version, past };
    this.#entries.set(record.id, entry);
    this.#entered.push(record);
    this.#sorted.push(entry);
  }
}

function inOrder(a: Entry, b: Entry): number {
  return a.depth - b.depth || (a.record.id < b.record.id ? -1 : 1);
}

/** Gives back one of its arguments where it can, which is what keeps chunks shared. */
function union(a: bigint, b: bigint): bigint {
  if (b === 0n || a === b) return a;
  const both = a | b;
  return both === a ? a : both === b ? b : both;
}

/** The chosen records with their whole causal past, and the newest among them. */
export function closureOf(
  ordered: readonly SignedRecord[],
  isChosen: (record: SignedRecord) => boolean,
): { ids: ReadonlySet<RecordId>; heads: RecordId[] } {
  const ids = new Set<RecordId>();
  const heads: RecordId[] = [];
  for (const record of ordered.toReversed()) {
    if (!ids.has(record.id)) {
      if (!isChosen(record)) continue;
      ids.add(record.id);
      heads.push(record.id);
    }
    for (const parent of record.parents) ids.add(parent);
  }
  return { ids, heads };
}
