import SunCalc from 'suncalc';
import { HOUR, MINUTE, MINUTES_PER_DAY, type Day } from '../../../calendar/days.ts';
import { instantOn, offsetAt, wallTimeAt, type Instant } from '../../../calendar/zones.ts';
import type { Point } from '../../../geo/point.ts';
import { MAYBE, NO, type HolidayCalendar } from './holidays.ts';
import { matchDay } from './match-day.ts';
import type { HoursRule, Openness, Schedule, Span, TimeOfDay } from './schedule.ts';

export interface Locality {
  readonly timeZone: string;
  readonly holidays: HolidayCalendar;
  /** For the times of the sun. */
  readonly centre: Point | undefined;
}

/** What the local clocks show in each minute of a visit, counted in minutes since 1970. */
export type Visit = readonly number[];

// What a day's rules say of a minute. Only `SHUT` cuts short the night before.
const SHUT = 0;
const UNSAID = 1;
const UNKNOWN = 2;
const OPEN = 3;

const OPEN_END_LATEST = 6 * 60;
const SUN_MARGIN = 15;

/** A minute that the clocks skip is not part of a visit, and one that they repeat is there twice. */
export function visitBetween(start: Instant, end: Instant, timeZone: string): Visit {
  const offset = offsetAt(start, timeZone);
  const steady = offset === offsetAt(end, timeZone);
  return Array.from({ length: Math.max(1, Math.ceil((end - start) / MINUTE)) }, (_, minute) => {
    const instant = start + minute * MINUTE;
    return Math.floor((steady ? instant + offset : wallTimeAt(instant, timeZone)) / MINUTE);
  });
}

/** Open means open throughout. Closed means closed for some of it. */
export function opennessDuring(schedule: Schedule, visit: Visit, locality: Locality): Openness {
  let worst: Openness = 'open';
  let day = Number.NaN;
  let today!: Uint8Array;
  let yesterday!: Uint8Array;
  for (const minute of visit) {
    if (Math.floor(minute / MINUTES_PER_DAY) !== day) {
      day = Math.floor(minute / MINUTES_PER_DAY);
      today = planDay(schedule, day, locality);
      yesterday = planDay(schedule, day - 1, locality);
    }
    const at = minute - day * MINUTES_PER_DAY;
    const said = today[at] === SHUT ? SHUT : Math.max(today[at]!, yesterday[at + MINUTES_PER_DAY]!);
    if (said < UNKNOWN) return 'closed';
    if (said === UNKNOWN) worst = 'unknown';
  }
  return worst;
}

/** Whether it opens at all that day. The tail of the night before does not count. */
export function opennessOn(schedule: Schedule, day: Day, locality: Locality): Openness {
  const plan = planDay(schedule, day, locality);
  if (plan.includes(OPEN)) return 'open';
  return plan.includes(UNKNOWN) ? 'unknown' : 'closed';
}

/** Two days of minutes: hours that run past midnight belong to the day on which they begin. */
function planDay(schedule: Schedule, day: Day, locality: Locality): Uint8Array {
  let plan: Uint8Array = new Uint8Array(2 * MINUTES_PER_DAY).fill(UNSAID);
  let previous: HoursRule | undefined;
  for (const rule of schedule) {
    const match = matchDay(rule.days, day, locality.holidays);
    if (match === NO) continue;
    const next = applyRule(rule, startingPlan(rule, previous, plan), day, locality);
    plan = match === MAYBE ? plan.map((said, at) => agree(said, next[at]!)) : next;
    previous = rule;
  }
  return plan;
}

function agree(one: number, other: number): number {
  if (one === other) return one;
  return Math.max(one, other) === UNSAID ? UNSAID : UNKNOWN;
}

function startingPlan(
  rule: HoursRule,
  before: HoursRule | undefined,
  plan: Uint8Array,
): Uint8Array {
  const { dates, weeks, kindsOfDay } = rule.days;
  const namesDays = dates.length + weeks.length + kindsOfDay.length > 0;
  const replaces =
    rule.openness === 'closed' ? rule.spans.length === 0 : rule.joint === 'replace' && namesDays;
  if (!replaces || rule.joint === 'fill') return plan.slice();
  // `Mo-Fr 11:00-15:00; Mo-Fr 18:00-22:00` cancels lunch by the letter, and seldom by intent.
  const repeats =
    rule.spans.length > 0 && JSON.stringify(rule.days) === JSON.stringify(before?.days);
  return repeats ? plan.map((said) => Math.min(said, UNKNOWN)) : plan.slice().fill(UNSAID);
}

function applyRule(rule: HoursRule, plan: Uint8Array, day: Day, locality: Locality): Uint8Array {
  const said = { open: OPEN, unknown: UNKNOWN, closed: SHUT }[rule.openness];
  const paint = (
    from: number,
    to: number,
    value: number,
    onlyGaps = rule.joint === 'fill',
  ): void => {
    for (let at = Math.max(0, from); at < Math.min(to, plan.length); at++) {
      if (!onlyGaps || plan[at]! < UNKNOWN) plan[at] = value;
    }
  };

  if (rule.spans.length === 0 && said !== SHUT) paint(0, MINUTES_PER_DAY, said);
  for (const span of rule.spans) {
    const { from, to } = minutesOf(span, day, locality);
    if (Number.isNaN(from + to)) {
      paint(0, MINUTES_PER_DAY, UNKNOWN);
      continue;
    }
    const [early, late] = [span.from.sun ? SUN_MARGIN : 0, span.to?.sun ? SUN_MARGIN : 0];
    paint(from + early, to - late, said);
    paint(from - early, from + early, UNKNOWN, said !== SHUT);
    paint(to - late, to + late, UNKNOWN, said !== SHUT);
    if (span.openEnd && said !== SHUT) {
      paint(to, Math.max(MINUTES_PER_DAY + OPEN_END_LATEST, to + 3 * 60), UNKNOWN, true);
    }
  }
  return plan;
}

function minutesOf(span: Span, day: Day, locality: Locality): { from: number; to: number } {
  const from = minuteOf(span.from, day, locality);
  if (!span.to) return { from, to: from + 1 };
  const to = minuteOf(span.to, day, locality);
  if (to > from) return { from, to: to % MINUTES_PER_DAY === MINUTES_PER_DAY - 1 ? to + 1 : to };
  // In winter `17:00-sunset` is over before it begins. It does not last until the next sunset.
  const sameDay =
    ['sunset', 'dusk'].includes(span.to.sun ?? '') ||
    ['dawn', 'sunrise'].includes(span.from.sun ?? '');
  return { from, to: sameDay ? from : to + MINUTES_PER_DAY };
}

/** Not a number where the sun does not rise or set, or the places have no position. */
function minuteOf({ minutes, sun }: TimeOfDay, day: Day, { timeZone, centre }: Locality): number {
  if (!sun) return minutes;
  if (!centre) return Number.NaN;
  const noon = instantOn(day, 12 * 60, timeZone);
  const event = SunCalc.getTimes(new Date(noon), centre.lat, centre.lon)[sun].getTime();
  return Math.round((12 * HOUR + event - noon) / MINUTE) + minutes;
}
