import { readFileSync } from 'node:fs';
import { BUNDLED_PACK } from '@parley/domain/region/pack/bundled.ts';
import { readPack } from '@parley/domain/region/pack/read-pack.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { digestOfBytes } from '@parley/domain/records/digest.ts';
import { BUNDLED_PACKS } from '@parley/fixtures/packs.ts';
import { expect, test } from 'vitest';
import { unwrap } from '../support/replicas.ts';

const corner = { lat: -33.9, lon: 18.4 };
const INVENTED = {
  source: { name: 'An invented town', credit: 'Invented', date: '2026-06', fetched: true },
  bounds: { south: -34, west: 18, north: -33, east: 19 },
  timeZone: 'Africa/Johannesburg',
  country: 'ZA',
  columns: ['__proto__'],
  places: [
    {
      id: 'n1',
      name: 'Café Öl',
      lat: -33.9123456,
      lon: 18.4123456,
      tags: new Map([
        ['amenity', 'cafe'],
        ['__proto__', 'yes'],
      ]),
    },
    { id: 'w2', name: 'مقهى', ...corner, tags: new Map([['amenity', 'cafe']]) },
  ],
  landmarks: [{ ...corner, name: 'Station', type: 'station', otherNames: ['Stasie'] }],
  network: {
    points: [corner, { lat: -33.91, lon: 18.41 }],
    streets: [{ tags: new Map([['highway', 'steps']]), path: [1, 0] }],
  },
  shapes: [{ type: 'river', outlines: [[corner, { lat: -33.8, lon: 18.3 }]] }],
  transit: Uint8Array.of(1, 2, 3),
};

test('a stored pack of format 1 still opens, and the same region still packs to it', async () => {
  const stored = new Uint8Array(readFileSync(new URL('places-1.pack', import.meta.url)));
  expect(unwrap(await readPack(stored))).toEqual(INVENTED);
  expect(unwrap(writePack(INVENTED))).toEqual(stored);
});

test('the bundled pack is the one that rooms name, and holds no contact details', async () => {
  const bytes = readFileSync(BUNDLED_PACKS.get(BUNDLED_PACK)!);
  expect(digestOfBytes(bytes)).toBe(BUNDLED_PACK);
  const { places, source, shapes, network } = unwrap(await readPack(bytes));
  expect(places).toHaveLength(428);
  expect(source).toMatchObject({
    credit: expect.stringContaining('OpenStreetMap'),
    date: '2019-04-21',
  });
  expect(new Set(shapes.map(({ type }) => type))).toEqual(
    new Set(['water', 'park', 'river', 'railway']),
  );
  const tags = [...places, ...network.streets].flatMap((each) =>
    [...each.tags].map((tag) => tag.join('=')),
  );
  expect(
    tags.filter((tag) => /^(contact:)?(phone|e-?mail|fax|operator|owner)|\w@\w|\+358/.test(tag)),
  ).toEqual([]);
});
