import {
  dateOf,
  dayOf,
  existingDay,
  MINUTE,
  MINUTES_PER_DAY,
  writeDay,
  type Day,
  type Days,
} from '../calendar/days.ts';
import { clockAt, writeClock } from '../language/clock.ts';
import { dateAt, type WrittenDate } from '../language/date.ts';
import { tokensOf } from '../language/tokens.ts';
import { ok, refuse, type Result, type Refusal } from '../result.ts';
import { say } from '../words/phrase.ts';

/** Either part may be missing. */
export interface Moment {
  readonly date?: string;
  /** `09:30`. */
  readonly time?: string;
}

/** A spreadsheet's own count of days, from 2009 to 2064. */
const SERIAL = /^[45]\d{4}([.,]\d+)?$/;
const SERIAL_ZERO = dayOf(1899, 12, 30);
const HALF_A_YEAR = 183;

/**
 * Reads the dates and times of one file. Whether 03/04 is in March or April is settled by its other
 * dates, or else by which reading lies within the days that are planned. A date without a year is
 * the one nearest to them. Where none are planned, they are 0.
 */
export function momentReader(
  all: readonly string[],
  planned: Days,
): (text: string) => Result<Moment> {
  const daysOf = (dates: readonly WrittenDate[]): (Day | undefined)[] =>
    dates.map((date) => dayNear(planned.firstDay, date));
  const twoWays = all
    .map((text) => daysOf(partsOf(text)?.dates ?? []))
    .filter((days) => days.length === 2);
  const possible = [0, 1].filter((order) => twoWays.every((days) => days[order] !== undefined));
  const isPlanned = (day = NaN): boolean => planned.firstDay <= day && day <= planned.lastDay;
  const fitting = possible.filter((order) => twoWays.every((days) => isPlanned(days[order])));
  const orders = fitting.length > 0 ? fitting : possible.length > 0 ? possible : [0, 1];

  return (text) => {
    const unreadable = refuse(
      'bad_time',
      say('“{text}” is not a date or time. Write it like 2027-05-14 09:30.', { text }),
    );
    if (SERIAL.test(text)) return ok(momentOfSerial(Number(text.replace(',', '.'))));
    const parts = partsOf(text);
    if (!parts) return unreadable;
    const { dates, time } = parts;
    if (dates.length === 0) return ok({ time });
    if (!dates[0]!.year && !planned.firstDay) return noDate();
    const meant = daysOf(dates);
    const days = new Set(meant.length === 2 ? orders.map((order) => meant[order]) : meant);
    days.delete(undefined);
    if (days.size === 1) return ok({ date: writeDay([...days][0]!), time });
    if (days.size === 0) return unreadable;
    return refuse(
      'ambiguous_date',
      say('“{text}” could have its day or its month first. Write it like 2027-05-14.', { text }),
    );
  };
}

export function noDate(): Refusal {
  return refuse('no_date', say('Its date is not known. Write it like 2027-05-14 09:30.'));
}

/** A time is taken as written, on the 24-hour clock unless it says otherwise. */
function partsOf(text: string): { dates: readonly WrittenDate[]; time?: string } | undefined {
  const tokens = tokensOf(text);
  const date = dateAt(tokens, 0);
  let next = date?.length ?? 0;
  while (date && /^(?:,|t|at|um)$/.test(tokens[next]?.word ?? '')) next++;
  const clock = clockAt(tokens, next);
  const minutes = clock && Math.min(...clock.readings);
  if (next + (clock?.length ?? 0) < tokens.length || clock?.bare || minutes === MINUTES_PER_DAY)
    return undefined;
  if (date && !date.readings[0]!.month) return undefined;
  return {
    dates: date?.readings ?? [],
    time: minutes === undefined ? undefined : writeClock(minutes),
  };
}

/** Spreadsheets save “15-May” and “15.05.” as they show them, without the year. */
function dayNear(day: Day, { year, month = 1, date }: WrittenDate): Day | undefined {
  if (year) return existingDay(year, month, date);
  return [-1, 0, 1]
    .map((later) => existingDay(dateOf(day).year + later, month, date))
    .find((each = NaN) => Math.abs(each - day) <= HALF_A_YEAR);
}

function momentOfSerial(serial: number): Moment {
  const minutes = Math.round((SERIAL_ZERO + serial) * MINUTES_PER_DAY);
  const [date, time] = new Date(minutes * MINUTE).toISOString().slice(0, 16).split('T');
  return { date, time: Number.isInteger(serial) ? undefined : time };
}
