import * as v from 'valibot';
import { MINUTES_PER_DAY, readDay, writeDay, type Day } from '../../../calendar/days.ts';
import { PointSchema } from '../../../geo/schemas.ts';
import { AmountSchema, type Amount } from '../../../money/amount.ts';
import { refuse } from '../../../result.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { LinkSchema, LONGEST_LINK, textSchema } from '../../../words/text.ts';

export const MOST_ITEMS = 1000;
export const MOST_TAGS = 12;
export const LONGEST = { name: 100, tag: 40, place: 80, link: LONGEST_LINK } as const;

export const TOO_MANY_ITEMS = refuse(
  'too_many_items',
  say('A catalogue holds at most {limit} items.', { limit: MOST_ITEMS }),
);

export const ITEM_TYPES = ['lodging', 'transport', 'activity', 'meal'] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export const TYPE_NAMES: Readonly<Record<ItemType, Phrase>> = {
  lodging: say('Lodging'),
  transport: say('Transport'),
  activity: say('Activity'),
  meal: say('Meal'),
};

export const ItemIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
export const DateSchema = v.pipe(
  v.string(),
  v.check((text) => readDay(text) !== undefined),
);

/** `2027-05-14` or `2027-05-14T09:30`, on the local clock, as a ticket gives it. */
const MomentSchema = v.pipe(
  v.string(),
  v.regex(/^\d{4}-\d\d-\d\d(T([01]\d|2[0-3]):[0-5]\d)?$/),
  v.check((text) => readDay(text.slice(0, 10)) !== undefined),
);

const FieldsSchema = v.object({
  id: ItemIdSchema,
  name: textSchema(LONGEST.name),
  type: v.picklist(ITEM_TYPES),
  /** For lodging, of the whole stay. */
  price: AmountSchema,
  per: v.picklist(['group', 'person']),
  tags: v.pipe(v.array(textSchema(LONGEST.tag)), v.maxLength(MOST_TAGS)),
  /** A stop, perhaps after a spot in it: `Harbour, Lindenau`. For a journey, where it leaves. */
  place: v.optional(textSchema(LONGEST.place)),
  point: v.optional(PointSchema),
  /** Where transport arrives. */
  to: v.optional(textSchema(LONGEST.place)),
  start: v.optional(MomentSchema),
  end: v.optional(MomentSchema),
  capacity: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1_000_000))),
  link: v.optional(LinkSchema),
});

export type Item = v.InferOutput<typeof FieldsSchema>;

export const ItemSchema = v.pipe(
  FieldsSchema,
  v.check((item) => faultInTimes(item) === undefined),
);

export function faultInTimes({
  type,
  start,
  end,
}: Pick<Item, 'type' | 'start' | 'end'>): Phrase | undefined {
  if (end === undefined) return undefined;
  if (start === undefined) return say('It has an end but no start.');
  if (type === 'lodging' && dayIn(end) <= dayIn(start))
    return say('A stay ends on a later day than it starts.');
  // A flight west can land before it left, by the local clocks.
  const isTimed = hasTime(start) && hasTime(end) && type !== 'transport';
  const isBackwards = isTimed ? end < start : dayIn(end) < dayIn(start);
  return isBackwards ? say('It ends before it starts.') : undefined;
}

/** The date on which something ends, if nobody gives one: 22:00 to 02:00 ends on the next. */
export function endDateOf(startDate: string, startTime: string, endTime: string): string {
  return writeDay(dayIn(startDate) + Number(endTime < startTime));
}

export function costOf({ price, per }: Item, party: number): Amount {
  return per === 'person' ? price * party : price;
}

export function hasTime(moment: string | undefined): boolean {
  return moment?.includes('T') ?? false;
}

export function dayIn(moment: string): Day {
  return readDay(moment.slice(0, 10))!;
}

/** Minutes since 1970 on the local clock. A date alone is its first minute. */
export function minuteOf(moment: string): number {
  const [hours = 0, minutes = 0] = moment.slice(11).split(':').map(Number);
  return dayIn(moment) * MINUTES_PER_DAY + hours * 60 + minutes;
}
