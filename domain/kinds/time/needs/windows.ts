import { dayInWords } from '../../../calendar/wording.ts';
import { cityOf } from '../../../calendar/zone-names.ts';
import {
  DAY,
  MINUTE,
  MINUTES_PER_DAY,
  readDay,
  weekdayOf,
  type Day,
} from '../../../calendar/days.ts';
import { verdictsFrom, type Verdicts } from '../../../eligibility/verdicts.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { lastPartOf, recordedWallsOf, type Grid } from '../grid/grid.ts';
import type { Window, WindowRule } from '../shapes.ts';
import { clockInWords, weekdayInWords } from '../grid/slot.ts';

export const WEEK = [0, 1, 2, 3, 4, 5, 6];

export function windowVerdicts({ type, windows, zone }: WindowRule, grid: Grid): Verdicts {
  const { times, slots, cellsPerSlot } = grid;
  const walls = recordedWallsOf(grid, zone ?? times.zone);
  if (!walls) return verdictsFrom(slots.length, () => 'unverified');
  const lastPart = lastPartOf(grid);
  const placed = windows.map((window) => ({
    isOn: daysOf(window),
    hours: hoursOf(window),
    isOpenEnded: window.to === undefined,
  }));

  return verdictsFrom(slots.length, (option) => {
    const start = walls[slots[option]!]!;
    const end = walls[slots[option]! + cellsPerSlot - 1]! + lastPart;
    // The day before may have hours that run past midnight.
    const dayBefore = Math.floor(start / DAY) - 1;
    const days = Array.from(
      { length: Math.ceil(end / DAY) - dayBefore },
      (_, step) => dayBefore + step,
    );
    if (type === 'only' && times.unit === 'days') {
      return days.slice(1).every((day) => placed.some(({ isOn }) => isOn(day))) ? 'works' : 'out';
    }
    const meets = placed.some(({ isOn, hours, isOpenEnded }) =>
      days.filter(isOn).some((day) => {
        const [opens, closes] = [day * DAY + hours[0] * MINUTE, day * DAY + hours[1] * MINUTE];
        if (type === 'not') return start < closes && end > opens;
        return start >= opens && (isOpenEnded ? start < closes : end <= closes);
      }),
    );
    return meets === (type === 'only') ? 'works' : 'out';
  });
}

export function daysOf({ weekdays, dates }: Window): (day: Day) => boolean {
  const listed = new Set(dates?.map(readDay));
  return (day) =>
    (!weekdays && !dates) || listed.has(day) || (weekdays?.includes(weekdayOf(day)) ?? false);
}

export function hoursOf({ from = 0, to = MINUTES_PER_DAY }: Window): [number, number] {
  return [from, to > from ? to : to + MINUTES_PER_DAY];
}

function isAlways({ weekdays, dates, from, to }: Window): boolean {
  return (weekdays ?? dates ?? from ?? to) === undefined;
}

/** The zone is named only where it is not the decision's own. */
export function describeWindows({ type, windows, zone }: WindowRule, grid: Grid): Phrase {
  if (type === 'only' && windows.some(isAlways)) return say('Any time');
  const when = windows
    .map(describeWindow)
    .reduce((one, other) => say('{one} or {other}', { one, other }));
  const need = type === 'only' ? say('Only {when}', { when }) : say('Not {when}', { when });
  const isElsewhere = zone !== undefined && zone !== grid.times.zone && grid.times.unit === 'hours';
  return isElsewhere ? say('{need} ({zone} time)', { need, zone: cityOf(zone) }) : need;
}

function describeWindow({ weekdays = [], dates = [], from, to }: Window): Phrase {
  const clocks = { from: clockInWords(from ?? 0), to: clockInWords(to ?? 0) };
  const hours =
    from === undefined
      ? to === undefined
        ? undefined
        : say('before {to}', clocks)
      : to === undefined
        ? say('after {from}', clocks)
        : say('between {from} and {to}', clocks);
  const pattern = weekdays.toSorted().join('');
  const named =
    pattern === '01234'
      ? [say('weekdays')]
      : pattern === '56'
        ? [say('weekends')]
        : weekdays.map((weekday) => weekdayInWords(weekday));
  const listed = dates.map((date) => readDay(date)!).sort((a, b) => a - b);
  const isRun = listed.length > 2 && listed.at(-1)! - listed[0]! === listed.length - 1;
  const days = [
    ...named,
    ...(isRun
      ? [
          say('{first} to {last}', {
            first: dayInWords(listed[0]!),
            last: dayInWords(listed.at(-1)!),
          }),
        ]
      : listed.map(dayInWords)),
  ];
  if (days.length === 0) return hours ?? say('at any time');
  return hours ? say('on {days} {hours}', { days, hours }) : say('on {days}', { days });
}

/** Half an hour, an hour, a day of the week, then two hours. */
export function looserWindows(rule: WindowRule): WindowRule[] {
  const isOnly = rule.type === 'only';
  const varied = (vary: (window: Window) => Window[]): WindowRule[] =>
    rule.windows.flatMap((window, at) =>
      vary(window).map((looser) => ({ ...rule, windows: rule.windows.with(at, looser) })),
    );

  const byMinutes = (minutes: number): WindowRule[] =>
    varied((window) => {
      const outwards = isOnly ? minutes : -minutes;
      const [opens, closes] = hoursOf(window);
      const { from, to } = window;
      return [
        ...(from !== undefined && from - outwards >= 0 && from - outwards < MINUTES_PER_DAY
          ? [{ ...window, from: from - outwards }]
          : []),
        ...(to !== undefined && to + outwards > 0 && to + outwards <= MINUTES_PER_DAY
          ? [{ ...window, to: to + outwards }]
          : []),
      ].filter((looser) => hoursOf(looser)[1] - hoursOf(looser)[0] === closes - opens + outwards);
    });
  const byDay = varied(({ weekdays, ...rest }) => {
    if (!weekdays) return [];
    const lists = isOnly
      ? WEEK.filter((day) => !weekdays.includes(day)).map((day) => [...weekdays, day].sort())
      : weekdays.map((day) => weekdays.filter((other) => other !== day));
    return lists.filter((list) => list.length > 0).map((list) => ({ ...rest, weekdays: list }));
  });
  return [...byMinutes(30), ...byMinutes(60), ...byDay, ...byMinutes(120)];
}

export function windowsStayWithin(rule: WindowRule, bound: WindowRule): boolean {
  if (rule.type !== bound.type || rule.zone !== bound.zone) return false;
  const [inner, outer] = rule.type === 'only' ? [rule, bound] : [bound, rule];
  return inner.windows.every((window) => outer.windows.some((other) => liesInside(window, other)));
}

function liesInside(inner: Window, outer: Window): boolean {
  const isAnyDay = ({ weekdays, dates }: Window): boolean => !weekdays && !dates;
  const daysFit =
    isAnyDay(outer) ||
    (!isAnyDay(inner) &&
      (inner.weekdays ?? []).every((day) => outer.weekdays?.includes(day)) &&
      (inner.dates ?? []).every((date) => outer.dates?.includes(date)));
  return (
    daysFit && hoursOf(inner)[0] >= hoursOf(outer)[0] && hoursOf(inner)[1] <= hoursOf(outer)[1]
  );
}
