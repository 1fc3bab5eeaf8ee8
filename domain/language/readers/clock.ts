import { MINUTES_PER_DAY } from '../../calendar/days.ts';
import { bookOf } from '../lookup/phrase-book.ts';
import { numberAt } from './number.ts';
import { isAttached, type Heard, type Token } from '../tokens.ts';

export const NOON = MINUTES_PER_DAY / 2;
/** Few things start before this hour of the morning, and many before that of the evening. */
export const EARLIEST_USUAL = 7 * 60;

export interface HeardClock extends Heard {
  /** Minutes since midnight. "7" and "7:30" have two, the likelier first. */
  readonly readings: readonly number[];
  /** Only a number, so it may be no time at all. */
  readonly bare: boolean;
  /** It says "am", "pm", "in the evening" or the like. */
  readonly halved: boolean;
}

const NAMED = bookOf([
  [NOON, 'noon, midday, 12 noon, mittag'],
  [MINUTES_PER_DAY, 'midnight, 12 midnight, mitternacht'],
]);
const OFFSETS = bookOf([
  [30, 'half past, half'],
  [15, 'quarter past, a quarter past, viertel nach'],
  [-15, 'quarter to, a quarter to, viertel vor, dreiviertel'],
  [-30, 'halb'],
]);
const UNITS = bookOf([[true, 'oclock, o clock, uhr, h, hrs, ish, - ish']]);
const HALVES = bookOf([
  ['am', 'am, in the morning, morgens, früh, in der früh, vormittags, am morgen, am vormittag'],
  [
    'pm',
    'pm, in the afternoon, in the evening, nachmittags, abends, mittags, am nachmittag, am abend',
  ],
  ['night', 'at night, nachts'],
]);
/** After these, "am" is German. */
const AFTER_GERMAN_AM =
  /^(?:\d+\.\d|(?:mon|diens|donners|frei|sams|sonn|nachmit|vormit|mit)tag|mittwoch|sonnabend|wochenende|abend|liebsten|besten)/;
const DIGITS = /^(\d\d?)(?:[:.]([0-5]\d)(?::[0-5]\d(?:\.0+)?)?)?$/;

/** "18:00", "6.30 p.m.", "18h30", "halb acht", "noon". */
export function clockAt(tokens: readonly Token[], at: number): HeardClock | undefined {
  const named = NAMED.at(tokens, at);
  if (named) return { readings: [named.meaning], length: named.length, bare: false, halved: true };
  const offset = OFFSETS.at(tokens, at);
  let next = at + (offset?.length ?? 0);
  const inWords = numberAt(tokens, next);
  const typed = inWords?.inWords ? `${inWords.readings[0]}` : (tokens[next]?.word ?? '');
  const isRunTogether =
    /^\d{3,4}$/.test(typed) && /^(?:[ap]m|uhr|hrs)$/.test(tokens[next + 1]?.word ?? '');
  const [, hours, written] =
    DIGITS.exec(isRunTogether ? typed.replace(/\d\d$/, ':$&') : typed) ?? [];
  if (!hours) return undefined;
  next += inWords?.inWords ? inWords.length : 1;

  const unit = UNITS.at(tokens, next);
  next += unit?.length ?? 0;
  const hasMinutesAfter =
    !written &&
    /^[0-5]\d$/.test(tokens[next]?.word ?? '') &&
    (tokens[next - 1]!.word === 'uhr' || (unit && isAttached(tokens, next)));
  const minutes = Number(hasMinutesAfter ? tokens[next++]!.word : (written ?? 0));
  const half = halfAt(tokens, next);
  next += half?.length ?? 0;

  const readings = readingsOf(hours, half?.meaning).map(
    (hour) => hour * 60 + minutes + (offset?.meaning ?? 0),
  );
  if (readings.length === 0 || readings.some((each) => each < 0 || each > MINUTES_PER_DAY))
    return undefined;
  return {
    readings,
    length: next - at,
    bare: !offset && !written && !unit && !half,
    halved: !!half,
  };
}

/** `09:30`. */
export function writeClock(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => `${part}`.padStart(2, '0'))
    .join(':');
}

function halfAt(tokens: readonly Token[], at: number): ReturnType<typeof HALVES.at> {
  const word = tokens[at]?.word;
  if (isAttached(tokens, at) && (word === 'a' || word === 'p'))
    return { meaning: `${word}m`, length: 1 };
  const half = HALVES.at(tokens, at);
  const isGerman =
    word === 'am' &&
    half?.length === 1 &&
    !isAttached(tokens, at) &&
    (tokens[at - 1]!.word === 'uhr' || AFTER_GERMAN_AM.test(tokens[at + 1]?.word ?? ''));
  return isGerman ? undefined : half;
}

function readingsOf(hours: string, half?: 'am' | 'pm' | 'night'): number[] {
  const hour = Number(hours);
  if (hour > 12) return half === 'am' ? [] : [hour];
  if (half === 'night') return [hour < 6 ? hour : hour + 12];
  if (half) return [(hour % 12) + (half === 'pm' ? 12 : 0)];
  if (hour === 12 || hours.startsWith('0')) return [hour];
  return hour * 60 < EARLIEST_USUAL ? [hour + 12, hour] : [hour, hour + 12];
}
