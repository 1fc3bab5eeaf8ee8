import { isTimeZone } from '../../../calendar/zones.ts';
import { MAX_FILE_BYTES, tooLarge } from '../../../files/limits.ts';
import { filesInZip } from '../../../files/zip.ts';
import { boundsAround, boundsOf, contains, cornersOf, type Bounds } from '../../../geo/bounds.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { eachRow, FeedRefused, notAFeed, type FeedZip } from './feed-files.ts';
import { MAX_CALLS, readCalls, timedCalls, tooMuch, type StopPositions } from './feed-trips.ts';
import {
  encodeTimetable,
  neverGoesBack,
  periodOf,
  TIMETABLE_LIMITS,
  type Line,
  type Run,
  type Service,
  type Stop,
  type Timetable,
} from './timetable.ts';

export interface Feed {
  readonly timetable: Timetable;
  readonly encoded: Uint8Array;
  /** Trips whose times run backwards, or whose service or stops the feed does not list. */
  readonly skippedTrips: number;
}

/** People start from outside the area too, so stops this far around it are kept. */
export const STOP_MARGIN_METRES = 5000;

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

/** Reads the part of a GTFS zip that lies around an area. */
export async function readFeed(
  bytes: Uint8Array,
  area: Bounds,
  onProgress?: (share: number) => void,
): Promise<Result<Feed>> {
  if (bytes.length > MAX_FILE_BYTES) return tooLarge(MAX_FILE_BYTES);
  const files = await filesInZip(bytes);
  if (!files.ok) return files.code === 'broken_zip' ? notAFeed('stops.txt') : files;
  const zip = { files: files.value, size: bytes.length };
  try {
    const { stops, positions, platforms } = await readStops(zip, area);
    const { services, numbers } = await readServices(zip);
    const { lines, skippedTrips } = await readLines(zip, stops, positions, numbers, onProgress);
    const vouched = await readVouchedDays(zip);
    const days = periodOf({ services, ...vouched });
    if (lines.length === 0 || days.first > days.last) {
      return refuse('no_services', say('No trip in this feed runs in or near this area.'));
    }
    const changes = await readChanges(zip, platforms);
    const timetable = {
      version: 1 as const,
      ...(await readAgency(zip)),
      ...vouched,
      stops,
      services,
      lines,
      changes,
    };
    const encoded = encodeTimetable(timetable);
    if (encoded.length > TIMETABLE_LIMITS.bytes) throw tooMuch();
    return ok({ timetable, encoded, skippedTrips });
  } catch (error) {
    if (error instanceof FeedRefused) return error.refusal;
    throw error;
  }
}

async function readAgency(zip: FeedZip): Promise<{ agency: string; timeZone: string }> {
  let found: { agency: string; timeZone: string } | undefined;
  await eachRow(zip, { file: 'agency.txt', columns: ['agency_timezone'] }, (row) => {
    found ??= { agency: row.name('agency_name'), timeZone: row.name('agency_timezone') };
    if (!isTimeZone(found.timeZone)) row.refuse('agency_timezone');
  });
  if (!found) throw new FeedRefused(notAFeed('agency.txt'));
  return found;
}

/** Calendars often run on for years past the last day that the publisher stands by. */
async function readVouchedDays(zip: FeedZip): Promise<Pick<Timetable, 'firstDay' | 'lastDay'>> {
  const days: Pick<Timetable, 'firstDay' | 'lastDay'> = {};
  const columns = ['feed_end_date', 'feed_start_date', 'feed_publisher_name'];
  const table = { file: 'feed_info.txt', columns, isAnyEnough: true, optional: true };
  await eachRow(zip, table, (row) => {
    if (row.text('feed_start_date')) days.firstDay = row.day('feed_start_date');
    if (row.text('feed_end_date')) days.lastDay = row.day('feed_end_date');
  });
  return days;
}

async function readStops(
  zip: FeedZip,
  area: Bounds,
): Promise<{ stops: Stop[]; positions: StopPositions; platforms: Map<string, number[]> }> {
  const around = cornersOf(area).flatMap((corner) =>
    cornersOf(boundsAround(corner, STOP_MARGIN_METRES)),
  );
  const bounds = boundsOf(around);
  const stops: Stop[] = [];
  const positions = new Map<string, number | undefined>();
  // What an id in transfers.txt stands for: one stop, or all of a station's.
  const platforms = new Map<string, number[]>();
  await eachRow(zip, { file: 'stops.txt', columns: ['stop_id', 'stop_lat', 'stop_lon'] }, (row) => {
    if (positions.set(row.text('stop_id'), undefined).size > MAX_CALLS) throw tooMuch();
    if (Number(row.text('location_type')) > 0) return;
    const point = { lat: row.amount('stop_lat', 90), lon: row.amount('stop_lon', 180) };
    if (!contains(bounds, point)) return;
    const position = stops.push({ name: row.name('stop_name'), ...point }) - 1;
    if (stops.length > TIMETABLE_LIMITS.stops) throw tooMuch();
    positions.set(row.text('stop_id'), position);
    for (const id of [row.text('stop_id'), row.text('parent_station')].filter(Boolean)) {
      if (!platforms.get(id)?.push(position)) platforms.set(id, [position]);
    }
  });
  return { stops, positions, platforms };
}

