import { readDay, writeDay } from '../../../calendar/days.ts';
import { say } from '../../../words/phrase.ts';
import { localTime, minutesOfVisit, NIGHT_ENDS, shownClock, shownDate } from './local-time.ts';
import type { RuleType } from './rule-type.ts';
import type { OpenRule } from '../hours/open-schema.ts';

/** With every country's holidays, it weighs as much as the rest of the kind. */
export const loadHours = (): Promise<typeof import('../hours/open-need.ts')> =>
  import('../hours/open-need.ts');

/** Minutes to come later by, and to leave sooner by. */
// prettier-ignore
const SHORTENINGS = [[0, 30], [30, 0], [0, 60], [60, 0], [0, 120], [60, 60], [120, 0], [0, 180]] as const;

export const openRule: RuleType<OpenRule> = {
  describe({ date, from, to, days }) {
    const day = days
      ? say('each day from {first} to {last}', {
          first: shownDate(date),
          last: shownDate(writeDay(readDay(date)! + days - 1)),
        })
      : shownDate(date);
    if (!from) return say('Open on {day}', { day });
    const [start, end] = minutesOfVisit(from, to);
    if (end - start === 1 && !days) {
      // "Friday until 2am" is kept as a minute of Saturday.
      const evening = localTime(readDay(date)!, start - NIGHT_ENDS).date;
      return say('Open on {day} until {time}', { day: shownDate(evening), time: shownClock(to!) });
    }
    return to
      ? say('Open on {day} from {from} to {to}', {
          day,
          from: shownClock(from),
          to: shownClock(to),
        })
      : say('Open on {day} at {time}', { day, time: shownClock(from) });
  },
  topic: () => say('opening hours'),
  verdicts: async (rule, world) => (await loadHours()).openVerdicts(rule, world),
  explain: async (rule, option, scene) => (await loadHours()).explainOpen(rule, option, scene),
  relaxations({ date, from, to, ...rest }) {
    if (!from) return [];
    const [start, end] = minutesOfVisit(from, to);
    return SHORTENINGS.filter(([later, sooner]) => start + later < end - sooner).map(
      ([later, sooner]) => {
        const begins = localTime(readDay(date)!, start + later);
        return {
          ...rest,
          date: begins.date,
          from: begins.time,
          to: localTime(0, end - sooner).time,
        };
      },
    );
  },
  staysWithin(rule, bound) {
    if (rule.days !== bound.days) return false;
    if (!rule.from || !bound.from) return rule.date === bound.date && !bound.from;
    const shift = (readDay(bound.date)! - readDay(rule.date)!) * 24 * 60;
    const [start, end] = minutesOfVisit(rule.from, rule.to);
    const [latest, earliest] = minutesOfVisit(bound.from, bound.to);
    return start <= latest + shift && end >= earliest + shift;
  },
  factKeys: () => ['opening_hours'],
};
