import { expect, test } from 'vitest';
import { imported } from '../../../../tests/support/tables.ts';
import { render } from '../../../words/language.ts';
import { catalogueAsCsv } from '../exports.ts';
import { MOST_PRODUCTS } from './product.ts';
import { catalogueImporter } from './read-catalogue.ts';
import { searchIn } from './search.ts';

const read = (text, currency = 'EUR'): any => imported(text, catalogueImporter(currency));

const CLEAN = `name,price,category,tags,shop,link
Oat milk,1.79,Milk,"vegan, gluten",Grocer,https://www.grocer.example/oat
Sofa,1200.00,Furniture,,Depot,
Milk chocolate,,Snacks,vegetarian,,`;

test('a file as a German spreadsheet saves it reads like a clean one', () => {
  const saved = `\uFEFFEinkauf;;;;;\r\n\r\nArtikel;Preis (€);Kategorie;Merkmale;Laden;Link\r
Oat milk ;1,79 €;Milk;"vegan; gluten";Grocer;www.grocer.example/oat\r
Sofa;1.200,00 €;Furniture;;Depot;\r\n;;;;;\r\nMilk chocolate;;Snacks;vegetarian;;\r\nSumme;1.201,79 €;;;;`;
  expect(read(saved)).toEqual(read(CLEAN));
  expect(read(CLEAN).value.map(({ price }) => price)).toEqual([179, 120_000, undefined]);
});

test('so does one from a chat, or with a price in scientific notation', () => {
  expect(read(['```csv', CLEAN, '```'].join('\n'))).toEqual(read(CLEAN));
  expect(read(CLEAN.replace('1200.00', '1.20E+03'))).toEqual(read(CLEAN));
});

test('a column for a diet gives tags', () => {
  const { value } = read('Product,Vegan,Gluten-free\nTofu,yes,x\nBread,TRUE,no\nHam,,');
  expect(value.map(({ tags }) => tags)).toEqual([['Vegan', 'Gluten-free'], ['Vegan'], []]);
});

test.each(['EUR', 'JPY', 'KWD'])(
  'what is exported in %s reads back, formulas as text',
  (currency) => {
    const products = read('name,tags\n=SUM(A1),"a, b"\n"Say ""hi""",', currency).value.map(
      (product) => ({ ...product, price: 1250 }),
    );
    const csv = catalogueAsCsv(products, currency);
    expect(csv).toContain("'=SUM(A1)");
    expect(read(csv, currency).value).toEqual(products);
  },
);

test.each([
  ['price\n1', /No column is read as “Name”/],
  ['name,price', /no rows/],
  ['name,price\n,1', /Row 2: It has no name/],
  ['name,price\nTea,cheap', /Row 2: “cheap” is not an amount/],
  ['name,price\nTea,2 pp', /Row 2: In a cart, a price is for one/],
  ['name,price\nTea,-1', /Row 2: .* less than nothing/],
  ['name,price\nTea,$1', /Row 2: .* not an amount in EUR/],
  ['name,link\nTea,javascript:alert(1)', /Row 2: A link starts with https/],
  ['name,price\nTea,1\ntea,2', /Row 3: “tea” is in row 2 too/],
  [`name\n${'a'.repeat(101)}`, /Row 2: A name has at most 100/],
  [`name\n${'Tea\n'.repeat(MOST_PRODUCTS + 1)}`, /at most 2,000 rows/],
])('refusal %#', (text, message) => expect(render(read(text).message)).toMatch(message));

test('an empty table and an overlong one have their own codes', () => {
  expect(read('name,price').code).toBe('no_rows');
  expect(read(`name\n${'Tea\n'.repeat(MOST_PRODUCTS + 1)}`).code).toBe('too_many_rows');
});

test('the rest of a column settles what a mark means', () => {
  const { value } = read('name;price\nA;1.250\nB;12.5\nC;', 'KWD');
  expect(value.map(({ price }) => price)).toEqual([1250, 12_500, undefined]);
  expect(read('name;price\nA;1.250').code).toBe('ambiguous_amount');
});

test('importing again keeps what the new table has no column for', () => {
  const known = read(CLEAN).value;
  const again = imported('name,shop,price\nOat milk,Grocer,2', catalogueImporter('EUR', known));
  expect(again.value).toEqual([{ ...known[0], price: 200 }]);
});

test('it is searched by word, category and tag', () => {
  const found = (search) => searchIn(read(CLEAN).value, search).map(({ name }) => name);
  expect(found({ query: 'MILKS' })).toEqual(['Oat milk', 'Milk chocolate']);
  expect(found({ query: 'milk groc' })).toEqual(['Oat milk']);
  expect(found({ category: 'snacks' })).toEqual(['Milk chocolate']);
  expect(found({ tag: 'vegetarian' })).toEqual(['Oat milk', 'Milk chocolate']);
  expect(found({ query: 'sofa', tag: 'vegan' })).toEqual([]);
});
