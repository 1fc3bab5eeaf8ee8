import { canonical } from '../../../records/digest.ts';
import { say } from '../../../words/phrase.ts';
import { concealOrigin } from '../origin.ts';
import { describeOrigin } from './distance-rule.ts';
import { shownClock, shownDate } from './local-time.ts';
import type { RuleType } from './rule-type.ts';
import { explainTravel, travelVerdicts } from '../travel/travel-need.ts';
import { BY_MODE, LONGEST_MINUTES, type TravelRule } from '../travel/travel-schema.ts';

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
  verdicts: async (rule, world) => travelVerdicts(rule, world),
  explain: async (rule, option, scene) => explainTravel(rule, option, scene),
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
