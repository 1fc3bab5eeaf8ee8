import { expect, test } from 'vitest';
import { findingsInList } from './list.ts';

test.each([
  ['Price (Dirham)', '15 Dirham'],
  ['Price (Kč)', '15 Kč'],
  ['Price (Euro)', '15 EUR'],
  ['Price (cents)', '15 cents'],
  ['Price (pp)', '15'],
])('a price under %j is kept as %j', (header, price) => {
  const properties = new Map([
    ['name', 'Luna'],
    [header, '15'],
  ]);
  const { places } = findingsInList([{ position: undefined, properties }], { types: [] } as any);
  expect(places[0].tags.get('price')).toBe(price);
});
