import { amountAt, type HeardAmount } from '../language/readers/amount.ts';
import { decimalMarkOf, readingsOf, type DecimalMark } from '../language/readers/number.ts';
import { wholly, withAsciiDigits } from '../language/tokens.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { LARGEST_AMOUNT, type Amount } from './amount.ts';
import { currencyDigits } from './currency.ts';

const FREE = /^(free|gratis|kostenlos|frei|umsonst)$/i;
const DIGITS = /[\d.,]*\d(?:[\d.,'’\s]*\d)?(?:e[-+]\d+)?/i;

/**
 * Reads a cell or a field: `12,50 €`, `EUR 1200` or `free`. It never rounds, converts or guesses,
 * so `1.799` needs the decimal mark that the rest of its column proves.
 */
export function readAmount(text: string, currency: string, mark?: DecimalMark): Result<Amount> {
  const written = withAsciiDigits(text).trim();
  if (FREE.test(written)) return ok(0);
  const values = { text: text.slice(0, 40) };
  const digits = DIGITS.exec(written)?.[0] ?? '';
  const readings = readingsOf(digits, mark).sort((a, b) => a - b);
  // Unlike a sentence, a cell may group its digits with spaces.
  const rest = written.replace(digits, '1');
  if (readings.length > 0 && /^\D*-\D*1/.test(rest))
    return refuse('bad_amount', say('“{text}” is less than nothing.', values));
  const heard = readings.length > 0 ? wholly(rest, amountAt) : undefined;
  if (!heard) return refuse('bad_amount', say('“{text}” is not an amount of money.', values));
  const [one] = heard.readings as [number];
  const inUnits = (reading: number): number => (one < 1 ? reading / 100 : reading - 1 + one);
  return inMinorUnits(
    { ...heard, readings: one === 1 ? readings : readings.map(inUnits) },
    text,
    currency,
  );
}

/** The one amount that was heard in some words, or why there is not exactly one. */
export function inMinorUnits(
  { readings, currencies }: Pick<HeardAmount, 'readings' | 'currencies'>,
  text: string,
  currency: string,
): Result<Amount> {
  const values = { text: text.slice(0, 40), currency };
  if (currencies?.includes(currency) === false)
    return refuse('wrong_currency', say('“{text}” is not an amount in {currency}.', values));
  const digits = currencyDigits(currency);
  // Where a currency has no decimals at all, a mark can only group thousands.
  const [reading, another] = digits === 0 ? readings.slice(-1) : readings;
  if (another !== undefined) {
    const [small, large] = [reading!.toFixed(digits === 3 ? 4 : digits), `${another}`];
    return refuse(
      'ambiguous_amount',
      say('“{text}” could have decimals or thousands. Write {small} or {large}.', {
        ...values,
        small,
        large,
      }),
    );
  }
  const amount = Math.round(reading! * 10 ** digits);
  if (amount > LARGEST_AMOUNT) return refuse('bad_amount', say('“{text}” is too large.', values));
  if (Math.abs(amount - reading! * 10 ** digits) > 1e-4)
    return refuse('bad_amount', say('“{text}” has more decimals than {currency} has.', values));
  return ok(amount);
}

/** Each amount that its writer may have meant, to choose from. `1.799` is 1.80 or 1799. */
export function amountsMeantBy(
  heard: Pick<HeardAmount, 'readings' | 'currencies'>,
  text: string,
  currency: string,
): Result<Amount[]> {
  const amount = inMinorUnits(heard, text, currency);
  if (amount.ok) return ok([amount.value]);
  const unit = 10 ** currencyDigits(currency);
  return amount.code === 'ambiguous_amount'
    ? ok(heard.readings.map((each) => Math.round(each * unit)))
    : amount;
}

/** The decimal mark that a column's amounts prove, as `12,50 zł` does and `1,250` does not. */
export function decimalMarkAmong(texts: readonly string[]): DecimalMark | undefined {
  return decimalMarkOf(texts.flatMap((text) => DIGITS.exec(withAsciiDigits(text))?.[0] ?? []));
}

/** An exchange rate. Three decimals are common in one, so `1.075` is never read as thousands. */
export function readRate(text: string): number | undefined {
  const rate = Math.min(...readingsOf(withAsciiDigits(text).trim()));
  return rate > 0 && rate < Infinity ? rate : undefined;
}
