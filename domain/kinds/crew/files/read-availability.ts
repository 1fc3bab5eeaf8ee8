// When a volunteer can help, as sign-up sheets and forms say it.
import { ok, refuse, type Result } from '../../../result.ts';
import { tickReader } from '../../../tables/cells.ts';
import { daysFrom, NO_DATE } from '../../../tables/days.ts';
import { mentions } from '../../../tables/fields.ts';
import { doubt, instead, type Cell, type Doubt } from '../../../tables/importer.ts';
import type { Mapped, Row } from '../../../tables/importer.ts';
import { isTick } from '../../../tables/looks.ts';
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
import { spanOn, type Calendar } from './read-times.ts';

type Name = 'available' | 'date' | 'start' | 'end';

const isNegated = mentions(
  'not|no|cant|cannot|unavailable|unable|except|busy|nicht|kein\\w*|ausser',
);
const asksWhen = mentions(
  'availab\\w+|verfugbar\\w*|(when|days?|times?|shifts?|slots?)\\b.*\\b(can|could|free|help|work|volunteer|works?|suits?)|(can|could) you (help|work|do|volunteer)\\b.*\\b(on|in)|(select|choose|pick)\\b.*\\b(shifts?|slots?|days|times)|i can (help|work|do)|(wann|tagen?|schicht(en)?)\\b.*\\b(kannst|konnen|helfen|zeit)',
  'how (many|much|long)|wie (viele?|lange)|prefer\\w*|car|van|vehicle',
);

/** “When can you help?”, “Saturday”, “Bar (Sat 9-13)”, but neither “Dinner on Saturday” nor a “not”. */
export function headsAvailability(header: string): boolean {
  const isShift = timesUnder(loose(''), header).some(({ day, from, to }) => day && from && to);
  return !isNegated(header) && (asksWhen(header) || isWhen(header) || isShift);
}

export function looksAvailable(cell: string, header: string): boolean {
  const hasTimes = timesUnder(loose(''), header).length > 0;
  return !isNegated(header) && (isWhen(cell) || (isTick(cell) && hasTimes));
}

/** Nothing stands for always. */
export function availabilityReader(
  { rows }: Mapped<Name>,
  calendar: Calendar,
): (row: Row<Name>) => Result<Span[] | undefined> {
  const names = ['available', 'date', 'start', 'end'] as const;
  const cells = rows.flatMap((row) => names.flatMap((name) => row.all(name)));
  const headers = rows[0]?.all('available').map(({ header }) => loose(header)) ?? [];
  const readPeriod = periodReader([...headers, ...cells], calendar);
  const tickIn = tickReader(rows.flatMap((row) => row.all('available')));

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

  return (row) => {
    const answers: Stretch[][] = [];
    for (const cell of row.all('available')) {
      const answer = answerIn(cell);
      if (!answer.ok) return answer;
      if (answer.value) answers.push(answer.value);
    }
    const beside = besideIn(row);
    if (!beside.ok) return beside;
    const asked = row.cell('available');
    if (answers.length + beside.value.length === 0)
      return !asked.text && asked.header.includes('?') ? unanswered(asked) : ok(undefined);

    const stretches = answers.length > 0 ? completed(joined(answers), beside.value) : beside.value;
    return !stretches.every(isTimed) ? ok(undefined) : spansOf(stretches, readPeriod, calendar);
  };
}

/** A doubt about a header's hours is mended in the cell under it. */
function timesUnder(cell: Cell, header: string): Stretch[] {
  // The “all” of “select all that apply” is no time.
  return stretchesIn({ ...cell, text: header }, true)?.filter(isTimed) ?? [];
}

function unsaid(cell: Cell): Doubt {
  const message = say('“{column}” does not say which hours it is. Write them in the cell.', {
    column: cell.header,
  });
  return doubt(refuse('bad_time', message), wholeAnswers(cell));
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
  const known = isNegated(cell.text) ? '' : timesAmong(cell.text);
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

function wholeAnswers(cell: Cell): Doubt['suggestions'] {
  return [instead(cell, 'any time', say('Any time')), instead(cell, 'no', say('Not at all'))];
}

function unanswered(cell: Cell): Doubt {
  const message = say('“{column}” has no answer.', { column: cell.header });
  return doubt(refuse('no_answer', message), wholeAnswers(cell).toReversed());
}

/** What the columns for a day, a start and an end say. */
function besideIn(row: Row<Name>): Result<Stretch[]> {
  const hours = stretchOf({ date: [], start: row.all('start'), end: row.all('end') });
  if (!hours.ok) return hours;
  const { day, lastDay } = hours.value;
  const given = hasHours(hours.value) || day || lastDay ? [hours.value] : [];
  const date = row.cell('date');
  if (!date.text) return ok(given);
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
  const hours = answers.filter((answer) => answer.every(({ day }) => !day)).flat();
  const others = answers.flat().filter((each) => !days.includes(each) && !hours.includes(each));
  return [...(days.length > 0 ? completed(days, hours) : hours), ...others];
}

/** Hours without a day hold on each day of the event. */
function spansOf(
  stretches: readonly Stretch[],
  readPeriod: PeriodReader,
  calendar: Calendar,
): Result<Span[]> {
  const spans: Span[] = [];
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
      spans.push(span.value);
    }
  }
  return ok(withoutOverlaps(spans));
}

function withoutOverlaps(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}
