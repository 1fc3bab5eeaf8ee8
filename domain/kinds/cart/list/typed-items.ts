import * as v from 'valibot';
import { withoutListMark } from '../../../language/list-marks.ts';
import { tokensOf } from '../../../language/tokens.ts';
import type { Amount } from '../../../money/amount.ts';
import { ok, refuse, type Refusal, type Result } from '../../../result.ts';
import { namesTotal } from '../../../tables/preview.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { LONGEST, type Product } from '../catalogue/product.ts';
import { MOST_OF_ONE, QuantitySchema } from './change.ts';
import { buyOf } from './same-buy.ts';
import { pricingsOf, type Pricing } from './typed-price.ts';

export interface TypedItem {
  readonly name: string;
  readonly quantity: number;
  /** Of one. */
  readonly price?: Amount;
}

export interface TypedLine {
  readonly text: string;
  /** With more than one, its writer must choose. The cheapest is first. A heading or a sum has none. */
  readonly readings: readonly TypedItem[];
}

const TICK = /^[✅✓✔]\uFE0F?\s*/u;
/** After a comma, these say more of the same item: “tomatoes, chopped”, “milk, 1 l”. */
const DETAIL = new RegExp(
  `^(?:(?:${[
    String.raw`[\d.,]+ ?(?:k?g|[mc]?l|%|oz|lbs?)`,
    String.raw`\p{L}{2,}[^\P{L}be]ed|ge\p{L}{3,}t`,
    'large|small|medium|big|fresh|frozen|ripe|whole|ground|plain|organic|free.range|red|green|white|still|sparkling|semi|vegan|gluten.free',
    'groß|klein|frisch|reif|bio|rot|grün|weiß|tiefgekühlt|gemahlen|gerieben|geschnitten|passiert|laktosefrei|glutenfrei',
  ].join('|')})(?:[ -]|$))+$`,
  'iu',
);
/** “80 x 40” is a size. */
const TIMES = /^(?!\d+ [x×] \d+ )(\d+) ?[x×] |(?<! \d+) [x×] ?(\d+)$| [x×](\d+)$| (\d+) ?[x×]$/i;
/** “6 eggs” is one box, so a number without a times sign counts only beside the price of one. */
const LEADING_COUNT =
  /^(\d\d?) (?!(?:[x×]|k?g|m?l|cl|c?m|lbs?|oz|kilos?|lit(?:re|er)s?|pack)\b)(?=\p{L})/iu;

/** Reads a list as people type or paste it: `2x milk 1.19 each, bread`. */
export function readTypedLines(text: string, currency: string): Result<TypedLine[]> {
  const lines: TypedLine[] = [];
  const parts = text.split(/[\n;]/).flatMap((row) => partsOf(row, currency));
  for (const line of parts) {
    if (parts.length > 1 && isHeadingOrSum(line, currency)) {
      lines.push({ text: line, readings: [] });
      continue;
    }
    const pricings = pricingsOf(line, currency);
    if (!pricings.ok) return pricings;
    const readings = pricings.value.flatMap(itemsPriced);
    const fault = readings.map(faultIn).find(Boolean);
    if (fault) return fault;
    lines.push({ text: line, readings });
  }
  return ok(lines);
}

/** `chosen` has the reading that its writer picked for a line, by the line's text. */
export function readTypedItems(
  text: string,
  currency: string,
  chosen: Readonly<Record<string, number>> = {},
): Result<TypedItem[]> {
  const lines = readTypedLines(text, currency);
  if (!lines.ok) return lines;
  const items: TypedItem[] = [];
  for (const line of lines.value.filter(({ readings }) => readings.length > 0)) {
    const item = line.readings[line.readings.length === 1 ? 0 : (chosen[line.text] ?? -1)];
    if (!item)
      return refuse(
        'ambiguous_item',
        say('The price in “{text}” can be read in more than one way.', { text: line.text }),
      );
    items.push(item);
  }
  return ok(items);
}

function isHeadingOrSum(line: string, currency: string): boolean {
  const words = wordsOf(line, currency).replace(/[\s:=]*[\d.,]*$/, '');
  return /:[*_]*$|^#+ |^[-=_*]+$/.test(line) || (words !== line && namesTotal(words));
}

/** A line without its price. */
function wordsOf(line: string, currency: string): string {
  const pricings = pricingsOf(line, currency);
  return pricings.ok ? pricings.value.at(-1)!.words : line;
}

function partsOf(row: string, currency: string): string[] {
  const cuts = tokensOf(row).filter(({ word }) => word === ',');
  const parts: string[] = [];
  for (const [at, start] of [0, ...cuts.map(({ end }) => end)].entries()) {
    const typed = row.slice(start, cuts[at]?.start).trim().replace(/\s+/g, ' ');
    const part = withoutListMark(typed).replace(TICK, '');
    // In “milk, 1.20” the comma parts nothing.
    if (parts.length > 0 && /^\p{Sc}? ?\d[\d.,-]* ?\p{Sc}?$/u.test(part))
      parts.push(`${parts.pop()} ${part}`);
    else if (parts.length > 0 && DETAIL.test(wordsOf(part, currency)))
      parts.push(`${parts.pop()}, ${part}`);
    else if (part) parts.push(part);
  }
  return parts;
}

/** A price is multiplied only where its writer says that it is that of one. */
function itemsPriced({ words, price, isFor }: Pricing): TypedItem[] {
  const counted = TIMES.exec(words) ?? (price === undefined ? null : LEADING_COUNT.exec(words));
  const quantity = Number(counted?.slice(1).find(Boolean) ?? 1);
  const each = { name: words.replace(counted?.[0] ?? '', ''), quantity, price };
  if (price === undefined || quantity <= 1 || isFor === 'one') return [each];
  const all = { name: words, quantity: 1, price };
  return isFor === 'all' ? [all] : [all, each];
}

function faultIn({ name, quantity }: TypedItem): Refusal | undefined {
  if (name.length > LONGEST.name)
    return refuse(
      'bad_item',
      say('An item’s name has at most {limit} characters.', { limit: LONGEST.name }),
    );
  if (v.is(QuantitySchema, quantity)) return undefined;
  return refuse('bad_item', say('A quantity is from 1 to {limit}.', { limit: MOST_OF_ONE }));
}

/** The catalogue's one product of that name. “Milk” is “Milk 1 l”, but “milk 2 l” is not. */
export function productMeantBy(
  typed: TypedItem,
  products: readonly Product[],
): Product | undefined {
  const isSized = /\d/.test(typed.name);
  const [meant, another] = products.filter(
    (product) =>
      (isSized ? plain(product.name) === plain(typed.name) : buyOf(product) === buyOf(typed)) &&
      (typed.price ?? product.price) === product.price,
  );
  return another ? undefined : meant;
}
