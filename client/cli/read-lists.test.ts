import { expect, test } from 'vitest';
import { render } from '@parley/domain/words/language.ts';
import { readList } from './read-lists.ts';
import { readPlaces } from './read-places.ts';

const file = (text) => ({ name: 'list.csv', bytes: new TextEncoder().encode(text) });
const read = (text, flags): any => readList(file(text), { zone: 'UTC', ...flags });

test('a trip’s table is read in its currency, on its days', async () => {
  const flags = { trip: true, currency: 'czk', day: ['2031-05-17'] };
  const { value } = await read('Name,Type,Price (Kč),Day\nZoo,tour,250 pp,Sat', flags);
  expect(value.json).toMatchObject({
    kind: 'trip',
    currency: 'CZK',
    rows: [{ price: 25_000, per: 'person', start: '2031-05-17' }],
    problems: [],
  });
});

test('a bad row is named with its readings, beside the rest', async () => {
  const { value } = await read('Item;Price\nTea;2\nSofa;1.799', { cart: true });
  expect(value.json.rows).toMatchObject([{ name: 'Tea', price: 200 }]);
  expect(value.json.problems).toMatchObject([{ row: 3, readings: ['€1.80', '€1,799.00'] }]);
  expect(render(value.trouble.message)).toMatch(/^Row 3: /);
});

test('an unread column of ticks refuses the table until --column says what it is', async () => {
  const text = 'Name,Forklift\nIda,yes';
  expect(render((await read(text, { crew: 'volunteers' })).message)).toMatch(
    /“Forklift”.*--column/s,
  );
  const { value } = await read(text, { crew: 'volunteers', column: ['Forklift=skills'] });
  expect(value.json.rows).toMatchObject([{ skills: ['Forklift'] }]);
});

test('--column names the columns of places too', async () => {
  const flags = { column: ['1=name', '2=lat', '3=lon'] };
  const read = await readPlaces(file('Inn\t50.1\t14.4\nPub\t50.2\t14.5'), flags);
  expect(read).toMatchObject({ value: { json: { total: 2 } } });
});

test.each([
  ['Total,,', 2],
  ['Total,20.3,28.9', 2],
  ['Total,10.3,14.6', 3],
])('under a list of places, the row %s leaves %i', async (row, total) => {
  const read = await readPlaces(file(`Name,Lat,Lon\nInn,10.1,14.4\nPub,10.2,14.5\n${row}`), {});
  expect(read).toMatchObject({ value: { json: { total, skipped: [] } } });
});

test.each([
  { cart: true, trip: true },
  { cart: true, currency: 'coins' },
  { cart: true, column: ['Nope=name'] },
  { cart: true, sheet: 'Nope' },
  { crew: 'pets' },
])('%j is a wrong option', async (flags) =>
  expect((await read('Name\nTea', flags)).code).toBe('usage'),
);
