import { ok, refuse, type Result } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import { bookOf } from '../lookup/phrase-book.ts';
import { numberAt, readingsOf } from './number.ts';
import { tokensOf, wholly, type Heard, type Token } from '../tokens.ts';

export type Measure =
  | 'times'
  | 'people'
  | 'nights'
  | 'minutes'
  | 'metres'
  | 'grams'
  | 'millilitres';

export interface HeardQuantity extends Heard {
  readonly measure: Measure;
  /** In that measure. "1.500 km" has two, the smaller first. */
  readonly readings: readonly number[];
}

type Unit = readonly [Measure, number];

const UNITS = bookOf<Unit>([
  [['times', 1], 'x, ×, *, times, mal, pcs, pc, pieces, stück, stk'],
  [['people', 1], 'people, persons, person, pax, guests, of us, personen, leute, gäste'],
  [['nights', 1], 'night, nights, nacht, nächte, übernachtungen'],
  [['minutes', 1], 'min, mins, minute, minutes, minuten'],
  [['minutes', 60], 'h, hr, hrs, hour, hours, std, stunde, stunden'],
  [['minutes', 24 * 60], 'day, days, tag, tage, tagen'],
  [['metres', 0.01], 'cm'],
  [['metres', 1], 'm, metre, metres, meter, meters, metern'],
  [['metres', 1000], 'km, kms, kilometre, kilometres, kilometer, kilometers, kilometern'],
  [['metres', 1609], 'mi, mile, miles, meile, meilen'],
  [['grams', 1], 'g, gr, gram, grams, gramm'],
  [['grams', 1000], 'kg, kilo, kilos, kilogramm'],
  [['grams', 454], 'lb, lbs'],
  [['grams', 28], 'oz'],
  [['millilitres', 1], 'ml'],
  [['millilitres', 10], 'cl'],
  [['millilitres', 1000], 'l, ltr, litre, litres, liter, liters'],
]);
const IN_WORDS = bookOf<Unit>([
  [
    ['minutes', 15],
    'quarter of an hour, a quarter of an hour, viertelstunde, eine viertelstunde, einer viertelstunde',
  ],
  [
    ['minutes', 30],
    'half an hour, half hour, a half hour, halbe stunde, halben stunde, eine halbe stunde, einer halben stunde',
  ],
  [['minutes', 45], 'dreiviertelstunde, eine dreiviertelstunde'],
  [['minutes', 60], 'an hour, eine stunde, einer stunde'],
  [['minutes', 90], 'an hour and a half, anderthalb stunden, eineinhalb stunden'],
  [['metres', 805], 'half a mile'],
  [
    ['metres', 1000],
    'a km, a kilometre, a kilometer, ein kilometer, einen kilometer, einem kilometer',
  ],
  [['metres', 1609], 'a mile'],
]);

/** A number with its unit: "2x", "1,5 km", "500g", "1h 30", "half an hour". */
export function quantityAt(tokens: readonly Token[], at: number): HeardQuantity | undefined {
  const words = IN_WORDS.at(tokens, at);
  if (words)
    return { measure: words.meaning[0], readings: [words.meaning[1]], length: words.length };
  const number = numberAt(tokens, at);
  if (!number) return undefined;
  let next = at + number.length;
  // "A 10-minute walk".
  if (tokens[next]?.word === '-') next++;
  const unit = UNITS.at(tokens, next);
  if (!unit) return undefined;
  next += unit.length;
  const [measure, size] = unit.meaning;
  const more = measure === 'minutes' && size === 60 ? minutesAfterHours(tokens, next) : undefined;
  return {
    measure,
    readings: number.readings.map((each) =>
      Number((each * size + (more?.minutes ?? 0)).toFixed(3)),
    ),
    length: next + (more?.length ?? 0) - at,
  };
}

/** A cell's length of time, in minutes. A bare number takes its unit from the column's header. */
export function readMinutes(text: string, header = ''): Result<number | undefined> {
  if (!text) return ok(undefined);
  const clock = /^(\d+):([0-5]\d)(?::00)?(?: ?h| std\.?)?$/i.exec(text);
  if (clock) return ok(Number(clock[1]) * 60 + Number(clock[2]));
  const words = tokensOf(header);
  const unit = words
    .map((_, at) => UNITS.at(words, at)?.meaning)
    .find((each) => each?.[0] === 'minutes');
  const isBare = /^[^\p{L}]+(e[-+]?\d+)?$/iu.test(text);
  // In a column of lengths of time, "m" is no metre.
  const quantity = wholly(text.replace(/(?<=\d ?)m$/i, 'min'), quantityAt);
  const [minutes = -1, rival] =
    unit && isBare
      ? readingsOf(text).map((each) => each * unit[1])
      : quantity?.measure === 'minutes'
        ? quantity.readings
        : [];
  if (minutes >= 0 && rival === undefined) return ok(Math.round(minutes));
  return refuse(
    'bad_time',
    say('“{text}” under “{header}” is not a length of time. Write it like 90 min or 2 h.', {
      text,
      header,
    }),
  );
}

function minutesAfterHours(
  tokens: readonly Token[],
  start: number,
): (Heard & { minutes: number }) | undefined {
  const at = tokens[start]?.word === '.' ? start + 1 : start;
  if (!/^[0-5]?\d$/.test(tokens[at]?.word ?? '')) return undefined;
  const isNamed = /^m(?:ins?|inutes?|inuten)?$/.test(tokens[at + 1]?.word ?? '');
  if (!isNamed && UNITS.at(tokens, at + 1)) return undefined;
  return { minutes: Number(tokens[at]!.word), length: at + (isNamed ? 2 : 1) - start };
}
