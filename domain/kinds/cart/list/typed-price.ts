import { amountAt, perAt, type HeardAmount } from '../../../language/readers/amount.ts';
import { bookOf } from '../../../language/lookup/phrase-book.ts';
import { numberAt } from '../../../language/readers/number.ts';
import { isAttached, tokensOf, type Token } from '../../../language/tokens.ts';
import type { Amount } from '../../../money/amount.ts';
import { currencyDigits } from '../../../money/currency.ts';
import { amountsMeantBy } from '../../../money/read-amount.ts';
import { ok, type Result } from '../../../result.ts';

/** One way to part a typed line into its price and its other words. */
export interface Pricing {
  readonly words: string;
  readonly price?: Amount;
  /** Where the line says so. */
  readonly isFor?: 'one' | 'all' | undefined;
}

const BEFORE_A_PRICE = bookOf([
  ['one', '@, à, je, each, zu je, für je, jeweils'],
  ['all', 'for, für, =, total, zusammen, insgesamt'],
  [undefined, '-, –, :, at, zu, ~, about, ca, .'],
]);
const IN_ALL = bookOf([
  [
    true,
    'total, in total, in all, the lot, for all, for both, altogether, zusammen, insgesamt, gesamt',
  ],
]);
/** On a shopping list, these currencies are weights, lengths and spoons. */
const ALSO_MEASURES = /^(?:pounds?|pfund|ft|tl|cup)$/;
const BOTTLE_LITRES = [0.2, 0.25, 0.33, 0.5, 0.7, 0.75, 1.25, 1.5];
const DRINK =
  /cola|coke|pepsi|fanta|sprite|limo|lemonade|soda|water|wasser|sprudel|schorle|juice|saft|beer|bier|pils|radler|wine|wein|sekt|prosecco|mate\b|[vw]odka|\bgin\b|\brum\b|whisk/i;

const RANGE =
  /(?<![\d.,])(?<low>\d+(?:[.,]\d+)?)(?: ?\p{Sc})?(?<dash> ?[-–] ?| to | bis )(?:\p{Sc} ?)?(?<high>\d+(?:[.,]\d+)?)/u;

/** With more than one, the line does not say which number is a price, or how large. */
export function pricingsOf(line: string, currency: string): Result<Pricing[]> {
  const asWritten = pricingsOfOne(line, currency);
  const ends = endsOfRange(line, currency);
  if (!asWritten.ok || ends.length === 0) return asWritten;
  // In “eggs 6 - 7.50”, the dash may only set the price apart.
  const isSetApart = / [-–] /.test(RANGE.exec(line)!.groups!.dash!);
  return ok([{ words: line }, ...ends, ...(isSetApart ? asWritten.value.slice(-1) : [])]);
}

/** “Gift 20-30€” at either price. None if the range is no price, as in “2-3 onions 0.99”. */
function endsOfRange(line: string, currency: string): Pricing[] {
  const { 0: range = '', groups } = RANGE.exec(line) ?? {};
  const [low, high] = [groups?.low, groups?.high].map((end) => Number(end?.replace(',', '.')));
  if (!groups || low! >= high!) return [];
  const sign = /\p{Sc}/u.exec(range)?.[0] ?? '';
  const ends = [groups.low!, groups.high!].flatMap((end) => {
    const isSigned = /\p{Sc}/u.test(line.replace(range, ''));
    const read = pricingsOfOne(
      line.replace(range, () => (isSigned ? end : end + sign)),
      currency,
    );
    return read.ok ? read.value.slice(-1) : [];
  });
  return ends[0]?.price === ends[1]?.price ? [] : ends.filter(({ price }) => price !== undefined);
}

