/**
 * Arrivals by public transport in Monaco, for 200 seeded trips between its places, at any hour
 * of any day of the feed. Most are quicker on foot, so another 200 are over 2 km long.
 *
 * The brute force shares only the streets' edges and entrances with Parley. It reads the feed's
 * files for itself, walks by a plain Dijkstra, and tries every call of every trip, again and again,
 * until no stop is reached any sooner. Both allow a minute for a change.
 */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { metresBetween } from '@parley/domain/geo/point.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { streetMapOf } from '@parley/domain/region/streets/street-map.ts';
import { readFeed } from '@parley/domain/kinds/place/transit/read-feed.ts';
import { planJourney } from '@parley/domain/kinds/place/travel/journey.ts';
import { gzipSync } from 'node:zlib';
import { timesFromCell } from '@parley/domain/kinds/place/travel/from-cell.ts';
import { lacks, sharedData } from '../support/shared-data.ts';
import { median, race, report } from './measure.ts';
import { plainWalker } from './plain-walker.ts';

if (lacks('transit')) process.exit();

const DAY = 86_400_000;
const zip = readFileSync(sharedData('transit/monaco-gtfs.zip'));
const monaco = (
  await readRegion(readFileSync(sharedData('places/monaco.osm.pbf')), { name: 'Monaco' })
).value.region;
const reading = performance.now();
const { encoded, skippedTrips } = (await readFeed(zip, monaco.bounds)).value;
const read = performance.now() - reading;
const region = { ...monaco, transit: encoded };

const files = unzipSync(zip);
const rows = (name) =>
  Papa.parse(strFromU8(files[`${name}.txt`]), { header: true, skipEmptyLines: true }).data;
const map = streetMapOf(region.network, 'foot');
const walkFrom = plainWalker(map);
const stops = rows('stops')
  .map((row) => ({ id: row.stop_id, lat: Number(row.stop_lat), lon: Number(row.stop_lon) }))
  .map((stop) => ({ ...stop, walk: map.entranceOf(stop) && walkFrom(stop) }));
const walkTo = (walk, goal) => (walk && map.entranceOf(goal) ? walk(goal) : Infinity);
const changes = stops.map((from) =>
  stops.map((to) => (from === to ? 0 : walkTo(from.walk, to)) + 60_000),
);
const [calendar, exceptions] = [rows('calendar'), rows('calendar_dates')];
const trips = new Map(
  rows('trips').map((row) => [row.trip_id, { service: row.service_id, calls: [] }]),
);
const clock = (text) => text.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) * 1000;
for (const row of rows('stop_times').sort((a, b) => a.stop_sequence - b.stop_sequence)) {
  const stop = stops.findIndex(({ id }) => id === row.stop_id);
  trips.get(row.trip_id).calls.push({
    ...row,
    stop,
    arrives: clock(row.arrival_time),
    departs: clock(row.departure_time),
  });
}

function tripsOn(noon) {
  const date = new Date(noon).toISOString().slice(0, 10).replaceAll('-', '');
  const weekday = new Date(noon)
    .toLocaleString('en', { weekday: 'long', timeZone: 'UTC' })
    .toLowerCase();
  const usual = calendar.filter(
    (row) => row[weekday] === '1' && row.start_date <= date && date <= row.end_date,
  );
  const services = new Set(usual.map((row) => row.service_id));
  for (const row of exceptions.filter((each) => each.date === date)) {
    services[row.exception_type === '1' ? 'add' : 'delete'](row.service_id);
  }
  // The feed lies wholly in winter, when Monaco's day begins at 23:00 UTC.
  return [...trips.values()]
    .filter(({ service }) => services.has(service))
    .map(({ calls }) => ({ calls, zero: noon - 13 * 3_600_000 }));
}

function bruteForce(from, to, leave) {
  const noon = Math.floor(leave / DAY) * DAY + DAY / 2;
  const running = [noon - DAY, noon, noon + DAY].flatMap(tripsOn);
  const walk = walkFrom(from);
  const ready = stops.map((stop) => leave + walkTo(walk, stop));
  const alighted = stops.map(() => Infinity);
  for (let changed = true; changed;) {
    changed = false;
    for (const { calls, zero } of running) {
      let aboard = false;
      for (const call of calls) {
        const time = zero + call.arrives;
        if (aboard && call.drop_off_type !== '1' && time < alighted[call.stop]) {
          alighted[call.stop] = time;
          changes[call.stop].forEach(
            (change, at) => (ready[at] = Math.min(ready[at], time + change)),
          );
          changed = true;
        }
        aboard ||= call.pickup_type !== '1' && ready[call.stop] <= zero + call.departs;
      }
    }
  }
  return Math.min(
    leave + walk(to),
    ...stops.map((stop, at) => alighted[at] + walkTo(stop.walk, to)),
  );
}

const places = region.places.filter(map.entranceOf);
const place = fc.noBias(fc.constantFrom(...places));
const minute = fc.noBias(fc.nat(54 * 1440));
const anyTrip = fc.tuple(place, place, minute);
const longTrip = anyTrip.filter(([from, to]) => metresBetween(from, to) > 2000);
const sample = (trip) => fc.sample(trip, { seed: 1, numRuns: 200 });
const counts = { differing: 0, ridden: 0, changed: 0 };
const times = [...sample(anyTrip), ...sample(longTrip)].map(([from, to, minutes]) => {
  const leave = Date.parse('2025-12-21T00:00+01:00') + minutes * 60_000;
  const start = performance.now();
  const { arrive, legs } = planJourney(region, { from, to, mode: 'transit', when: { leave } });
  const time = performance.now() - start;
  const rides = legs.filter(({ mode }) => mode === 'transit').length;
  counts.differing += Number(!(Math.abs(arrive - bruteForce(from, to, leave)) < 1));
  counts.ridden += Number(rides > 0);
  counts.changed += Number(rides > 1);
  return time;
});

report(
  `${times.length} trips in Monaco, ${counts.ridden} with a ride and ${counts.changed} with a change`,
  `${counts.differing} arrivals differ`,
  'equal to a brute-force search',
  counts.differing === 0,
);
console.log(
  `A journey takes ${median(times).toFixed(0)} ms. The ${Math.round(zip.length / 1000)} kB feed is read in ${read.toFixed(0)} ms, skips ${skippedTrips} trips, and packs to ${Math.round(gzipSync(encoded).length / 1000)} kB.`,
);

const fromCell = {
  from: places[0],
  mode: 'transit',
  leaving: Date.parse('2026-01-09T18:00Z'),
  horizon: 7_200_000,
} as const;
const { cell } = await race({ cell: () => timesFromCell(region, fromCell, region.places) }, 3);
console.log(`Every place from a whole cell takes ${cell.toFixed(0)} ms.`);
