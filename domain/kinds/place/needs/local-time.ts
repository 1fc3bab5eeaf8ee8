import * as v from 'valibot';
import { DAY, MINUTE, MINUTES_PER_DAY, readDay } from '../../../calendar/days.ts';
import type { Quantity } from '../../../words/phrase.ts';
import type { Region } from '../../../region/region.ts';

// A need names what the clocks show where the places are, so it means the same on every device.

export const DateSchema = v.pipe(
  v.string(),
  v.regex(/^2\d{3}-\d\d-\d\d$/),
  v.check((date) => readDay(date) !== undefined),
  v.description('As 2027-01-08, where the places are.'),
);
export const ClockSchema = v.pipe(v.string(), v.regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/));

/** "Friday night at 1" is early on Saturday. */
export const NIGHT_ENDS = 6 * 60;

export function zoneOf({ timeZone }: Region): string {
  return timeZone ?? 'UTC';
}

export function minutesIn(clock: string): number {
  return Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
}

/** The date and clock of a time that may lie past that day's midnight. */
export function localTime(day: number, minutes: number): { date: string; time: string } {
  const written = new Date(day * DAY + minutes * MINUTE).toISOString();
  return { date: written.slice(0, 10), time: written.slice(11, 16) };
}

/** An end that is not after the start is on the next day. */
export function minutesOfVisit(from: string, to?: string): [start: number, end: number] {
  const start = minutesIn(from);
  if (!to) return [start, start];
  return [start, minutesIn(to) + (minutesIn(to) > start ? 0 : MINUTES_PER_DAY)];
}

export function shownDate(date: string): Quantity {
  const format = { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return { instant: readDay(date)! * DAY, format };
}

export function shownClock(clock: string): Quantity {
  return { instant: minutesIn(clock) * MINUTE, format: { timeStyle: 'short', timeZone: 'UTC' } };
}
