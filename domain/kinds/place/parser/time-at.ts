import { bookOf } from '../../../language/lookup/phrase-book.ts';
import type { Day } from '../../../calendar/days.ts';
import { clockAt } from '../../../language/readers/clock.ts';
import { dateAt, daysFromTodayAt, fits } from '../../../language/readers/date.ts';
import { hoursAt, partOfDayAt, type HeardHours } from '../../../language/readers/hours.ts';
import type { Match } from '../../../language/lookup/phrase-book.ts';
import type { Token } from '../../../language/tokens.ts';
import { weekdaysAt } from '../../../language/readers/weekdays.ts';
import type { Piece } from './pieces.ts';

const DAYS_LOOKED_AHEAD = 2 * 366;

const TONIGHT = bookOf([[true, 'tonight, tonite, this evening']]);
const BEFORE_A_DAY = bookOf([
  ['this', 'this, this coming, diesen, diesem, dieses, kommenden, kommendes'],
  // Some mean the coming one by it, and some the one after.
  ['next', 'next, every, nächsten, nächster, nächstes, jeden'],
]);
const BEFORE_A_CLOCK = bookOf([
  [true, 'at, at about, at around, around, about, @, um, gegen, so gegen, so um'],
]);

/** A day or some hours. A bare number is a time only if the words are about one: `isTimed`. */
export function timeAt(
  tokens: readonly Token[],
  at: number,
  today: Day,
  isTimed: boolean,
): Match<Piece> | undefined {
  const day = dayAt(tokens, at, today);
  if (day) return day;
  const hours = clockHoursAt(tokens, at);
  if (!hours || (hours.bare && !isTimed)) return undefined;
  // "10:30" and "10 Uhr" are on a 24-hour clock, and "7:30" may not be.
  const words = tokens.slice(at, at + hours.length).map(({ word }) => word);
  const isAsWritten = /^(?!nach)\D*\d\d(?::\d\d| uhr)/.test(words.join(' '));
  const [first] = hours.readings;
  const readings =
    isAsWritten && !isAboutEvening(tokens) && first!.from !== undefined ? [first!] : hours.readings;
  return { meaning: { is: 'hours', readings }, length: hours.length };
}

function isAboutEvening(tokens: readonly Token[]): boolean {
  return tokens.some(({ word }) => /night|evening|dinner|late|abend|nacht$|spat/.test(word));
}

function clockHoursAt(tokens: readonly Token[], at: number): HeardHours | undefined {
  const hours = hoursAt(tokens, at);
  if (hours && hours.length !== partOfDayAt(tokens, at)?.length) return hours;
  const skipped = BEFORE_A_CLOCK.at(tokens, at)?.length ?? 0;
  const clock = clockAt(tokens, at + skipped);
  // "One" is seldom an hour.
  if (!clock || (clock.bare && skipped === 0 && !/^\d/.test(tokens[at]!.word))) return undefined;
  const readings = clock.readings.map((from) => ({ from }));
  return { readings, length: skipped + clock.length, bare: clock.bare };
}

export function dayAt(tokens: readonly Token[], at: number, today: Day): Match<Piece> | undefined {
  const tonight = TONIGHT.at(tokens, at);
  if (tonight)
    return { meaning: { is: 'day', day: today, part: 'evening' }, length: tonight.length };
  const ahead = daysFromTodayAt(tokens, at);
  if (ahead) return { meaning: { is: 'day', day: today + ahead.days }, length: ahead.length };

  const date = dateAt(tokens, at);
  if (date) {
    const days = Array.from({ length: DAYS_LOOKED_AHEAD }, (_, more) => today + more);
    const day = days.find((each) => fits({ readings: date.readings }, each));
    const guessed = day === undefined || date.readings.length > 1 || !fits(date, day);
    return {
      meaning: day === undefined ? { is: 'quality', isDate: true } : { is: 'day', day, guessed },
      length: date.length,
    };
  }
  const before = BEFORE_A_DAY.at(tokens, at);
  const named = weekdaysAt(tokens, at + (before?.length ?? 0));
  // Neither "we'd" nor "the sun" is a day.
  if (
    !named ||
    /['’]/.test(tokens[at]!.typed) ||
    `${tokens[at - 1]?.word} ${tokens[at]!.word}` === 'the sun'
  )
    return undefined;
  const guessed = before?.meaning === 'next' || named.weekdays.length > 1;
  return {
    meaning: { is: 'weekday', weekday: named.weekdays[0]!, guessed },
    length: (before?.length ?? 0) + named.length,
  };
}
