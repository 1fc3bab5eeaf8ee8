import { dateOf, existingDay, weekdayOf, type Day } from '../../calendar/days.ts';
import { bookOf } from '../lookup/phrase-book.ts';
import { isAttached, type Heard, type Token } from '../tokens.ts';
import { weekdayAt } from './weekdays.ts';

/** As much of a date as was written. January is 1. */
export interface WrittenDate {
  readonly date: number;
  readonly month?: number | undefined;
  readonly year?: number | undefined;
}

export interface HeardDate extends Heard {
  /** With slashes there are two, which need not exist: the day first, then the month first. */
  readonly readings: readonly WrittenDate[];
  /** The weekday that was written before it. */
  readonly weekday?: number;
}

const MONTHS = bookOf(
  [
    'january, jan, januar, jänner',
    'february, feb, februar, febr',
    'march, mar, märz, mär, mrz',
    'april, apr',
    'may, mai',
    'june, jun, juni',
    'july, jul, juli',
    'august, aug',
    'september, sep, sept',
    'october, oct, oktober, okt',
    'november, nov',
    'december, dec, dezember, dez',
  ].map((names, at) => [at + 1, names] as const),
);
const FROM_TODAY = bookOf([
  [0, 'today, tonight, heute'],
  [1, 'tomorrow, tomorrows, tmrw, tmr, tmw, morgen'],
  [2, 'day after tomorrow, the day after tomorrow, übermorgen'],
]);
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d))?$/;
const LEAP_YEAR = 2028;

/** "2027-03-05", "5.3.", "3/4", "Fri 5 March", "March 5th, 2027", "the 5th". */
export function dateAt(tokens: readonly Token[], at: number): HeardDate | undefined {
  const weekday = weekdayAt(tokens, at);
  let next = at + (weekday?.length ?? 0);
  while (weekday && /^(?:,|the|den|der)$/.test(tokens[next]?.word ?? '')) next++;
  const date = inDigitsAt(tokens, next) ?? dayFirstAt(tokens, next) ?? monthFirstAt(tokens, next);
  const exists = ({ year = LEAP_YEAR, month = 1, date: day }: WrittenDate): boolean =>
    existingDay(year, month, day) !== undefined;
  if (!date?.readings.some(exists)) return undefined;
  return { ...date, length: next + date.length - at, ...(weekday && { weekday: weekday.weekday }) };
}

export function monthAt(
  tokens: readonly Token[],
  at: number,
): (Heard & { month: number }) | undefined {
  const name = MONTHS.at(tokens, at);
  const isShortened = tokens[at + 1]?.word === '.' && tokens[at]!.word.length <= 4;
  return name && { month: name.meaning, length: isShortened ? 2 : 1 };
}

/** "Today", "übermorgen". */
export function daysFromTodayAt(
  tokens: readonly Token[],
  at: number,
): (Heard & { days: number }) | undefined {
  const found = FROM_TODAY.at(tokens, at);
  // "Am Morgen" and "guten Morgen" are mornings.
  const isMorning =
    tokens[at]?.word === 'morgen' &&
    /^(?:am|guten|jeden|heute|fruhen)$/.test(tokens[at - 1]?.word ?? '');
  return found && !isMorning ? { days: found.meaning, length: found.length } : undefined;
}

/** Whether a day is one that a date could mean. */
export function fits({ readings, weekday }: Omit<HeardDate, 'length'>, day: Day): boolean {
  const real = dateOf(day);
  return (
    (weekday ?? weekdayOf(day)) === weekdayOf(day) &&
    readings.some(
      ({ date, month = real.month, year = real.year }) =>
        date === real.date && month === real.month && year === real.year,
    )
  );
}

