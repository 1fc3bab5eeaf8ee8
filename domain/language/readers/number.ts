import { bookOf } from '../lookup/phrase-book.ts';
import { withAsciiDigits, type Heard, type Token } from '../tokens.ts';

export type DecimalMark = '.' | ',';

/** Digits with a sign, and a unit or currency on either side: `-3`, `€ 12,50`, `1 200 kg`. */
const AMOUNT =
  /^([-+]?)(?:\p{Sc}|[A-Z]{1,2}\$|[A-Z]{3})? ?([-+]?)([\d.,](?:[\d.,' ]*\d)?)(?:[.,][-–]{1,2})? ?(?:\p{Sc}|%|[A-Za-z]{1,3}\.?)?$/u;
const WRITTEN_WITH = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{2})*(?:[,' ]\d{3})+)(?:\.\d+)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?$/,
};
const SCIENTIFIC = { '.': /^-?\d(?:\.\d+)?e[-+]?\d\d?$/i, ',': /^-?\d(?:,\d+)?e[-+]?\d\d?$/i };
const MAX_LENGTH = 40;

/** What the text means under this decimal mark, if it is a number under it at all. */
function readNumber(text: string, mark: DecimalMark): number | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const tidy = withAsciiDigits(text).trim().replace(/\s+/g, ' ').replaceAll('’', "'");
  if (SCIENTIFIC[mark].test(tidy)) return Number(tidy.replace(',', '.'));
  const [, outerSign, innerSign, digits] = AMOUNT.exec(tidy) ?? [];
  if (!digits || !WRITTEN_WITH[mark].test(digits)) return undefined;
  const [whole, fraction = ''] = digits.split(mark);
  return Number(`${outerSign || innerSign}0${whole!.replace(/\D/g, '')}.${fraction}`);
}

/** The decimal mark that these texts prove, as `12,5` does and `1,250` does not. */
export function decimalMarkOf(texts: Iterable<string>): DecimalMark | undefined {
  const proven = new Set<DecimalMark>();
  for (const text of texts) {
    const [point, comma] = [readNumber(text, '.'), readNumber(text, ',')];
    if ((point === undefined) !== (comma === undefined))
      proven.add(point === undefined ? ',' : '.');
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

/** Every number that the text could mean: none, one, or for `1.250` with no known mark, two. */
export function readingsOf(text: string, mark?: DecimalMark): number[] {
  const marks = mark ? [mark] : (['.', ','] as const);
  return [...new Set(marks.flatMap((each) => readNumber(text, each) ?? []))];
}

export interface HeardNumber extends Heard {
  /** One, or for `1.250` two: with decimals, and as thousands. */
  readonly readings: readonly number[];
  readonly inWords: boolean;
}

const ONES = 'eins zwei drei vier fünf sechs sieben acht neun'.split(' ');
const UP_TO_NINETEEN = [
  ...'one two three four five six seven eight nine'
    .split(' ')
    .map((one, at) => `${one}, ${ONES[at]}`),
  ...`ten, zehn; eleven, elf; twelve, zwölf; thirteen, dreizehn; fourteen, vierzehn; fifteen, fünfzehn;
      sixteen, sechzehn; seventeen, siebzehn; eighteen, achtzehn; nineteen, neunzehn`.split(';'),
];
const TENS = `twenty zwanzig,thirty dreißig,forty vierzig,fifty fünfzig,sixty sechzig,seventy siebzig,eighty achtzig,ninety neunzig`;

function* numbersInWords(): Generator<[number, string]> {
  const ones = UP_TO_NINETEEN.slice(0, 9).map((both) => both.replace('eins', 'ein').split(', '));
  for (const [at, words] of UP_TO_NINETEEN.entries()) yield [at + 1, words];
  for (const [at, both] of TENS.split(',').entries()) {
    const [english, german] = both.split(' ');
    yield [20 + at * 10, `${english}, ${german}`];
    for (const [more, [one, eins]] of ones.entries())
      yield [21 + at * 10 + more, `${english} ${one}, ${eins}und${german}`];
  }
  for (const [at, [one, eins]] of ones.entries()) {
    yield [(at + 1) * 100, `${one} hundred, ${eins}hundert`];
    yield [
      (at + 1) * 100 + 50,
      `${one} hundred and fifty, ${one} hundred fifty, ${eins}hundertfünfzig`,
    ];
    yield [(at + 1) * 1000, `${one} thousand, ${eins}tausend`];
  }
  yield [100, 'a hundred, hundred, hundert'];
  yield [150, 'a hundred and fifty, hundertfünfzig'];
  yield [1000, 'a thousand, thousand, tausend'];
}

const IN_WORDS = bookOf(numbersInWords());

/** In digits or in words: "12,50", "twenty-five", "dreißig". */
export function numberAt(tokens: readonly Token[], at: number): HeardNumber | undefined {
  const words = IN_WORDS.at(tokens, at);
  if (words) return { readings: [words.meaning], length: words.length, inWords: true };
  const word = tokens[at]?.word ?? '';
  const readings = /^\d/.test(word) ? readingsOf(word).sort((a, b) => a - b) : [];
  return readings.length > 0 ? { readings, length: 1, inWords: false } : undefined;
}
