// The days and hours in a cell, as they are written: “Sat 9-12, 14-16; Sun”, “15.5.-16.5.”.
import { dayOf, MINUTE, MINUTES_PER_DAY } from '../calendar/days.ts';
import { bookOf } from '../language/lookup/phrase-book.ts';
import { clockAt, NOON, type HeardClock } from '../language/readers/clock.ts';
import { dateAt, type HeardDate } from '../language/readers/date.ts';
import { hoursAt, partOfDayAt, type Hours } from '../language/readers/hours.ts';
import { isAttached, tokensOf, type Token } from '../language/tokens.ts';
import { weekdaysAt, withDaysApart } from '../language/readers/weekdays.ts';
import type { Cell } from './importer.ts';

export type WrittenDay = { readonly cell: Cell } & (
  | { readonly date: HeardDate; readonly text: string }
  | { readonly weekday: number }
);

/** With where it stands in its cell, so that a doubt about it can be mended there. */
export interface WrittenClock extends HeardClock {
  readonly cell: Cell;
  readonly start: number;
  readonly end: number;
}

export interface Stretch {
  readonly day?: WrittenDay | undefined;
  readonly lastDay?: WrittenDay | undefined;
  readonly from?: WrittenClock | undefined;
  readonly to?: WrittenClock | undefined;
  /** “Morning”, or without ends “all day”. */
  readonly part?: Hours | undefined;
  /** Its hours run from its first day to its last, and do not repeat on each. */
  readonly isThrough?: boolean | undefined;
  /** One time alone, as in “9:00” and unlike “from 9:00”. */
  readonly isMoment?: boolean | undefined;
}

type Mark =
  | { readonly is: 'days'; readonly days: readonly WrittenDay[] }
  | { readonly is: 'hours'; readonly hours: Stretch }
  | { readonly is: 'until' | 'and' | 'stop' | 'filler' | 'unknown' };

const WORDS = bookOf([
  ['until', '-, –, —, to, until, till, through, bis'],
  ['and', '&, +, /, and, or, und, oder'],
  ['stop', ';, |'],
  [
    'filler',
    '(, ), [, ], :, ., @, t, on, at, in, the, from, only, shift, am, um, vom, nur, schicht',
  ],
  [
    'all day',
    `all day, whole day, full day, any time, anytime, any, always, flexible, whenever, all, all days, both, both days, any day,
     ganztags, ganztägig, ganzer tag, den ganzen tag, immer, jederzeit, flexibel, egal, beide, beide tage`,
  ],
]);
const HALVES = new Map<string, Hours>([
  ['am', { to: NOON }],
  ['pm', { from: NOON }],
]);
const LONGEST = 600;
/** A spreadsheet's own count of days, from 2009 to 2064. */
const SERIAL = /^[45]\d{4}([.,]\d+)?$/;
const SERIAL_ZERO = dayOf(1899, 12, 30);

/** Nothing if a word is not understood, unless `isLenient`, as for a header that is a question. */
export function stretchesIn(cell: Cell, isLenient = false): Stretch[] | undefined {
  if (cell.text.length > LONGEST) return undefined;
  const marks = marksIn({ ...cell, text: withoutSerial(cell.text) });
  if (!isLenient && marks.some(({ is }) => is === 'unknown')) return undefined;
  // The “1” of “Shift 1” is no time.
  const isNumber = (mark: Mark): boolean =>
    mark.is === 'hours' && !!mark.hours.isMoment && mark.hours.from!.bare;
  const isIdle = (mark: Mark): boolean =>
    mark.is === 'filler' || mark.is === 'unknown' || (isLenient && isNumber(mark));
  return stretchesOf(marks.filter((mark) => !isIdle(mark)));
}

export function hasHours({ from, to, part }: Stretch): boolean {
  return !!(from ?? to ?? part);
}

/** It says more than “any time”. */
export function isTimed({ day, from, to, part }: Stretch): boolean {
  return (day ?? from ?? to ?? part?.from ?? part?.to) !== undefined;
}

/** Whether it can only be about time. A bare number or a price is not. */
export function isWhen(text: string): boolean {
  const found = /^\d*[.,]?\d*$/.test(text) ? [] : (stretchesIn(loose(text)) ?? []);
  return found.some((each) => isTimed(each) && !(each.isMoment && each.from!.bare && !each.day));
}

export function namesDay(text: string): boolean {
  return stretchesIn(loose(text), true)?.some(({ day }) => day) ?? false;
}

/** Text that stands in no cell. */
export function loose(text: string): Cell {
  return { position: -1, header: '', text };
}

function withoutSerial(text: string): string {
  if (!SERIAL.test(text)) return text;
  const serial = Number(text.replace(',', '.'));
  const minutes = Math.round((SERIAL_ZERO + serial) * MINUTES_PER_DAY);
  return new Date(minutes * MINUTE).toISOString().slice(0, Number.isInteger(serial) ? 10 : 16);
}

function marksIn(cell: Cell): Mark[] {
  const tokens = withDaysApart(tokensOf(cell.text.replaceAll('\n', ';')));
  const marks: Mark[] = [];
  for (let at = 0; at < tokens.length;) {
    const [length, ...found] =
      daysAt(tokens, at, cell) ?? hoursMarkAt(tokens, at, cell) ?? wordAt(tokens, at);
    marks.push(...found);
    at += length;
  }
  return marks;
}

type Found = [length: number, ...marks: Mark[]];

