import { perAt, type Per } from '../language/readers/amount.ts';
import { bookOf } from '../language/lookup/phrase-book.ts';
import { currenciesIn } from '../language/readers/currency.ts';
import { readingsOf } from '../language/readers/number.ts';
import { tokensOf } from '../language/tokens.ts';
import { money, writeExactAmount, type Amount } from '../money/amount.ts';
import { amountsMeantBy, decimalMarkAmong, readAmount } from '../money/read-amount.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import type { Field } from './fields.ts';
import { doubt, instead, type Cell, type Mapped, type Row } from './importer.ts';

export interface Price {
  readonly amount: Amount;
  /** Whom or what it is for, as its cell says and then as its header does. */
  readonly per: readonly Per[];
}

export const CURRENCY: Field = {
  label: say('Currency'),
  headers: 'currency, curr, ccy, währung',
  fits: (cell) => cell.length <= 4 && !/\d/.test(cell) && currenciesIn(cell) !== undefined,
  isEvident: true,
};

/** As price lists shorten them. */
const SHORT = bookOf<readonly Per[]>([
  [['person', 'night'], 'pppn, ppn, pp/pn, pp pn'],
  [['night'], 'pn, p/n, nightly'],
]);
/** A short word in brackets is taken for a currency, even one that Parley does not know. */
const UNIT = /[([]\s*(?!(?:net|est|ca|avg|vat|max|min)\b)(\p{L}{1,3})\.?\s*[)\]]/iu;

/** Whom or what a text says that a price is for, and the rest of it. */
export function persIn(text: string): { per: Per[]; rest: string } {
  const tokens = tokensOf(text);
  const per: Per[] = [];
  let [rest, from] = ['', 0];
  for (let at = 0; at < tokens.length; at++) {
    const [short, long] = [SHORT.at(tokens, at), perAt(tokens, at)];
    const length = (short ?? long)?.length;
    if (!length) continue;
    per.push(...(short?.meaning ?? [long!.per]));
    rest += text.slice(from, tokens[at]!.start);
    at += length - 1;
    from = tokens[at]!.end;
  }
  return { per, rest: (rest + text.slice(from)).replace(/\(\s*\)/, '').trim() };
}

/** Reads a table's prices. One in another currency is named, and never converted or relabelled. */
export function priceReader(
  { rows }: Mapped<'price' | 'currency'>,
  currency: string,
): (row: Row<'price' | 'currency'>) => Result<Price | undefined> {
  const partsOf = ({ text }: Cell): ReturnType<typeof persIn> => persIn(text.slice(0, 80));
  const mark = decimalMarkAmong(rows.map((row) => partsOf(row.cell('price')).rest));

  return (row) => {
    const cell = row.cell('price');
    if (/^[-–—]?$/.test(cell.text)) return ok(undefined);
    const [{ per, rest }, header] = [partsOf(cell), persIn(cell.header)];
    const unit = row.cell('currency').text || (currenciesIn(rest) ? '' : unitIn(header.rest));
    if (unit && !(currenciesIn(unit) ?? [unit.toUpperCase()]).includes(currency))
      return refuse(
        'wrong_currency',
        say('“{text}” is not an amount in {currency}.', { text: `${rest} ${unit}`, currency }),
      );
    const amount = readAmount(rest, currency, mark);
    if (amount.ok) return ok({ amount: amount.value, per: [...per, ...header.per] });

    const digits = /[\d.,]+/.exec(rest)?.[0] ?? '';
    const readings =
      amount.code === 'wrong_currency' ? [] : readingsOf(digits).sort((a, b) => a - b);
    const meant = readings.length > 1 ? amountsMeantBy({ readings }, rest, currency) : undefined;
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

/** The currency that a header names, as it is written: the “Kč” of “Price (Kč)”. */
export function unitIn(header: string): string {
  const sign = /\p{L}*\p{Sc}/u.exec(header)?.[0];
  const word = tokensOf(header).find(({ typed }) => currenciesIn(typed))?.typed;
  return sign ?? word ?? UNIT.exec(header)?.[1] ?? '';
}
