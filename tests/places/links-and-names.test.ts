import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { directionsTo, listingsOf } from '@parley/domain/kinds/place/directions.ts';
import { readMapLink } from '@parley/domain/kinds/place/readers/map-links.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { mergeRegions } from '@parley/domain/region/pack/merge-regions.ts';
import { readPack } from '@parley/domain/region/pack/read-pack.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { unwrap } from '../support/replicas.ts';

// All of these places are invented.
const bytesOf = (text) => (typeof text === 'string' ? new TextEncoder().encode(text) : text);
const reading = (file) => readRegion(bytesOf(file), { name: 'list', zone: 'Asia/Tokyo' });
const regionIn = async (file) => unwrap(await reading(file)).region;
const placesIn = async (file) =>
  (await regionIn(file)).places.map(({ name, lat, lon }) =>
    lat ? `${name} @${lat},${lon}` : name,
  );

const LONG =
  'https://www.google.com/maps/place/Caf%C3%A9+Mill/@50.9,8.9,17z/data=!3m1!4b1!4m6!8m2!3d50.1!4d8.2!16s';
const SHORT = 'https://maps.app.goo.gl/Abc123';
const PIN = { lat: 50.1, lon: 8.2 };

test.each([
  [LONG, 'Café Mill', PIN],
  ['https://www.google.de/maps/place/Mill/@50.9,8.9,17z', 'Mill', undefined],
  ['https://www.google.com/maps/@50.9,8.9,17z', undefined, undefined],
  ['https://www.google.com/maps/search/50.1,+8.2', undefined, PIN],
  ['https://www.google.com/maps/search/?api=1&query=Fish+%26+Co', 'Fish & Co', undefined],
  ['https://www.google.com/maps/place/?q=place_id:abc', undefined, undefined],
  ['maps.google.com/?q=50.1,8.2&ll=1,2', undefined, PIN],
  ['https://maps.apple.com/place?coordinate=50.1,8.2&name=Old%20Mill', 'Old Mill', PIN],
  ['https://maps.apple.com/?ll=50.1,8.2&q=Mill', 'Mill', PIN],
  ['https://www.openstreetmap.org/?mlat=50.1&mlon=8.2#map=17/1/2', undefined, PIN],
  ['https://www.openstreetmap.org/node/1#map=17/50.1/8.2', undefined, undefined],
  ['geo:0,0?q=50.1,8.2(Mill)', 'Mill', PIN],
  ['geo:50.1,8.2;u=30', undefined, PIN],
  ['https://www.google.com/maps/place/100%+Mill', '100% Mill', undefined],
  [SHORT, undefined, undefined],
])('%s', (text, name, position) => {
  const link = readMapLink(text);
  expect([link.name, link.position]).toEqual([name, position]);
});

test('a link to another site is no map link', () => {
  expect(readMapLink('https://example.org/maps/place/Mill?q=50.1,8.2')).toBeUndefined();
});

describe('pasted text', () => {
  test('names a place once, in whatever letter case', async () => {
    expect(await placesIn('Zum Löwen\nMill\nzum löwen')).toEqual(['Zum Löwen', 'Mill']);
  });

  test.each([
    ['Mill\nLokal\nForge', ['Mill', 'Lokal', 'Forge']],
    ['Ideas for Friday:\r\n- Mill\r\n\r\n2. Forge', ['Mill', 'Forge']],
    ['Name\nMill', ['Mill']],
    ['Mill, Lane 1\nForge, Lane 2', ['Mill, Lane 1', 'Forge, Lane 2']],
    [LONG, ['Café Mill @50.1,8.2']],
    [`Forge\n${LONG}`, ['Café Mill @50.1,8.2', 'Forge']],
    [`Café Mill\n${LONG}`, ['Café Mill @50.1,8.2']],
    [`Ours – ${LONG}\nForge (${SHORT})`, ['Ours @50.1,8.2', 'Forge']],
    ['Forge\nMill 50.1001, 8.2001', ['Mill @50.1001,8.2001', 'Forge']],
    [SHORT, ['maps.app.goo.gl/Abc123']],
    [`Ours\t${LONG}\nForge\t${SHORT}`, ['Ours @50.1,8.2', 'Forge']],
  ])('%j', async (text, places) => expect(await placesIn(text)).toEqual(places));

  test('a short link stays a link with a name', async () => {
    const [place, other] = (await regionIn(`Forge\n${SHORT}`)).places;
    expect([place.name, place.tags.get('website'), other]).toEqual(['Forge', SHORT, undefined]);
  });

  test('JSON is read inside a fence, and is never taken for names', async () => {
    const feature = { type: 'Feature', properties: { name: 'Mill' } };
    const json = JSON.stringify(feature, null, 1);
    expect(await placesIn(`\`\`\`json\n${json}\n\`\`\`\n`)).toEqual(['Mill']);
    expect((await reading(`// Ours\n${json}`)).ok).toBe(false);
  });

  test('prose is no list of places', async () => {
    expect((await reading('and so on '.repeat(30))).ok).toBe(false);
  });
});

