// Writes the public holidays of last year, this one and the next six, for every country and state.
// Run it after updating date-holidays, and at least yearly: npx tsx scripts/holidays.ts
import { writeFileSync } from 'node:fs';
import { DAY, dayOf, readDay, type Day } from '../domain/calendar/days.ts';
import Holidays, { type HolidaysTypes } from 'date-holidays';

const OUTPUT = new URL('../domain/kinds/place/hours/holiday-table.json', import.meta.url);
const FIRST_YEAR = new Date().getUTCFullYear() - 1;
const YEARS = Array.from({ length: 8 }, (_, at) => FIRST_YEAR + at);
const [first, last] = [dayOf(FIRST_YEAR, 1, 1), dayOf(YEARS.at(-1)!, 12, 31)];

/** A month of the Islamic calendar begins when the moon is seen, which may be a day off. */
const BY_THE_MOON = /Muharram|Safar|Rabi|Jumada|Rajab|Shaban|Ramadan|Shawwal|Dhu al/i;

/** Packs have these names, which both date-holidays and the runtime may know by older ones. */
const RENAMED_ZONES = ['Europe/Kyiv', 'America/Nuuk', 'Asia/Yangon'];

/** Whether each holiday is sure. */
type Days = Map<Day, boolean>;

function daysOf({ date, start, end, type, rule }: HolidaysTypes.Holiday): [Day, boolean][] {
  if (type === 'observance' || type === 'school') return [];
  const length = Math.max(1, Math.round((end.getTime() - start.getTime()) / DAY));
  const slack = BY_THE_MOON.test(rule) ? 1 : 0;
  // A day that only banks keep, or that begins in the afternoon, may or may not close a shop.
  const isSure = type === 'public' && date.includes(' 00:00:00');
  const day = readDay(date.slice(0, 10))!;
  return Array.from({ length: length + 2 * slack }, (_, at) => [
    day - slack + at,
    isSure && at >= 2 * slack && at < length,
  ]);
}

function daysIn(...area: [country: string, state?: string, region?: string]): Days {
  const calendar = new Holidays(area[0], area[1]!, area[2]!);
  const days = [FIRST_YEAR - 1, ...YEARS].flatMap((year) =>
    calendar.getHolidays(year).flatMap(daysOf),
  );
  // Where two fall on one day, the sure one comes last and stands.
  return new Map(
    days
      .filter(([day]) => day >= first && day <= last)
      .sort(([, a], [, b]) => Number(a) - Number(b)),
  );
}

/** Sure where all of these areas are sure, and in doubt where only some have it. */
function across(areas: readonly Days[]): Days {
  const days = areas.flatMap((area) => [...area.keys()]);
  return new Map(days.map((day) => [day, areas.every((area) => area.get(day))]));
}

/** Each day as its distance from the one before, with a `?` if it is in doubt. */
function written(days: Days): string {
  const sorted = [...days.keys()].sort((a, b) => a - b);
  return sorted
    .map((day, at) => `${day - (sorted[at - 1] ?? first)}${days.get(day) ? '' : '?'}`)
    .join(' ');
}

/** date-holidays also lists a neighbour's zone, such as Helsinki for Åland. The runtime does not. */
function zonesOf(code: string): string[] {
  const own = (new Intl.Locale(`und-${code}`) as { timeZones?: string[] }).timeZones!;
  const canonical = (timeZone: string): string =>
    new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  const names = new Set([...own, ...new Holidays(code).getTimezones(), ...RENAMED_ZONES]);
  return [...names].filter((zone) => own.includes(canonical(zone)));
}

const all = new Holidays();
const areas: Record<string, string> = {};
const countries: Record<string, string> = {};
for (const code of Object.keys(all.getCountries())) {
  const states = Object.keys(all.getStates(code) ?? {}).map((state) => {
    const regions = Object.keys(all.getRegions(code, state) ?? {});
    return [
      state,
      across([undefined, ...regions].map((region) => daysIn(code, state, region))),
    ] as const;
  });
  areas[code] = written(across([daysIn(code), ...states.map(([, days]) => days)]));
  for (const [state, days] of states) areas[`${code}-${state}`] = written(days);
  for (const zone of zonesOf(code)) countries[zone] = code;
}
writeFileSync(OUTPUT, `${JSON.stringify({ first, last, countries, areas }, null, 2)}\n`);
