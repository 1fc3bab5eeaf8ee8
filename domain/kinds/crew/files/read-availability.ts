// When a volunteer can help, as sign-up sheets and forms say it.
import { merged, outside, type Period } from '../../../calendar/periods.ts';
import { isNo, isYes } from '../../../language/readers/yes-no.ts';
import { holdsNegation } from '../../../language/sentences/negation.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { tickReader } from '../../../tables/cells.ts';
import { daysFrom, NO_DATE } from '../../../tables/days.ts';
import { doubt, instead, type Cell, type Doubt } from '../../../tables/importer.ts';
import type { Mapped, Row } from '../../../tables/importer.ts';
import {
  hasHours,
  isTimed,
  isWhen,
  loose,
  stretchesIn,
  type Stretch,
} from '../../../tables/stretches.ts';
import { notATime, periodReader, stretchOf, type PeriodReader } from '../../../tables/times.ts';
import { say } from '../../../words/phrase.ts';
import { MOST, type Span } from '../shapes.ts';
import { gapFinder, WHEN_FIELDS, wholeAnswers, type WhenField } from './availability-gaps.ts';
import { asksWhen, timesUnder } from './availability-headers.ts';
import { withExceptionsApart } from './exceptions.ts';
import { spanOn, type Calendar } from './read-times.ts';

type Name = WhenField | 'away';

/** Nothing stands for always. */
export function availabilityReader(
  { rows }: Mapped<Name>,
  calendar: Calendar,
): (row: Row<Name>) => Result<Span[] | undefined> {
  const names = [...WHEN_FIELDS, 'away'] as const;
  const cells = rows.flatMap((row) => names.flatMap((name) => row.all(name)));
  const headers = rows[0]?.all('available').map(({ header }) => loose(header)) ?? [];
  const readPeriod = periodReader([...headers, ...cells], calendar);
  const tickIn = tickReader(rows.flatMap((row) => [...row.all('available'), ...row.all('away')]));
  const gapIn = gapFinder(rows, calendar.days);

  /** No stretches are a no, and nothing at all says nothing about when. */
  function answerIn(cell: Cell): Result<Stretch[] | undefined> {
    const header = timesUnder(cell, cell.header);
    const isNever = header.length > 0 && /^n\/a$/i.test(cell.text);
    const tick = isNever ? ok(false) : tickIn(cell);
    if (!tick.ok) return tick;
    if (tick.value === false || (!cell.text && header.length > 0)) return ok([]);
    const isVague =
      header.length > 0 ? header.some(({ isMoment }) => isMoment) : !asksWhen(cell.header);
    if (tick.value && isVague) return unsaid(cell);
    if (tick.value || !cell.text) return ok(header.length > 0 ? header : undefined);
    const written = listedIn(cell);
    return written.ok ? ok(completed(written.value, header)) : written;
  }

  function answersIn(given: readonly Cell[]): Result<Stretch[][]> {
    const answers: Stretch[][] = [];
    for (const cell of given) {
      const answer = answerIn(cell);
      if (!answer.ok) return answer;
      if (answer.value) answers.push(answer.value);
    }
    return ok(answers);
  }

  function offeredIn(row: Row<Name>): Result<readonly Period[] | undefined> {
    const [answers, beside] = [answersIn(row.all('available')), besideIn(row)];
    if (!answers.ok) return answers;
    if (!beside.ok) return beside;
    const said =
      answers.value.flat().length > 0
        ? completed(joined(answers.value), beside.value ?? [])
        : (beside.value ?? (answers.value.length > 0 ? [] : undefined));
    const gap = gapIn(row, said);
    if (gap) return gap;
    // Hours beside a day that is not ticked are for no day.
    if (answers.value.length > 0 && answers.value.flat().length === 0) return ok([]);
    return said?.every(isTimed) ? periodsOf(said, readPeriod, calendar) : ok(undefined);
  }

  function withoutAbsences(
    offered: readonly Period[] | undefined,
    row: Row<Name>,
  ): Result<readonly Period[] | undefined> {
    const ticked = row
      .all('away')
      .find((cell) => isYes(cell.text) && timesUnder(cell, cell.header).length === 0);
    if (ticked) return unsaid(ticked, []);
    const answers = answersIn(row.all('away'));
    if (!answers.ok) return answers;
    const stretches = answers.value.flat();
    if (stretches.length === 0) return ok(offered);
    const all = offered ? ok(offered) : periodsOf([{}], readPeriod, calendar);
    const away = periodsOf(stretches, readPeriod, calendar);
    if (!all.ok) return all;
    return away.ok ? ok(outside(all.value, away.value)) : away;
  }

  function spansIn(row: Row<Name>): Result<Span[] | undefined> {
    const offered = offeredIn(row);
    const left = offered.ok ? withoutAbsences(offered.value, row) : offered;
    return left.ok ? ok(left.value?.map(([start, end]) => ({ start, end }))) : left;
  }

  return (row) => {
    const parted = withExceptionsApart(row);
    const read = parted && spansIn(parted);
    // A doubt is about the cell as it was written, so that no mend drops half of it.
    return read?.ok ? read : spansIn(row);
  };
}

