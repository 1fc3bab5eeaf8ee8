import { groupBy } from '../../../grouping.ts';
import { plain } from '../../../words/plain.ts';
import { wordsIn } from '../../../words/plain.ts';
import { stemOf } from '../list/same-buy.ts';
import { hasLabel } from '../needs/diets.ts';
import type { Goods, Product } from './product.ts';

export interface Search {
  readonly query?: string;
  readonly category?: string;
  readonly tag?: string;
}

const searchTexts = new WeakMap<Product, { name: string; all: string }>();

function textsOf(product: Product): { name: string; all: string } {
  if (!searchTexts.has(product)) {
    const { name, category, shop, tags } = product;
    const all = plain([name, category, shop, ...tags].join(' '));
    searchTexts.set(product, { name: plain(name), all });
  }
  return searchTexts.get(product)!;
}

/** Those that hold every word, even inside a longer one. A match in the name comes first. */
export function searchIn(products: readonly Product[], search: Search): Product[] {
  const { query = '', category, tag } = search;
  const stems = wordsIn(query).map(stemOf);
  const distance = (product: Product): number => {
    const { name } = textsOf(product);
    if (stems.every((stem) => ` ${name}`.includes(` ${stem}`))) return 0;
    return stems.every((stem) => name.includes(stem)) ? 1 : 2;
  };
  return products
    .filter(
      (product) =>
        stems.every((stem) => textsOf(product).all.includes(stem)) &&
        (!category || plain(product.category ?? '') === plain(category)) &&
        (!tag || hasLabel(product, tag)),
    )
    .sort((a, b) => distance(a) - distance(b));
}

/** The different names that `namesOf` gives, the commonest first. */
export function namesAmong<Item extends Goods>(
  all: readonly Item[],
  namesOf: (goods: Item) => readonly string[] | string | undefined,
): string[] {
  const groups = groupBy(
    all.flatMap((goods) => namesOf(goods) ?? []),
    plain,
  );
  return [...groups.values()].sort((a, b) => b.length - a.length).map(([name]) => name!);
}
