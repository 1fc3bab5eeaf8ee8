import { DAY, MINUTE, MINUTES_PER_DAY, readDay } from '../../../calendar/days.ts';
import { instantOn, offsetAt, type Instant, type WallTime } from '../../../calendar/zones.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import type { OptionList } from '../../../decision/options.ts';
import type { Times } from '../shapes.ts';
import { describeSlot, idOfSlot, type TimeSlot } from './slot.ts';

/** People mark cells. The group chooses a slot, which is a run of cells with no gap. */
export interface Grid {
  readonly times: Times;
  /** When each cell starts, in order. A whole day stands at its midnight in UTC. */
  readonly cells: readonly number[];
  readonly cellLength: number;
  readonly cellsPerSlot: number;
  /** The first cell of each slot. */
  readonly slots: readonly number[];
  readonly options: OptionList;
}

export function gridOf(times: Times): Grid {
  const cellLength = times.unit === 'days' ? DAY : times.step * MINUTE;
  const cellsPerSlot = times.unit === 'days' ? times.days : Math.ceil(times.minutes / times.step);
  const cells = cellsOf(times, cellLength);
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
    richnessAt: () => 0,
  };
  return { times, cells, cellLength, cellsPerSlot, slots, options };
}

/** Each date's hours are placed on that date's own clocks, so 16:00 stays 16:00 when they change. */
function cellsOf(times: Times, cellLength: number): number[] {
  const days = [...new Set(times.dates)].map((date) => readDay(date)!).sort((a, b) => a - b);
  if (times.unit === 'days') return days.map((day) => day * DAY);
  const { from, zone } = times;
  const to = times.to > from ? times.to : times.to + MINUTES_PER_DAY;
  return days.flatMap((day) => {
    const start = instantOn(day, from, zone);
    const length = Math.floor((instantOn(day, to, zone) - start) / cellLength);
    return Array.from({ length }, (_, cell) => start + cell * cellLength);
  });
}

function slotFrom(times: Times, start: number): TimeSlot {
  return times.unit === 'days'
    ? { firstDay: start / DAY, lastDay: start / DAY + times.days - 1 }
    : { start, end: start + times.minutes * MINUTE };
}

export function cellsOfSlot({ slots, cellsPerSlot }: Grid, option: number): number[] {
  return Array.from({ length: cellsPerSlot }, (_, step) => slots[option]! + step);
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

const wallsByZone = new WeakMap<Grid, Map<string, WallTime[]>>();

/** What a zone's clocks show as each cell starts. */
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
