import { MINUTES_PER_DAY } from '../../../calendar/days.ts';
import type { Window, WindowRule } from '../shapes.ts';

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** A "not" with an exception cut out of it. There is none where dates or two sets of hours meet. */
export function sparing(rule: WindowRule, { windows: [spared, more] }: WindowRule): WindowRule[] {
  if (rule.type !== 'not' || !spared || more) return [];
  const isTooHard = (window: Window): boolean =>
    Boolean(window.dates ?? spared.dates) || (hasHours(window) && hasHours(spared));
  if (rule.windows.some(isTooHard)) return [];
  const isSpared = (day: number): boolean => spared.weekdays?.includes(day) ?? true;
  const windows = rule.windows.flatMap(({ weekdays = WEEK, ...hours }) =>
    [
      { ...hours, weekdays: weekdays.filter((day) => !isSpared(day)) },
      ...hoursAround(spared).map((around) => ({ ...around, weekdays: weekdays.filter(isSpared) })),
    ].filter((window) => window.weekdays.length > 0),
  );
  return windows.length > 0 ? [{ type: 'not', windows }] : [];
}

export function hasHours({ from, to }: Window): boolean {
  return (from ?? to) !== undefined;
}

/** The rest of the day. */
export function hoursAround({ from, to }: Window): Window[] {
  return [...(from ? [{ to: from }] : []), ...(to && to < MINUTES_PER_DAY ? [{ from: to }] : [])];
}
