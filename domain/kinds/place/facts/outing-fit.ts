import type { Outing } from '../outing.ts';
import { TYPE_KEY, valuesIn } from './choices.ts';
import { perWorld } from './per-world.ts';

/** How well a place suits an outing. The lower comes first. */
export const FIT = { suits: 0, wouldDo: 1, unsuited: 2 } as const;

interface Sorts {
  readonly suits: readonly string[];
  readonly wouldDo: readonly string[];
  /** Cuisines that make a place one grade worse, if it serves nothing else. */
  readonly amiss: readonly string[];
}

const SNACKS = ['bubble tea', 'donut', 'frozen yogurt', 'ice cream', 'juice', 'smoothie'];

const SORTS: Readonly<Record<Exclude<Outing, 'anything'>, Sorts>> = {
  meal: {
    suits: ['restaurant'],
    wouldDo: ['pub', 'biergarten', 'food_court', 'fast_food', 'cafe'],
    amiss: [...SNACKS, 'bagel', 'bakery', 'breakfast', 'cake', 'coffee', 'dessert', 'tea'],
  },
  drinks: {
    suits: ['bar', 'pub', 'biergarten'],
    wouldDo: ['restaurant', 'nightclub'],
    amiss: SNACKS,
  },
  coffee: { suits: ['cafe'], wouldDo: ['ice_cream'], amiss: SNACKS },
};

/** By place. One of no known sort is on the list because someone chose it, so it suits. */
export const fitsIn = perWorld((world, outing): Uint8Array => {
  if (outing === 'anything') return new Uint8Array(world.places.length).fill(FIT.suits);
  const { suits, wouldDo, amiss } = SORTS[outing as keyof typeof SORTS];
  const cuisines = valuesIn(world, 'cuisine');
  return Uint8Array.from(valuesIn(world, TYPE_KEY), (types, option) => {
    const isAmong = (sorts: readonly string[]): boolean =>
      types.some((type) => sorts.includes(type));
    const bySort =
      types.length === 0 || isAmong(suits)
        ? FIT.suits
        : isAmong(wouldDo)
          ? FIT.wouldDo
          : FIT.unsuited;
    const served = cuisines[option]!;
    const isAmiss = served.length > 0 && served.every((cuisine) => amiss.includes(cuisine));
    return Math.min(bySort + Number(isAmiss), FIT.unsuited);
  });
});
