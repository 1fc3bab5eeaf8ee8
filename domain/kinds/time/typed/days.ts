import {
  dateOf,
  existingDay,
  nextWeekday,
  weekdayOf,
  writeDay,
  type Day,
} from '../../../calendar/days.ts';
import { bookOf } from '../../../language/lookup/phrase-book.ts';
import {
  dateAt,
  daysFromTodayAt,
  fits,
  monthAt,
  type HeardDate,
} from '../../../language/readers/date.ts';
import type { Heard, Token } from '../../../language/tokens.ts';
import { weekdayAt, weekdaysAt } from '../../../language/readers/weekdays.ts';
import { MOST_DATES, type Window } from '../shapes.ts';

/** What dates and loosely spelled hours are read against. */
export interface Surroundings {
  readonly today: Day;
  /** The days asked about, on the speaker's clocks. */
  readonly days: readonly Day[];
  /** How long a meeting lasts. Nothing where whole days are asked about. */
  readonly minutes: number | undefined;
  /** Whether a time of day falls within the hours asked about. */
  isAsked(minutes: number): boolean;
}

export interface HeardDays extends Heard {
  /** The likeliest first. With none, the words name a day that cannot be told. */
  readonly readings: readonly Window[];
  /** Even a single reading is a guess. */
  readonly guessed?: boolean;
}

type Reader = (tokens: readonly Token[], at: number, around: Surroundings) => HeardDays | undefined;
type OneDay = Heard & { readonly days: readonly Day[] };

const UNTIL = bookOf([
  [true, '-, –, —, to, until, till, til, through, thru, bis, bis zum, bis einschließlich'],
]);
const BOUNDS = bookOf([
  ['before', 'before, earlier than, vor'],
  [
    'until',
    'until, till, til, by, up to, through, no later than, bis, bis zum, bis einschließlich, bis spätestens, spätestens',
  ],
  [
    'from',
    'from, not until, not till, back on, back from, back, wieder ab, starting, as of, ab, frühestens, vom, von',
  ],
  ['after', 'after, later than, nach'],
  ['between', 'between, zwischen'],
]);
const ONWARDS = bookOf([[true, 'onwards, onward, or later, oder später']]);
const WEEKS = bookOf([
  [[0, 0, 7], 'this week, diese woche, dieser woche'],
  [[1, 0, 7], 'next week, nächste woche, nächsten woche, nächster woche, kommende woche'],
  [[2, 0, 7], 'week after next, übernächste woche'],
  [[0, 5, 2], 'this weekend, dieses wochenende, diesem wochenende'],
]);
const WHICH = bookOf([
  ['this', 'this, this coming, diesen, diesem, dieser, kommenden, kommendes'],
  ['next', 'next, nächsten, nächster, nächstes'],
]);
const NTH_WEEK = bookOf([
  [0, 'first week, 1st week, erste woche, ersten woche'],
  [1, 'second week, 2nd week, zweite woche, zweiten woche'],
  [2, 'third week, 3rd week, dritte woche, dritten woche'],
  [-1, 'last week of, the last week, letzte woche im, letzten woche'],
]);
const WEEK_OF = bookOf([
  [[0, 7], 'week of, week starting, week commencing, w/c, woche vom, woche ab'],
  [[5, 2], 'weekend of, wochenende vom, wochenende des, wochenende am'],
]);

const run = (first: number, length: number): number[] =>
  Array.from({ length }, (_, step) => first + step);
const mondayOf = (day: Day): Day => day - weekdayOf(day);

/** "Tuesdays", "3–6 March", "until the 10th", "next week". */
export const daysAt: Reader = (tokens, at, around) =>
  [rangeAt, boundAt, weekAt, whichAt, dayAt, namedAt]
    .flatMap((reader) => reader(tokens, at, around) ?? [])
    .sort((one, other) => other.length - one.length)[0];

function listed(days: readonly Day[]): Window[] {
  return days.length > 0 && days.length <= MOST_DATES ? [{ dates: days.map(writeDay) }] : [];
}

