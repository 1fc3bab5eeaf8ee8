import * as v from 'valibot';
import { writeDay } from '../../calendar/days.ts';
import { dayAt } from '../../calendar/zones.ts';
import { AmountSchema, CurrencySchema, type Amount } from '../../money/amount.ts';
import type { MemberId } from '../../records/ids.ts';
import { IdSchema } from '../../room/decisions/bodies.ts';
import { isByPerson, type Counted, type Ledger } from '../../room/ledger.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { plain } from '../../words/plain.ts';
import { textSchema } from '../../words/text.ts';
import { Edits, editSchema, type Edit } from '../../decision/edits.ts';
import { inBatches } from '../../decision/entries.ts';
import type { Givens } from '../../decision/scene.ts';
import { DateSchema, dayIn, ItemIdSchema, ItemSchema, LONGEST } from './catalogue/item.ts';
import { MOST_ITEMS, type Item } from './catalogue/item.ts';
import { RuleSchema } from './needs/rule.ts';

export const MOST_NIGHTS = 60;
export const MOST_STOPS = 20;
export const MOST_COMPANIONS = 30;
export const LONGEST_BOOKING_NOTE = 200;

export const SettingsSchema = v.object({
  currency: CurrencySchema,
  firstDay: DateSchema,
  lastDay: DateSchema,
  /** Where the party sets out from and returns to. Without it, they meet at the first stop. */
  home: v.optional(textSchema(LONGEST.place)),
  stops: v.pipe(v.array(textSchema(LONGEST.place)), v.maxLength(MOST_STOPS)),
  /** What each puts in unless they say otherwise. So a private ceiling needs no open sign. */
  usualContribution: AmountSchema,
  buffer: AmountSchema,
  /** Between two places whose positions are not known. */
  transferMinutes: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(600)),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export function faultInSettings({ firstDay, lastDay, home, stops }: Settings): Phrase | undefined {
  const nights = dayIn(lastDay) - dayIn(firstDay);
  if (nights < 0) return say('The last day comes before the first.');
  if (nights > MOST_NIGHTS)
    return say('A trip has at most {limit} nights.', { limit: MOST_NIGHTS });
  if (home && stops.length === 0) return say('A trip from home needs at least one stop.');
  const places = [...(home ? [home] : []), ...stops].map(plain);
  return new Set(places).size < places.length
    ? say('Each stop can be on the route only once.')
    : undefined;
}

/** A traveller with no device in the room, such as a child. A member answers for them. */
export const CompanionSchema = v.object({
  id: ItemIdSchema,
  name: textSchema(40),
  contribution: AmountSchema,
  needs: v.pipe(v.array(v.object({ rule: RuleSchema, required: v.boolean() })), v.maxLength(30)),
});
export type Companion = v.InferOutput<typeof CompanionSchema>;

/** Each part is set by itself, so that a tick does not undo someone else's note. */
export const bookingEntries = {
  item: ItemIdSchema,
  by: v.optional(v.nullable(IdSchema)),
  note: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_BOOKING_NOTE))),
  done: v.optional(v.boolean()),
};

/** What the trip's currency was for whoever wrote an amount. Older entries do not say. */
const pricedIn = { currency: v.optional(CurrencySchema) };

export const EntrySchema = v.variant('type', [
  v.object({ type: v.literal('settings'), settings: editSchema(SettingsSchema) }),
  v.object({
    type: v.literal('items'),
    put: v.array(editSchema(ItemSchema)),
    remove: v.array(ItemIdSchema),
    ...pricedIn,
  }),
  v.object({ type: v.literal('contribution'), amount: AmountSchema, ...pricedIn }),
  v.object({ type: v.literal('companion'), companion: editSchema(CompanionSchema), ...pricedIn }),
  v.object({ type: v.literal('companion-gone'), id: ItemIdSchema }),
  v.object({ type: v.literal('booking'), ...bookingEntries }),
]);
export type Entry = v.InferOutput<typeof EntrySchema>;

export interface Booking {
  readonly by: string | null;
  readonly note: string;
  readonly done: boolean;
}

export const NOT_BOOKED: Booking = { by: null, note: '', done: false };

export interface Stray {
  /** Of the item, or of whoever put it in. */
  readonly name: string;
  readonly amount: Amount;
  readonly currency: string;
}

export interface Terms {
  readonly settings: Settings;
  readonly items: readonly Item[];
  /** The records that made the catalogue what it is. */
  readonly edition: string;
  readonly contributions: ReadonlyMap<MemberId, Amount>;
  readonly companions: readonly (Companion & { readonly with: MemberId })[];
  readonly bookings: ReadonlyMap<string, Booking>;
  /** Amounts that were entered while the currency was being changed, and are left out. */
  readonly strays: readonly Stray[];
  /** The records that had an effect. */
  readonly counted: ReadonlySet<string>;
}

export function settingsOn(day: string): Settings {
  return {
    currency: 'EUR',
    firstDay: day,
    lastDay: day,
    stops: [],
    usualContribution: 0,
    buffer: 0,
    transferMinutes: 30,
  };
}

