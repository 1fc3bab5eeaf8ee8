import { DAY, HOUR, MINUTE } from '../../../calendar/days.ts';
import type { Instant } from '../../../calendar/zones.ts';
import { lastPartOf, periodOfCell, type Grid } from '../grid/grid.ts';
import type { Answer } from '../shapes.ts';

/** In this order, a stretch of time takes the lowest of its marks. */
export const NO = 0;
export const UNANSWERED = 1;
export const IF_NEED_BE = 2;
export const YES = 3;
export type Mark = typeof NO | typeof UNANSWERED | typeof IF_NEED_BE | typeof YES;

/** One mark for each cell of a grid, or for each slot. */
export type Marks = Uint8Array;

const LETTERS = 'n?my';
const UNITS = { hours: 15 * MINUTE, days: DAY };

export function unanswered({ cells }: Grid): Marks {
  return new Uint8Array(cells.length).fill(UNANSWERED);
}

export function runsIn(answer: Answer | undefined, unit: Answer['unit']): Answer['runs'] {
  return (answer?.unit === unit ? answer.runs : answer?.otherRuns) ?? [];
}

/** Marks by the hour are no answer about whole days, nor the reverse. */
export function answersFor(answer: Answer | undefined, { times: { unit } }: Grid): boolean {
  return answer?.unit === unit || runsIn(answer, unit).length > 0;
}

/** For each cell, or for its first part if a `length` is given. */
export function marksOf(answer: Answer | undefined, grid: Grid, length = grid.cellLength): Marks {
  const unit = UNITS[grid.times.unit];
  const runs = runsIn(answer, grid.times.unit).toSorted(([a], [b]) => a - b);
  if (runs.length === 0) return unanswered(grid);
  let run = 0;
  return Uint8Array.from(grid.cells, (start) => {
    let lowest: number = YES;
    for (let at = start / unit; at < (start + length) / unit; at++) {
      while (run < runs.length && runs[run]![0] + runs[run]![1].length <= at) run++;
      lowest = Math.min(lowest, LETTERS.indexOf(runs[run]?.[1][at - runs[run]![0]] ?? '?'));
    }
    return lowest;
  });
}

export function answerOf(marks: Marks, grid: Grid): Answer {
  const unit = UNITS[grid.times.unit];
  const runs: Answer['runs'] = [];
  grid.cells.forEach((start, cell) => {
    if (marks[cell] === UNANSWERED) return;
    const letters = LETTERS[marks[cell]!]!.repeat(grid.cellLength / unit);
    const last = runs.at(-1);
    if (last && last[0] + last[1].length === start / unit) last[1] += letters;
    else runs.push([Math.floor(start / unit), letters]);
  });
  return { unit: grid.times.unit, runs };
}

/** In one pass, however long a slot is: it has a mark if that was last seen inside it. */
export function marksBySlot(answer: Answer | undefined, grid: Grid): Marks {
  const [marks, ends] = [marksOf(answer, grid), marksOf(answer, grid, lastPartOf(grid))];
  const lastSeen = [-1, -1, -1, -1];
  let cell = 0;
  return Uint8Array.from(grid.slots, (first) => {
    const last = first + grid.cellsPerSlot - 1;
    for (; cell < last; cell++) lastSeen[marks[cell]!] = cell;
    return lastSeen.findIndex((seen, mark) => seen >= first || mark === ends[last]);
  });
}

/** The cells that any of these periods touches. They are in order, and do not overlap. */
export function cellsTouching(
  busy: readonly (readonly [Instant, Instant])[],
  grid: Grid,
  zone: string,
): number[] {
  let next = 0;
  return [...grid.cells.keys()].filter((cell) => {
    const [start, end] = periodOfCell(grid, cell, zone);
    while (next < busy.length && busy[next]![1] <= start) next++;
    return next < busy.length && busy[next]![0] < end;
  });
}

/** Busy times become no, and open ones yes. What was marked already stays, so calendars add up. */
export function withCalendar(
  marks: Marks,
  busy: readonly (readonly [Instant, Instant])[],
  grid: Grid,
  zone: string,
): Marks {
  const next = marks.map((mark) => (mark === UNANSWERED ? YES : mark));
  for (const cell of cellsTouching(busy, grid, zone)) {
    const mark = grid.times.unit === 'days' ? markOfDay(periodOfCell(grid, cell, zone), busy) : NO;
    next[cell] = Math.min(next[cell]!, mark);
  }
  return next;
}

/** A short call costs nobody the day, and an appointment can be moved. */
function markOfDay(
  [from, to]: [Instant, Instant],
  busy: readonly (readonly [Instant, Instant])[],
): Mark {
  const taken = busy.reduce(
    (sum, [start, end]) => sum + Math.max(0, Math.min(end, to) - Math.max(start, from)),
    0,
  );
  return taken >= 4 * HOUR ? NO : taken >= HOUR ? IF_NEED_BE : YES;
}

/** The whole stretch that a calendar has to be read for. */
export function windowOf(grid: Grid, zone: string): { from: Instant; to: Instant; zone: string } {
  return {
    from: periodOfCell(grid, 0, zone)[0],
    to: periodOfCell(grid, grid.cells.length - 1, zone)[1],
    zone,
  };
}