const namedAt: Reader = (tokens, at, { days }) => {
  const skipped = /^(?:from|von)$/.test(tokens[at]!.word) ? 1 : 0;
  const named = weekdaysAt(tokens, at + skipped);
  if (named && (!skipped || named.weekdays.length > 1))
    return { readings: [{ weekdays: [...named.weekdays] }], length: named.length + skipped };
  const month = monthAt(tokens, at);
  const inMonth = days.filter((day) => dateOf(day).month === month?.month);
  const isVerb = tokens[at]!.typed === 'may' && tokens[at - 1]?.word !== 'in';
  return month && !isVerb ? { readings: listed(inMonth), length: month.length } : undefined;
};

const dayAt: Reader = (tokens, at, around) => {
  const day = oneDayAt(tokens, at, around);
  return day && { readings: day.days.flatMap((each) => listed([each])), length: day.length };
};

const rangeAt: Reader = (tokens, at, around) => {
  const opener = BOUNDS.at(tokens, at);
  if (opener && opener.meaning !== 'from' && opener.meaning !== 'between') return undefined;
  const start = pastArticle(tokens, at + (opener?.length ?? 0));
  const [first, firstNumber] = [oneDayAt(tokens, start, around), numberOfDayAt(tokens, start)];
  const middle = start + ((first ?? firstNumber)?.length ?? 0);
  const isAnd = opener?.meaning === 'between' && /^(?:and|und)$/.test(tokens[middle]?.word ?? '');
  const joint = isAnd ? 1 : UNTIL.at(tokens, middle)?.length;
  if (middle === start || !joint) return undefined;
  const end = pastArticle(tokens, middle + joint);
  const [last, lastNumber] = [oneDayAt(tokens, end, around), numberOfDayAt(tokens, end)];
  const length = end + ((last ?? lastNumber)?.length ?? 0) - at;

  // In "3–6 March" and "March 3–6", one end lends the other its month.
  const lent = (day: Day, date: number): Day[] => [day + date - dateOf(day).date];
  const isBare = firstNumber && (!first || first.days.length === 0);
  const [froms, tos] =
    isBare && last
      ? [last.days.flatMap((day) => lent(day, firstNumber.date)), last.days]
      : first && (last ?? lastNumber)
        ? [
            first.days,
            last?.days.length || !lastNumber
              ? last!.days
              : first.days.flatMap((day) => lent(day, lastNumber.date)),
          ]
        : [];
  if (!froms || !tos) return undefined;
  const readings = froms.flatMap((from) =>
    tos.flatMap((to) =>
      to < from || to - from >= MOST_DATES ? [] : listed(run(from, to - from + 1)),
    ),
  );
  return { readings, length };
};

const boundAt: Reader = (tokens, at, around) => {
  const opener = BOUNDS.at(tokens, at);
  const start = opener ? pastArticle(tokens, at + opener.length) : at;
  const weekday = weekdayAt(tokens, start);
  const week = weekAt(tokens, start, around);
  const date = oneDayAt(tokens, start, around);
  const named = date ?? week ?? weekday;
  const onwards = named && ONWARDS.at(tokens, start + named.length);
  const bound = opener?.meaning ?? (onwards && 'from');
  if (!named || !bound || bound === 'between') return undefined;
  const edges = date?.days.map(writeDay) ??
    week?.readings.map(({ dates }) => dates!.at(bound === 'after' ? -1 : 0)!) ?? [
      writeDay(nextWeekday(around.days[0]!, weekday!.weekday)),
    ];
  const isInside = (day: string, edge: string): boolean =>
    ({ before: day < edge, until: day <= edge, from: day >= edge, after: day > edge })[bound];
  return {
    readings: edges.flatMap((edge) =>
      listed(around.days.filter((day) => isInside(writeDay(day), edge))),
    ),
    guessed: !date,
    length: start + named.length + (onwards?.length ?? 0) - at,
  };
};