test('a KMZ is its KML, and an address without a pin is kept', async () => {
  const kml = `<kml><Placemark><name>Mill</name><Point><coordinates>8.2,50.1</coordinates></Point></Placemark>
    <Placemark><name>Forge</name><address>Lane 2</address></Placemark></kml>`;
  const kmz = zipSync({ '__MACOSX/._a.kml': bytesOf('x'), 'a.kml': bytesOf(kml) });
  expect(await placesIn(kmz)).toEqual(['Mill @50.1,8.2', 'Forge']);
  expect((await reading(kmz.subarray(0, 100))).code).toBe('broken_zip');
});

describe('Google Takeout', () => {
  const saved = (coordinates, properties) => ({ geometry: { coordinates }, properties });

  test('saved places keep nothing of their owner', async () => {
    const date = '2026-01-01T10:00:00Z';
    const features = [
      saved([8.2, 50.1], {
        date,
        google_maps_url: SHORT,
        location: { name: 'Mill' },
        Comment: 'x',
      }),
      saved([8.3, 50.1], { Published: date, 'Google Maps URL': SHORT, Title: 'Barn' }),
      saved([0, 0], { date, google_maps_url: 'http://maps.google.com/?q=Forge' }),
      saved([0, 0], { date, google_maps_url: 'http://maps.google.com/?cid=1' }),
    ];
    const file = JSON.stringify({ features });
    expect(await placesIn(file)).toEqual(['Mill @50.1,8.2', 'Barn @50.1,8.3', 'Forge']);
    const { region, skipped } = unwrap(await reading(file));
    expect([...region.places[0].tags.keys()]).toEqual(['website']);
    expect(skipped).toMatchObject([
      { reason: 'no_position', count: 1, names: ['http://maps.google.com/?cid=1'] },
    ]);
  });

  test('a list has positions only in its links', async () => {
    const list = `Title,Note,URL\n,,\nForge,,${SHORT}\nPin,,"https://www.google.com/maps/search/50.1,8.2"`;
    expect(await placesIn(list)).toEqual(['Pin @50.1,8.2', 'Forge']);
  });

  test('the whole archive is refused, as it may hold a home address', async () => {
    expect((await reading(zipSync({ 'Takeout/a.json': bytesOf('{}') }))).code).toBe(
      'file_unsupported',
    );
  });
});

test('a place that is named only in some language has a name', async () => {
  const names = [
    { 'name:ar': 'طاحونة' },
    { 'name:ar': 'حداد', 'name:en': 'Forge' },
    { 'name:etymology': 'x' },
  ];
  const tagged = names.map((tags) => ({ amenity: 'cafe', ...tags }));
  const elements = tagged.map((tags, id) => ({ type: 'node', id: id + 1, ...PIN, tags }));
  const features = tagged.map((properties) => ({
    geometry: { coordinates: [8.2, 50.1] },
    properties,
  }));
  for (const file of [{ elements }, { features }])
    expect(await placesIn(JSON.stringify(file))).toEqual(['طاحونة @50.1,8.2', 'Forge @50.1,8.2']);
  expect(await placesIn('name,name:en\nMill,\n,Forge')).toEqual(['Mill', 'Forge']);
});

describe('a place without a position', () => {
  test('travels in a pack of the second version, which no other pack needs', async () => {
    for (const [text, version] of [
      [LONG, 1],
      [`${LONG}\n\nForge`, 2],
      ['Forge', 2],
    ]) {
      const region = await regionIn(text);
      const pack = unwrap(writePack(region));
      expect(pack[4]).toBe(version);
      expect(unwrap(await readPack(pack))).toEqual(region);
    }
  });

  test('moves neither the bounds nor the time zone of other places', async () => {
    const [names, pins] = [await regionIn('Forge'), await regionIn(LONG)];
    expect(names.timeZone).toBe('Asia/Tokyo');
    expect(mergeRegions([names, pins])).toMatchObject({
      bounds: pins.bounds,
      timeZone: 'Europe/Berlin',
    });
  });

  test('is searched for, and gets no route', async () => {
    const [place] = (await regionIn('Name;Address\nForge;Lane 2')).places;
    const links = Object.values(directionsTo(place, 'foot'));
    expect(links.map((link) => link.split('=').at(-1))).toEqual(
      Array(3).fill('Forge%2C%20Lane%202'),
    );
    expect(links).toContain(listingsOf(place).google);
  });
});

test('a link for photos and reviews holds the name and position, as text', () => {
  const place = { id: 'n1', name: 'Fish & Chips/2 #1?', lat: 52.5, lon: -1.25, tags: new Map() };
  const name = 'Fish%20%26%20Chips%2F2%20%231%3F';
  expect(listingsOf(place)).toEqual({
    apple: `https://maps.apple.com/?q=${name}&sll=52.500000,-1.250000&z=18`,
    google: `https://www.google.com/maps/search/${name}/@52.500000,-1.250000,18z`,
  });
});
