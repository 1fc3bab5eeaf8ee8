import { expect, test } from 'vitest';
import { priceIn } from '../facts/amounts.ts';
import { readRegion } from './read-region.ts';

test('a price without a currency, among others that have one, cannot be checked', async () => {
  const table = 'Name,Price,Currency\nLuna,300,CZK\nSol,15,\n';
  const { region } = ((await readRegion(new TextEncoder().encode(table), { name: 'a.csv' })) as any)
    .value;
  const prices = region.places.map(({ name, tags }) => [name, priceIn(tags.get('price')!)]);
  expect(Object.fromEntries(prices)).toEqual({
    Luna: { least: 300, most: 300, currency: 'CZK' },
    Sol: undefined,
  });
});
