import * as v from 'valibot';
import { canonical } from '../../../records/digest.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { concealOrigin, OriginSchema } from '../origin.ts';
import { MODES, type Mode } from '../../../region/streets/modes.ts';
import { describeOrigin } from './distance-rule.ts';
import { ClockSchema, DateSchema, shownClock, shownDate } from './local-time.ts';
import type { RuleType } from './rule-type.ts';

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

const ROUND_MINUTES = [5, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, LONGEST_MINUTES];

export const travelRule: RuleType<TravelRule> = {
  describe({ from, mode, minutes, leaving }, scene) {
    const values = { time: { minutes }, mode: BY_MODE[mode], origin: describeOrigin(from, scene) };
    return leaving
      ? say('Within {time} {mode} from {origin}, leaving on {day} at {clock}', {
          ...values,
          day: shownDate(leaving.date),
          clock: shownClock(leaving.time),
        })
      : say('Within {time} {mode} from {origin}', values);
  },
  topic: () => say('distance'),
  verdicts: async (rule, world) =>
    (await import('../travel/travel-need.ts')).travelVerdicts(rule, world),
  explain: async (rule, option, scene) =>
    (await import('../travel/travel-need.ts')).explainTravel(rule, option, scene),
  conceal: (rule) => ({ ...rule, from: concealOrigin(rule.from) }),
  relaxations: (rule) =>
    ROUND_MINUTES.filter((minutes) => minutes > rule.minutes).map((minutes) => ({
      ...rule,
      minutes,
    })),
  staysWithin(rule, bound) {
    const tripOf = (each: TravelRule): string =>
      canonical({ ...travelRule.conceal!(each), minutes: 0 });
    return tripOf(rule) === tripOf(bound) && rule.minutes <= bound.minutes;
  },
};
