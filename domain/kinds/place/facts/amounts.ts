import { capAt } from '../../../language/readers/cap.ts';
import { decimalMarkOf, readingsOf, type DecimalMark } from '../../../language/readers/number.ts';
import { wholly } from '../../../language/tokens.ts';
import type { Tags } from '../../../region/region.ts';
import { ratesIn } from '../../../tables/rates.ts';
import { perWorld } from './per-world.ts';

/** What a written amount could be: `10–20 €` is a range, and so is an unsettled `1.250`. */
export interface Amount {
  readonly least: number;
  /** Infinite for `30+`. */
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

/** Such a price is taken to be right to within a fifth. */
const ROUGHLY = /^(?:[~≈]|about|around|approx|roughly|ca\b|circa|etwa|ungefähr|um die)|ish$/i;

/** OpenStreetMap has an entry fee under `charge`. */
export function amountKeyIn(tags: Tags, key: string): string {
  return key === 'price' && !tags.has(key) && tags.has('charge') ? 'charge' : key;
}

/** Each place's amount under a key, if it has one that can be read. */
export const amountsIn = perWorld((world, key): (Amount | undefined)[] => {
  const texts = world.places.map(({ tags }) => tags.get(amountKeyIn(tags, key)) ?? '');
  const distinct = [...new Set(texts)];
  const mark = decimalMarkOf(distinct.flatMap(endsOf));
  const read = key === 'price' ? priceIn : amountIn;
  const amounts = new Map(distinct.map((text) => [text, read(text, mark)]));
  return texts.map((text) => amounts.get(text));
});

/** A price can also be rough, or open at one end: `~20`, `30+`, `under 10`, `15pp`. */
export function priceIn(text: string, mark?: DecimalMark): Amount | undefined {
  const { rates, rest } = ratesIn(text.slice(0, 80));
  if (rates.some((rate) => rate !== 'person' && rate !== 'each')) return undefined;
  const exact = amountIn(rest, mark);
  // "Max 20" is no 20 in a currency called MAX.
  const cap = wholly(rest, capAt);
  const isRough = ROUGHLY.test(rest);
  const isOpen = rest.endsWith('+') || /^from /i.test(rest);
  const bound = isOpen ? 'least' : cap?.bound;
  if (!isRough && (!bound || bound === 'about')) return exact;
  const amount = amountIn(rest.replace(/^[^\d\p{Sc}]+|\s*(?:\+|ish|max\.?|or \w+)$/giu, ''), mark);
  if (!amount) return undefined;
  const currency = amount.currency ?? cap?.amount.currencies?.[0];
  const { least, most } = amount;
  if (bound === 'most') return { least: 0, most, currency };
  if (bound === 'least' || bound === 'over') return { least, most: Infinity, currency };
  return { least: least - least / 5, most: most + most / 5, currency };
}

function amountIn(text: string, mark?: DecimalMark): Amount | undefined {
  const readings = endsOf(text).map((end) => readingsOf(end, mark));
  if (readings.some(({ length }) => length === 0)) return undefined;
  const [sign = ''] = /[A-Z]{3}|[A-Z]*\p{Sc}|(?<=\d ?)\p{L}+/u.exec(text) ?? [];
  const currency = (CURRENCY_SIGNS.get(sign) ?? sign.toUpperCase()) || undefined;
  return { least: Math.min(...readings.flat()), most: Math.max(...readings.flat()), currency };
}

/** The middle one of those that have an upper end. */
export function medianOf(amounts: readonly Amount[]): Amount | undefined {
  const closed = amounts.filter(({ most }) => most < Infinity).sort((a, b) => a.most - b.most);
  return closed[closed.length >> 1];
}

function endsOf(text: string): string[] {
  return text.split(/(?<=[\d\p{Sc}]) ?[-–] ?(?=[\d\p{Sc}])/u).slice(0, 3);
}
