import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LARGEST_AMOUNT, split, writeAmount } from './amount.ts';
import { readAmount } from './read-amount.ts';

test.each([
  ['12,50 €', 'EUR', 1250],
  ['EUR 1 200', 'EUR', 120_000],
  ['1.000.000', 'EUR', 100_000_000],
  ['99 ct', 'EUR', 99],
  ['3€50', 'EUR', 350],
  ['250 Kč', 'CZK', 25_000],
  ['.50', 'EUR', 50],
  ['1.234,56', 'EUR', 123_456],
  ['19.99', 'EUR', 1999],
  ['400 Euro', 'EUR', 40_000],
  ['15,-', 'EUR', 1500],
  ['Free', 'EUR', 0],
  ['US$ 5', 'USD', 500],
  ['¥1,250', 'JPY', 1250],
  ['1250.00', 'JPY', 1250],
  ['0.125', 'KWD', 125],
  ['1,250.500', 'KWD', 1_250_500],
  ['120 zł', 'PLN', 12_000],
])('%s in %s is %i minor units', (text, currency, amount) => {
  expect(readAmount(text, currency)).toEqual({ ok: true, value: amount });
});

test.each([
  ['$20', 'EUR', 'wrong_currency'],
  ['2k', 'EUR', 'bad_amount'],
  ['10%', 'EUR', 'bad_amount'],
  ['250 Kč', 'EUR', 'wrong_currency'],
  ['100.104', 'EUR', 'ambiguous_amount'],
  ['1.799€', 'EUR', 'ambiguous_amount'],
  ['EUR 1,200', 'EUR', 'ambiguous_amount'],
  ['12.5', 'JPY', 'bad_amount'],
  ['0.125', 'EUR', 'bad_amount'],
  ['1.250', 'KWD', 'ambiguous_amount'],
  ['-3', 'EUR', 'bad_amount'],
  ['1e3', 'EUR', 'bad_amount'],
  ['10-20', 'EUR', 'bad_amount'],
  ['999999999999', 'EUR', 'bad_amount'],
])('%s in %s is refused as %s', (text, currency, code) => {
  expect(readAmount(text, currency)).toMatchObject({ code });
});

test('a split loses nothing, and is less than a unit off for everyone', () => {
  const amounts = fc.nat(1_000_000);
  fc.assert(
    fc.property(amounts, fc.array(amounts, { minLength: 1 }), (amount, weights) => {
      const parts = split(amount, weights);
      const whole = weights.reduce((a, b) => a + b);
      expect(parts.reduce((a, b) => a + b)).toBe(amount);
      for (const [at, part] of parts.entries()) {
        const exact = whole ? (amount * weights[at]) / whole : amount / weights.length;
        expect(Math.abs(part - exact)).toBeLessThan(1);
      }
    }),
    { seed: 1 },
  );
});

test('what is written is read back', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: LARGEST_AMOUNT }),
      fc.constantFrom('EUR', 'JPY', 'KWD'),
      (amount, currency) =>
        readAmount(writeAmount(amount, currency), currency, '.').value === amount,
    ),
    { seed: 1 },
  );
});
