import { bookOf } from '../lookup/phrase-book.ts';
import { currencyAt } from './currency.ts';
import { numberAt } from './number.ts';
import { isAttached, type Heard, type Token } from '../tokens.ts';

export interface HeardAmount extends Heard {
  /** In whole units such as euros. `1.799` has two, the smaller first. */
  readonly readings: readonly number[];
  /** What its sign could stand for, if it has one. */
  readonly currencies?: readonly string[] | undefined;
  /** It can only be money: "€3", "3,-", "99 cents". */
  readonly isMoney: boolean;
}

/** Whom or what a price is for. */
export type Per = 'person' | 'group' | 'night' | 'day' | 'piece';

const NOTES = bookOf([
  [5, 'a fiver, fiver, fünfer'],
  [10, 'a tenner, tenner, zehner'],
  [20, 'zwanni, zwanziger'],
  [50, 'fuffi, fünfziger'],
  [100, 'hunni, hunderter'],
  [1000, 'a grand'],
]);
const CENTS = bookOf<readonly string[] | undefined>([
  [undefined, 'cent, cents, ct, ¢'],
  [['GBP'], 'pence'],
  [['CHF'], 'rappen'],
]);
const PER = bookOf<Per>([
  [
    'person',
    `pp, p/p, per person, per head, a head, a person, each, per pax, / person, / head, / pp, for me, my share,
     pro person, pro kopf, pro nase, je person, für jeden, für mich`,
  ],
  [
    'group',
    `per group, for the group, for the whole group, for all, for all of us, for everyone, between us, altogether, together,
     pro gruppe, für die gruppe, für die ganze gruppe, für alle, für uns alle, zusammen`,
  ],
  [
    'night',
    'per night, a night, / night, pro nacht, die nacht, je nacht, / nacht, pro übernachtung',
  ],
  ['day', 'per day, a day, / day, pro tag, am tag, je tag, / tag'],
  [
    'piece',
    'apiece, a piece, ea, per piece, per item, pro stück, das stück, je stück, / stück, / stk',
  ],
]);

/** "€90", "12,50 Euro", "3,-", "twenty quid", "3€50", or a bare number. */
export function amountAt(tokens: readonly Token[], at: number): HeardAmount | undefined {
  const note = NOTES.at(tokens, at);
  if (note) return { readings: [note.meaning], length: note.length, isMoney: true };
  const before = currencyAt(tokens, at);
  let next = at + (before?.length ?? 0);
  const number = numberAt(tokens, next);
  if (!number) return undefined;
  const isDashed = /[-–]$/.test(tokens[next]!.word);
  next += number.length;
  let { readings } = number;

  const isPence = tokens[next]?.word === 'p' && isAttached(tokens, next);
  const hundredths = CENTS.at(tokens, next);
  if (!before && (isPence || hundredths)) {
    const currencies = isPence ? ['GBP'] : hundredths!.meaning;
    return {
      readings: readings.map((each) => each / 100),
      currencies,
      isMoney: true,
      length: next + 1 - at,
    };
  }
  // In "x6 €0,89", the sign is the next number's.
  const isNextOnes =
    !isAttached(tokens, next) && isAttached(tokens, next + 1) && numberAt(tokens, next + 1);
  const after = before || isNextOnes ? undefined : currencyAt(tokens, next);
  next += after?.length ?? 0;
  const hasCents = after && isAttached(tokens, next) && /^\d\d$/.test(tokens[next]!.word);
  if (hasCents && readings.every(Number.isInteger)) {
    const cents = tokens[next++]!.word;
    readings = readings.map((whole) => Number(`${whole}.${cents}`));
  }
  const currencies = (before ?? after)?.currencies;
  return { readings, currencies, isMoney: isDashed || !!currencies, length: next - at };
}

/** "A head", "pp", "pro Nacht". */
export function perAt(tokens: readonly Token[], at: number): (Heard & { per: Per }) | undefined {
  const found = PER.at(tokens, at);
  return found && { per: found.meaning, length: found.length };
}
