import type { Amount } from './amount.ts';
import { currencyDigits } from './currency.ts';

/** Currencies of which it takes about 10, 100, 1,000 or 10,000 to buy what a euro does. */
const SMALL_UNITS = [
  'BRL CNY CZK DKK EGP HKD MAD MXN NOK PLN RON SEK THB TRY TWD UAH ZAR',
  'ALL BDT DZD HUF INR ISK JPY KES LKR MKD NPR PHP PKR RSD RUB',
  'AMD ARS CLP CRC IQD KRW KZT NGN RWF TZS XAF XOF',
  'COP GNF IDR IRR KHR LAK LBP MNT PYG UGX UZS VND',
];

/** About what €50 is, to the nearest power of ten. The fold goes by it, so it must not change. */
export function modestAmountIn(currency: string): Amount {
  const power = SMALL_UNITS.findIndex((codes) => codes.includes(currency)) + 1;
  return 50 * 10 ** (power + currencyDigits(currency));
}
