import * as v from 'valibot';
import { DAY, readDay, writeDay } from '../../../calendar/days.ts';
import { difference, isEmpty } from '../../../eligibility/bitset.ts';
import { wallsOf, type Grid } from '../grid/grid.ts';
import { daysOf, hoursOf, WEEK, windowVerdicts } from '../needs/windows.ts';
import { WindowRuleSchema, type Window, type WindowRule } from '../shapes.ts';
import { merged } from './needs.ts';
import { hasHours } from './sparing.ts';

const hasDays = ({ weekdays, dates }: Window): boolean => Boolean(weekdays ?? dates);

/**
 * An earlier need with room for more times. "Also on Monday" widens "only on Friday" and "not on
 * Monday", but says nothing against "after 18:00". Nothing if no slot would come back.
 */
export function widened(
  earlier: WindowRule,
  added: WindowRule,
  grid: Grid,
): WindowRule | undefined {
  const zoneOf = ({ zone }: WindowRule): string => zone ?? grid.times.zone;
  const bearing = added.windows.filter((window) =>
    [hasDays, hasHours].some((has) => has(window) && earlier.windows.some(has)),
  );
  if (bearing.length === 0 || zoneOf(earlier) !== zoneOf(added)) return undefined;

  const asked = [...new Set(wallsOf(grid, zoneOf(earlier)).map((wall) => Math.floor(wall / DAY)))];
  const windows =
    earlier.type === 'only'
      ? [...earlier.windows, ...bearing.flatMap((window) => completed(window, earlier.windows))]
      : bearing.reduce(
          (left, spared) => left.flatMap((window) => without(window, spared, asked)),
          earlier.windows,
        );
  const wider: WindowRule =
    windows.length > 0 ? { ...earlier, windows: merged(windows) } : { type: 'only', windows: [{}] };
  if (!v.is(WindowRuleSchema, wider)) return undefined;
  const freed = difference(windowVerdicts(earlier, grid).out, windowVerdicts(wider, grid).out);
  return isEmpty(freed) ? undefined : wider;
}

/** After "Friday evening", "also in the morning" is Friday's. */
function completed(window: Window, earlier: readonly Window[]): Window[] {
  if (hasDays(window)) return [window];
  return earlier.map(({ weekdays, dates }) => ({ weekdays, dates, ...window }));
}

/** What is left of a window outside another. A date can only be cut out of the days asked about. */
function without(window: Window, spared: Window, asked: readonly number[]): Window[] {
  const { from, to, ...days } = window;
  const onDays = (isSpared: boolean): Window[] => {
    if (!hasDays(spared)) return isSpared ? [days] : [];
    if (!spared.dates && !window.dates) {
      const weekdays = (window.weekdays ?? WEEK).filter(
        (day) => spared.weekdays!.includes(day) === isSpared,
      );
      return weekdays.length > 0 ? [{ weekdays }] : [];
    }
    const listed = new Set([...asked, ...(window.dates ?? []).map((date) => readDay(date)!)]);
    const left = [...listed]
      .filter(daysOf(window))
      .filter((day) => daysOf(spared)(day) === isSpared);
    return left.length > 0 ? [{ dates: left.map(writeDay) }] : [];
  };

  const [[opens, closes], [first, last]] = [hoursOf(window), hoursOf(spared)];
  const around: Window[] = [
    ...(first > opens ? [{ from, to: first < closes ? first : to }] : []),
    ...(hasHours(spared) && last < closes ? [{ from: last > opens ? last : from, to }] : []),
  ];
  return [
    ...onDays(false).map((on) => ({ ...on, from, to })),
    ...onDays(true).flatMap((on) => around.map((hours) => ({ ...on, ...hours }))),
  ];
}
