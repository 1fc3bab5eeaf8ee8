import { dayOf, nextWeekday, type Day } from '../../../calendar/days.ts';
import TABLE from './holiday-table.json' with { type: 'json' };

/** In this order, so that `Math.min` is "and" and `Math.max` is "or". */
export const NO = 0;
export const MAYBE = 1;
export const YES = 2;

export type HolidayCalendar = (day: Day) => number;

/** Written by scripts/holidays.ts: holidays by country or state, and countries by time zone. */
const AREAS = new Map(Object.entries(TABLE.areas));
const COUNTRIES = new Map(Object.entries(TABLE.countries));

/**
 * Where the country is not known, and beyond the table's years, every day may be a holiday. Where
 * the state is not known, any state's may be.
 */
export function holidaysOf(region: { country?: string; timeZone?: string }): HolidayCalendar {
  const area = region.country?.toUpperCase() ?? COUNTRIES.get(region.timeZone ?? '') ?? '';
  const written = AREAS.get(area) ?? AREAS.get(area.split('-')[0]!);
  if (!written) return () => MAYBE;

  const days = new Map<Day, number>();
  let latest = TABLE.first;
  for (const step of written.split(' '))
    days.set((latest += Number.parseInt(step)), step.endsWith('?') ? MAYBE : YES);
  return (day) => (day < TABLE.first || day > TABLE.last ? MAYBE : (days.get(day) ?? NO));
}

/** Easter Sunday, by the anonymous Gregorian computus. */
export function easterOf(year: number): Day {
  const [golden, century] = [year % 19, Math.floor(year / 100)];
  const lunar = Math.floor((8 * century + 13) / 25);
  const moon = (19 * golden + century - Math.floor(century / 4) - lunar + 15) % 30;
  const fullMoon =
    dayOf(year, 3, 21) + moon - (moon === 29 || (moon === 28 && golden > 10) ? 1 : 0);
  return nextWeekday(fullMoon + 1, 6);
}
