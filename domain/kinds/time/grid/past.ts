import { MINUTES_PER_DAY, DAY } from '../../../calendar/days.ts';
import { instantOn, type Instant } from '../../../calendar/zones.ts';
import type { StandingNeed } from '../../../decision/needs.ts';
import { verdictsFrom } from '../../../eligibility/verdicts.ts';
import type { TimeScene, TimeTypes } from '../types.ts';
import type { Grid } from './grid.ts';
import { clocksOn } from './offsets.ts';

/** How many cells are past, which are the first. An hour is past once it begins, a day once it ends. */
export function pastCellsAt(now: Instant, { cells, dateOfCell, times, offsets }: Grid): number {
  const passesAt = (start: number, cell: number): Instant =>
    times.unit === 'hours'
      ? start
      : instantOn(
          start / DAY,
          MINUTES_PER_DAY,
          clocksOn(dateOfCell[cell]!, times.zone, offsets) ?? 'UTC',
        );
  return (
    cells.findLastIndex((start, cell) => start <= now + DAY && passesAt(start, cell) <= now) + 1
  );
}

export function hasPassed({ world: grid, now }: TimeScene): boolean {
  return grid.slots.length > 0 && grid.slots.at(-1)! < pastCellsAt(now, grid);
}

/** A row of the brief, once any slot has passed. What is agreed stays agreed when its time comes. */
export function pastNeeds({ world: grid, now, agreedTerms }: TimeScene): StandingNeed<TimeTypes>[] {
  const past = pastCellsAt(now, grid);
  if (past === 0 || agreedTerms) return [];
  const verdicts = verdictsFrom(grid.slots.length, (option) =>
    grid.slots[option]! < past ? 'out' : 'works',
  );
  return [
    { id: 'future', rule: { type: 'future' }, isFinal: true, outcome: { verdicts, thin: false } },
  ];
}
