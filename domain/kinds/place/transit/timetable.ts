import * as v from 'valibot';
import { weekdayOf, type Day } from '../../../calendar/days.ts';
import { isTimeZone } from '../../../calendar/zones.ts';

export const TIMETABLE_LIMITS = { bytes: 24_000_000, stops: 10_000, nameLength: 200 } as const;

/** A trip may run for this many days past the start of its service day. */
export const LONGEST_SERVICE_DAYS = 3;

/** The bits of a call's `bans`. */
export const NO_BOARDING = 1;
export const NO_ALIGHTING = 2;

const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const degrees = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(-most), v.maxValue(most));
const Name = v.pipe(v.string(), v.maxLength(TIMETABLE_LIMITS.nameLength));
const Seconds = whole(LONGEST_SERVICE_DAYS * 86_400);
const Position = whole(2 ** 24);
const DayNumber = whole(3_000_000);

const Stop = v.object({ name: Name, lat: degrees(90), lon: degrees(180) });

const Service = v.object({
  /** Bit 0 is Monday. */
  weekdays: whole(127),
  first: DayNumber,
  last: DayNumber,
  added: v.array(DayNumber),
  removed: v.array(DayNumber),
});

/** Trips that call at the same stops after the same times, so that none overtakes another. */
const Line = v.object({
  name: Name,
  towards: Name,
  /** Stop, seconds from the trip's start to arrival and to departure, and bans. */
  calls: v.array(v.tuple([Position, Seconds, Seconds, whole(3)])),
  /** Service and start. A trip that only promises a headway also has an end, and that headway. */
  runs: v.array(v.tuple([Position, Seconds, v.optional(Seconds), v.optional(Seconds)])),
});

const TimetableSchema = v.object({
  version: v.literal(1),
  agency: Name,
  timeZone: v.pipe(Name, v.check(isTimeZone)),
  /** From feed_info.txt, where it gives them. */
  firstDay: v.optional(DayNumber),
  lastDay: v.optional(DayNumber),
  stops: v.pipe(v.array(Stop), v.maxLength(TIMETABLE_LIMITS.stops)),
  services: v.array(Service),
  lines: v.array(Line),
  /** From, to, and the seconds that a change needs. Null where there is no changing. */
  changes: v.array(v.tuple([Position, Position, v.nullable(Seconds)])),
});

export type Timetable = Omit<v.InferOutput<typeof TimetableSchema>, 'lines'> & { lines: Line[] };
export type Stop = v.InferOutput<typeof Stop>;
export type Service = v.InferOutput<typeof Service>;
export type Line = Omit<v.InferOutput<typeof Line>, 'runs'> & { runs: Run[] };
export type Run = [service: number, start: number, end?: number, headway?: number];

/** The pack around it does the compressing. */
export function encodeTimetable(timetable: Timetable): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(timetable));
}

const decoded = new WeakMap<Uint8Array, Timetable | undefined>();

export function timetableOf({ transit }: { transit?: Uint8Array }): Timetable | undefined {
  if (transit && !decoded.has(transit)) decoded.set(transit, decodeTimetable(transit));
  return transit && decoded.get(transit);
}

/** Any member can send a timetable. One that is damaged counts as none. */
function decodeTimetable(bytes: Uint8Array): Timetable | undefined {
  if (bytes.length > TIMETABLE_LIMITS.bytes) return undefined;
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
    const timetable = v.parse(TimetableSchema, json, { abortEarly: true });
    return holdsTogether(timetable) ? timetable : undefined;
  } catch {
    return undefined;
  }
}

export function runsOn(service: Service, day: Day): boolean {
  if (service.added.includes(day)) return true;
  const usually =
    day >= service.first && day <= service.last && service.weekdays & (1 << weekdayOf(day));
  return Boolean(usually) && !service.removed.includes(day);
}

/** The days that the timetable can speak for. */
export function periodOf({
  services,
  firstDay = -Infinity,
  lastDay = Infinity,
}: Pick<Timetable, 'services' | 'firstDay' | 'lastDay'>): { first: Day; last: Day } {
  let [first, last] = [Infinity, -Infinity];
  for (const service of services) {
    for (const day of [
      ...service.added,
      ...(service.weekdays ? [service.first, service.last] : []),
    ]) {
      [first, last] = [Math.min(first, day), Math.max(last, day)];
    }
  }
  return { first: Math.max(first, firstDay), last: Math.min(last, lastDay) };
}

export function neverGoesBack(calls: Line['calls']): boolean {
  return calls.every(
    ([, arrives, departs], at) => departs >= arrives && arrives >= (calls[at - 1]?.[2] ?? 0),
  );
}

function holdsTogether({ stops, services, lines, changes }: Timetable): boolean {
  return (
    periodOf({ services }).first < Infinity &&
    changes.every(([from, to]) => Math.max(from, to) < stops.length) &&
    lines.every(
      ({ calls, runs }) =>
        neverGoesBack(calls) &&
        calls.every(([stop]) => stop < stops.length) &&
        runs.every(([service]) => service < services.length),
    )
  );
}
