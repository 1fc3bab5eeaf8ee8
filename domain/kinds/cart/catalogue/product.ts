import * as v from 'valibot';
import { AmountSchema } from '../../../money/amount.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import { refuse } from '../../../result.ts';
import { IdSchema } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { LinkSchema, textSchema } from '../../../words/text.ts';

export const MOST_PRODUCTS = 2000;
export const MOST_TAGS = 12;
export const LONGEST = { name: 100, tag: 40, category: 40, shop: 60 } as const;

export const TOO_MANY_PRODUCTS = refuse(
  'too_many_products',
  say('A catalogue holds at most {limit} products.', { limit: MOST_PRODUCTS }),
);

/** What can be put right on a line without making it another thing. */
export const detailEntries = {
  price: v.optional(AmountSchema),
  shop: v.optional(textSchema(LONGEST.shop)),
  link: v.optional(LinkSchema),
};

export const TagsSchema = v.pipe(v.array(textSchema(LONGEST.tag)), v.maxLength(MOST_TAGS));

export const goodsEntries = {
  name: textSchema(LONGEST.name),
  category: v.optional(textSchema(LONGEST.category)),
  tags: v.optional(TagsSchema, []),
  ...detailEntries,
};

export const ProductSchema = v.object({ id: IdSchema, ...goodsEntries });
export type Product = v.InferOutput<typeof ProductSchema>;

/**
 * What a line of the list is for. From the catalogue it is a copy, with the product's id, so that
 * no edit to the catalogue can change anyone's share.
 */
export const GoodsSchema = v.object({ id: v.optional(IdSchema), ...goodsEntries });
export type Goods = v.InferOutput<typeof GoodsSchema>;

/** One name in one shop is one product, whoever enters it and however often. */
export function productIdOf({ name, shop = '' }: Pick<Goods, 'name' | 'shop'>): string {
  return shortDigestOf([name.toLowerCase().replace(/\s+/g, ' '), plain(shop)]).slice(0, 10);
}
