import { DAY, HOUR, weekdayOf } from '../../../calendar/days.ts';
import { say } from '../../../words/phrase.ts';
import type { Facet } from '../../../decision/needs.ts';
import { recordedWallsOf } from '../grid/grid.ts';
import type { TimeScene } from '../types.ts';
import { weekdayInWords } from '../grid/slot.ts';
import { WEEK } from './windows.ts';

/** Counted on the decision's clocks. A suggestion that would change nothing is left out. */
export function timeFacets(remaining: readonly number[], { world: grid }: TimeScene): Facet[] {
  const walls = recordedWallsOf(grid, grid.times.zone);
  if (!walls) return [];
  const spans = remaining.map((option) => {
    const start = walls[grid.slots[option]!]!;
    const end = start + grid.cellsPerSlot * grid.cellLength;
    const first = Math.floor(start / DAY);
    const weekdays = Array.from({ length: Math.ceil(end / DAY) - first }, (_, step) =>
      weekdayOf(first + step),
    );
    return { weekdays, from: (start - first * DAY) / HOUR, to: (end - first * DAY) / HOUR };
  });
  const facet = (
    name: Facet['name'],
    tests: [Facet['name'], (span: (typeof spans)[number]) => boolean][],
  ): Facet => ({
    name,
    unknown: 0,
    suggestions: tests
      .map(([words, test]) => ({ words, works: spans.filter(test).length }))
      .filter(({ works }) => works > 0 && works < spans.length),
  });

  return [
    facet(
      say('Time of day'),
      grid.times.unit === 'days'
        ? []
        : [
            [say('mornings'), ({ to }) => to <= 12],
            [say('afternoons'), ({ from, to }) => from >= 12 && to <= 18],
            [say('evenings'), ({ from }) => from >= 17],
          ],
    ),
    facet(say('Day of the week'), [
      [say('weekdays'), ({ weekdays }) => weekdays[0]! < 5],
      [say('weekends'), ({ weekdays }) => weekdays[0]! >= 5],
      ...WEEK.map((day): [Facet['name'], (span: (typeof spans)[number]) => boolean] => [
        say('not {day}', { day: weekdayInWords(day) }),
        ({ weekdays }) => !weekdays.includes(day),
      ]),
    ]),
  ].filter(({ suggestions }) => suggestions.length > 0);
}
