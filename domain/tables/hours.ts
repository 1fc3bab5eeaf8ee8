import { EARLIEST_USUAL, NOON, writeClock } from '../language/readers/clock.ts';
import { spansOf, type Hours } from '../language/readers/hours.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { doubt, type Doubt, type Suggestion } from './importer.ts';
import type { Stretch, WrittenClock } from './stretches.ts';

/** How a table's clock times are taken. */
export interface Dial {
  /** It has a time such as 14:00. Spreadsheets drop the zero of 02:00, so then “2:00” is early. */
  readonly has24Hours: boolean;
  /** A time before this one, which could be morning or evening, is asked about. */
  readonly earliest?: number;
}

const asWritten = ({ readings }: WrittenClock): number => Math.min(...readings);

export function isPastTwelve(clock: WrittenClock | undefined): boolean {
  return !!clock && !clock.halved && !clock.bare && asWritten(clock) >= NOON + 60;
}

/** Hours are taken as written, unless most people would mean the afternoon, as with “9-5”. */
export function hoursOf({ from, to, part, lastDay }: Stretch, dial: Dial): Result<Hours> {
  if (from && to && !lastDay) return spanOf(inPart(from, part), to, dial);
  if (!from && !to) return ok(part ?? {});
  const start = from ? clockOf(inPart(from, part), dial) : ok(undefined);
  if (!start.ok) return start;
  const end = to ? clockOf(inPart(to, part), dial) : ok(undefined);
  return end.ok ? ok({ from: start.value, to: end.value }) : end;
}

/** “Afternoon (1-5)” is after noon. */
function inPart(clock: WrittenClock, part: Hours | undefined): WrittenClock {
  if ((part?.from ?? part?.to) === undefined || clock.readings.length === 1) return clock;
  const isLate = (part!.from ?? 0) >= NOON;
  return {
    ...clock,
    halved: true,
    readings: clock.readings.filter((each) => each >= NOON === isLate),
  };
}

function isPlain(clock: WrittenClock, { has24Hours, earliest = EARLIEST_USUAL }: Dial): boolean {
  return clock.readings.length === 1 || asWritten(clock) >= earliest || (has24Hours && !clock.bare);
}

function clockOf(clock: WrittenClock, dial: Dial): Result<number> {
  if (isPlain(clock, dial)) return ok(asWritten(clock));
  const likeliest = clock.readings.toSorted((a, b) => b - a);
  return unsure(
    likeliest.map((minutes) => {
      const label = writeClock(minutes);
      const isMorning = minutes >= 10 * 60 && minutes < NOON;
      return { label, cells: [replaced(clock, clock, isMorning ? `${label} am` : label)] };
    }),
    textOf(clock, clock),
  );
}

function spanOf(from: WrittenClock, to: WrittenClock, dial: Dial): Result<Hours> {
  const written = { from: asWritten(from), to: asWritten(to) };
  const spans = spansOf(from, to);
  if (!from.halved && !to.halved && isPlain(from, dial)) {
    const startsLate = written.from >= NOON + 60;
    if (written.from < written.to || (startsLate && !to.bare)) return ok(written);
    if (spans.length === 1 && written.from !== NOON && spans[0]!.to !== written.to)
      spans.push(written);
  }
  if (spans.length === 1) return ok(spans[0]!);

  const isOneCell = from.cell.position === to.cell.position;
  const suggestions = spans.map((span): Suggestion => {
    const [start, end] = [writeClock(span.from!), writeClock(span.to!)];
    const cells = isOneCell
      ? [replaced(from, to, `${start}-${end}`)]
      : [replaced(from, from, start), replaced(to, to, end)];
    return { label: `${start}–${end}`, cells };
  });
  return unsure(
    suggestions,
    isOneCell ? textOf(from, to) : `${textOf(from, from)}–${textOf(to, to)}`,
  );
}

function textOf(first: WrittenClock, last: WrittenClock): string {
  return first.cell.text.slice(first.start, last.end);
}

function replaced(
  first: WrittenClock,
  last: WrittenClock,
  by: string,
): Suggestion['cells'][number] {
  const { position, text } = first.cell;
  return { position, text: text.slice(0, first.start) + by + text.slice(last.end) };
}

function unsure(suggestions: readonly Suggestion[], time: string): Doubt {
  const [early, late] = suggestions.map(({ label }) => label);
  const message = say('“{time}” could be morning or evening. Write {early} or {late}.', {
    time,
    early: early!,
    late: late!,
  });
  return doubt(refuse('ambiguous_time', message), suggestions);
}
