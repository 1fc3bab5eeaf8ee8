import { currenciesIn } from '../language/readers/currency.ts';
import { readingsOf, type DecimalMark } from '../language/readers/number.ts';
import { money, writeExactAmount, type Amount } from '../money/amount.ts';
import { currencyDigits } from '../money/currency.ts';
import { amountsMeantBy, decimalMarkAmong, readAmount } from '../money/read-amount.ts';
import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import type { Field } from './fields.ts';
import { doubt, instead, type Cell, type Mapped, type Row } from './importer.ts';
import { ratesIn, type Rate } from './rates.ts';
import { centsIn, unitOf, type Unit } from './units.ts';

export interface Price {
  readonly amount: Amount;
  /** Whom or what it is for, as its cell says and as its header does. */
  readonly rates: Readonly<Record<'cell' | 'header', readonly Rate[]>>;
  /** Its cell, without those words. */
  readonly bare: string;
}

type Name = 'price' | 'currency';

export const CURRENCY: Field = {
  label: say('Currency'),
  headers: 'currency, curr, ccy, währung',
  fits: (cell) => cell.length <= 4 && !/\d/.test(cell) && currenciesIn(cell) !== undefined,
  isEvident: true,
};

const partsOf = ({ text }: Cell): ReturnType<typeof ratesIn> => ratesIn(text.slice(0, 80));
const digitsIn = (text: string): string => /[\d.,]+/.exec(text)?.[0] ?? '';

/** Reads a table's prices. One in another currency is named, and never converted or relabelled. */
export function priceReader(
  table: Mapped<Name>,
  currency: string,
): (row: Row<Name>) => Result<Price | undefined> {
  const amountIn = amountReader(table, currency);
  const faultIn = currencyChecker(table, currency);

  return (row) => {
    const cell = row.cell('price');
    if (/^[-–—]?$/.test(cell.text)) return ok(undefined);
    const { rates, rest: bare } = partsOf(cell);
    const amount = amountIn(cell, bare);
    const isFree = amount.ok && amount.value === 0;
    const fault = isFree ? undefined : faultIn(row, bare);
    if (fault) return fault;
    if (!amount.ok) return amount;
    if (cell.isMerged && !isFree) return askIfShared(cell);
    return ok({
      amount: amount.value,
      rates: { cell: rates, header: ratesIn(cell.header).rates },
      bare,
    });
  };
}

function amountReader(
  { rows }: Mapped<Name>,
  currency: string,
): (cell: Cell, bare: string) => Result<Amount> {
  const all = rows.map((row) => partsOf(row.cell('price')).rest);
  const mark = decimalMarkAmong(all);
  const hasThousands = all.some((text) => /\d[.,]\d{3}[.,]\d/.test(text));

  /** `1,50` alone does not prove `1.799` to be thousands. Nobody writes 1.20 as `1.200`, though. */
  function markFor(digits: string): DecimalMark | undefined {
    const isRound = digits.endsWith('0') && currencyDigits(currency) < 3;
    const isGrouped = mark && !digits.includes(mark) && readingsOf(digits).length > 1;
    return isGrouped && !hasThousands && !isRound ? undefined : mark;
  }

  return (cell, bare) => {
    const digits = digitsIn(bare);
    const cents = /^[\d.,'\s]+$/.test(bare) ? centsIn(cell.header) : undefined;
    const amount = readAmount(cents ? `${bare} ${cents}` : bare, currency, markFor(digits));
    if (amount.ok || cents || amount.code === 'wrong_currency') return amount;
    const readings = readingsOf(digits).sort((a, b) => a - b);
    const meant = readings.length > 1 ? amountsMeantBy({ readings }, bare, currency) : undefined;
    const written = (each: Amount): string =>
      writeExactAmount(each, currency).replace('.', mark ?? '.');
    return doubt(
      amount,
      (meant?.ok ? meant.value : []).map((each) =>
        instead(cell, cell.text.replace(digits, written(each)), money(each, currency)),
      ),
    );
  };
}

/** Finds why a row's price is not known to be in this currency. */
function currencyChecker(
  { rows }: Mapped<Name>,
  currency: string,
): (row: Row<Name>, bare: string) => Refusal | undefined {
  const unitUnder = (row: Row<Name>): Unit | undefined => {
    const written = row.cell('currency').text.slice(0, 40);
    const currencies = unitOf(`in ${written}`)?.currencies ?? [];
    return written ? { written, currencies } : undefined;
  };
  const isForeign = (unit: Unit | undefined): boolean =>
    !!unit && !unit.currencies.includes(currency);
  const hasForeign = rows.map(unitUnder).some(isForeign);

  return (row, bare) => {
    const cell = row.cell('price');
    const isNamed = currenciesIn(bare) !== undefined;
    const [beside, above] = [unitUnder(row), isNamed ? undefined : unitOf(cell.header)];
    const foreign = [beside, above?.currencies.length ? above : undefined].find(isForeign);
    const values = { text: `${bare} ${(foreign ?? above)?.written}`, currency };
    const wrong = refuse('wrong_currency', say('“{text}” is not an amount in {currency}.', values));
    if (foreign) return wrong;
    if (isNamed || beside || !(above ? isForeign(above) : hasForeign)) return undefined;

    const label = say('It is in {currency}', { currency });
    if (!above) {
      const message = say('“{text}” has no currency, and other rows are not in {currency}.', {
        text: bare,
        currency,
      });
      return doubt(refuse('wrong_currency', message), [
        instead(row.cell('currency'), currency, label),
      ]);
    }
    // With a currency of its own, a cell would no longer be in its header's cents.
    if (centsIn(cell.header)) return wrong;
    const named = cell.text.replace(bare, () => `${bare} ${currency}`);
    const unsure = say('Are the prices under “{column}” in {currency}?', {
      column: cell.header,
      currency,
    });
    return doubt(refuse('wrong_currency', unsure), [
      { ...instead(cell, named, label), alike: `currency ${cell.header}` },
    ]);
  };
}

function askIfShared(cell: Cell): Refusal {
  const message = say('“{text}” is merged with the row above. Does this row cost that again?', {
    text: cell.text,
  });
  return doubt(refuse('merged_price', message), [
    instead(cell, '0', say('Included above')),
    instead(cell, cell.text, say('The same again')),
  ]);
}
