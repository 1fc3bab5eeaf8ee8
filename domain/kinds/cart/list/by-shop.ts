import { groupBy } from '../../../grouping.ts';
import { plain } from '../../../words/plain.ts';
import type { Line } from './line.ts';

export interface ShopList {
  readonly id: string;
  /** None for what can be bought anywhere, which comes last. */
  readonly shop: string | undefined;
  /** Each category together, as it is in the aisles. */
  readonly lines: readonly Line[];
}

export function byShop(lines: Iterable<Line>): ShopList[] {
  return [...groupBy(lines, ({ goods }) => plain(goods.shop ?? ''))]
    .map(([id, those]) => ({
      id,
      shop: those[0]!.goods.shop,
      lines: [...groupBy(those, ({ goods }) => plain(goods.category ?? '')).values()].flat(),
    }))
    .sort((a, b) => Number(!a.shop) - Number(!b.shop));
}
