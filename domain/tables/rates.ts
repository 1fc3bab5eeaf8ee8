// Whom or what a price is for, as a header or a cell says it.
import { bookOf } from '../language/lookup/phrase-book.ts';
import { perAt, type Per } from '../language/readers/amount.ts';
import { currencyAt } from '../language/readers/currency.ts';
import { numberAt } from '../language/readers/number.ts';
import { tokensOf, type Token } from '../language/tokens.ts';

export type Rate =
  | Per
  /** A person on a trip, and a piece in a cart. */
  | 'each'
  /** An hour, a week, a kilo: a table does not say how many. */
  | 'measure'
  /** For as long as it lasts. */
  | 'whole'
  /** The whole, and for all unless it says for whom. */
  | 'total';

interface HeardRates {
  readonly meaning: readonly Rate[];
  readonly length: number;
}

const PHRASES = bookOf<readonly Rate[]>([
  [['person', 'night'], 'pppn, ppn, pp/pn, pp pn'],
  [['night'], 'pn, p/n, nightly, each night, übernachtungspreis'],
  [['day'], 'daily, each day'],
  [['each'], 'each'],
  [['person'], 'each person'],
  [['group'], 'gruppenpreis'],
  [['measure'], 'hourly, weekly, monthly, pw, pppw, pcm, each way, wochenpreis, stundenpreis'],
  [['whole'], 'for the whole of it, for the stay'],
  [['total'], 'total, in total, in all, sum, summe, gesamt, insgesamt, gesamtpreis, gesamtkosten'],
]);
/** After “per” or a slash, alone in brackets, or beside a word for price. */
const NOUNS = bookOf<readonly Rate[]>([
  [['person'], 'person, adult, guest, erwachsene, erwachsener, erwachsenen, gast'],
  [['each'], 'ticket, seat'],
  [['group'], 'group, party, gruppe'],
  [['night'], 'night, nacht'],
  [['day'], 'day, tag'],
  [['whole'], 'stay, trip, booking, aufenthalt'],
  [
    ['measure'],
    `minute, min, hour, hr, h, week, wk, month, year, km, mile, way, kg, kilo, measure, g, lb, l, litre, liter, dozen,
     stunde, std, woche, monat, jahr, strecke`,
  ],
]);
/** “Ticket price” and “Price (min)” name no rate. */
const ONLY_AFTER_PER = /^(ticket|seat|min|trip|booking|party)$/;
const PRICE = /^(prices?|costs?|rates?|fares?|fees?|amount|preis|kosten)$/;

/** The rates in a text, and the rest of it. One that is not known, as “per room”, is a `piece`. */
export function ratesIn(text: string): { rates: Rate[]; rest: string } {
  const tokens = tokensOf(text);
  const rates: Rate[] = [];
  let [rest, from] = ['', 0];
  for (let at = 0; at < tokens.length; at++) {
    const found = phraseAt(tokens, at) ?? afterPer(tokens, at) ?? nounAt(tokens, at);
    if (!found) continue;
    rates.push(...found.meaning);
    rest += text.slice(from, tokens[at]!.start);
    at += found.length - 1;
    from = tokens[at]!.end;
  }
  return { rates, rest: (rest + text.slice(from)).replace(/\(\s*\)/, '').trim() };
}

function phraseAt(tokens: readonly Token[], at: number): HeardRates | undefined {
  const spoken = perAt(tokens, at);
  return PHRASES.at(tokens, at) ?? (spoken && { meaning: [spoken.per], length: spoken.length });
}

function afterPer(tokens: readonly Token[], at: number): HeardRates | undefined {
  const [before = '', word = '', next = ''] = wordsAround(tokens, at);
  if (!/^(per|pro|je|\/)$/.test(word)) return undefined;
  const noun = NOUNS.at(tokens, at + 1);
  if (noun) return { meaning: noun.meaning, length: 2 };
  if (word !== '/' && /^\d/.test(next)) return { meaning: ['measure'], length: 2 };
  // A slash also parts two names for one thing, as in “Price/Preis” and “Price / EUR”.
  const followsPrice = PRICE.test(before) || /^\d/.test(before) || currencyAt(tokens, at - 1);
  const isRate = word !== '/' || (followsPrice && !PRICE.test(next) && !currencyAt(tokens, at + 1));
  return isRate && /^\p{L}/u.test(next) ? { meaning: ['piece'], length: 2 } : undefined;
}

function nounAt(tokens: readonly Token[], at: number): HeardRates | undefined {
  const [before = '', word = '', next = ''] = wordsAround(tokens, at);
  // A “3-night price” is for all three.
  if (ONLY_AFTER_PER.test(word) || numberAt(tokens, at - (before === '-' ? 2 : 1)))
    return undefined;
  const isRate = (before === '(' && next === ')') || PRICE.test(before) || PRICE.test(next);
  return isRate ? NOUNS.at(tokens, at) : undefined;
}

function wordsAround(tokens: readonly Token[], at: number): (string | undefined)[] {
  return [at - 1, at, at + 1].map((each) => tokens[each]?.word);
}
