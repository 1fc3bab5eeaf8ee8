import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { boundsAround } from '../../../geo/bounds.ts';
import { render } from '../../../words/language.ts';
import { doorstepOf, timesFromCell } from '../travel/from-cell.ts';
import { travelFrom } from '../travel/travel-from.ts';
import { planJourney } from '../travel/journey.ts';
import { spot, TEST_FEED, townOf, zipOf } from '../travel/test-town.ts';
import { readFeed } from './read-feed.ts';
import { encodeTimetable, timetableOf } from './timetable.ts';

const road = townOf(['highway=primary', [0, 0], [10_000, 0]]);
const read = (files) => readFeed(zipOf(files), road.bounds);
const clock = (instant) =>
  new Date(instant + 500).toLocaleTimeString('en-GB', {
    timeZone: 'Europe/Berlin',
    timeStyle: 'short',
  });

async function journey(when, { from = 0, to = 10_000, files = {}, town = road } = {}) {
  const region = { ...town, transit: (await read({ ...TEST_FEED, ...files })).value.encoded };
  const asked = typeof when === 'string' ? { leave: Date.parse(when) } : when;
  return planJourney(region, {
    from: spot(from, 0),
    to: spot(to, 0),
    mode: 'transit',
    when: asked,
  });
}
const arrival = async (...trip) => clock((await journey(...trip)).arrive);

test('Ana takes the 1, crosses to the square and takes the 2', async () => {
  const { legs, estimated } = await journey('2027-01-08T17:55+01:00');
  expect(legs.map((leg) => `${leg.line ?? leg.mode} ${clock(leg.end)}`)).toEqual([
    'foot 17:55',
    '1 18:10',
    'foot 18:12',
    '2 18:24',
    'foot 18:24',
  ]);
  expect(estimated).toBe(false);
  expect((await journey('2027-01-08T17:55+01:00', { town: townOf() })).estimated).toBe(true);
});

test('to be there by half past six from 400 m up the road, she leaves before five to', async () => {
  const { leave } = await journey(
    { arriveBy: Date.parse('2027-01-08T18:30+01:00') },
    { from: 401 },
  );
  expect(clock(leave)).toBe('17:54');
});

test('exceptions take a Wednesday away and add a Saturday', async () => {
  expect(await arrival('2027-01-06T17:56+01:00', { to: 4000 })).toBe('18:46');
  expect(await arrival('2027-01-09T17:55+01:00')).toBe('18:24');
});

test("Friday's night bus runs on Saturday morning, and Sunday has none on Monday", async () => {
  expect(await arrival('2027-01-16T00:20+01:00')).toBe('00:50');
  expect((await journey('2027-01-18T00:20+01:00')).legs).toHaveLength(1);
});

test('the nine o’clock bus leaves at nine on the day the clocks change', async () => {
  expect(await arrival('2027-03-28T08:55+02:00', { to: 5000 })).toBe('09:10');
});

test('a stop with no times lies between its neighbours, and nobody boards where it is banned', async () => {
  expect(await arrival('2027-01-08T17:55+01:00', { to: 2500 })).toBe('18:05');
  expect((await journey('2027-01-08T18:00+01:00', { from: 2500, to: 5000 })).legs).toHaveLength(1);
});

test('the feed can make a change longer, or forbid it', async () => {
  const header = 'from_stop_id,to_stop_id,transfer_type,min_transfer_time\n';
  const withRule = (row) =>
    arrival('2027-01-08T17:55+01:00', { files: { 'transfers.txt': header + row } });
  expect(await withRule('Market,Square,2,300')).toBe('18:44');
  expect((await withRule('Market,Square,3,')) > '19:00').toBe(true);
});

test('a headway is exact, or costs all of its wait', async () => {
  const header = 'trip_id,start_time,end_time,headway_secs,exact_times\n';
  const every = (exact) => ({
    to: 5000,
    files: { 'frequencies.txt': `${header}a,12:00:00,14:00:00,600,${exact}` },
  });
  expect(await arrival('2027-01-08T12:08+01:00', every(1))).toBe('12:20');
  expect(await arrival('2027-01-08T12:08+01:00', every(0))).toBe('12:28');
});

test('a cell counts on a bus only if every start in it would catch it', async () => {
  const street = (north) => ['highway=residential', [-900, north], [0, north], [900, north]];
  const norths = [-800, -400, 0, 400, 800];
  const town = townOf(
    ...norths.map(street),
    ['highway=primary', ...norths.map((north) => [0, north])],
    ['highway=primary', [900, 0], [10_000, 0]],
  );
  const region = { ...town, transit: (await read(TEST_FEED)).value.encoded };
  const goal = spot(5000, 0);
  const minutes = ['17:40', '17:58'].map((time) => {
    const trip = {
      from: spot(0, 0),
      mode: 'transit',
      leaving: Date.parse(`2027-01-08T${time}+01:00`),
      horizon: 7_200_000,
    };
    const own = travelFrom(region, { ...trip, from: doorstepOf(trip.from) }).timeTo(goal);
    return [own, ...timesFromCell(region, trip, [goal])].map(({ most }) =>
      Math.round(most / 60_000),
    );
  });
  expect(minutes[0]).toEqual([30, 30]);
  expect(minutes[1][0]).toBe(12);
  expect(minutes[1][1]).toBeGreaterThan(55);
});

