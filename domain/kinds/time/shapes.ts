import * as v from 'valibot';
import { MINUTES_PER_DAY, readDay } from '../../calendar/days.ts';
import { instantNamed } from '../../calendar/iso-moment.ts';
import { isTimeZone } from '../../calendar/zones.ts';
import { ChangedSchema } from '../../decision/edits.ts';
import { ConfidedSchema, GrantSchema } from '../../privacy/confided.ts';
import { IdSchema } from '../../room/decisions/bodies.ts';
import { ROOM_LIMITS } from '../../wire/limits.ts';

export const MOST_DATES = 92;
export const MOST_GUESTS = 100;
export const LONGEST_NAME = 60;
export const LONGEST_STAY_DAYS = 31;
export const STEPS = [15, 30, 60] as const;

function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const IANA_NAME =
  /^(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)\/[\w/-]+$/;

function zoneSchema(isZone: (name: string) => boolean): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(64), v.check(isZone, 'an IANA time zone'));
}

export const KnownZoneSchema = zoneSchema(isTimeZone);
/** A record must count alike on an engine that is older than its zone. */
const ZoneSchema = zoneSchema((name) => IANA_NAME.test(name) || isTimeZone(name));
export const DateSchema = v.pipe(
  v.string(),
  v.regex(/^2\d{3}-\d\d-\d\d$/),
  v.check((text) => readDay(text) !== undefined, 'a date that exists'),
);
const DatesSchema = v.pipe(v.array(DateSchema), v.nonEmpty(), v.maxLength(MOST_DATES));
const MinuteSchema = whole(0, MINUTES_PER_DAY);
const QuarterSchema = v.pipe(MinuteSchema, v.multipleOf(15));
export const QuorumSchema = whole(1, ROOM_LIMITS.members + MOST_GUESTS);
export const InstantSchema = whole(0, Date.UTC(3000, 0));
export const NameSchema = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_NAME));

/** What the organiser asks about. Hours that end at or before their start run past midnight. */
export const TimesSchema = v.variant('unit', [
  v.object({
    unit: v.literal('hours'),
    zone: ZoneSchema,
    dates: DatesSchema,
    from: QuarterSchema,
    to: QuarterSchema,
    minutes: v.pipe(QuarterSchema, v.minValue(15)),
    step: v.picklist(STEPS),
  }),
  v.object({
    unit: v.literal('days'),
    zone: ZoneSchema,
    dates: DatesSchema,
    days: whole(1, LONGEST_STAY_DAYS),
  }),
]);
export type Times = v.InferOutput<typeof TimesSchema>;

const RunsSchema = v.pipe(
  v.array(
    v.tuple([whole(0, 2 ** 30), v.pipe(v.string(), v.maxLength(10_000), v.regex(/^[nmy]+$/))]),
  ),
  v.maxLength(5000),
);

/**
 * Runs of marks, one letter for each quarter hour or day, from the one numbered since 1970.
 * It names real times, so it keeps its meaning when the organiser changes what is asked.
 */
export const AnswerSchema = v.object({
  unit: v.picklist(['hours', 'days']),
  runs: RunsSchema,
  /** The marks in the other unit, for when the organiser asks in that again. */
  otherRuns: v.optional(RunsSchema),
});
export type Answer = v.InferOutput<typeof AnswerSchema>;

/** A change to an answer, which leaves its other cells as they are. */
export const MarksEditSchema = v.object({
  painted: v.optional(AnswerSchema),
  /** Marks that count only where there is no other. */
  beneath: v.optional(AnswerSchema),
  /** Where a no becomes if need be. */
  freed: v.optional(AnswerSchema),
  /** Without it, as in stored rooms, a first edit in the other unit replaces the answer. */
  keepsOtherUnit: v.optional(v.literal(true)),
});
export type MarksEdit = v.InferOutput<typeof MarksEditSchema>;

/** What a private answer says of some slots, each by its id. */
const TellingSchema = v.array(v.tuple([IdSchema, v.picklist([0, 1, 2, 3])]));
export type Telling = v.InferOutput<typeof TellingSchema>;

