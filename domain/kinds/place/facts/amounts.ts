import { decimalMarkOf, readingsOf, type DecimalMark } from '../../../language/readers/number.ts';
import type { Tags } from '../../../region/region.ts';
import { perWorld } from './per-world.ts';

/** What a written amount could be: `10–20 €` is a range, and so is an unsettled `1.250`. */
export interface Amount {
  readonly least: number;
  readonly most: number;
  readonly currency?: string | undefined;
}

export const CURRENCY_SIGNS: ReadonlyMap<string, string> = new Map([
  ['€', 'EUR'],
  ['£', 'GBP'],
  ['$', 'USD'],
  ['¥', 'JPY'],
  ['₹', 'INR'],
]);

/** OpenStreetMap has an entry fee under `charge`. */
export function amountKeyIn(tags: Tags, key: string): string {
  return key === 'price' && !tags.has(key) && tags.has('charge') ? 'charge' : key;
}

/** Each place's amount under a key, if it has one that can be read. */
export const amountsIn = perWorld((world, key): (Amount | undefined)[] => {
  const texts = world.places.map(({ tags }) => tags.get(amountKeyIn(tags, key)) ?? '');
  const distinct = [...new Set(texts)];
  const mark = decimalMarkOf(distinct.flatMap(endsOf));
  const amounts = new Map(distinct.map((text) => [text, amountIn(text, mark)]));
  return texts.map((text) => amounts.get(text));
});

export function amountIn(text: string, mark?: DecimalMark): Amount | undefined {
  const readings = endsOf(text).map((end) => readingsOf(end, mark));
  if (readings.some(({ length }) => length === 0)) return undefined;
  const [sign = ''] = /[A-Z]{3}|[A-Z]*\p{Sc}|(?<=\d ?)\p{L}+/u.exec(text) ?? [];
  const currency = (CURRENCY_SIGNS.get(sign) ?? sign.toUpperCase()) || undefined;
  return { least: Math.min(...readings.flat()), most: Math.max(...readings.flat()), currency };
}

function endsOf(text: string): string[] {
  return text.split(/(?<=[\d\p{Sc}]) ?[-–] ?(?=[\d\p{Sc}])/u).slice(0, 3);
}
