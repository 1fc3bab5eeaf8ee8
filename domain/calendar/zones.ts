import { DAY, dayOf, MINUTE, type Day } from './days.ts';

/** Milliseconds since 1970 began in UTC. */
export type Instant = number;

/** What a zone's clocks show, counted like an `Instant`: `day * DAY + minutes * MINUTE`. */
export type WallTime = number;

/** Minutes ahead of UTC around one date, and if the clocks change then, when and to what. */
export type Offsets = [minutes: number] | [minutes: number, changeAt: Instant, after: number];

/** A zone's name, for this engine's own data, or offsets, which every engine reads alike. */
export type Clocks = string | Offsets;

const clocks = new Map<string, Intl.DateTimeFormat>();

/** Whether this is an IANA name. The other functions throw on any that is not. */
export function isTimeZone(name: string): boolean {
  try {
    clockOf(name);
    // Newer engines also take an offset such as +01:00, which older ones would throw on.
    return /^[a-z]/i.test(name);
  } catch {
    return false;
  }
}

export function wallTimeAt(instant: Instant, zone: string): WallTime {
  const shown = clockOf(zone).formatToParts(instant);
  const part = (type: string): number => Number(shown.find((each) => each.type === type)!.value);
  const seconds = (part('hour') * 60 + part('minute')) * 60 + part('second');
  const milliseconds = ((instant % 1000) + 1000) % 1000;
  return dayOf(part('year'), part('month'), part('day')) * DAY + seconds * 1000 + milliseconds;
}

/** Milliseconds by which the zone's clocks are ahead of UTC. */
export function offsetAt(instant: Instant, zone: Clocks): number {
  if (typeof zone === 'string') return wallTimeAt(instant, zone) - instant;
  return (zone.length === 3 && instant >= zone[1] ? zone[2] : zone[0]) * MINUTE;
}

/** They cover that date and the next, wherever on earth those are meant. */
export function offsetsAround(day: Day, zone: string): Offsets {
  let [early, late] = [(day - 1) * DAY, (day + 3) * DAY];
  const [before, after] = [offsetAt(early, zone), offsetAt(late, zone)];
  if (before === after) return [before / MINUTE];
  while (late - early > MINUTE) {
    const middle = Math.floor((early + late) / 2 / MINUTE) * MINUTE;
    if (offsetAt(middle, zone) === before) early = middle;
    else late = middle;
  }
  return [before / MINUTE, late, after / MINUTE];
}

/**
 * As in RFC 5545: a time that happens twice means the first, and one that the clocks skip is read
 * with the offset from before the change, so 02:30 becomes 03:30.
 */
export function instantOf(wallTime: WallTime, zone: Clocks): Instant {
  const before = offsetAt(wallTime - DAY, zone);
  const after = offsetAt(wallTime + DAY, zone);
  if (before === after || offsetAt(wallTime - before, zone) === before) return wallTime - before;
  return wallTime - (offsetAt(wallTime - after, zone) === after ? after : before);
}

/** When the zone's clocks show `minutes` past midnight, which may run into later days. */
export function instantOn(day: Day, minutes: number, zone: Clocks): Instant {
  return instantOf(day * DAY + minutes * MINUTE, zone);
}

export function dayAt(instant: Instant, zone: string): Day {
  return Math.floor(wallTimeAt(instant, zone) / DAY);
}

function clockOf(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  let clock = clocks.get(key);
  if (!clock) {
    clock = new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
      second: 'numeric',
    });
    clocks.set(key, clock);
  }
  return clock;
}
