import { bookOf } from '../lookup/phrase-book.ts';
import { tokensOf, type Heard, type Token } from '../tokens.ts';

export interface HeardCurrency extends Heard {
  /** ISO 4217 codes, the likeliest first: "$" and "kr" stand for several. */
  readonly currencies: readonly string[];
}

const DOLLARS = 'USD CAD AUD NZD SGD HKD TWD';
const PESOS = 'MXN ARS CLP COP UYU';
const NAMES = bookOf(
  Object.entries({
    EUR: '€, eur, euro, euros, eu, öcken',
    GBP: '£, gbp, pound, pounds, quid, pfund',
    [`${DOLLARS} ${PESOS}`]: '$',
    [DOLLARS]: 'dollar, dollars, bucks',
    [`${PESOS} PHP`]: 'peso, pesos',
    USD: 'usd, us$, us dollar, us dollars',
    CAD: 'cad, ca$, c$',
    AUD: 'aud, au$',
    NZD: 'nzd, nz$',
    HKD: 'hkd, hk$',
    SGD: 'sgd, s$',
    MXN: 'mxn, mx$',
    BRL: 'brl, r$, reais',
    CHF: 'chf, sfr, franken, franc, francs, stutz',
    'JPY CNY': '¥, ￥',
    JPY: 'jpy, yen, 円, jp¥',
    CNY: 'cny, yuan, rmb, 元, cn¥',
    CZK: 'czk, kč, koruna, korun',
    PLN: 'pln, zł, zl, zloty, złoty',
    HUF: 'huf, ft, forint',
    'SEK NOK DKK ISK': 'kr, kroner, kronor, krona',
    'SEK NOK DKK ISK CZK': 'kronen, crowns',
    SEK: 'sek',
    NOK: 'nok',
    DKK: 'dkk',
    RON: 'lei',
    BGN: 'лв, leva',
    TRY: '₺, tl, lira',
    INR: '₹, inr',
    'INR PKR LKR NPR': 'rs, rupee, rupees, rupien',
    IDR: 'rp, rupiah',
    MYR: 'rm, ringgit',
    THB: '฿, baht',
    KRW: '₩',
    VND: '₫',
    PHP: '₱',
    ILS: '₪, shekel, shekels',
    RUB: '₽, rubel, roubles',
    UAH: '₴',
    NGN: '₦',
    GEL: '₾',
    KZT: '₸',
    CRC: '₡',
    ZAR: 'rand',
  }).map(([codes, names]) => [codes.split(' '), names] as const),
);
const CODES = new Set(Intl.supportedValuesOf('currency'));

/** A sign, a name or a code. Most codes count only in capitals, since "all" and "cup" are words. */
export function currencyAt(tokens: readonly Token[], at: number): HeardCurrency | undefined {
  const name = NAMES.at(tokens, at);
  if (name) return { currencies: name.meaning, length: name.length };
  const typed = tokens[at]?.typed ?? '';
  if (CODES.has(typed)) return { currencies: [typed], length: 1 };
  return /^\p{Sc}$/u.test(typed) ? { currencies: [], length: 1 } : undefined;
}

/** What the first currency in a header or a cell could be: "Price (Kč)". */
export function currenciesIn(text: string): readonly string[] | undefined {
  const tokens = tokensOf(text);
  return tokens.map((_, at) => currencyAt(tokens, at)).find(Boolean)?.currencies;
}
