// The currency that a column's header names.
import { groupBy } from '../grouping.ts';
import { amountAt } from '../language/readers/amount.ts';
import { currenciesIn } from '../language/readers/currency.ts';
import { tokensOf, wholly } from '../language/tokens.ts';
import { plain } from '../words/plain.ts';
import { ratesIn } from './rates.ts';

export interface Unit {
  /** As it is written: the “Kč” of “Price (Kč)”. */
  readonly written: string;
  /** What it could stand for. None if it stands where a currency would, but is not known. */
  readonly currencies: readonly string[];
}

const CODES = Intl.supportedValuesOf('currency');
/** Codes that are words too. */
const WORDS = /^(all|cup|top|try|mad|pen|gel|bob|sos|mop|ron|bam)$/;
/** Said of a price in brackets or after “in”, and no currency. */
const REMARKS =
  /^(net|est|ca|avg|vat|max|min|new|neu|old|alt|now|inc|tax|all|opt|rrp|uvp|unit|advance|cash|bar|store|shop|app|season|summer|winter|high|low|peak|the|der|etwa|full)$/;
const SCALES = /^(thousands?|tausend|tsd|millions?|mio|000s?)$/;

/** The currency in a header. Hundredths of it are told by `centsIn`. */
export function unitOf(header: string): Unit | undefined {
  const { rest } = ratesIn(header);
  const tokens = tokensOf(rest);
  const scale = tokens.find(({ word }) => SCALES.test(word));
  if (scale) return { written: scale.typed, currencies: [] };
  const sign = /\p{L}*\p{Sc}/u.exec(rest.replace('¢', ''))?.[0];
  if (sign) return { written: sign, currencies: currenciesIn(sign) ?? [] };

  const units = tokens.flatMap(({ word, typed }, at): Unit | [] => {
    if (!/^\p{L}/u.test(word) || centsIn(typed)) return [];
    const [before, after] = [tokens[at - 1]?.word ?? '', tokens[at + 1]?.word ?? ''];
    const isBracketed = /[([]/.test(before) && /[)\].]/.test(after);
    const isPlaced = (isBracketed || before === 'in') && !REMARKS.test(word);
    const isCode = CODES.includes(word.toUpperCase()) && (isPlaced || !WORDS.test(word));
    const isLast = at > 0 && /^[)\]]?$/.test(after) && !REMARKS.test(word);
    const currencies =
      currenciesIn(isCode ? word.toUpperCase() : typed) ??
      (isPlaced || isLast ? codesCalled(word) : undefined);
    if (currencies) return { written: typed, currencies };
    const couldBeOne = before === 'in' || word.length <= 3 || /[^a-z]/.test(word);
    return isPlaced && couldBeOne ? { written: typed, currencies: [] } : [];
  });
  return units.find(({ currencies }) => currencies.length > 0) ?? units[0];
}

/** The word for hundredths in a header: “cents”, “pence”. */
export function centsIn(header: string): string | undefined {
  return tokensOf(header)
    .map(({ word }) => word.replace(/^euro(?=cent)/, ''))
    .find((word) => wholly(`100 ${word}`, amountAt)?.readings[0] === 1);
}

const unitsByHeader = new Map<string, string>();

/** What to write after a bare number under this header, so that it keeps its currency. */
export function unitIn(header: string): string {
  if (!unitsByHeader.has(header)) {
    const { written = '', currencies = [] } = unitOf(header) ?? {};
    const unit = written.length > 3 && currencies.length === 1 ? currencies[0]! : written;
    unitsByHeader.set(header, centsIn(header) ? 'cents' : unit);
  }
  return unitsByHeader.get(header)!;
}

let codesByName: ReadonlyMap<string, readonly string[]> | undefined;

/** By the last word of the name: “dirham” for AED and MAD. */
function codesNamed(name: string): readonly string[] | undefined {
  if (!codesByName) {
    const names = new Intl.DisplayNames('en', { type: 'currency' });
    codesByName = groupBy(CODES, (code) =>
      plain(names.of(code)!.replace(/\(.*/, '')).split(' ').at(-1)!,
    );
  }
  return codesByName.get(name);
}

/** With a short ending too, as in “dirhams” and “złotych”. */
function codesCalled(word: string): readonly string[] | undefined {
  const stems = [1, 2].map((ending) => word.slice(0, -ending)).filter(({ length }) => length > 4);
  return [word, ...stems].map((name) => currenciesIn(name) ?? codesNamed(name)).find(Boolean);
}
