import { DAY, MINUTE, weekdayOf, type Day } from '@parley/domain/calendar/days.ts';
import { dayInWords } from '@parley/domain/calendar/wording.ts';
import { spanOfCells, wallsOf, type Grid } from '@parley/domain/kinds/time/grid/grid.ts';
import { clockInWords, describeSlot, weekdayInWords } from '@parley/domain/kinds/time/grid/slot.ts';
import { WEEK } from '@parley/domain/kinds/time/needs/windows.ts';
import { t, tell } from '../../../page/language.ts';

/** As many cells as fit a phone's width. */
export interface GridPage {
  readonly title: string;
  readonly columns: readonly { readonly label: string; readonly detail?: string }[];
  readonly rows: readonly GridRow[];
  /** What a cell is called, and what it says of itself where its row and column do not. */
  nameOf(cell: number): string;
  captionOf?(cell: number): string;
}

export interface GridRow {
  readonly label?: string;
  /** It does not start an hour, so its label is only read out. */
  readonly isMinor?: boolean;
  readonly followsGap?: boolean;
  readonly cells: readonly (number | undefined)[];
}

const MOST_COLUMNS = 7;
const MOST_WEEKS = 6;

function chunks<Item>(items: readonly Item[], most: number): Item[][] {
  const size = Math.ceil(items.length / Math.ceil(items.length / most));
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

function spellDay(day: Day, format: Intl.DateTimeFormatOptions): string {
  return tell({ instant: day * DAY, format: { ...format, timeZone: 'UTC' } });
}

function titleOf(days: readonly Day[]): string {
  const [first, last] = [days[0]!, days.at(-1)!].map((day) =>
    spellDay(day, { day: 'numeric', month: 'short' }),
  );
  return days.length === 1 ? first! : t('{first} to {last}', { first: first!, last: last! });
}

export function pagesOf(grid: Grid, zone: string): GridPage[] {
  return grid.times.unit === 'days'
    ? weekPages(grid.cells.map((start) => start / DAY))
    : hourPages(grid, zone);
}

/** A column for each of the viewer's own dates, and a row for each time on their clocks. */
function hourPages(grid: Grid, zone: string): GridPage[] {
  const byDay = new Map<Day, Map<number, number>>();
  wallsOf(grid, zone).forEach((wall, cell) => {
    const day = Math.floor(wall / DAY);
    const column = byDay.get(day) ?? byDay.set(day, new Map()).get(day)!;
    const minutes = (wall - day * DAY) / MINUTE;
    // When the clocks go back, the hour that comes twice gets rows of its own, after the first.
    column.set(
      column.has(minutes)
        ? Math.floor(minutes / 60) * 60 + 59 + (1 + (minutes % 60)) / 100
        : minutes,
      cell,
    );
  });
  const walls = wallsOf(grid, zone);

  return chunks([...byDay.keys()], MOST_COLUMNS).map((days) => {
    const keys = [...new Set(days.flatMap((day) => [...byDay.get(day)!.keys()]))].sort(
      (a, b) => a - b,
    );
    const rows = keys.map((key, at): GridRow => {
      const cells = days.map((day) => byDay.get(day)!.get(key));
      const minutes = (walls[cells.find((cell) => cell !== undefined)!]! % DAY) / MINUTE;
      const followsGap = key - (keys[at - 1] ?? key) > grid.cellLength / MINUTE;
      const isMinor = at > 0 && !followsGap && minutes % 60 >= grid.cellLength / MINUTE;
      return { label: tell(clockInWords(minutes)), isMinor, followsGap, cells };
    });
    return {
      title: titleOf(days),
      columns: days.map((day) => ({
        label: spellDay(day, { weekday: 'short' }),
        detail: spellDay(day, { day: 'numeric' }),
      })),
      rows,
      nameOf: (cell) => tell(describeSlot(spanOfCells(grid, cell, cell))),
    };
  });
}

/** A calendar, with a row for each week that holds one of the days. A cell is a position in `days`. */
export function weekPages(days: readonly Day[]): GridPage[] {
  const cells = new Map(days.map((day, cell) => [day, cell]));
  const mondays = [...new Set(days.map((day) => day - weekdayOf(day)))];
  return chunks(mondays, MOST_WEEKS).map((weeks) => ({
    title: titleOf(days.filter((day) => weeks.includes(day - weekdayOf(day)))),
    columns: WEEK.map((weekday) => ({ label: tell(weekdayInWords(weekday, 'short')) })),
    rows: weeks.map((monday, at) => ({
      followsGap: monday - (weeks[at - 1] ?? monday) > 7,
      cells: WEEK.map((weekday) => cells.get(monday + weekday)),
    })),
    nameOf: (cell) => tell(dayInWords(days[cell]!)),
    captionOf(cell) {
      const isNewMonth =
        cell === 0 ||
        spellDay(days[cell]!, { month: 'short' }) !== spellDay(days[cell - 1]!, { month: 'short' });
      return spellDay(days[cell]!, { day: 'numeric', month: isNewMonth ? 'short' : undefined });
    },
  }));
}
