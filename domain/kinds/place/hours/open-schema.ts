import * as v from 'valibot';
import { ClockSchema, DateSchema } from '../needs/local-time.ts';

export const OpenRuleSchema = v.strictObject({
  type: v.literal('open'),
  date: DateSchema,
  from: v.optional(v.pipe(ClockSchema, v.description('Without it, any time that day will do.'))),
  to: v.optional(v.pipe(ClockSchema, v.description('If not after from, it is on the next day.'))),
  days: v.optional(
    v.pipe(
      v.number(),
      v.integer(),
      v.minValue(2),
      v.maxValue(99),
      v.description('On each of so many days in a row.'),
    ),
  ),
});

export type OpenRule = v.InferOutput<typeof OpenRuleSchema>;