async function readServices(
  zip: FeedZip,
): Promise<{ services: Service[]; numbers: Map<string, number> }> {
  const services: Service[] = [];
  const numbers = new Map<string, number>();
  let rows = 0;
  const serviceOf = (id: string): Service => {
    if (++rows > MAX_CALLS) throw tooMuch();
    if (!numbers.has(id)) {
      numbers.set(
        id,
        services.push({ weekdays: 0, first: 0, last: 0, added: [], removed: [] }) - 1,
      );
    }
    return services[numbers.get(id)!]!;
  };
  const weekly = ['service_id', ...WEEKDAYS, 'start_date', 'end_date'];
  await eachRow(zip, { file: 'calendar.txt', columns: weekly, optional: true }, (row) => {
    Object.assign(serviceOf(row.text('service_id')), {
      weekdays: WEEKDAYS.reduce((bits, day, at) => bits | (row.amount(day, 1) ? 1 << at : 0), 0),
      first: row.day('start_date'),
      last: row.day('end_date'),
    });
  });
  const single = ['service_id', 'date', 'exception_type'];
  await eachRow(zip, { file: 'calendar_dates.txt', columns: single, optional: true }, (row) => {
    const { added, removed } = serviceOf(row.text('service_id'));
    (row.amount('exception_type', 2) === 1 ? added : removed).push(row.day('date'));
  });
  if (services.length === 0) throw new FeedRefused(notAFeed('calendar.txt'));
  return { services, numbers };
}

type Starts = [start: number, end?: number, headway?: number][];

async function readHeadways(zip: FeedZip): Promise<Map<string, Starts>> {
  const trips = new Map<string, Starts>();
  const columns = ['trip_id', 'start_time', 'end_time', 'headway_secs'];
  let count = 0;
  await eachRow(zip, { file: 'frequencies.txt', columns, optional: true }, (row) => {
    const start = row.seconds('start_time') ?? row.refuse('start_time');
    const end = row.seconds('end_time') ?? row.refuse('end_time');
    const headway = Math.round(row.amount('headway_secs', 86_400));
    if (headway < 1) row.refuse('headway_secs');
    const starts = trips.get(row.text('trip_id')) ?? [];
    trips.set(row.text('trip_id'), starts);
    const exact = row.text('exact_times') === '1';
    if ((count += exact ? Math.max(1, (end - start) / headway) : 1) > MAX_CALLS) throw tooMuch();
    if (exact) for (let time = start; time < end; time += headway) starts.push([time]);
    else starts.push([start, end, headway]);
  });
  return trips;
}

async function readLines(
  zip: FeedZip,
  stops: readonly Stop[],
  positions: StopPositions,
  services: ReadonlyMap<string, number>,
  onProgress?: (share: number) => void,
): Promise<{ lines: Line[]; skippedTrips: number }> {
  const names = new Map<string, string>();
  await eachRow(zip, { file: 'routes.txt', columns: ['route_id'] }, (row) => {
    if (names.size > MAX_CALLS) throw tooMuch();
    names.set(row.text('route_id'), row.name('route_short_name') || row.name('route_long_name'));
  });
  const headways = await readHeadways(zip);
  const trips = await readCalls(zip, positions, headways, onProgress);
  const lines = new Map<string, Line>();
  let skippedTrips = 0;
  let keptLength = 0;

  await eachRow(
    zip,
    { file: 'trips.txt', columns: ['trip_id', 'route_id', 'service_id'] },
    (row) => {
      const id = row.text('trip_id');
      const trip = trips.get(id);
      trips.delete(id);
      const timed = trip ? timedCalls(trip.calls, stops) : [];
      if (trip?.isBroken) return void skippedTrips++;
      if (timed.length < 2) return;
      const service = services.get(row.text('service_id'));
      if (service === undefined || !neverGoesBack(timed)) return void skippedTrips++;

      const starts = headways.get(id) ?? [[timed[0]![2]]];
      const zero = headways.has(id) ? trip!.start : timed[0]![2];
      const calls = timed.map(([stop, arrives, departs, bans]): Line['calls'][number] => {
        return [stop, Math.max(0, arrives - zero), departs - zero, bans];
      });
      const name = names.get(row.text('route_id')) ?? '';
      const towards = row.name('trip_headsign') || stops[calls.at(-1)![0]]!.name;
      const key = JSON.stringify([name, towards, calls]);
      // The timetable will be longer still, so there is no need to build it.
      if (!lines.has(key) && (keptLength += key.length) > TIMETABLE_LIMITS.bytes) throw tooMuch();
      if (!lines.has(key)) lines.set(key, { name, towards, calls, runs: [] });
      const { runs } = lines.get(key)!;
      for (const start of starts) runs.push([service, ...start] satisfies Run);
    },
  );
  return { lines: [...lines.values()], skippedTrips };
}

/** Rules for particular routes or trips are passed over. */
async function readChanges(
  zip: FeedZip,
  platforms: ReadonlyMap<string, number[]>,
): Promise<Timetable['changes']> {
  const changes: Timetable['changes'] = [];
  const particular = ['from_route_id', 'to_route_id', 'from_trip_id', 'to_trip_id'];
  await eachRow(
    zip,
    { file: 'transfers.txt', columns: ['transfer_type'], optional: true },
    (row) => {
      const type = row.text('transfer_type');
      const isTimed = type === '2' && row.text('min_transfer_time') !== '';
      if (!(isTimed || type === '3') || particular.some((column) => row.text(column))) return;
      const seconds = isTimed
        ? Math.max(0, Math.round(row.amount('min_transfer_time', 86_400)))
        : null;
      for (const from of platforms.get(row.text('from_stop_id')) ?? []) {
        for (const to of platforms.get(row.text('to_stop_id')) ?? [])
          changes.push([from, to, seconds]);
        if (changes.length > MAX_CALLS) throw tooMuch();
      }
    },
  );
  return changes;
}
