// The hours of a table's row, as people type them: “Sat 9-13”, “2-5pm”, “1h 30”.
import { weekdayOf, type Day } from '../calendar/days.ts';
import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { plain } from '../words/plain.ts';
import { readingsOf } from '../language/number.ts';

export interface TimeCells {
  readonly date: string;
  readonly start: string;
  readonly end: string;
}

export const CLOCK = String.raw`\d{1,2}(?:[:.]\d\d){0,2} ?(?:[ap]\.?m\.?|h|uhr)?`;
const RANGE = new RegExp(
  String.raw`^(?:(.*?)[ ,T]+)??(?:from |von )?(${CLOCK}) ?(?:[-–—]|to|until|till|bis) ?(${CLOCK})$`,
  'i',
);
/** A time that a twelve-hour clock could show, with its half of the day if it gives one. */
const ON_A_DIAL = /^(1[0-2]|0?[1-9])(?:[:.](\d\d)(?::\d\d)?)? ?(?:([ap])\.?m\.?|h|uhr)?$/i;
const DATE_BEFORE = /^.{6,30}?[ T](?=\d\d?:\d\d)/;
const HALF_A_DAY = 12 * 60;
/** Few things start before this hour of the morning, and many before that of the evening. */
const EARLIEST_USUAL_HOUR = 7;
const LENGTH =
  /^(?:(\d+(?:[.,]\d\d?)?) ?(?:h|hrs?|hours?|std|stunden?)\.? ?)?(?:(\d+) ?(m|mins?|minutes?|minuten)?\.?)?$/i;
const WEEKDAYS = [
  'mo mon monday montag',
  'tu tue tues tuesday di dienstag',
  'we wed wednesday mi mittwoch',
  'th thu thur thurs thursday do donnerstag',
  'fr fri friday freitag',
  'sa sat saturday samstag',
  'su sun sunday so sonntag',
].map((names) => names.split(' '));

/** From 0 for Monday, or -1. */
export function weekdayIn(text: string): number {
  return WEEKDAYS.findIndex((names) => names.includes(plain(text)));
}

/** Those of the planned days, or else the one that is a day or two before or after them. */
export function daysOn(weekday: number, planned: readonly Day[]): Day[] {
  const isOn = (day: Day): boolean => weekdayOf(day) === weekday;
  if (planned.length === 0 || planned.some(isOn)) return planned.filter(isOn);
  const near = [1, -1, 2, -2].flatMap((step) => planned.map((day) => day + step));
  return near.filter(isOn).slice(0, 1);
}

/** Parts a range that stands in one cell. One “am” or “pm” settles both ends. */
export function cellsOf(given: TimeCells): TimeCells {
  const text = given.start || given.date;
  const range = !given.end && text.length <= 80 ? RANGE.exec(text) : null;
  const [, date = given.start ? given.date : '', start = '', end = ''] = range ?? [];
  const cells = range ? { date, start, end } : given;
  const [from, until] = [onDial(cells.start.replace(DATE_BEFORE, '')), onDial(cells.end)];
  if (!from || !until) return cells;
  const passesTwelve = until.minutes <= from.minutes;
  const halfBeside = (half: string): string => ((half === 'a') === passesTwelve ? 'pm' : 'am');
  if (from.half && until.isOpen) return { ...cells, end: cells.end + halfBeside(from.half) };
  if (until.half && from.isOpen) return { ...cells, start: cells.start + halfBeside(until.half) };
  return cells;
}

function onDial(text: string): { minutes: number; half?: string; isOpen: boolean } | undefined {
  const [, hours, minutes = 0, half] = ON_A_DIAL.exec(text) ?? [];
  if (!hours) return undefined;
  return {
    minutes: (Number(hours) * 60 + Number(minutes)) % HALF_A_DAY,
    half: half?.toLowerCase(),
    isOpen: !half && !hours.startsWith('0'),
  };
}

/**
 * Refuses hours that most people would mean for the afternoon, such as “9-5” and “2-4”. Spreadsheets
 * drop the zero of 02:00, so “2:00” is early in a file that has a time such as 14:00.
 */
export function doubtsAbout(all: readonly TimeCells[]): (cells: TimeCells) => Refusal | undefined {
  const hasLateHours = all.some(({ start, end }) => /\b(1[3-9]|2\d):\d\d/.test(`${start} ${end}`));
  const isEarly = (text: string): boolean =>
    !!onDial(text)?.isOpen &&
    parseInt(text) < EARLIEST_USUAL_HOUR &&
    !(hasLateHours && text.includes(':'));
  return ({ start: written, end }) => {
    const start = written.replace(DATE_BEFORE, '');
    const [from, until] = [onDial(start), onDial(end)];
    const goesBack = from && !from.half && until?.isOpen && parseInt(end) < parseInt(start);
    const isEarlyStart = isEarly(start) && (!end || until?.isOpen);
    if (!isEarlyStart && !goesBack && (start || !isEarly(end))) return undefined;
    const text = isEarlyStart ? start : end;
    const hour = parseInt(text) % 12;
    const [early, late] = [hour, hour + 12].map(
      (each) => `${each}`.padStart(2, '0') + `:${/[:.](\d\d)/.exec(text)?.[1] ?? '00'}`,
    );
    return refuse(
      'ambiguous_time',
      say('“{time}” could be morning or evening. Write {early} or {late}.', {
        time: text,
        early: early!,
        late: late!,
      }),
    );
  };
}

/** A length of time, in minutes. A bare number takes its unit from the column's header. */
export function minutesIn(text: string, header = ''): Result<number | undefined> {
  if (!text) return ok(undefined);
  const clock = /^(\d+):([0-5]\d)(?::00)?$/.exec(text);
  if (clock) return ok(Number(clock[1]) * 60 + Number(clock[2]));
  const unit = /\b(h|hrs?|hours?|std|stunden|mins?|minutes|minuten)\b/.exec(plain(header))?.[0];
  const [bare = -1, rival] = /^[^\p{L}]+(e[-+]?\d+)?$/iu.test(text) ? readingsOf(text) : [];
  if (unit && bare >= 0 && rival === undefined)
    return ok(Math.round(unit.startsWith('m') ? bare : bare * 60));
  const [, hours, minutes, named] = LENGTH.exec(text.slice(0, 40)) ?? [];
  if (hours || named)
    return ok(Math.round(Number(hours?.replace(',', '.') ?? 0) * 60) + Number(minutes ?? 0));
  return refuse(
    'bad_time',
    say('“{text}” under “{header}” is not a length of time. Write it like 90 min or 2 h.', {
      text,
      header,
    }),
  );
}