function wordAt(tokens: readonly Token[], at: number): Found {
  if (tokens[at]!.word === ',') return [1, { is: 'and' }];
  // “Sat am” ends there, and the German “am Samstag” goes on.
  const half = /^[\p{L}\d]/u.test(tokens[at + 1]?.word ?? '')
    ? undefined
    : HALVES.get(tokens[at]!.word);
  if (half) return [1, { is: 'hours', hours: { part: half } }];
  const { meaning = 'unknown', length = 1 } = WORDS.at(tokens, at) ?? {};
  return [length, meaning === 'all day' ? { is: 'hours', hours: { part: {} } } : { is: meaning }];
}

function daysAt(tokens: readonly Token[], at: number, cell: Cell): Found | undefined {
  const word = (step: number): string => tokens[at + step]?.word ?? '';
  const dated = (date: HeardDate, length: number, day?: string): Mark => {
    const readings = date.readings.map((each) => (day ? { ...each, date: Number(day) } : each));
    const text = cell.text.slice(tokens[at]!.start, tokens[at + length - 1]!.end);
    return { is: 'days', days: [{ cell, date: { ...date, readings }, text }] };
  };

  // “15-16 May” and “15.-16.5.” name their month once.
  const dash = word(1) === '.' ? 2 : 1;
  const last =
    /^\d\d?$/.test(word(0)) && /^[-–]$/.test(word(dash)) && dateAt(tokens, at + dash + 1);
  if (last && last.readings.length === 1 && last.readings[0]!.date > Number(word(0))) {
    const length = dash + 1 + last.length;
    if (length > dash + 2 || dash === 2)
      return [length, dated(last, length, word(0)), { is: 'until' }, dated(last, length)];
  }

  const date = dateAt(tokens, at);
  if (date) {
    // So does “May 15-16”.
    const { length } = date;
    const isRange =
      /^\p{L}/u.test(word(length - 2)) &&
      /^[-–] \d\d?$/.test(`${word(length)} ${word(length + 1)}`) &&
      isAttached(tokens, at + length);
    const until = { ...date, weekday: undefined };
    return isRange
      ? [
          length + 2,
          dated(date, length),
          { is: 'until' },
          dated(until, length + 2, word(length + 1)),
        ]
      : [length, dated(date, length)];
  }
  const named = weekdaysAt(tokens, at);
  return (
    named && [
      named.length,
      { is: 'days', days: named.weekdays.map((weekday) => ({ cell, weekday })) },
    ]
  );
}

function hoursMarkAt(tokens: readonly Token[], at: number, cell: Cell): Found | undefined {
  function written(step: number): WrittenClock | undefined {
    const clock = clockAt(tokens, step);
    const end = clock && tokens[step + clock.length - 1]!.end;
    return clock && { ...clock, cell, start: tokens[step]!.start, end: end! };
  }
  const hours = hoursAt(tokens, at);
  if (!hours) {
    const from = written(at);
    return from && [from.length, { is: 'hours', hours: { from, isMoment: true } }];
  }
  const [reading] = hours.readings;
  if (partOfDayAt(tokens, at)?.length === hours.length)
    return [hours.length, { is: 'hours', hours: { part: reading } }];

  const clocks: WrittenClock[] = [];
  for (let step = at; step < at + hours.length; step++) {
    const clock = written(step);
    // In “until 16 May”, the number is a day.
    if (clock && dateAt(tokens, step)) return undefined;
    if (clock) step += clocks[clocks.push(clock) - 1]!.length - 1;
  }
  const from = reading!.from === undefined ? undefined : clocks[0];
  const to = reading!.to === undefined ? undefined : clocks.at(-1);
  return [hours.length, { is: 'hours', hours: { from, to } }];
}

/** Hours go with the days before them, as in “Sat and Sun 9-12”, or else with those after them. */
function stretchesOf(marks: readonly Mark[]): Stretch[] {
  const stretches: Stretch[] = [];
  let [days, hours]: [Stretch[], Stretch[]] = [[], []];
  let daysBefore: Stretch[] = [{}];
  let areHoursFirst = false;

  function close(): void {
    if (days.length + hours.length === 0) return;
    if (days.length > 0) daysBefore = days;
    for (const day of daysBefore)
      for (const each of hours.length > 0 ? hours : [{}]) stretches.push({ ...day, ...each });
    [days, hours] = [[], []];
  }

  for (const [at, mark] of marks.entries()) {
    const before = marks[at - 1];
    if (mark.is === 'stop') close();
    else if (
      mark.is === 'days' &&
      before?.is === 'until' &&
      days.length > 0 &&
      hours.every((each) => each.isMoment ?? each.part)
    ) {
      days.push({ ...days.pop(), lastDay: mark.days.at(-1) });
    } else if (mark.is === 'days') {
      if (hours.length > 0 && !areHoursFirst) close();
      if (days.length + hours.length === 0) areHoursFirst = false;
      days.push(...mark.days.map((day) => ({ day })));
    } else if (mark.is === 'hours') {
      if (days.length > 0 && areHoursFirst) close();
      if (days.length === 0) areHoursFirst = true;
      const last = hours.at(-1);
      // “Fri 18:00 - Sun 12:00”.
      if (last?.isMoment && mark.hours.isMoment && days.at(-1)?.lastDay)
        hours[hours.length - 1] = { from: last.from, to: mark.hours.from, isThrough: true };
      // “Morning to evening”, “Sat evening - Sun morning”.
      else if (
        last?.part &&
        mark.hours.part &&
        [before, marks[at - 2]].some((each) => each?.is === 'until')
      )
        hours[hours.length - 1] = {
          part: { from: last.part.from, to: mark.hours.part.to },
          isThrough: true,
        };
      // “Morning (9-12)” says one thing twice.
      else if (last && before?.is === 'hours' && !last.part !== !mark.hours.part)
        hours[hours.length - 1] = { ...last, ...mark.hours };
      else hours.push(mark.hours);
    }
  }
  close();
  return stretches;
}
