import { dateOf, existingDay, weekdayOf, writeDay, type Day } from '../calendar/days.ts';
import { fits, type HeardDate, type WrittenDate } from '../language/readers/date.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { doubt, instead } from './importer.ts';
import type { WrittenDay } from './stretches.ts';

/** What a table's dates are read by. */
export interface Planned {
  /** The days of the event, as far as they are known, in order. */
  readonly days: readonly Day[];
  /** If none is known, a date without a year is the next after this. */
  readonly today?: Day;
}

const HALF_A_YEAR = 183;

export const NO_DATE = refuse(
  'no_date',
  say('Its date is not known. Write it like 2027-05-14 09:30.'),
);

export function daysFrom(first: Day, last: Day): Day[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/**
 * Reads the days of one table. Whether 03/04 is in March or April is settled by its other dates,
 * or else by which reading is planned. A weekday can be several planned days.
 */
export function dayReader(
  all: readonly WrittenDay[],
  planned: Planned,
): (written: WrittenDay) => Result<Day[]> {
  const meantBy = ({ readings, weekday }: HeardDate): (Day | undefined)[] =>
    readings
      .map((reading) => dayMeant(reading, planned))
      .map((day) => (day !== undefined && fits({ readings, weekday }, day) ? day : undefined));
  const twoWays = all
    .flatMap((each) => ('date' in each ? [meantBy(each.date)] : []))
    .filter((days) => days.length === 2);
  const [first = NaN, last = NaN] = [planned.days[0], planned.days.at(-1)];
  const isPlanned = (day = NaN): boolean => first - 2 <= day && day <= last + 2;
  const possible = [0, 1].filter((order) => twoWays.every((days) => days[order] !== undefined));
  const fitting = possible.filter((order) => twoWays.every((days) => isPlanned(days[order])));
  const orders = fitting.length > 0 ? fitting : possible.length > 0 ? possible : [0, 1];

  return (written) => {
    if ('weekday' in written) {
      const days = daysOn(written.weekday, planned.days);
      return days.length > 0 ? ok(days) : NO_DATE;
    }
    const { date, text, cell } = written;
    const meant = meantBy(date);
    const readings = meant.length === 2 ? orders.map((order) => meant[order]) : meant;
    const days = [...new Set(readings)].filter((day) => day !== undefined);
    if (days.length === 1) return ok(days);
    if (days.length === 0)
      return date.readings[0]!.year === undefined && planned.days.length === 0
        ? NO_DATE
        : refuse('bad_time', say('“{text}” is not in the calendar. Check its day.', { text }));
    return doubt(
      refuse(
        'ambiguous_date',
        say('“{text}” could have its day or its month first. Write it like 2027-05-14.', { text }),
      ),
      days.map((day) =>
        instead(cell, cell.text.replace(text, writeDay(day)) || writeDay(day), writeDay(day)),
      ),
    );
  };
}

/** A date without a year is the one nearest to the planned days. */
function dayMeant({ year, month, date }: WrittenDate, { days, today }: Planned): Day | undefined {
  if (month === undefined) return days.find((day) => dateOf(day).date === date);
  if (year !== undefined) return existingDay(year, month, date);
  const middle = days[0] ?? (today && today + HALF_A_YEAR - 1);
  if (middle === undefined) return undefined;
  return [-1, 0, 1]
    .map((step) => existingDay(dateOf(middle).year + step, month, date))
    .find((day = NaN) => Math.abs(day - middle) <= HALF_A_YEAR);
}

/** Those of the planned days, or else the one that is a day or two before or after them. */
function daysOn(weekday: number, planned: readonly Day[]): Day[] {
  const isOn = (day: Day): boolean => weekdayOf(day) === weekday;
  if (planned.some(isOn)) return planned.filter(isOn);
  const near = [1, -1, 2, -2].flatMap((step) => planned.map((day) => day + step));
  return near.filter(isOn).slice(0, 1);
}
