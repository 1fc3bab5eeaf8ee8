import { deflateSync, gzipSync, inflateSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { MAX_FILE_BYTES, MAX_PBF_BYTES, MAX_TABLE_BYTES } from '@parley/domain/files/limits.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { readPack } from '@parley/domain/region/pack/read-pack.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { sceneAlone } from '@parley/domain/kinds/place/scene-alone.ts';
import { render } from '@parley/domain/words/language.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../support/replicas.ts';
import { FILES, PBF_DATA, PBF_HEADER, pbfBlock } from './invented-files.ts';
import { read, refusalOf, TOWN } from './invented-town.ts';

const pack = readFileSync(new URL('../formats/places-1.pack', import.meta.url));
const packAround = (body) => Buffer.concat([pack.subarray(0, 5), deflateSync(body)]);

/** A few bytes changed, dropped or added. */
const damaged = (file) =>
  fc
    .array(fc.tuple(fc.nat(file.length), fc.nat(4), fc.uint8Array({ maxLength: 3 })), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, dropped, added]) =>
          Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + dropped)]),
        Buffer.from(file),
      ),
    );

test.each([
  ...Object.entries({ ...FILES, spreadsheet: TOWN, pack }).map(([format, file]) => [
    format,
    damaged(Buffer.from(file)),
  ]),
  [
    'PBF block',
    damaged(PBF_DATA).map((block) => Buffer.concat([PBF_HEADER, pbfBlock('OSMData', block)])),
  ],
  ['pack body', damaged(inflateSync(pack.subarray(5))).map(packAround)],
])('a damaged %s is refused in words, or gives places that a room can carry', async (_, files) => {
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const reading = await read(file);
      if (!reading.ok) return void expect(render(reading.message)).toMatch(/\w+ \w+/);
      const { region } = reading.value;
      const carried = unwrap(await readPack(unwrap(writePack(region))));
      expect(carried.places.map(({ id }) => id)).toEqual(region.places.map(({ id }) => id));
      placeKind.needs.facets([...carried.places.keys()], sceneAlone(carried));
    }),
    { seed: 7, numRuns: 150 },
  );
});

test('JSON of any shape is refused or read, never a crash', async () => {
  const anything = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('node', 'way', 'relation', { name: 'A', amenity: 'bar' }),
  );
  const fields = 'type id lat lon tags nodes members geometry center bounds properties'.split(' ');
  const items = fc.array(
    fc.record(Object.fromEntries(fields.map((field) => [field, anything])), { requiredKeys: [] }),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('elements', 'features'), items, async (key, list) => {
      const reading = await read(JSON.stringify({ [key]: list }));
      expect(reading.ok || reading.code === 'no_places').toBe(true);
    }),
    { seed: 7, numRuns: 150 },
  );
});

test('bombs stop at their limits', async () => {
  const zeros = Buffer.alloc(MAX_FILE_BYTES + 1);
  expect(await refusalOf(zeros)).toMatch(/more than 100 MB/);
  expect(await refusalOf(gzipSync(zeros, { level: 1 }))).toMatch(/more than 100 MB/);
  expect(await read(packAround(zeros.subarray(0, 65e6)))).toMatchObject({ code: 'pack_damaged' });
  expect(
    await read(Buffer.concat([PBF_HEADER, pbfBlock('OSMData', zeros.subarray(0, 33e6))])),
  ).toMatchObject({ code: 'file_damaged' });
  const entities =
    '<!DOCTYPE gpx [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><gpx><wpt><name>&b;</name></wpt></gpx>';
  expect(await refusalOf(entities)).toMatch(/undefined entity/);
});

test('each format is refused past its own limit', async () => {
  const padded = (start, length: number) =>
    Buffer.concat([Buffer.from(start)], length).fill(32, start.length);
  const pbf = padded(PBF_HEADER, MAX_PBF_BYTES + 1);
  expect(await refusalOf(pbf)).toMatch(/more than 40 MB/);
  expect(await refusalOf(gzipSync(pbf, { level: 1 }))).toMatch(/more than 40 MB/);
  expect(await refusalOf(padded('name,lat,lon\n', MAX_TABLE_BYTES + 1))).toMatch(/more than 16 MB/);
  expect(await refusalOf(`{"features":[${'{},'.repeat(200_001)}`)).toMatch(/200,000 entries/);
  expect(await refusalOf(padded('{"features":[{', 25e6))).toMatch(/One entry/);
  const wide = `name,lat,lon${',a'.repeat(150)}\n${`P,1,1${',1'.repeat(150)}\n`.repeat(4100)}`;
  expect(await refusalOf(wide)).toMatch(/600,000 values/);
});

test('deep nesting, endless rows and too many places are refused', async () => {
  expect(await refusalOf(`{"features":${'['.repeat(1e6)}`)).toMatch(/64 levels/);
  expect(await refusalOf(`<kml><Placemark>${'<a>'.repeat(1e6)}`)).toMatch(/64 levels/);
  expect(await refusalOf(`name,lat,lon${'\n'.repeat(1e6)}`)).toMatch(/at most 200,000 rows/);
  expect(await refusalOf(`name,lat,lon\n${','.repeat(2e6)}`)).toMatch(
    /1,000,000 characters a line/,
  );
  const rows = Array.from({ length: 100_001 }, (_, at) => `P${at},1,1`);
  expect(await refusalOf(`name,lat,lon\n${rows.join('\n')}`)).toMatch(/at most 100,000/);
});

test('a file of another sort says what it is', async () => {
  expect(await refusalOf('')).toBe('This file is empty.');
  expect(await refusalOf('PK\x03\x04')).toMatch(/zip file/);
  expect(await refusalOf('<html>Too many requests</html>')).toMatch(/none of them/);
  expect(await refusalOf('{"crs":{"properties":{"name":"EPSG:3857"}},"features":[]}')).toMatch(
    /WGS 84/,
  );
  expect(await read(Buffer.from(pack).fill(3, 4, 5))).toMatchObject({ code: 'pack_too_new' });
});
