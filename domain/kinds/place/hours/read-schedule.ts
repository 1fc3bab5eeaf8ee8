import { DASH, readDays } from './read-days.ts';
import { Scanner } from './scanner.ts';
import type { HoursRule, Openness, Schedule, Span, SunEvent, TimeOfDay } from './schedule.ts';

/** OpenStreetMap allows a value 255 characters. A list's column may hold a few more. */
const MAX_LENGTH = 1000;

const CLOCK = /(\d\d?)(?:[:.]([0-5]\d))?(?![\d:.]) ?(am|pm)?(?: ?uhr)?/y;
const SUN = /(dawn|sunrise|sunset|dusk)|\((dawn|sunrise|sunset|dusk) ?([+-]) ?(\d\d):([0-5]\d)\)/y;
const OPENNESS: readonly Openness[] = ['open', 'closed', 'unknown'];
const OPENNESS_WORDS = [/open\b/y, /(?:off|closed|geschlossen|ruhetag)\b/y, /unknown\b/y];

/** Reads OpenStreetMap's `opening_hours`. Gives nothing unless all of the value is understood. */
export function readSchedule(value: string): Schedule | undefined {
  if (value.length > MAX_LENGTH) return undefined;
  const scanner = new Scanner(value.toLowerCase().replace(/\p{Pd}/gu, '-'));
  const rules: HoursRule[] = [];
  let joint: HoursRule['joint'] | undefined = 'replace';
  while (!scanner.done) {
    const rule: HoursRule | undefined = joint && readRule(scanner, joint);
    if (!rule) return undefined;
    rules.push(rule);
    joint = readJoint(scanner, rule);
  }
  return rules.length > 0 ? rules : undefined;
}

function readJoint(scanner: Scanner, before: HoursRule): HoursRule['joint'] | undefined {
  if (scanner.take(/\|\|/y)) return 'fill';
  if (scanner.take(/;[\s;]*/y)) return 'replace';
  if (scanner.take(/,/y)) return 'add';
  // A forgotten separator is plain where a day follows the hours: `Mo 10:00-12:00 Tu 14:00-16:00`.
  return before.spans.length > 0 && scanner.take(/(?=[a-z]+[^;|]*\d)/y) ? 'add' : undefined;
}

function readRule(scanner: Scanner, joint: HoursRule['joint']): HoursRule | undefined {
  const days = readDays(scanner);
  const always = scanner.take(/24\/7/y);
  const spans = always ? [] : scanner.list(() => readSpan(scanner));
  const stated = OPENNESS[scanner.oneOf(OPENNESS_WORDS) ?? -1];
  const comment = scanner.take(/"[^"]*"/y);

  const hasDays = days.dates.length + days.weeks.length + days.kindsOfDay.length > 0;
  const hasHours = always || spans.length > 0;
  if (!hasDays && !hasHours && !stated) {
    // A remark on its own, such as "by appointment", is about the times that nothing else covers.
    return comment && { joint: 'fill', days, spans, openness: 'unknown' };
  }
  // Days with no hours, as in `Mar-Oct` or `PH open`, hardly ever mean around the clock.
  const vague = hasDays && !hasHours && stated !== 'closed';
  const openness = vague || (comment && !stated) ? 'unknown' : (stated ?? 'open');
  return { joint, days, spans, openness };
}

function readSpan(scanner: Scanner): Span | undefined {
  const from = readTime(scanner);
  if (!from || from.minutes > 24 * 60) return undefined;
  const to = scanner.after(DASH, () => readTime(scanner));
  const openEnd = scanner.take(/\+|-? ?(?:open end|late)\b/y) !== undefined;
  if (!to && !openEnd) return undefined;
  // `9-5` and `9:00-5:00` may end in the afternoon or at dawn, and `5:00-11pm` may begin at either.
  if (to?.oneDigit && (to.bare || from.oneDigit) && to.minutes <= from.minutes) return undefined;
  if (from.oneDigit && to?.twelveHour && from.minutes + 12 * 60 < to.minutes) return undefined;
  return to && runsBackwards(from, to) ? undefined : { from, to, openEnd };
}

/** `19:00-18:00` and `12:00-10:00` are slips far more often than they are nearly a whole day. */
function runsBackwards(from: TimeOfDay, to: TimeOfDay): boolean {
  const closedFor = from.minutes - to.minutes;
  return !from.sun && !to.sun && to.minutes >= 8 * 60 && closedFor > 0 && closedFor <= 6 * 60;
}

interface WrittenTime extends TimeOfDay {
  /** Its hour has one digit, and no am or pm. */
  readonly oneDigit?: boolean;
  /** It has no minutes. */
  readonly bare?: boolean;
  readonly twelveHour?: boolean;
}

function readTime(scanner: Scanner): WrittenTime | undefined {
  const sun = scanner.take(SUN);
  if (sun) {
    const minutes = (Number(sun[4] ?? 0) * 60 + Number(sun[5] ?? 0)) * (sun[3] === '-' ? -1 : 1);
    return { sun: (sun[1] ?? sun[2]) as SunEvent, minutes };
  }
  const [, hours, minutes, half] = scanner.take(CLOCK) ?? [];
  if (hours === undefined || Number(hours) > (half ? 12 : 48)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  return {
    minutes: hour * 60 + Number(minutes ?? 0),
    oneDigit: !half && hours.length === 1,
    bare: !minutes,
    twelveHour: half !== undefined,
  };
}
