import { WIRE_LIMITS } from './limits.ts';
import type { Records, SealedId } from './sealed-id.ts';

/** Cursors that sort before, and after, every id. */
export const START = '';
export const END = '~';

export interface Listed {
  readonly id: SealedId;
  readonly size: number;
}

/** Splits items into runs that each fit one frame. One larger than `mostBytes` goes alone. */
export function* runsOf<Item>(
  items: Iterable<Item>,
  sizeOf: (item: Item) => number,
  mostBytes: number = WIRE_LIMITS.batchBytes,
): Generator<Item[]> {
  let run: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    bytes += sizeOf(item);
    if (run.length > 0 && (bytes > mostBytes || run.length === WIRE_LIMITS.batchLength)) {
      yield run;
      [run, bytes] = [[], sizeOf(item)];
    }
    run.push(item);
  }
  if (run.length > 0) yield run;
}

export function batchesOf(records: Records): Records[] {
  return Array.from(
    runsOf(records, ([, sealed]) => sealed.length),
    (run) => new Map(run),
  );
}