function pricingsOfOne(line: string, currency: string): Result<Pricing[]> {
  const tokens = tokensOf(line);
  const unpriced = { words: line };
  const found = lastPriceIn(tokens, currency);
  if (!found) return ok([unpriced]);
  const { at, amount } = found;
  const end = at + amount.length;
  const before = [2, 1]
    .map((back) => BEFORE_A_PRICE.at(tokens.slice(0, at), at - back))
    .find((each, nth) => each?.length === 2 - nth);
  const [per, inAll] = [perAt(tokens, end), IN_ALL.at(tokens, end)];
  const [first, last] = [at - (before?.length ?? 0), end + ((inAll ?? per)?.length ?? 0) - 1];
  const words = `${line.slice(0, tokens[first]!.start)} ${line.slice(tokens[last]!.end)}`
    .replace(/\( *\)/, '')
    .replace(/ +/g, ' ')
    .replace(/^[ :–-]+|[ .]+$/g, '');
  if (!words) return ok([unpriced]);

  const prices = amountsMeantBy(
    amount,
    line.slice(tokens[at]!.start, tokens[end - 1]!.end),
    currency,
  );
  if (!prices.ok) return amount.isMoney ? prices : ok([unpriced]);
  const isFor = inAll
    ? 'all'
    : per?.per === 'piece' || tokens[end]?.word === 'each'
      ? 'one'
      : before?.meaning;
  const priced = prices.value.map((price): Pricing => ({ words, price, isFor }));
  const isRate =
    !inAll && isFor !== 'one' && (!!per || /^(?:\/|per|pro)$/.test(tokens[end]?.word ?? ''));
  // "Sofa 1 200 €", "voucher -5 €".
  const isCutShort =
    (/^\d{3}\b/.test(tokens[at]!.word) && /^\d{1,3}$/.test(tokens[at - 1]?.word ?? '')) ||
    (tokens[at - 1]?.word === '-' && isAttached(tokens, at) && !isAttached(tokens, at - 1));
  const mayBeSize = !amount.isMoney && !isFor && looksLikeSize(tokens[at]!, words, currency);
  return ok(isRate || isCutShort || mayBeSize ? [unpriced, ...priced] : priced);
}

/** Anywhere with its currency, or at the end with its decimals: “flour 405” has no price. */
function lastPriceIn(
  tokens: readonly Token[],
  currency: string,
): { at: number; amount: HeardAmount } | undefined {
  let last;
  for (let at = 0; at < tokens.length; at++) {
    const amount = amountAt(tokens, at);
    if (!amount || numberAt(tokens, at)?.inWords) continue;
    const rest = tokens.slice(at + amount.length);
    const isAtEnd =
      /^(?:[).]*|[x×] \d+|\d+ [x×])$/.test(rest.map(({ word }) => word).join(' ')) ||
      !!(perAt(rest, 0) ?? IN_ALL.at(rest, 0));
    const isMeasure =
      ALSO_MEASURES.test(tokens[at + amount.length - 1]!.word) &&
      !(isAtEnd && amount.currencies?.includes(currency));
    const isAnnounced = BEFORE_A_PRICE.at(tokens, at - 1)?.meaning === 'one';
    const hasDecimals = /[.,]/.test(tokens[at]!.word) && currencyDigits(currency) > 0;
    const isPrice = amount.isMoney
      ? !isMeasure
      : isAtEnd && !last?.amount.isMoney && (hasDecimals || isAnnounced);
    if (isPrice) last = { at, amount };
    at += amount.length - 1;
  }
  return last;
}

/** “Cola 0,33”, “milk 1.5”. */
function looksLikeSize({ word }: Token, name: string, currency: string): boolean {
  const decimals = /\d*$/.exec(word)![0].length;
  if (decimals < 2 || (decimals === 3 && currencyDigits(currency) < 3)) return true;
  const litres = Number(word.replace(',', '.'));
  const isSized = /\d[.,]\d|\d ?[mc]?l\b/.test(name);
  return (
    !isSized &&
    BOTTLE_LITRES.includes(litres) &&
    (litres === 0.33 || (litres < 1 && DRINK.test(name)))
  );
}