function inDigitsAt(tokens: readonly Token[], at: number): HeardDate | undefined {
  // The tokeniser parts "5-3-27" and "5. 3. 2027", which could be other things.
  const five = tokens
    .slice(at, at + 5)
    .map(({ word }) => word)
    .join('');
  const isParted =
    /^\d\d?(?:-\d\d?-\d\d|\.\d\d?\.\d{4})$/.test(five) &&
    tokens[at + 4] &&
    tokens[at]!.word.length <= 2;
  const word = isParted ? five : (tokens[at]?.word ?? '');
  const length = isParted ? 5 : 1;
  const iso = YEAR_FIRST.exec(word);
  if (iso && (iso[2] || word.length === 8))
    return {
      readings: [{ year: Number(iso[1]), month: Number(iso[3]), date: Number(iso[4]) }],
      length,
    };

  const [, a, mark, b, written] = YEAR_LAST.exec(word) ?? [];
  if (!a) return undefined;
  const dayFirst = {
    date: Number(a),
    month: Number(b),
    year: written ? inFull(written) : undefined,
  };
  if (mark !== '.')
    return { readings: [dayFirst, { ...dayFirst, date: Number(b), month: Number(a) }], length };
  if (written) return { readings: [dayFirst], length };
  // Without its last dot, "5.10" is a time or a price.
  if (tokens[at + 1]?.word === '.') return { readings: [dayFirst], length: 2 };
  const isIntroduced = /^(?:am|vom|zum|dem|den)$/.test(tokens[at - 1]?.word ?? '');
  return isIntroduced || b!.length === 1 ? { readings: [dayFirst], length: 1 } : undefined;
}

function dayFirstAt(tokens: readonly Token[], at: number): HeardDate | undefined {
  const day = dayOfMonthAt(tokens, at);
  if (!day) return undefined;
  let next = at + day.length;
  if (/^(?:of|-)$/.test(tokens[next]?.word ?? '')) next++;
  const month = monthAt(tokens, next);
  if (!month)
    return day.isOrdinal ? { readings: [{ date: day.date }], length: day.length } : undefined;
  return withYear(tokens, at, next + month.length, { date: day.date, month: month.month });
}

function monthFirstAt(tokens: readonly Token[], at: number): HeardDate | undefined {
  const month = monthAt(tokens, at);
  if (!month) return undefined;
  let next = at + month.length;
  if (tokens[next]?.word === 'the' || (tokens[next]?.word === '-' && isAttached(tokens, next)))
    next++;
  const day = dayOfMonthAt(tokens, next);
  return day && withYear(tokens, at, next + day.length, { date: day.date, month: month.month });
}

function dayOfMonthAt(
  tokens: readonly Token[],
  at: number,
): (Heard & { date: number; isOrdinal: boolean }) | undefined {
  const word = tokens[at]?.word ?? '';
  if (!/^\d\d?$/.test(word)) return undefined;
  const ending = isAttached(tokens, at + 1) ? tokens[at + 1]!.word : '';
  const isMarked = /^(?:st|nd|rd|th|ten|\.)$/.test(ending);
  // A dot may only end the sentence: "after 6."
  const isOrdinal =
    ending === '.'
      ? /^(?:am|vom|zum|dem|den|der)$/.test(tokens[at - 1]?.word ?? '') ||
        /^(?:bis|und|oder|-|–)$/.test(tokens[at + 2]?.word ?? '') ||
        (tokens[at - 2]?.word === '.' && /^(?:bis|und|oder|,|-|–)$/.test(tokens[at - 1]!.word))
      : isMarked;
  return { date: Number(word), isOrdinal, length: isMarked ? 2 : 1 };
}

/** A year of two digits is tied on or ends the text, since "5 May 10 to 12" has none. */
function withYear(
  tokens: readonly Token[],
  start: number,
  end: number,
  date: WrittenDate,
): HeardDate {
  const mark = tokens[end]?.word;
  const at = mark === ',' || mark === '-' ? end + 1 : end;
  const word = tokens[at]?.word ?? '';
  const isShort = /^[2-9]\d$/.test(word) && Number(word) > 24;
  const isTied =
    mark === '-'
      ? tokens[end - 2]?.word === '-'
      : !tokens[at + 1] || tokens[at + 1]!.word.includes(':');
  return /^(?:19|20)\d\d$/.test(word) || (isShort && isTied)
    ? { readings: [{ ...date, year: inFull(word) }], length: at + 1 - start }
    : { readings: [date], length: end - start };
}

function inFull(year: string): number {
  return Number(year) + (year.length === 2 ? 2000 : 0);
}
