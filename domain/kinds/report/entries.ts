import * as v from 'valibot';
import { editSchema } from '../../decision/edits.ts';
import { PointSchema } from '../../geo/schemas.ts';
import { CountSchema, IdSchema } from '../../room/decisions/bodies.ts';
import { CityIdSchema } from '../../wire/open311.ts';
import { HazardsSchema, problemEntries, textUpTo } from './draft.ts';

export const AreaSchema = v.object({
  centre: PointSchema,
  /** The streets and landmarks of the region that ships with the app. */
  isBundled: v.optional(v.boolean()),
});
export type Area = v.InferOutput<typeof AreaSchema>;

export const BUNDLED_AREA: Area = { centre: { lat: 60.1705, lon: 24.9445 }, isBundled: true };

export const ExampleSchema = v.object({
  id: IdSchema,
  ...problemEntries,
  at: v.pipe(CountSchema, v.maxValue(1e14)),
});
export type Example = v.InferOutput<typeof ExampleSchema>;

/** A report's id in the room, or `city:` and the city's number. */
export const ReportIdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(140));

export const MOST_OPEN_QUESTIONS = 50;

const OutcomeSchema = v.variant('is', [
  v.object({
    is: v.literal('unknown'),
    /** The city's HTTP status, if it was an error. */
    status: v.optional(CountSchema),
    /** It answered with other people's reports. */
    gaveList: v.optional(v.boolean()),
  }),
  /** The city did not take it, and may later. */
  v.object({ is: v.literal('busy'), reason: textUpTo(500) }),
  /** It never left, and the server no longer sends to its city. */
  v.object({ is: v.literal('stranded') }),
  v.object({ is: v.literal('refused'), reason: textUpTo(500) }),
  /** It never left, for want of answers to these. With none, it lacks a service. */
  v.object({
    is: v.literal('incomplete'),
    questions: v.pipe(v.array(textUpTo(300)), v.maxLength(MOST_OPEN_QUESTIONS)),
  }),
  /** Without a token, no number will follow. */
  v.object({ is: v.literal('accepted'), token: v.optional(CityIdSchema) }),
  v.object({ is: v.literal('received'), number: CityIdSchema, notice: textUpTo(500) }),
]);
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

export const EntrySchema = v.variant('type', [
  v.object({ type: v.literal('area'), area: AreaSchema }),
  v.object({ type: v.literal('sample') }),
  v.object({ type: v.literal('example'), example: editSchema(ExampleSchema) }),
  v.object({ type: v.literal('example-gone'), report: IdSchema }),
  v.object({ type: v.literal('backed'), report: ReportIdSchema, isBacked: v.boolean() }),
  v.object({ type: v.literal('marked'), report: IdSchema, isFixed: v.boolean() }),

  // The rest count only from a report's author, and name one version of it.
  v.object({ type: v.literal('acknowledged'), version: IdSchema, hazards: HazardsSchema }),
  v.object({ type: v.literal('submitted'), version: IdSchema, approval: IdSchema }),
  v.object({ type: v.literal('undone'), version: IdSchema }),
  v.object({ type: v.literal('leaving'), version: IdSchema }),
  /** Its author asks for one more post, after the city was busy. */
  v.object({ type: v.literal('retried'), version: IdSchema, retries: CountSchema }),
  v.object({
    type: v.literal('outcome'),
    version: IdSchema,
    outcome: OutcomeSchema,
    differs: v.boolean(),
    /** How many retries came before the post that it speaks of. */
    retries: v.optional(CountSchema),
  }),
  v.object({
    type: v.literal('status'),
    version: IdSchema,
    isClosed: v.boolean(),
    note: textUpTo(500),
  }),
]);
export type Entry = v.InferOutput<typeof EntrySchema>;

export function entryRecord(
  decision: string,
  entry: Entry,
): { type: 'decision.entry'; decision: string; entry: Entry } {
  return { type: 'decision.entry', decision, entry };
}
