import { MINUTES_PER_DAY } from '../../calendar/days.ts';
import { bookOf } from '../lookup/phrase-book.ts';
import { clockAt, NOON, type HeardClock } from './clock.ts';
import { type Heard, type Token } from '../tokens.ts';

/** Minutes since midnight. An end that is not after the start is on the next day. */
export interface Hours {
  readonly from?: number;
  readonly to?: number;
}

export interface HeardHours extends Heard {
  /** "After 6" and "9-5" have two, the likelier first. */
  readonly readings: readonly Hours[];
  /** Only numbers, so "3-6" may be no hours at all. */
  readonly bare: boolean;
}

export const EVENING: Hours = { from: 17 * 60 };

const PARTS_OF_DAY = bookOf<Hours>([
  [{ to: NOON }, 'morning, mornings, morgens, vormittag, vormittags, früh'],
  [
    { from: NOON, to: 14 * 60 },
    'lunchtime, lunchtimes, lunch time, lunch break, lunch, mittags, mittag, mittagszeit, mittagspause',
  ],
  [{ from: NOON, to: 18 * 60 }, 'afternoon, afternoons, arvo, nachmittag, nachmittags'],
  [EVENING, 'evening, evenings, eve, eves, night, nights, abend, abends, abende'],
]);
const OPENERS = bookOf([
  ['from', 'from, von'],
  ['between', 'between, zwischen'],
]);
const UNTIL = bookOf([[true, '-, –, —, to, until, till, til, through, thru, bis']]);
const AND = bookOf([[true, 'and, &, und']]);
const BOUNDS = bookOf([
  [
    'from',
    `after, from, past, later than, no earlier than, not earlier than, earliest, at the earliest, starting at, starting from, >,
     nach, ab, später als, frühestens, frühestens ab, frühestens um, nicht früher als`,
  ],
  [
    'to',
    `before, by, until, till, til, up to, up until, earlier than, no later than, not later than, latest, at the latest, <,
     vor, bis, früher als, spätestens, bis spätestens, spätestens bis, spätestens um, bis maximal, bis max, nicht später als`,
  ],
]);
const BOUNDS_AFTER = bookOf([
  [
    'from',
    'onwards, onward, or later, and later, or after, at the earliest, earliest, +, oder später, frühestens',
  ],
  ['to', 'or earlier, or before, at the latest, latest, oder früher, spätestens'],
]);
const ROUGHLY = bookOf([
  [true, 'about, around, approx, like, ~, ca, ca., circa, etwa, ungefähr, gegen'],
]);

/** "9-13", "2-5pm", "between 10 and 14", "after 6", "18 Uhr oder später", "evenings". */
export function hoursAt(tokens: readonly Token[], at: number): HeardHours | undefined {
  return spanAt(tokens, at) ?? boundAt(tokens, at) ?? partOfDayAt(tokens, at);
}

export function partOfDayAt(tokens: readonly Token[], at: number): HeardHours | undefined {
  const part = PARTS_OF_DAY.at(tokens, at);
  return part && { readings: [part.meaning], length: part.length, bare: false };
}

/** Hours with both their ends. */
function spanAt(tokens: readonly Token[], at: number): HeardHours | undefined {
  const opener = OPENERS.at(tokens, at);
  let next = at + (opener?.length ?? 0);
  const start = roughClockAt(tokens, next);
  if (!start) return undefined;
  next += start.length;
  const joint =
    UNTIL.at(tokens, next) ?? (opener?.meaning === 'between' ? AND.at(tokens, next) : undefined);
  if (!joint && !tokens[next]?.hyphened) return undefined;
  next += joint?.length ?? 0;
  const end = roughClockAt(tokens, next);
  return (
    end && {
      readings: spansOf(start, end),
      length: next + end.length - at,
      bare: start.bare && end.bare,
    }
  );
}

/** One end that is certain settles the other: "6-9pm", "9 to 17". */
export function spansOf(start: HeardClock, end: HeardClock): Hours[] {
  const lengthOf = (from: number, to: number): number =>
    (to - from + MINUTES_PER_DAY) % MINUTES_PER_DAY || MINUTES_PER_DAY;
  // Twelve is noon, except at the end of an evening.
  const ends = end.readings[0] === NOON && !end.halved ? [NOON, MINUTES_PER_DAY] : end.readings;
  const spans = start.readings.map((from) => ({
    from,
    to: ends.toSorted((a, b) => lengthOf(from, a) - lengthOf(from, b))[0]!,
  }));
  if (spans.length === 1 || ends.length > 1) return spans;
  const byLength = spans.toSorted((a, b) => lengthOf(a.from, a.to) - lengthOf(b.from, b.to));
  if (end.halved) return byLength.slice(0, 1);
  // On a 24-hour clock, "7-21" starts in the morning.
  return end.readings[0]! > NOON
    ? [{ from: Math.min(...start.readings), to: end.readings[0]! }]
    : byLength;
}

function boundAt(tokens: readonly Token[], at: number): HeardHours | undefined {
  const before = BOUNDS.at(tokens, at);
  const next = at + (before?.length ?? 0);
  const clock = roughClockAt(tokens, next);
  const after = clock && BOUNDS_AFTER.at(tokens, next + clock.length);
  const side = (before ?? after)?.meaning;
  if (!clock || !side) return undefined;
  return {
    readings: clock.readings.map((minutes) => ({ [side]: minutes })),
    length: next + clock.length + (after?.meaning === side ? after.length : 0) - at,
    bare: clock.bare,
  };
}

function roughClockAt(tokens: readonly Token[], at: number): HeardClock | undefined {
  const skipped = ROUGHLY.at(tokens, at)?.length ?? 0;
  const clock = clockAt(tokens, at + skipped);
  return clock && { ...clock, length: clock.length + skipped };
}
