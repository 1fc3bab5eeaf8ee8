// What a column holds, to judge by its values.
import { amountAt } from '../language/readers/amount.ts';
import { currenciesIn } from '../language/readers/currency.ts';
import { readingsOf } from '../language/readers/number.ts';
import { tokensOf } from '../language/tokens.ts';
import { readYesNo } from '../language/readers/yes-no.ts';
import { mentions } from './fields.ts';
import { isWhen, namesDay } from './stretches.ts';

export type Look = 'times' | 'ticks' | 'money';

interface Sample {
  readonly header: string;
  readonly values: readonly string[];
}

const headsMoney = mentions('prices?|costs?|fees?|fares?|deposit|\\w*preis|\\w*kosten|gebuhr');
const headsTimes = mentions(
  'when|times?|dates?|days?|shifts?|slots?|(un)?availab\\w+|wann|zeit(en)?|datum|tage?|schicht(en)?',
);

/** What it would be a mistake to pass over in silence. */
export function lookOf(column: Sample): Look | undefined {
  const { header, values } = column;
  if (values.length === 0) return undefined;
  if (mostFit(column, isMoney)) return 'money';
  if (mostFit(column, isTick)) return 'ticks';
  return mostFit(column, isWhen) || headsTimes(header) || namesDay(header) ? 'times' : undefined;
}

/** At least half of them, so that a few odd cells hide no column. */
export function mostFit(
  { header, values }: Sample,
  fits: (cell: string, header: string) => boolean,
): boolean {
  return (
    values.length > 0 && values.filter((cell) => fits(cell, header)).length * 2 >= values.length
  );
}

export function isTick(cell: string): boolean {
  return !/^[-–—?]$/.test(cell) && readYesNo(cell).length > 0;
}

export function isMoney(cell: string, header: string): boolean {
  const tokens = tokensOf(cell);
  const amount = amountAt(tokens, 0);
  if (!amount || tokens.length > amount.length + 4) return false;
  const hasCents = /^[\d.,']+[.,]\d\d$/.test(cell);
  return amount.isMoney || hasCents || headsMoney(header) || currenciesIn(header) !== undefined;
}

export function isNumber(cell: string): boolean {
  return readingsOf(cell).length > 0;
}

export function isCount(cell: string): boolean {
  return /^\d{1,3}$/.test(cell);
}

export function isLink(cell: string): boolean {
  return /^(https?:\/\/|www\.)\S+$/i.test(cell);
}

export function isWords(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/@|:\/\//.test(cell);
}
