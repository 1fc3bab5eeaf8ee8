import * as v from 'valibot';
import { MODES, type Mode } from '../../../region/streets/modes.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { ClockSchema, DateSchema } from '../needs/local-time.ts';
import { OriginSchema } from '../origin.ts';

export const LONGEST_MINUTES = 120;

export const TravelRuleSchema = v.strictObject({
  type: v.literal('travel'),
  from: OriginSchema,
  mode: v.picklist(MODES),
  minutes: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_MINUTES)),
  leaving: v.optional(
    v.pipe(
      v.strictObject({ date: DateSchema, time: ClockSchema }),
      v.description('For transit. Without it, only what is within a walk can be verified.'),
    ),
  ),
});

export type TravelRule = v.InferOutput<typeof TravelRuleSchema>;

export const BY_MODE: Readonly<Record<Mode, Phrase>> = {
  foot: say('on foot'),
  bike: say('by bike'),
  wheelchair: say('by wheelchair'),
  transit: say('by public transport'),
};
