import * as v from 'valibot';
import { canonical, shortDigestOf } from '../records/digest.ts';
import { refuse } from '../result.ts';
import type { Counted, Ledger } from '../room/ledger.ts';
import { ForkableMap } from '../room/resuming/forkable-map.ts';
import { say } from '../words/phrase.ts';

/**
 * A value as its editor left it, with the cells that they changed: a field, or one member of a set.
 * Without `changed`, all of it is new.
 */
export type Edit<Value> = Value & { readonly changed?: string[] | undefined };

export const ChangedSchema = v.optional(
  v.pipe(v.array(v.pipe(v.string(), v.maxLength(64))), v.maxLength(200)),
);

export function editSchema<Value extends object>(
  schema: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Edit<Value>> {
  return v.intersect([schema, v.object({ changed: ChangedSchema })]);
}

export const REMOVED_MEANWHILE = refuse(
  'removed_meanwhile',
  say('Someone removed this while you were editing it.'),
);

type Fields = Record<string, unknown>;

const fieldsIn = (...values: object[]): string[] => [...new Set(values.flatMap(Object.keys))];
const cellOf = (field: string, member: unknown): string => `${field} ${shortDigestOf(member)}`;

/** `sets` names the lists whose members are added and removed one by one, such as tags. */
export function cellsChanged(seen: object, value: object, sets: readonly string[] = []): string[] {
  return fieldsIn(seen, value).flatMap((field) => {
    const [was, is] = [(seen as Fields)[field], (value as Fields)[field]];
    if (canonical(was) === canonical(is)) return [];
    if (!sets.includes(field) || !Array.isArray(was) || !Array.isArray(is)) return [field];
    const cellsIn = (members: unknown[]): string[] => members.map((each) => cellOf(field, each));
    const [before, after] = [cellsIn(was), cellsIn(is)];
    return [...before, ...after].filter((cell) => before.includes(cell) !== after.includes(cell));
  });
}

/** For a command that keeps whatever its input leaves out. */
export function onlyChanged<Value extends object>(seen: object, value: Value): Partial<Value> {
  const changed = cellsChanged(seen, value);
  const fields = Object.entries(value).filter(([field]) => changed.includes(field));
  return Object.fromEntries(fields) as Partial<Value>;
}

/** What to write for a value that its editor saw as `seen`: one edit, or none if it is the same. */
export function editsTo<Value extends object>(
  seen: Value | undefined,
  value: Value,
  sets?: readonly string[],
): Edit<Value>[] {
  if (!seen) return [value];
  const changed = cellsChanged(seen, value, sets);
  return changed.length > 0 ? [{ ...value, changed }] : [];
}

/** The same for the rows of a table. */
export function editsToRows<Row extends { readonly id: string }>(
  seen: readonly Row[],
  rows: readonly Row[],
  sets?: readonly string[],
): Edit<Row>[] {
  const byId = new Map(seen.map((row) => [row.id, row]));
  return rows.flatMap((row) => editsTo(byId.get(row.id), row, sets));
}

/** The chosen cells of `value`, and the rest of `standing`. */
export function withCells<Value extends object>(
  standing: Value,
  value: Value,
  cells: readonly string[],
): Value {
  function merged(field: string): unknown {
    const [was, is] = [(standing as Fields)[field], (value as Fields)[field]];
    if (cells.includes(field)) return is;
    const isTouched = cells.some((cell) => cell.startsWith(`${field} `));
    if (!isTouched || !Array.isArray(was) || !Array.isArray(is)) return was;
    const isChosen = (member: unknown): boolean => cells.includes(cellOf(field, member));
    return [...was.filter((each) => !isChosen(each)), ...is.filter(isChosen)];
  }
  const fields = fieldsIn(standing, value).map((field) => [field, merged(field)]);
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined)) as Value;
}

type Written = Pick<Counted, 'id' | 'at' | 'version'>;
type Order = Pick<Ledger, 'sees'>;

/**
 * Whether `other` was written later, and apart from `record`. Clocks settle only that: an edit
 * always replaces one that its author had seen. Records of version 1 keep the fold's order.
 */
export function isOvertaken(record: Written, other: Written | undefined, ledger: Order): boolean {
  return (
    other !== undefined &&
    other.at > record.at &&
    Math.max(record.version, other.version) > 1 &&
    !ledger.sees(record.id, other.id) &&
    !ledger.sees(other.id, record.id)
  );
}

/** Who last wrote what, for one run of a fold. A key names one thing among all that it folds. */
export class Edits {
  readonly #ledger: Order;
  readonly #writers: ForkableMap<string, Written>;

  /** It goes on `from` another, which stays as it is. */
  constructor(ledger: Order, from?: Edits) {
    this.#writers = from ? from.#writers.fork() : new ForkableMap();
    this.#ledger = ledger;
  }

  isOvertaken(key: string, record: Written): boolean {
    return isOvertaken(record, this.#writers.get(key), this.#ledger);
  }

  /** For a value that is only ever set whole: whether this record now has the last word on it. */
  wins(key: string, record: Written): boolean {
    if (this.isOvertaken(key, record)) return false;
    this.#writers.set(key, record);
    return true;
  }

  /**
   * What stands after an edit. One of something that has been removed brings nothing back. Where
   * two edits are each sound but not together, the later keeps as much of the other as fits.
   */
  merge<Value extends object>(
    key: string,
    standing: Value | undefined,
    { changed, ...rest }: Edit<Value>,
    record: Written,
    isSound: (value: Value) => boolean = () => true,
  ): Value | undefined {
    const value = rest as Value;
    const isLatest = this.wins(key, record);
    if (!standing) {
      if (changed) return undefined;
      this.#writers.set(`${key} made`, record);
      return value;
    }
    const cells = (changed ?? fieldsIn(standing, value)).filter(
      (cell) => !this.isOvertaken(`${key} made`, record) && this.wins(`${key}.${cell}`, record),
    );
    const merged = withCells(standing, value, cells);
    if (isSound(merged)) return merged;
    return fieldsIn(standing, value).reduce(
      (kept, field) => [withCells(kept, merged, [field])].find(isSound) ?? kept,
      isLatest ? value : standing,
    );
  }
}
