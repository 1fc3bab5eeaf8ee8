import { plain } from '../../../words/plain.ts';

// The fold compares names, so these are fixed here and do not follow the reader's language.
const MEASURES = new Set(
  `x l ml cl dl g gr kg mg oz lb lbs cm mm m litre litres liter liters gram grams gramm kilo kilos
  pint pints gallon pack packs packet packets pc pcs piece pieces bottle bottles can cans tin tins
  jar jars box boxes bag bags carton cartons loaf loaves bunch dozen of a an the some
  er stk stuck packung packungen pck flasche flaschen dose dosen glas becher beutel tute bund
  ein eine einen`.split(/\s+/),
);

/** The same for a word and its plural: tomato and tomatoes, berry and berries, Tomate and Tomaten. */
export function stemOf(word: string): string {
  return word.replace(/(?<=.{3})(?:ies?|y|[ens]+)$/, '');
}

/** The words that say what a thing is, without those that say how much of it. */
export function wordsNaming(name: string): string[] {
  const words = plain(name).split(/[ \d]+/);
  return words.filter((word) => word && !MEASURES.has(word));
}

export function stemsOf(name: string): string[] {
  return wordsNaming(name).map(stemOf);
}

const buys = new WeakMap<object, string>();

/** Equal for the same buy: “Milk 1 l”, “milk” and “2 bottles of milk”, but not “oat milk”. */
export function buyOf(goods: { readonly name: string }): string {
  if (!buys.has(goods)) buys.set(goods, stemsOf(goods.name).sort().join(' ') || goods.name);
  return buys.get(goods)!;
}