const GrantsSchema = v.array(GrantSchema);
const AheadSchema = whole(-MINUTES_PER_DAY, MINUTES_PER_DAY);
const OffsetsSchema = v.pipe(
  v.record(
    DateSchema,
    v.union([
      v.strictTuple([AheadSchema]),
      v.strictTuple([AheadSchema, InstantSchema, AheadSchema]),
    ]),
  ),
  v.maxEntries(MOST_DATES),
);

export const EntrySchema = v.variant('type', [
  v.object({
    type: v.literal('times'),
    times: TimesSchema,
    changed: ChangedSchema,
    offsets: v.optional(OffsetsSchema),
  }),
  v.object({ type: v.literal('offsets'), zone: ZoneSchema, offsets: OffsetsSchema }),
  v.object({ type: v.literal('role'), person: IdSchema, optional: v.boolean() }),
  v.object({ type: v.literal('quorum'), least: QuorumSchema }),
  v.object({ type: v.literal('deadline'), at: v.nullable(InstantSchema) }),
  v.object({ type: v.literal('close') }),
  v.object({
    type: v.literal('guest'),
    id: IdSchema,
    name: NameSchema,
    answer: v.optional(AnswerSchema),
  }),
  v.object({
    type: v.literal('guest-edit'),
    id: IdSchema,
    name: v.optional(NameSchema),
    marks: MarksEditSchema,
  }),
  v.object({ type: v.literal('guest-removed'), id: IdSchema }),

  v.object({ type: v.literal('marks'), marks: MarksEditSchema }),
  v.object({
    type: v.literal('private-marks'),
    marks: ConfidedSchema,
    grants: GrantsSchema,
    slots: TellingSchema,
  }),
  v.object({ type: v.literal('told'), slots: TellingSchema, freed: v.optional(AnswerSchema) }),
  v.object({ type: v.literal('grants'), grants: GrantsSchema }),
  v.object({ type: v.literal('converted'), marks: ConfidedSchema, grants: GrantsSchema }),
  v.object({ type: v.literal('answer-withdrawn') }),

  // Only in stored rooms: a whole answer, the word that one was given without a name, and that one.
  v.object({ type: v.literal('answer'), answer: AnswerSchema }),
  v.object({ type: v.literal('answered-privately') }),
  v.object({ type: v.literal('private-answer'), answer: AnswerSchema }),
]);
export type Entry = v.InferOutput<typeof EntrySchema>;

const WindowSchema = v.strictObject({
  weekdays: v.optional(
    v.pipe(v.array(whole(0, 6)), v.nonEmpty(), v.maxLength(7), v.description('Monday is 0.')),
  ),
  dates: v.optional(DatesSchema),
  from: v.optional(v.pipe(MinuteSchema, v.description('Minutes past midnight.'))),
  to: v.optional(MinuteSchema),
});
/** Some hours on the weekdays and dates listed, or on every day if none is. */
export type Window = v.InferOutput<typeof WindowSchema>;

export const WindowRuleSchema = v.strictObject({
  type: v.pipe(
    v.picklist(['only', 'not']),
    v.description('only: inside one of the windows. not: touching none.'),
  ),
  windows: v.pipe(v.array(WindowSchema), v.nonEmpty(), v.maxLength(14)),
  zone: v.optional(v.pipe(ZoneSchema, v.description('By default, the decision’s.'))),
});
export type WindowRule = v.InferOutput<typeof WindowRuleSchema>;

/** The others follow from the clock and the answers, and nobody can state them. */
export type Rule =
  | WindowRule
  | { readonly type: 'future' }
  | { readonly type: 'required' }
  | { readonly type: 'quorum'; readonly least: number };

/** An ISO 8601 interval, so that an agreement means the same whatever is changed afterwards. */
export const SLOT_ID = /^(2\d{3}-\d\d-\d\d)(?:T(\d\d:\d\d)Z\/PT(\d{2,4})M|\/P(\d\d?)D)$/;

export const ContentSchema = v.object({
  slot: v.pipe(
    v.string(),
    v.regex(SLOT_ID),
    v.check((id) => !Number.isNaN(instantNamed(id.split('/')[0]!, 'UTC', 'start'))),
  ),
});