test('after its last day a feed verifies nothing that a walk does not', async () => {
  expect((await journey('2028-01-07T17:55+01:00')).estimated).toBe(true);
});

test('nor does it outside the days that feed_info.txt gives, whatever its calendar says', async () => {
  const info = 'feed_start_date,feed_end_date\n20270107,20270108';
  const isVerified = async (day) =>
    !(await journey(`2027-01-${day}T17:55+01:00`, { files: { 'feed_info.txt': info } })).estimated;
  expect(await Promise.all(['05', '08', '11'].map(isVerified))).toEqual([false, true, false]);
});

test('a zip inside the zip is not taken for the feed', async () => {
  const files = Object.entries(TEST_FEED).map(([name, text]) => [name, Buffer.from(text)]);
  const older = zipOf({ 'stops.txt': 'nothing' });
  const zip = zipSync({ 'older.zip': [older, { level: 0 }], ...Object.fromEntries(files) });
  expect(await readFeed(zip, road.bounds)).toEqual(await read(TEST_FEED));
});

test.each([
  ['Windows line ends and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['semicolons and decimal commas', (text) => text.replaceAll(',', ';').replaceAll('.', ',')],
  ['capitals in the header', (text) => text.replace(/.*/, (header) => header.toUpperCase())],
  ['spaces and empty rows', (text) => text.replaceAll(',', ', ').replaceAll('\n', '\n,,\n\n')],
  ['quotes', (text) => text.replace(/[^,\n]+/g, '"$&"')],
  ['a title', (text) => `Our timetable\n${text}`],
  ['short times', (text) => text.replace(/0?(\d+:\d\d):00/g, '$1')],
  ['times that start again at midnight', (text) => text.replaceAll('24:50', '00:50')],
])('a feed in a folder, with %s, is the same feed', async (_, change) => {
  const files = Object.entries(TEST_FEED).map(([name, text]) => [`gtfs/${name}`, change(text)]);
  expect(await read(Object.fromEntries(files))).toEqual(await read(TEST_FEED));
});

test('a trip that runs backwards, or calls at no known stop, is left out and counted', async () => {
  const times = TEST_FEED['stop_times.txt'].replace('Mill', 'Mil').replaceAll('18:44', '18:04');
  expect((await read({ ...TEST_FEED, 'stop_times.txt': times })).value.skippedTrips).toBe(2);
});

test('a refusal names its cause', async () => {
  const times = TEST_FEED['stop_times.txt'].replace('18:10:00', '6pm');
  expect(render((await read({ ...TEST_FEED, 'stop_times.txt': times })).message)).toBe(
    'stop_times.txt, row 4: “6pm” is not a valid arrival_time.',
  );
  expect((await read({ 'notes.txt': 'hello' })).code).toBe('not_a_feed');
  expect((await readFeed(zipOf(TEST_FEED).subarray(0, 900), road.bounds)).code).toBe('not_a_feed');
  expect((await read({ ...TEST_FEED, 'stops.txt': '\n'.repeat(11e6) })).code).toBe(
    'file_too_large',
  );
  expect((await readFeed(zipOf(TEST_FEED), boundsAround({ lat: 0, lon: 0 }, 1000))).code).toBe(
    'no_services',
  );
});

test("another member's damaged timetable counts as none", async () => {
  const { timetable } = (await read(TEST_FEED)).value;
  expect(timetableOf({ transit: encodeTimetable({ ...timetable, stops: [] }) })).toBeUndefined();
  expect(timetableOf({ transit: Uint8Array.of(1, 2) })).toBeUndefined();
});

test('a mangled feed is refused, or gives a timetable that every device accepts', async () => {
  const scraps = fc.constantFrom('', ',', '\n', '"', '-', '9', '99', ':', 'x', '\0');
  const change = fc.tuple(
    fc.constantFrom(...Object.keys(TEST_FEED)),
    fc.nat(450),
    fc.nat(4),
    scraps,
  );
  await fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 3 }), async (changes) => {
      const files = { ...TEST_FEED };
      for (const [name, at, length, scrap] of changes) {
        files[name] = files[name].slice(0, at) + scrap + files[name].slice(at + length);
      }
      const feed = await read(files);
      expect(feed.ok ? timetableOf({ transit: feed.value.encoded }) : feed.message).toBeDefined();
    }),
    { seed: 1, numRuns: 250 },
  );
});
