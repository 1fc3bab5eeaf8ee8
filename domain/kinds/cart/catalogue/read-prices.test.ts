import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { imported, previewed } from '../../../../tests/support/tables.ts';
import { catalogueImporter } from './read-catalogue.ts';
import { openTable } from '../../../tables/source.ts';

function prices(table, currency = 'EUR', answers?) {
  const read = imported(table, catalogueImporter(currency), answers);
  return read.ok ? read.value.map(({ price }) => price) : read.code;
}
/** The prices under each answer to the first question. */
function answered(table) {
  const [{ line, readings }] = previewed(table, catalogueImporter('EUR')).badRows;
  return readings.map(({ cells }) => prices(table, 'EUR', { mended: { [line.number]: cells } }));
}

test.each([
  ['Price (Dirham)', 'AED'],
  ['Price in dirhams', 'MAD'],
  ['Price in złotych', 'PLN'],
  ['price_aed', 'AED'],
  ['zar price', 'ZAR'],
  ['Price (try)', 'TRY'],
  ['Price [Quetzales]', 'GTQ'],
  ['Price naira', 'NGN'],
  ['Price each (Kč)', 'CZK'],
])('%j is in %s, and never in euros', (header, currency) => {
  expect(prices(`name,${header}\nTea,120`)).toBe('wrong_currency');
  expect(prices(`name,${header}\nTea,120`, currency)).toEqual([12_000]);
});

test.each([
  'Cost each',
  'Price each',
  'Price per bottle',
  'Unit price',
  'Price (approx)',
  'Price (incl. VAT)',
  'Price (new)',
  'Price in store',
  'Price in euros',
  'Preis in €',
  'Real price',
  'Top price',
])('%j needs no question', (header) => expect(prices(`name,${header}\nTea,3`)).toEqual([300]));

test.each(['Price (cents)', 'Preis in Cent', 'price_cents', 'Price (euro cents)', 'Preis (ct)'])(
  '%j is in hundredths',
  (header) => expect(prices(`name,${header}\nTea,450\nJam,€2`)).toEqual([450, 200]),
);

test.each([
  'Price (pence)\nTea,450',
  'Price (US cents in USD)\nTea,450',
  'Price in thousands\nTea,4',
  'Price (рублей)\nTea,450',
  'Price (USD),Currency\nTea,4,EUR',
])('%j is not taken for euros', (text) => expect(prices(`name,${text}`)).toBe('wrong_currency'));

test('a unit that is not known is asked about', () => {
  expect(answered('name,Price in Lisbon\nTea,3')).toEqual([[300]]);
});

test('a blank currency is asked about only if another row has a foreign one', () => {
  const table = (first) => `name,price,currency\nTea,450,${first}\nRice,900,`;
  expect(prices(table('EUR'))).toEqual([45_000, 90_000]);
  const { rows, badRows } = previewed(table('JPY'), catalogueImporter('EUR'));
  expect(rows).toEqual([]);
  expect(badRows[1].readings[0].cells).toEqual(['Rice', '900', 'EUR']);
});

test('cents elsewhere in a column do not turn three decimals into thousands', () => {
  for (const cells of ['1,50\nPetrol;1.799', '1.50\nPetrol;1,799'])
    expect(answered(`name;price\nTea;${cells}`)).toEqual([
      [150, 180],
      [150, 179_900],
    ]);
  expect(prices('name;price\nTea;1,50\nSofa;1.200')).toEqual([150, 120_000]);
  expect(prices('name;price\nBed;1.000,50\nSofa;1.799')).toEqual([100_050, 179_900]);
});

test('a price that is merged over two rows is not charged twice unasked', async () => {
  const rows = [['name', 'price'], ['Tent', 80], ['Pegs']];
  const merges = [{ startRow: 1, endRow: 2, startCol: 1, endCol: 1 }];
  const { value }: any = await openTable(
    await writeXlsx({ sheets: [{ name: 'A', rows, merges }] }),
  );
  expect(answered(value)).toEqual([
    [8000, 0],
    [8000, 8000],
  ]);
  expect(prices(value, 'EUR', { mended: { 3: ['Poles', ''] } })).toBe('merged_price');
});

test('a product called Total is read, or else is shown and can be brought back', () => {
  expect(prices('name,price\nTotal,3\nMilk,1')).toEqual([300, 100]);
  expect(prices('name,price,shop\nMilk,1,ALDI\nSum,3,ALDI')).toEqual([100, 300]);
  const table = 'name,price\nMilk,1\nMilk,1\nTotal,3';
  const { passedOver } = previewed(table, catalogueImporter('EUR'));
  expect(passedOver.map(({ number }) => number)).toEqual([3, 4]);
  expect(prices(table, 'EUR', { kept: [4] })).toEqual([100, 300]);
});