const weekAt: Reader = (tokens, at, around) => {
  const week = WEEKS.at(tokens, at);
  if (week) {
    const [later, first, length] = week.meaning;
    return {
      readings: listed(run(mondayOf(around.today) + later * 7 + first, length)),
      length: week.length,
    };
  }
  const nth = NTH_WEEK.at(tokens, at);
  if (nth) {
    const next =
      at + nth.length + Number(/^(?:of|in|im)$/.test(tokens[at + nth.length]?.word ?? ''));
    const month = monthAt(tokens, next);
    const days = around.days.filter((day) => !month || dateOf(day).month === month.month);
    const monday = [...new Set(days.map(mondayOf))].at(nth.meaning);
    const readings = listed(days.filter((day) => mondayOf(day) === monday));
    return { readings, guessed: true, length: month ? next + month.length - at : nth.length };
  }
  const of = WEEK_OF.at(tokens, at);
  const start = pastArticle(tokens, at + (of?.length ?? 0));
  const day = of && oneDayAt(tokens, start, around);
  return (
    day && {
      readings: day.days.flatMap((each) =>
        listed(run(mondayOf(each) + of.meaning[0], of.meaning[1])),
      ),
      length: start + day.length - at,
    }
  );
};

/** People disagree about which day "next Friday" is. */
const whichAt: Reader = (tokens, at, { today }) => {
  const which = WHICH.at(tokens, at);
  const named = which && weekdaysAt(tokens, at + which.length);
  if (!named) return undefined;
  const first = nextWeekday(today + Number(which.meaning === 'next'), named.weekdays[0]!);
  const isOpen = which.meaning === 'next' && mondayOf(first) === mondayOf(today);
  const starts = isOpen ? [first + 7, first] : [first];
  return {
    readings: starts.flatMap((day) => listed(run(day, named.weekdays.length))),
    length: which.length + named.length,
  };
};

function oneDayAt(tokens: readonly Token[], at: number, around: Surroundings): OneDay | undefined {
  const near = daysFromTodayAt(tokens, at);
  if (near) return { days: [around.today + near.days], length: near.length };
  const date = dateAt(tokens, at) ?? listedDateAt(tokens, at);
  return date && { days: daysMeantBy(date, around), length: date.length };
}

/** The 5 in "5 or 6 March", and the 6 in "March 5 and 6". */
function listedDateAt(tokens: readonly Token[], at: number): HeardDate | undefined {
  const number = numberOfDayAt(tokens, at);
  if (!number) return undefined;
  const isListed = (token?: Token): boolean =>
    /^(?:\d\d?|[,&.]|and|or|und|oder)$/.test(token?.word ?? '');
  let [before, after] = [at - 1, at + 1];
  while (isListed(tokens[before])) before--;
  while (isListed(tokens[after])) after++;
  const isDayFirst = /^\d/.test(tokens[before - 1]?.word ?? '');
  const month =
    (after > at + 2 ? monthAt(tokens, after) : undefined) ??
    (before < at - 2 && !isDayFirst ? monthAt(tokens, before) : undefined);
  return month && { readings: [{ date: number.date, month: month.month }], length: number.length };
}

function numberOfDayAt(
  tokens: readonly Token[],
  at: number,
): (Heard & { date: number }) | undefined {
  const [word = '', next = ''] = [tokens[at]?.word, tokens[at + 1]?.word];
  if (!/^(?:[12]?[1-9]|[123]0|31)$/.test(word) || /^(?:[ap]m|uhr|h|oclock)$/.test(next))
    return undefined;
  return { date: Number(word), length: /^(?:st|nd|rd|th|\.)$/.test(next) ? 2 : 1 };
}

/** The days asked about that it can mean and, given its month, the next such date. */
function daysMeantBy(written: HeardDate, { days, today }: Surroundings): Day[] {
  const coming = written.readings.flatMap(({ date, month, year }) => {
    const years = year ? [year] : [0, 1].map((later) => dateOf(today).year + later);
    const found =
      month &&
      years
        .map((each) => existingDay(each, month, date))
        .find((day = -1) => (year ? day >= 0 : day >= today));
    return found && fits(written, found) ? [found] : [];
  });
  return [...new Set([...days.filter((day) => fits(written, day)), ...coming])];
}

function pastArticle(tokens: readonly Token[], at: number): number {
  return /^(?:the|dem|den|zum)$/.test(tokens[at]?.word ?? '') ? at + 1 : at;
}
