import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readJson, readJsonLists } from './json.ts';
import { readText } from './text.ts';
import { readXml } from './xml.ts';

const cut = (text: string, length: number) => text.match(new RegExp(`.{1,${length}}`, 'gs'))!;

it('reads JSON as JSON.parse does, wherever it is cut', () => {
  const tricky = fc.constantFrom('"', '\\', '\\"', '],[', '"items":[', { items: [1, [2]] });
  const list = fc.array(fc.oneof(fc.jsonValue({ maxDepth: 2 }), tricky));
  const lengths = fc.integer({ min: 1, max: 300 });
  fc.assert(
    fc.property(list, list, lengths, fc.nat(2), (items, other, length, indent) => {
      const text = JSON.stringify({ before: other, items, after: { items: other } }, null, indent);
      const taken: unknown[] = [];
      const takers = new Map([['items', (item: unknown) => void taken.push(item)]]);
      const rest: any = readJsonLists(cut(text, length), takers);
      expect(rest.value.items).toEqual([]);
      expect({ ...rest.value, items: taken }).toEqual(JSON.parse(text));
    }),
    { seed: 3, numRuns: 300 },
  );
});

it('refuses JSON that is cut short anywhere, or closed wrongly', () => {
  const text = '{"items":[{"a":1},{"b":[2]}]}';
  const takers = new Map([['items', () => undefined]]);
  for (let end = 1; end < text.length; end++)
    expect(readJsonLists(cut(text.slice(0, end), 4), takers).ok).toBe(false);
  expect(readJsonLists(['{"items":[1}}'], takers).ok).toBe(false);
  expect(JSON.stringify(readJson('{"name":"Café" "lat":1}'))).toContain('Café');
});

it('keeps a letter whole across pieces, and finds a code page that shows late', async () => {
  const text = `a${'ж€'.repeat(40_000)}`;
  expect(await readText(Buffer.from(text))).toMatchObject({ value: text });
  const late = `${'a'.repeat(70_000)}é`;
  expect(await readText(Buffer.from(late, 'latin1'))).toMatchObject({ value: late });
});

it('passes over the points of a track, and reads on', () => {
  const gpx =
    '<gpx><trk><trkseg><trkpt><name>x</name></trkpt></trkseg><name>Walk</name></trk></gpx>';
  const tracks: unknown[] = [];
  readXml(cut(gpx, 5), ['trk'], (track) => void tracks.push(track));
  expect(tracks).toMatchObject([{ children: [{ name: 'name', text: 'Walk' }] }]);
});
