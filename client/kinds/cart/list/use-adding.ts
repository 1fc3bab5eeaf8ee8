import type { Product } from '@parley/domain/kinds/cart/catalogue/product.ts';
import type { Line } from '@parley/domain/kinds/cart/list/line.ts';
import { buyOf } from '@parley/domain/kinds/cart/list/same-buy.ts';
import { productMeantBy, type TypedItem } from '@parley/domain/kinds/cart/list/typed-items.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { toast } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

export interface Adding {
  /** One more, if it is on the list already. */
  addProduct(product: Product): Promise<unknown>;
  addTyped(items: readonly TypedItem[]): Promise<Result<unknown>>;
}

export function useAdding(): Adding {
  const { terms, room, propose, change } = useCart();
  const stillToBuy = (): Line[] => {
    const { lines, ticks } = terms().basket;
    const { self } = room();
    return [...lines.values()].filter(
      ({ id, claimedBy = self }) => claimedBy === self && !ticks.has(id),
    );
  };

  return {
    addProduct(product) {
      const line = stillToBuy().find(({ goods }) => goods.id === product.id);
      return change(
        line
          ? { type: 'quantity', line: line.id, quantity: line.quantity + 1 }
          : { type: 'add', item: product.id },
      );
    },

    async addTyped(items) {
      for (const typed of items) {
        const { name, price, quantity } = typed;
        // Two people who think of milk want one milk.
        const isBare = quantity === 1 && price === undefined && !/\d/.test(name);
        const there = isBare && stillToBuy().find(({ goods }) => buyOf(goods) === buyOf(typed));
        if (there) {
          toast(t('{item} is on the list already', { item: there.goods.name }));
          continue;
        }
        const item = productMeantBy(typed, terms().products)?.id ?? { name, price };
        const added = await propose({ type: 'add', item, quantity });
        if (!added.ok) return added;
      }
      return ok(undefined);
    },
  };
}