function unsaid(cell: Cell, suggestions = wholeAnswers(cell)): Doubt {
  const message = say('“{column}” does not say which hours it is. Write them in the cell.', {
    column: cell.header,
  });
  return doubt(refuse('bad_time', message), suggestions);
}

function listedIn(cell: Cell): Result<Stretch[]> {
  // Blanks keep each time at its place in the cell.
  const text = cell.text.replace(/^(yes|ja)\b[,!:]?/i, (yes) => ' '.repeat(yes.length));
  const found = stretchesIn({ ...cell, text }) ?? [];
  if (found.length > 0 && !found.some(({ isMoment }) => isMoment)) return ok(found);
  const message = say(
    '“{text}” under “{column}” is not understood. Write it like “Sat 9-13; Sun”.',
    {
      text: cell.text.slice(0, 80),
      column: cell.header,
    },
  );
  const known = holdsNegation(cell.text.slice(0, 200)) ? '' : timesAmong(cell.text);
  return doubt(refuse('bad_time', message), [
    ...(known ? [instead(cell, known)] : []),
    ...wholeAnswers(cell),
  ]);
}

/** The text without the words that are not about time: “Sat 9-13” of “Bar, Sat 9-13 please”. */
function timesAmong(text: string): string {
  const words = text.slice(0, 200).split(/\s+/);
  const kept = words.filter((word) => /\d/.test(word) || stretchesIn(loose(word))).join(' ');
  return kept !== text && isWhen(kept) ? kept : '';
}

/** What the columns for a day, a start and an end say, if anything. */
function besideIn(row: Row<Name>): Result<Stretch[] | undefined> {
  const filled = [row.cell('date'), row.cell('start'), row.cell('end')].filter(({ text }) => text);
  if (filled.length === 1 && /\p{L}/u.test(filled[0]!.text) && isNo(filled[0]!.text)) return ok([]);
  const hours = stretchOf({ date: [], start: row.all('start'), end: row.all('end') });
  if (!hours.ok) return hours;
  const { day, lastDay } = hours.value;
  const given = hasHours(hours.value) || day || lastDay ? [hours.value] : [];
  const date = row.cell('date');
  if (!date.text) return ok(given.length > 0 ? given : undefined);
  const days = stretchesIn(date);
  return days?.length ? ok(completed(days, given)) : notATime(date);
}

/** Each stretch takes from the others the day or the hours that it lacks. */
function completed(stretches: readonly Stretch[], others: readonly Stretch[]): Stretch[] {
  return stretches.flatMap((stretch) =>
    (others.length > 0 ? others : [{}]).map((other) => {
      const { day, lastDay = other.day ? undefined : other.lastDay } = stretch.day
        ? stretch
        : other;
      const isOpen = !isTimed({ ...stretch, day: undefined });
      const {
        from,
        to,
        isThrough,
        part = other.part,
      } = isOpen && hasHours(other) ? other : stretch;
      return { day, lastDay, from, to, part, isThrough };
    }),
  );
}

/** With one question for the days and another for the hours, it is those hours on those days. */
function joined(answers: readonly Stretch[][]): Stretch[] {
  const days = answers
    .filter((answer) => answer.every((each) => each.day && !hasHours(each)))
    .flat();
  const dayless = answers.filter((answer) => answer.every(({ day }) => !day)).flat();
  // “Any day” beside “Morning” is every morning.
  const hours = dayless.some(isTimed) ? dayless.filter(isTimed) : dayless;
  const others = answers.flat().filter((each) => !days.includes(each) && !dayless.includes(each));
  return [...(days.length > 0 ? completed(days, hours) : hours), ...others];
}

/** Hours without a day hold on each day of the event. */
function periodsOf(
  stretches: readonly Stretch[],
  readPeriod: PeriodReader,
  calendar: Calendar,
): Result<Period[]> {
  const periods: Period[] = [];
  for (const stretch of stretches) {
    // “15-16 May, 9-12” is those hours on each day.
    const isDaily = stretch.lastDay && hasHours(stretch) && !stretch.isThrough;
    const range = readPeriod({ day: stretch.day, lastDay: stretch.lastDay });
    const period = readPeriod(isDaily ? { ...stretch, lastDay: undefined } : stretch);
    if (!range.ok) return range;
    if (!period.ok) return period;
    const { days = calendar.days, lastDay } = range.value;
    const [first] = days;
    if (first === undefined) return NO_DATE;
    const isRepeated = isDaily && first <= lastDay! && lastDay! < first + MOST.spans;
    if (isDaily && !isRepeated) return notATime(stretch.lastDay!.cell);
    for (const day of isRepeated ? daysFrom(first, lastDay!) : lastDay ? [first] : days) {
      const span = spanOn(day, period.value, calendar.zone);
      if (!span.ok) return span;
      periods.push([span.value.start, span.value.end]);
    }
  }
  return ok(merged(periods, 'apart'));
}
