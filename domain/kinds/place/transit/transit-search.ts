import { HOUR } from '../../../calendar/days.ts';
import { dayAt, instantOn, type Instant } from '../../../calendar/zones.ts';
import type { Point } from '../../../geo/point.ts';
import type { Reach, Start } from '../../../region/streets/reach.ts';
import {
  LONGEST_SERVICE_DAYS,
  NO_ALIGHTING,
  NO_BOARDING,
  runsOn,
  type Line,
  type Timetable,
} from './timetable.ts';

/** What a change takes besides the walk, unless the feed says otherwise. */
export const CHANGE_MS = 60_000;
const MOST_RIDES = 10;

/** A way of walking: on the streets, or in straight lines. */
export type Walker = (starts: readonly Footing[], limit: number) => Reach<Footing>;

/** Someone on foot: at their starting point, or just off a ride. Times count from the departure. */
export interface Footing extends Start {
  readonly ride?: Ride;
}

export interface Ride {
  readonly line: Line;
  /** Positions among the line's calls. */
  readonly boards: number;
  readonly alights: number;
  readonly departs: number;
  readonly before: Readiness;
}

/** When someone can board at a stop, and how they got there. */
export interface Readiness {
  readonly time: number;
  readonly from: Footing;
  /** None for a change that the feed lists, or at one stop. */
  readonly walk?: Reach<Footing>;
}

/** A line's trips in the hours that matter, with starts counted from the departure. */
interface Running {
  readonly line: Line;
  readonly runs: readonly { start: number; end: number; headway: number }[];
}

export interface Departures {
  readonly timetable: Timetable;
  readonly limit: number;
  readonly lines: readonly Running[];
  /** By the stops that they lead from and to. */
  readonly changes: ReadonlyMap<number, ReadonlyMap<number, number>>;
}

/** All that runs within `limit` milliseconds of an instant. */
export function departuresAfter(timetable: Timetable, leaving: Instant, limit: number): Departures {
  const { timeZone, services } = timetable;
  const today = dayAt(leaving, timeZone);
  const days = Array.from({ length: LONGEST_SERVICE_DAYS + 2 }, (_, back) => today + 1 - back).map(
    (day) => ({
      // GTFS counts from twelve hours before noon, which is not midnight when the clocks change.
      begins: instantOn(day, 12 * 60, timeZone) - 12 * HOUR - leaving,
      active: services.map((service) => runsOn(service, day)),
    }),
  );
  const lines = timetable.lines.flatMap((line) => {
    const duration = (line.calls.at(-1)?.[1] ?? 0) * 1000;
    const runs = [];
    for (const [service, first, last = first, headway = 0] of line.runs) {
      for (const { begins, active } of days) {
        const [start, end] = [begins + first * 1000, begins + last * 1000];
        if (!active[service] || start > limit || end + duration < 0) continue;
        runs.push({ start, end, headway: headway * 1000 });
      }
    }
    return runs.length > 0 ? [{ line, runs: runs.sort((one, other) => one.end - other.end) }] : [];
  });
  const changes = new Map<number, Map<number, number>>();
  for (const [from, to, seconds] of timetable.changes) {
    changes.set(from, (changes.get(from) ?? new Map()).set(to, (seconds ?? Infinity) * 1000));
  }
  return { timetable, limit, lines, changes };
}

/** Rounds of one more ride and then a walk of any length, until no stop is reached any sooner. */
export function searchTransit(
  departures: Departures,
  start: Start,
  walker: Walker,
): Reach<Footing> {
  const { timetable, limit, changes } = departures;
  const { stops } = timetable;
  const walks = [walker([start], limit)];
  const ready = stops.map((stop): Readiness => {
    return { time: walks[0]!.timeAt(stop), from: start, walk: walks[0] };
  });
  const arrivals = stops.map(() => Infinity);
  const offer = (stop: number, readiness: Readiness): void => {
    if (readiness.time < ready[stop]!.time) ready[stop] = readiness;
  };

  for (let round = 0; round < MOST_RIDES; round++) {
    const alighted = rideOnce(departures, ready, arrivals);
    if (alighted.size === 0) break;
    const walk = walker([...alighted.values()], limit);
    walks.push(walk);
    for (const [stop, from] of alighted) {
      const listed = changes.get(stop);
      if (!listed?.has(stop)) offer(stop, { time: from.time + CHANGE_MS, from });
      for (const [to, needed] of listed ?? []) offer(to, { time: from.time + needed, from });
    }
    for (const [to, stop] of stops.entries()) {
      const time = walk.timeAt(stop) + CHANGE_MS;
      if (time >= ready[to]!.time) continue;
      const from = walk.wayTo(stop).start;
      const { line, alights } = from.ride!;
      if (!changes.get(line.calls[alights]![0])?.has(to)) offer(to, { time, from, walk });
    }
  }

  const quickest = (goal: Point): Reach<Footing> =>
    walks.reduce((best, walk) => (walk.timeAt(goal) < best.timeAt(goal) ? walk : best));
  return {
    timeAt: (goal) => Math.min(...walks.map((walk) => walk.timeAt(goal))),
    wayTo: (goal) => quickest(goal).wayTo(goal),
  };
}

/** The stops that one more ride reaches sooner than any ride before. */
function rideOnce(
  { timetable, lines, limit }: Departures,
  ready: readonly Readiness[],
  arrivals: number[],
): Map<number, Footing> {
  const alighted = new Map<number, Footing>();
  for (const { line, runs } of lines) {
    let start = Infinity;
    let boards = 0;
    for (const [position, [stop, arrives, departs, bans]] of line.calls.entries()) {
      const time = start + arrives * 1000;
      if (!(bans & NO_ALIGHTING) && time <= limit && time < arrivals[stop]!) {
        const [boardedAt, , left] = line.calls[boards]!;
        const before = ready[boardedAt]!;
        const ride = { line, boards, alights: position, departs: start + left * 1000, before };
        arrivals[stop] = time;
        alighted.set(stop, { point: timetable.stops[stop]!, time, ride });
      }
      const earliest = ready[stop]!.time - departs * 1000;
      if (bans & NO_BOARDING || earliest >= start) continue;
      const caught = firstStart(runs, earliest);
      if (caught < start) [start, boards] = [caught, position];
    }
  }
  return alighted;
}

/** Where only a headway is promised, the wait is taken to be all of it. */
function firstStart(runs: Running['runs'], earliest: number): number {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (runs[middle]!.end < earliest) low = middle + 1;
    else high = middle;
  }
  const [run, next] = [runs[low], runs[low + 1]];
  if (!run || run.start >= earliest) return run?.start ?? Infinity;
  const waited = earliest + run.headway;
  const following = next ? Math.max(next.start, run.end) : Infinity;
  return waited <= run.end ? waited : following;
}
