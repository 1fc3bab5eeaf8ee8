import { groupBy } from '../grouping.ts';
import { canonical, shortDigestOf } from '../records/digest.ts';
import type { Mapped, Named, Updating } from './importer.ts';

export interface Match<Item> {
  readonly item: Item;
  /** What it updates. */
  readonly known?: Item;
  /** It only resembles that, so the person may want both. */
  readonly isLoose?: boolean;
}

/** Pairs rows with known items, and gives each an id of its own. Those `apart` match exactly or not. */
export function matched<Item extends Named, Name extends string>(
  items: readonly Item[],
  table: Mapped<Name>,
  { known, identityOf, likenessesOf, kept }: Updating<Item, Name>,
  apart: ReadonlySet<Item>,
): Match<Item>[] {
  const pairs = new Map<Item, Item>();
  const loose = new Set<Item>();
  const keys = new Map(
    [...known, ...items].map((item) => [
      item,
      [identityOf(item), ...(likenessesOf?.(item) ?? [])].map(canonical),
    ]),
  );
  for (const step of keys.get(items[0]!)?.keys() ?? []) {
    // Past the first likeness, a row could as well be a new one of the same name. It is a
    // correction only if other rows show that this is the same table again.
    if (step > 1 && pairs.size === 0) break;
    const key = (item: Item): string => keys.get(item)![step]!;
    const taken = new Set(pairs.values());
    const free = groupBy(
      known.filter((item) => !taken.has(item)),
      key,
    );
    const waiting = items.filter((item) => !pairs.has(item) && (step === 0 || !apart.has(item)));
    for (const [identity, rows] of groupBy(waiting, key)) {
      const candidates = free.get(identity) ?? [];
      if (step > 0 && rows.length !== candidates.length) continue;
      for (const [at, row] of rows.slice(0, candidates.length).entries()) {
        pairs.set(row, candidates[at]!);
        if (step > 0) loose.add(row);
      }
    }
  }

  const used = new Set(known.map(({ id }) => id));
  return items.map((item) => {
    const before = pairs.get(item);
    if (before) {
      const updated = { ...item, ...kept(before, table, item), id: before.id };
      return { item: updated, known: before, isLoose: loose.has(item) };
    }
    let { id } = item;
    while (used.has(id)) id = shortDigestOf(id).slice(0, id.length);
    used.add(id);
    return { item: { ...item, id } };
  });
}

/** The parts of an item for which the table has no column. `sources` names each part's fields. */
export function keptFrom<Item extends object, Name extends string>(
  known: Item,
  { headers }: Mapped<Name>,
  sources: Partial<Record<keyof Item, readonly NoInfer<Name>[]>>,
): Partial<Item> {
  const parts = (Object.keys(sources) as (keyof Item)[]).filter((part) =>
    sources[part]!.every((name) => headers[name] === undefined),
  );
  return Object.fromEntries(parts.map((part) => [part, known[part]])) as Partial<Item>;
}
