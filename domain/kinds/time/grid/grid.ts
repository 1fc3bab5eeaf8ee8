import { DAY, MINUTE, MINUTES_PER_DAY, readDay } from '../../../calendar/days.ts';
import {
  instantOn,
  isTimeZone,
  offsetAt,
  type Instant,
  type Offsets,
  type WallTime,
} from '../../../calendar/zones.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import type { OptionList } from '../../../decision/options.ts';
import type { Times } from '../shapes.ts';
import { clocksOn, type RecordedOffsets } from './offsets.ts';
import { describeSlot, idOfSlot, type TimeSlot } from './slot.ts';

/** People mark cells. The group chooses a slot, which is a run of cells with no gap. */
export interface Grid {
  readonly times: Times;
  readonly offsets: RecordedOffsets;
  /** When each cell starts, in order. A whole day stands at its midnight in UTC. */
  readonly cells: readonly number[];
  /** The date asked about that each cell belongs to. */
  readonly dateOfCell: readonly string[];
  readonly cellLength: number;
  readonly cellsPerSlot: number;
  /** The first cell of each slot. */
  readonly slots: readonly number[];
  readonly options: OptionList;
}

export function gridOf(times: Times, offsets: RecordedOffsets = new Map()): Grid {
  const cellLength = times.unit === 'days' ? DAY : times.step * MINUTE;
  const cellsPerSlot = times.unit === 'days' ? times.days : Math.ceil(times.minutes / times.step);
  const dates = [...new Set(times.dates)].sort();
  const byDate = dates.map((date) => cellsOn(date, times, offsets));
  const cells = byDate.flat();
  const dateOfCell = byDate.flatMap((starts, at) => starts.map(() => dates[at]!));
  const slots = [...cells.keys()].filter(
    (first) => cells[first + cellsPerSlot - 1] === cells[first]! + (cellsPerSlot - 1) * cellLength,
  );
  const slotAt = (option: number): TimeSlot => slotFrom(times, cells[slots[option]!]!);
  const ids = slots.map((_, option) => idOfSlot(slotAt(option)));
  const positions = new Map(ids.map((id, option) => [id, option]));
  const options: OptionList = {
    size: slots.length,
    idAt: (option) => ids[option]!,
    positionOf: (id) => positions.get(id) ?? -1,
    labelAt: (option) => describeSlot(slotAt(option)),
    stampAt: () => '',
    edition: shortDigestOf(times),
    amended: [],
  };
  return { times, offsets, cells, dateOfCell, cellLength, cellsPerSlot, slots, options };
}

/** Each date's hours are placed on that date's own clocks, so 16:00 stays 16:00 when they change. */
function cellsOn(date: string, times: Times, offsets: RecordedOffsets): number[] {
  const day = readDay(date)!;
  if (times.unit === 'days') return [day * DAY];
  const clocks = clocksOn(date, times.zone, offsets);
  if (!clocks) return [];
  const { from, step } = times;
  const to = times.to > from ? times.to : times.to + MINUTES_PER_DAY;
  const start = instantOn(day, from, clocks);
  const length = Math.floor((instantOn(day, to, clocks) - start) / (step * MINUTE));
  return Array.from({ length }, (_, cell) => start + cell * step * MINUTE);
}

/** Judged on clocks that never change, so that the fold needs no time-zone data. */
export function holdsSlot(times: Times): boolean {
  const steady = Object.fromEntries(times.dates.map((date): [string, Offsets] => [date, [0]]));
  // Every date has the same hours.
  const dates = times.unit === 'days' ? times.dates : times.dates.slice(0, 1);
  return gridOf({ ...times, dates }, new Map([[times.zone, steady]])).slots.length > 0;
}

function slotFrom(times: Times, start: number): TimeSlot {
  return times.unit === 'days'
    ? { firstDay: start / DAY, lastDay: start / DAY + times.days - 1 }
    : { start, end: start + times.minutes * MINUTE };
}

export function cellsOfSlot({ slots, cellsPerSlot }: Grid, option: number): number[] {
  return Array.from({ length: cellsPerSlot }, (_, step) => slots[option]! + step);
}

/** How much of its last cell a slot takes: 90 minutes end half way through the second hour. */
export function lastPartOf({ times, cellsPerSlot }: Grid): number {
  return times.unit === 'days' ? DAY : (times.minutes - (cellsPerSlot - 1) * times.step) * MINUTE;
}

/** From the start of one cell to the end of another. */
export function spanOfCells(
  { times, cells, cellLength }: Grid,
  first: number,
  last: number,
): TimeSlot {
  return times.unit === 'days'
    ? { firstDay: cells[first]! / DAY, lastDay: cells[last]! / DAY }
    : { start: cells[first]!, end: cells[last]! + cellLength };
}

/** When a cell begins and ends for someone in a zone. */
export function periodOfCell(
  { times, cells, cellLength }: Grid,
  cell: number,
  zone: string,
): [Instant, Instant] {
  const start = cells[cell]!;
  if (times.unit === 'hours') return [start, start + cellLength];
  return [instantOn(start / DAY, 0, zone), instantOn(start / DAY + 1, 0, zone)];
}

/** What a zone's clocks show as each cell starts, by the record. Nothing if nobody knows the zone. */
export function recordedWallsOf(grid: Grid, zone: string): readonly WallTime[] | undefined {
  const { times, cells, dateOfCell, offsets } = grid;
  if (times.unit === 'days') return cells;
  const recorded = offsets.get(zone) ?? {};
  const isWhole = times.dates.every((date) => recorded[date]);
  if (!isWhole && !isTimeZone(zone)) return undefined;
  return cells.map((start, cell) => {
    const known = recorded[dateOfCell[cell]!];
    return known ? start + offsetAt(start, known) : wallsOf(grid, zone)[cell]!;
  });
}

const wallsByZone = new WeakMap<Grid, Map<string, WallTime[]>>();

/** The same by this device's own data, for showing and for reading its person's words. */
export function wallsOf(grid: Grid, zone: string): readonly WallTime[] {
  if (grid.times.unit === 'days') return grid.cells;
  const byZone = wallsByZone.get(grid) ?? wallsByZone.set(grid, new Map()).get(grid)!;
  if (!byZone.has(zone)) {
    const offsets = new Map<number, number>();
    const offsetOn = (day: number): number =>
      offsets.get(day) ?? offsets.set(day, offsetAt(day * DAY, zone)).get(day)!;
    const walls = grid.cells.map((start) => {
      const day = Math.floor(start / DAY);
      return start + (offsetOn(day) === offsetOn(day + 1) ? offsetOn(day) : offsetAt(start, zone));
    });
    byZone.set(zone, walls);
  }
  return byZone.get(zone)!;
}
