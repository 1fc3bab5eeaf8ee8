import { metresBetween } from '../../../geo/point.ts';
import { refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { eachRow, FeedRefused, type FeedRow, type FeedZip } from './feed-files.ts';
import { NO_ALIGHTING, NO_BOARDING, type Line, type Stop } from './timetable.ts';

/** Calls at stops near the area, and likewise the trips that headways expand to. */
export const MAX_CALLS = 3_000_000;

/** By id, every stop of the feed. One that is too far from the area has no position. */
export type StopPositions = ReadonlyMap<string, number | undefined>;

interface Call {
  readonly sequence: number;
  readonly stop: number;
  readonly bans: number;
  arrives?: number;
  departs?: number;
}

const CALL_LENGTH = 4;
const BANS = (NO_BOARDING | NO_ALIGHTING) + 1;
const UNTIMED = -1;

export interface TripCalls {
  /** `CALL_LENGTH` numbers for each call. As objects, a city's calls take twice the memory. */
  readonly calls: number[];
  /** Its first departure, which may be from a stop that is left out. */
  start: number;
  /** It calls at a stop that the feed does not list. */
  isBroken?: boolean;
}

/** By trip, for the trips that call at any of these stops. */
export async function readCalls(
  zip: FeedZip,
  stops: StopPositions,
  headwayTrips: ReadonlyMap<string, unknown>,
  onProgress?: (share: number) => void,
): Promise<Map<string, TripCalls>> {
  const trips = new Map<string, TripCalls>();
  const columns = ['trip_id', 'arrival_time', 'departure_time', 'stop_id', 'stop_sequence'];
  let count = 0;
  await eachRow(zip, { file: 'stop_times.txt', columns, onProgress }, (row) => {
    const [id, stop] = [row.text('trip_id'), stops.get(row.text('stop_id'))];
    // On-demand services call at areas, and have no stop_id.
    const isBroken = row.text('stop_id') !== '' && !stops.has(row.text('stop_id'));
    if (stop === undefined && !isBroken && !headwayTrips.has(id)) return;
    if (++count > MAX_CALLS) throw tooMuch();
    // A copy, because a part of a string keeps all of that string in memory.
    if (!trips.has(id)) trips.set(structuredClone(id), { calls: [], start: Infinity });
    const trip = trips.get(id)!;
    trip.isBroken ||= isBroken;
    const arrives = row.seconds('arrival_time') ?? row.seconds('departure_time');
    const departs = row.seconds('departure_time') ?? arrives;
    trip.start = Math.min(trip.start, departs ?? Infinity);
    if (stop === undefined) return;
    const sequence = row.amount('stop_sequence', 2 ** 32);
    trip.calls.push(sequence, stop * BANS + bansOf(row), arrives ?? UNTIMED, departs ?? UNTIMED);
  });
  return trips;
}

export function tooMuch(): FeedRefused {
  return new FeedRefused(
    refuse(
      'feed_too_large',
      say(
        'This feed has more services around this area than a room can hold. A feed of one town, or a smaller area, would fit.',
      ),
    ),
  );
}

/** In order, each with its times since the service day began. */
export function timedCalls(calls: TripCalls['calls'], stops: readonly Stop[]): Line['calls'] {
  const ordered = callsIn(calls).sort((one, other) => one.sequence - other.sequence);
  const timed: Line['calls'] = [];
  let untimed: Call[] = [];
  for (const call of ordered) {
    if (call.arrives === undefined) {
      untimed.push(call);
      continue;
    }
    const before = timed.at(-1);
    const arrives = pastMidnight(call.arrives, before?.[2] ?? 0);
    if (before) {
      const path = [before[0], ...untimed.map(({ stop }) => stop), call.stop];
      const shares = sharesAlong(path.map((stop) => stops[stop]!));
      for (const [at, { stop, bans }] of untimed.entries()) {
        const time = Math.round(before[2] + (arrives - before[2]) * shares[at + 1]!);
        timed.push([stop, time, time, bans]);
      }
    }
    timed.push([call.stop, arrives, pastMidnight(call.departs!, arrives), call.bans]);
    untimed = [];
  }
  return timed;
}

function callsIn(numbers: TripCalls['calls']): Call[] {
  return Array.from({ length: numbers.length / CALL_LENGTH }, (_, at) => {
    const [sequence, where, arrives, departs] = numbers.slice(
      at * CALL_LENGTH,
      (at + 1) * CALL_LENGTH,
    );
    const call = { sequence: sequence!, stop: Math.floor(where! / BANS), bans: where! % BANS };
    return arrives === UNTIMED ? call : Object.assign(call, { arrives, departs });
  });
}

/** Some feeds follow 23:58 with 00:03, where GTFS wants 24:03. */
function pastMidnight(seconds: number, before: number): number {
  return before - seconds > 43_200 && seconds < 86_400 ? seconds + 86_400 : seconds;
}

function sharesAlong(path: readonly Stop[]): number[] {
  let metres = 0;
  const marks = path.map((stop, at) => (metres += metresBetween(path[at - 1] ?? stop, stop)));
  return marks.map((mark) => mark / metres || 0);
}

/** A stop that must be booked by phone is no use to someone who is about to leave. */
function bansOf(row: FeedRow): number {
  const banned = (column: string): boolean => /^[12]/.test(row.text(column));
  return (banned('pickup_type') ? NO_BOARDING : 0) | (banned('drop_off_type') ? NO_ALIGHTING : 0);
}