/** The dates of the time that the room agreed on earlier. Hours fall on `zone`'s dates. */
export function agreedDates(
  { time }: Givens,
  zone: string,
): Pick<Settings, 'firstDay' | 'lastDay'> | undefined {
  if (!time) return undefined;
  const { firstDay, lastDay } = time.wholeDays ?? {
    firstDay: dayAt(time.start, zone),
    lastDay: dayAt(time.end - 1, zone),
  };
  return { firstDay: writeDay(firstDay), lastDay: writeDay(lastDay) };
}

const areSound = (settings: Settings): boolean => !faultInSettings(settings);
const isItem = (item: Item): boolean => v.is(ItemSchema, item);
const isCompanion = (companion: Companion): boolean => v.is(CompanionSchema, companion);

export function foldTerms(entries: readonly Counted<Entry>[], ledger: Ledger): Terms {
  const edits = new Edits(ledger);
  let settings = settingsOn('1970-01-01');
  let edition = '';
  const items = new Map<string, Item>();
  const contributions = new Map<MemberId, Amount>();
  const companions = new Map<string, Companion & { with: MemberId }>();
  const bookings = new Map<string, Booking>();
  const currencies = new Map<string, string | undefined>();

  function apply(record: Counted<Entry>): boolean {
    const { body, member, byOrganiser } = record;
    const answersFor = (id: string): boolean =>
      byOrganiser || (companions.get(id)?.with ?? member) === member;
    switch (body.type) {
      case 'settings':
        if (!byOrganiser || faultInSettings(body.settings)) return false;
        settings = edits.merge('settings', settings, body.settings, record, areSound)!;
        return true;
      case 'items':
        for (const id of body.remove) items.delete(id);
        for (const edit of body.put) {
          const item = edits.merge(`item ${edit.id}`, items.get(edit.id), edit, record, isItem);
          if (item && (items.has(edit.id) || items.size < MOST_ITEMS)) items.set(edit.id, item);
          if (isSetBy(edit, 'price', item)) currencies.set(`item ${edit.id}`, body.currency);
        }
        edition += record.id;
        return true;
      case 'contribution':
        if (!edits.wins(`contribution ${member}`, record)) return true;
        contributions.set(member, body.amount);
        currencies.set(`contribution ${member}`, body.currency);
        return true;
      case 'companion': {
        const { id } = body.companion;
        const before = companions.get(id);
        if (!answersFor(id) || (!before && companions.size >= MOST_COMPANIONS)) return false;
        const companion = edits.merge(
          `companion ${id}`,
          before,
          body.companion,
          record,
          isCompanion,
        );
        if (companion) companions.set(id, { ...companion, with: before?.with ?? member });
        if (isSetBy(body.companion, 'contribution', companion))
          currencies.set(`companion ${id}`, body.currency);
        return companion !== undefined;
      }
      case 'companion-gone':
        return answersFor(body.id) && companions.delete(body.id);
      case 'booking': {
        const before = bookings.get(body.item) ?? NOT_BOOKED;
        const { by = before.by, note = before.note, done = before.done } = body;
        const changed = (['by', 'note', 'done'] as const).filter(
          (part) => body[part] !== undefined,
        );
        const edit = { by, note, done, changed };
        bookings.set(
          body.item,
          edits.merge<Booking>(`booking ${body.item}`, before, edit, record)!,
        );
        return true;
      }
    }
  }

  // No agent edits the constraints, whatever it signs.
  const counted = entries.filter((entry) => isByPerson(entry) && apply(entry));
  const strays: Stray[] = [];
  for (const [id, { name, price }] of items)
    if (isStray(`item ${id}`, name, price)) items.delete(id);
  for (const [member, amount] of contributions)
    if (isStray(`contribution ${member}`, ledger.members.get(member)?.name ?? '', amount))
      contributions.delete(member);
  for (const [id, companion] of companions)
    if (isStray(`companion ${id}`, companion.name, companion.contribution))
      companions.set(id, { ...companion, contribution: settings.usualContribution });

  /** Parley converts nothing, so an amount in another currency waits to be entered again. */
  function isStray(key: string, name: string, amount: Amount): boolean {
    const currency = currencies.get(key) ?? settings.currency;
    if (amount === 0 || currency === settings.currency) return false;
    strays.push({ name, amount, currency });
    return true;
  }

  const names = new Set([...items.values()].map(({ name }) => plain(name)));
  return {
    strays: strays.filter(({ name }) => !names.has(plain(name))),
    settings,
    items: [...items.values()],
    edition: strays.length > 0 ? edition + settings.currency : edition,
    contributions,
    companions: [...companions.values()],
    bookings,
    counted: new Set(counted.map(({ id }) => id)),
  };
}

function isSetBy<Value>(edit: Edit<Value>, field: keyof Value & string, merged?: Value): boolean {
  return merged?.[field] === edit[field] && (edit.changed?.includes(field) ?? true);
}

export function entriesForItems(
  put: readonly Edit<Item>[],
  remove: readonly string[] = [],
  currency?: string,
): Entry[] {
  const [first = [], ...rest] = inBatches(put);
  return [
    { type: 'items', put: first, remove: [...remove], currency },
    ...rest.map((batch): Entry => ({ type: 'items', put: batch, remove: [], currency })),
  ];
}
