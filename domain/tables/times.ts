import { MINUTES_PER_DAY, writeDay, type Day } from '../calendar/days.ts';
import { EARLIEST_USUAL } from '../language/readers/clock.ts';
import type { Hours } from '../language/readers/hours.ts';
import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { dayReader, NO_DATE, type Planned } from './days.ts';
import { hoursOf, isPastTwelve } from './hours.ts';
import { doubt, instead, type Cell } from './importer.ts';
import { stretchesIn, type Stretch } from './stretches.ts';

/** A stretch once it is understood. It has no days if none was written. */
export interface Period extends Hours {
  readonly days?: readonly Day[] | undefined;
  readonly lastDay?: Day | undefined;
}

export type PeriodReader = (stretch: Stretch, earliest?: number) => Result<Period>;

/** A row's cells about when it is. */
export interface TimeCells {
  readonly date: readonly Cell[];
  readonly start: readonly Cell[];
  readonly end: readonly Cell[];
}

export interface Times extends Hours {
  readonly day?: Day | undefined;
  readonly lastDay?: Day | undefined;
}

interface Manner {
  readonly earliest?: number;
  readonly inherits?: boolean;
}

const EVENING = 17 * 60;

export function notATime({ text }: Cell): Refusal {
  return refuse(
    'bad_time',
    say('“{text}” is not a date or time. Write it like 2027-05-14 09:30.', {
      text: text.slice(0, 80),
    }),
  );
}

function severalTimes({ text }: Cell): Refusal {
  return refuse(
    'bad_time',
    say('“{text}” is several days or times. Give each a row of its own.', {
      text: text.slice(0, 80),
    }),
  );
}

/** `cells` are all of a table's times, as each can settle how the others are meant. */
export function periodReader(cells: readonly Cell[], planned: Planned): PeriodReader {
  const all = cells.flatMap((cell) => stretchesIn(cell, true) ?? []);
  const has24Hours = all.some(({ from, to }) => isPastTwelve(from) || isPastTwelve(to));
  const daysOf = dayReader(
    all.flatMap(({ day, lastDay }) => [day ?? [], lastDay ?? []].flat()),
    planned,
  );
  return (stretch, earliest) => {
    const days = stretch.day ? daysOf(stretch.day) : ok(undefined);
    if (!days.ok) return days;
    const lastDays = stretch.lastDay ? daysOf(stretch.lastDay) : ok(undefined);
    if (!lastDays.ok) return lastDays;
    if ((lastDays.value?.length ?? 0) > 1) return NO_DATE;
    const hours = hoursOf(stretch, { has24Hours, earliest });
    return hours.ok
      ? ok({ ...hours.value, days: days.value, lastDay: lastDays.value?.[0] })
      : hours;
  };
}

/** The one stretch that a row's date, start and end give together. */
export function stretchOf({ date, start, end }: TimeCells): Result<Stretch> {
  let whole: Stretch = {};
  for (const cell of [...date, ...start, ...end].filter(({ text }) => /[^-–—]/.test(text))) {
    // Under “Date”, 15.05 is no time of day.
    const text = date.includes(cell) ? cell.text.replace(/^\d\d?\.\d\d$/, '$&.') : cell.text;
    const found = stretchesIn({ ...cell, text }) ?? [];
    const [first, last] = [found[0], found.at(-1)];
    // “Fri-Sun” comes as its days.
    const isRange = found.length > 1 && /^\p{L}+\.? ?[-–] ?\p{L}+\.?$/u.test(text);
    if (!first) return notATime(cell);
    if (found.length > 1 && !isRange) return severalTimes(cell);
    const { day, lastDay = isRange ? last!.day : undefined, from, to, part } = first;
    whole = end.includes(cell)
      ? { ...whole, lastDay: day ?? whole.lastDay, to: to ?? from ?? whole.to, isThrough: true }
      : {
          // “Saturday” beside “15 May” says less.
          day: day && !('weekday' in day && whole.day) ? day : whole.day,
          lastDay: lastDay ?? whole.lastDay,
          from: from ?? whole.from,
          to: to ?? whole.to,
          part: part ?? whole.part,
        };
  }
  return ok(whole);
}

/**
 * Reads a table's rows in order. A date that is written once holds for the timed rows under it,
 * and for the others if `inherits`. Once these pass midnight, it is the next day.
 */
export function timesReader(
  rows: readonly TimeCells[],
  planned: Planned,
): (cells: TimeCells, how?: Manner) => Result<Times> {
  const readPeriod = periodReader(
    rows.flatMap(({ date, start, end }) => [...date, ...start, ...end]),
    planned,
  );
  let above: { day: Day; isLate: boolean; isPastMidnight: boolean } | undefined;

  function timesIn(cells: TimeCells, { earliest, inherits }: Manner): Result<Times> {
    const stretch = stretchOf(cells);
    if (!stretch.ok) {
      if (cells.date.some(({ text }) => text)) above = undefined;
      return stretch;
    }
    const { day: written } = stretch.value;
    if (written) {
      // The date holds for the rows below, even if this row's hours are in doubt.
      const dated = readPeriod({ day: written });
      const [day, another] = (dated.ok && dated.value.days) || [];
      above = day && !another ? { day, isLate: false, isPastMidnight: false } : undefined;
      if (another) return NO_DATE;
    }
    const period = readPeriod(
      { ...stretch.value, part: stretch.value.from && stretch.value.part },
      earliest,
    );
    if (!period.ok) return period;
    const { from, to, lastDay } = period.value;
    if (!above || (!written && from === undefined && !inherits)) return ok({ from, to, lastDay });

    const isNextDay = !written && above.isLate && (from ?? EVENING) < EARLIEST_USUAL;
    const [cell] = cells.date;
    if (!written && !isNextDay && above.isPastMidnight && cell)
      return doubt(
        refuse('no_date', say('It follows a row after midnight. Which day is it on?')),
        [above.day + 1, above.day].map((day) => instead(cell, writeDay(day))),
      );
    const endsLate = from !== undefined && (to ?? MINUTES_PER_DAY) < from;
    above.isLate ||= (from ?? 0) >= EVENING || endsLate;
    above.isPastMidnight = isNextDay;
    return ok({ day: above.day + Number(isNextDay), from, to, lastDay });
  }

  return (cells, how = {}) => {
    const heading = above;
    const times = timesIn(cells, how);
    // Neither a date that was filled in for one row, nor a stay that began earlier, heads the rest.
    const isFilledIn = cells.date.some((cell) => cell.isFilledIn) && !heading?.isPastMidnight;
    const hasBegun = times.ok && !!times.value.lastDay && times.value.day! < (heading?.day ?? 0);
    if (heading && (isFilledIn || hasBegun)) above = heading;
    return times;
  };
}
