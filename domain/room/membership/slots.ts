import { setIfUndefined } from 'lib0/map';
import * as v from 'valibot';
import { groupBy } from '../../grouping.ts';
import type { RecordId, SlotKey } from '../../records/ids.ts';
import type { SlotRecord } from '../../records/slot-record.ts';
import type { Slot } from '../ledger.ts';
import { agentsOf, type Author, byStanding, type OwnSlot, ownSlotOf } from './own-slots.ts';
import type { Roster } from './roster.ts';
import { sharingOf } from './slot-readers.ts';
import { vouchingIn } from './vouching.ts';

interface Versions {
  /** Oldest first. */
  records: SlotRecord[];
  folded?: { readonly slot: Slot; readonly from: string };
}

/** Every version of every slot that a device holds. */
export class SlotBook {
  /** Grows with every change. */
  edition = 0;
  readonly #self: Author;
  readonly #records = new Map<RecordId, SlotRecord>();
  readonly #slots = new Map<SlotKey, Versions>();
  #own: { edition: number; roster: Roster; byName: Map<string, OwnSlot[]> } | undefined;

  constructor(self: Author) {
    this.#self = self;
  }

  get size(): number {
    return this.#records.size;
  }

  /** Takes a record that it holds again only if that was read with more secrets. */
  add(records: Iterable<SlotRecord>): void {
    const changed = new Set<Versions>();
    for (const record of records) {
      const known = this.#records.get(record.id);
      if (known && (known.own || known.tried >= record.tried)) continue;
      this.#records.set(record.id, record);
      const versions = setIfUndefined(this.#slots, record.key, (): Versions => ({ records: [] }));
      if (known) versions.records[versions.records.indexOf(known)] = record;
      else versions.records.push(record);
      changed.add(versions);
    }
    for (const { records: versions } of changed)
      versions.sort((a, b) => a.counter - b.counter || (a.id < b.id ? -1 : 1));
    if (changed.size > 0) this.edition += 1;
  }

  forget(records: readonly SlotRecord[]): void {
    for (const { id, key } of records) {
      const versions = this.#slots.get(key);
      if (!this.#records.delete(id) || !versions) continue;
      versions.records = versions.records.filter((record) => record.id !== id);
      if (versions.records.length === 0) this.#slots.delete(key);
      this.edition += 1;
    }
  }

  has(id: RecordId): boolean {
    return this.#records.has(id);
  }

  /** Those that did not open, and were read with fewer secrets than this. */
  untried(secrets: number): SlotRecord[] {
    return [...this.#records.values()].filter(({ own, tried }) => !own && tried < secrets);
  }

  counterOf(key: SlotKey): number {
    return this.#slots.get(key)?.records.at(-1)?.counter ?? 0;
  }

  /** This member's slots by name. The first of each name is the one that is shown and written to. */
  own(roster: Roster): ReadonlyMap<string, readonly OwnSlot[]> {
    if (this.#own?.edition !== this.edition || this.#own.roster !== roster) {
      const slots = this.#byKey().flatMap((it) => ownSlotOf(it.records, roster, this.#self) ?? []);
      const byName = groupBy(slots.sort(byStanding), ({ name }) => name);
      this.#own = { edition: this.edition, roster, byName };
    }
    return this.#own.byName;
  }

  /** Ordered by key, which says nothing of who wrote them or when. */
  fold(roster: Roster): Slot[] {
    const agents = agentsOf(roster, this.#self.member);
    const namesakes = new Map([...this.own(roster).values()].map((all) => [all[0]!.key, all]));
    return this.#unlapsed(roster).flatMap((versions) => {
      const { id, key, counter, shown } = versions.records.at(-1)!;
      if (counter === 0) return [];
      const all = namesakes.get(key) ?? [];
      const [first] = all;
      // An agent must not get a word into a need by making another of the same name.
      const merged = first && sharingOf(first.name) === 'chosen' ? [first] : all.toReversed();
      const kept = merged.flatMap((slot) => slot.versions);
      const agent = first && agents.find(({ invitation }) => invitation === first.readers)?.id;
      const from = [id, agent, ...kept.map(({ record, role }) => record.id + role)].join();
      if (versions.folded?.from !== from) {
        const values = kept.map(({ own, role }) => ({ value: own.kept, role }));
        const own = first && { own: { name: first.name, kept: values, ...(agent && { agent }) } };
        versions.folded = { slot: { key, shown, ...own }, from };
      }
      return [versions.folded.slot];
    });
  }

  /** What moves to a new key. */
  carried(roster: Roster): SlotRecord[] {
    return this.#unlapsed(roster).flatMap(({ records }) =>
      records.filter(
        ({ counter, vouch }) =>
          counter > 0 || serialOf(records, roster) === roster.serials.get(vouch),
      ),
    );
  }

  /** This member's slots that have not been vouched for since someone last went. */
  unvouched(roster: Roster): OwnSlot[] {
    const { asked } = vouchingIn(roster);
    return [...this.own(roster).values()]
      .flat()
      .filter(({ key }) => serialOf(this.#slots.get(key)!.records, roster) < asked);
  }

  #byKey(): Versions[] {
    return [...this.#slots.keys()].sort().map((key) => this.#slots.get(key)!);
  }

  #unlapsed(roster: Roster): Versions[] {
    const { settled } = vouchingIn(roster);
    const own = new Set([...this.own(roster).values()].flat().map(({ key }) => key));
    return this.#byKey().filter(
      ({ records }) =>
        serialOf(records, roster) >= settled ||
        own.has(records[0]!.key) ||
        records.some(({ shown }) => v.is(theGroupsSchema, shown)),
    );
  }
}

/** These say what the group saw, whoever wrote them. A no that lapsed with its writer would name them. */
const theGroupsSchema = v.object({ type: v.picklist(['draw', 'closed']) });

/** A key that the room never came to use stands for its first. */
function serialOf(records: readonly SlotRecord[], { serials }: Roster): number {
  return records.reduce((newest, { vouch }) => Math.max(newest, serials.get(vouch) ?? 0), 0);
}
