import * as v from 'valibot';
import { isTimeZone } from '../../calendar/zones.ts';
import { PointSchema } from '../../geo/schemas.ts';
import { IdSchema } from '../../room/decisions/bodies.ts';
import { plain } from '../../words/plain.ts';

export const MOST = {
  jobs: 500,
  resources: 600,
  assignments: 2000,
  takes: 1000,
  spans: 24,
  units: 10_000,
};
export const LONGEST = { name: 80, word: 40, contact: 500 };

const text = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.nonEmpty(), v.maxLength(length));
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const Words = v.pipe(v.array(text(LONGEST.word)), v.maxLength(20));
const Instant = whole(0, Date.UTC(2200, 0));

export const CrewIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,12}$/));

export const SpanSchema = v.pipe(
  v.object({ start: Instant, end: Instant }),
  v.check(({ start, end }) => start < end),
);
export type Span = v.InferOutput<typeof SpanSchema>;
export const SpansSchema = v.pipe(v.array(SpanSchema), v.maxLength(MOST.spans));

const SpotSchema = v.object({ name: text(LONGEST.name), point: v.optional(PointSchema) });
export type Spot = v.InferOutput<typeof SpotSchema>;

export const JobSchema = v.object({
  id: CrewIdSchema,
  name: text(LONGEST.name),
  /** Without it, the time that the room agreed on, or else any time. */
  when: v.optional(SpanSchema),
  /** Without it, the venue. */
  where: v.optional(SpotSchema),
  people: whole(0, MOST.resources),
  /** A search fills it before any other job gets anyone. */
  essential: v.optional(v.boolean()),
  /** Each of its people needs all of them. */
  skills: Words,
  things: v.pipe(
    v.array(
      v.object({
        type: text(LONGEST.word),
        count: whole(1, MOST.units),
        /** The least that each must hold. */
        capacity: v.optional(whole(1, 1e6)),
      }),
    ),
    v.maxLength(10),
    v.check((things) => new Set(things.map(({ type }) => typeKey(type))).size === things.length),
  ),
});
export type Job = v.InferOutput<typeof JobSchema>;

/** A volunteer, or with a `type` a thing: a van, a room, a stack of tables. */
export const ResourceSchema = v.pipe(
  v.object({
    id: CrewIdSchema,
    name: text(LONGEST.name),
    type: v.optional(text(LONGEST.word)),
    quantity: whole(1, MOST.units),
    capacity: v.optional(whole(0, 1e6)),
    /** A volunteer's skills and licences. For a thing, those that someone on its job must hold. */
    skills: Words,
    /** Without it, always. */
    available: v.optional(SpansSchema),
    mostMinutes: v.optional(whole(0, 1e6)),
    base: v.optional(PointSchema),
    mostMetres: v.optional(whole(0, 2e7)),
  }),
  v.check(({ type, quantity }) => type !== undefined || quantity === 1),
);
export type Resource = v.InferOutput<typeof ResourceSchema>;

export const SettingsSchema = v.object({
  zone: v.pipe(text(64), v.check(isTimeZone)),
  /** A place that the room agreed on comes first. */
  venue: v.optional(SpotSchema),
  /** As the crow flies. */
  kilometresAnHour: whole(1, 200),
  /** Between two places whose positions are not known. */
  transferMinutes: whole(0, 600),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const AssignmentSchema = v.object({
  job: CrewIdSchema,
  resource: CrewIdSchema,
  count: whole(1, MOST.units),
});
export type Assignment = v.InferOutput<typeof AssignmentSchema>;
export type Pair = Pick<Assignment, 'job' | 'resource'>;

export const PlanSchema = v.object({
  assignments: v.pipe(
    v.array(v.tuple([CrewIdSchema, CrewIdSchema, whole(1, MOST.units)])),
    v.maxLength(MOST.assignments),
    v.check((all) => new Set(all.map(([job, who]) => `${job} ${who}`)).size === all.length),
  ),
  /** The takes that it has accounted for. Any other still counts, where a place is open. */
  takes: v.pipe(v.array(CrewIdSchema), v.maxLength(MOST.takes)),
  /** The proposals that were open when it was made. */
  revises: v.pipe(v.array(IdSchema), v.maxLength(200)),
  /** Volunteers take its open places themselves, as on a sign-up sheet. */
  signUp: v.optional(v.literal(true)),
  /** The name of the terms under which the solver proved that no open place can be filled. */
  provenFor: v.optional(IdSchema),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

export const keyOf = ({ job, resource }: Pair): string => `${job} ${resource}`;
export const isVolunteer = ({ type }: Resource): boolean => type === undefined;

/** The same for “Van” and “vans”, or “lorry” and “lorries”. Volunteers have the empty one. */
export function typeKey(type: string | undefined): string {
  return type === undefined ? '' : plain(type).replace(/[eisy]+$/, '') || type;
}

export function usualSettings(zone: string): Settings {
  return { zone, kilometresAnHour: 15, transferMinutes: 15 };
}

/** Everyone in the room can read a volunteer's base, so it is kept to about a kilometre. */
export function withCoarseBase(resource: Resource): Resource {
  const { base } = resource;
  if (!base || !isVolunteer(resource)) return resource;
  const round = (degrees: number): number => Math.round(degrees * 100) / 100;
  return { ...resource, base: { lat: round(base.lat), lon: round(base.lon) } };
}
