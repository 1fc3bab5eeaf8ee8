import * as v from 'valibot';
import { AmountSchema } from '../../../money/amount.ts';
import { IdSchema } from '../../../room/decisions/bodies.ts';
import { detailEntries, goodsEntries, TagsSchema } from '../catalogue/product.ts';
import { TickSchema } from '../entries.ts';
import { QuantitySchema, WaySchema, WeightsSchema } from '../list/change.ts';

const line = v.pipe(IdSchema, v.description('A line’s id, from get_room_state.'));
const tags = v.optional(
  v.pipe(TagsSchema, v.description('Only what is known of it: vegan, gluten-free, nuts.')),
);
const item = v.pipe(
  v.union([IdSchema, v.strictObject({ name: goodsEntries.name, ...detailEntries, tags })]),
  v.description('A product’s id from search_catalog, or an item that is not in the catalogue.'),
);

/** A change as a person or an agent asks for it. */
export const ChangeRequestSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('add'),
    item,
    quantity: v.optional(QuantitySchema, 1),
    claim: v.optional(v.boolean(), false),
  }),
  v.strictObject({ type: v.picklist(['remove', 'claim', 'release']), line }),
  v.strictObject({ type: v.literal('swap'), line, item }),
  v.strictObject({ type: v.literal('quantity'), line, quantity: QuantitySchema }),
  v.strictObject({
    type: v.literal('amend'),
    line,
    // `null` clears a detail, and one that is left out stays.
    price: v.nullish(detailEntries.price.wrapped),
    shop: v.nullish(detailEntries.shop.wrapped),
    link: v.nullish(detailEntries.link.wrapped),
    tags,
  }),
  v.strictObject({
    type: v.literal('split'),
    by: WaySchema,
    weights: v.optional(
      v.pipe(WeightsSchema, v.description('Pairs of a member’s name and their number of shares.')),
    ),
  }),
  v.strictObject({
    type: v.literal('guard'),
    amount: v.pipe(AmountSchema, v.description('A change that costs another more waits for them.')),
  }),
]);
export type ChangeRequest = v.InferOutput<typeof ChangeRequestSchema>;

export const BudgetRequestSchema = v.strictObject({
  type: v.literal('budget'),
  amount: v.pipe(v.nullable(AmountSchema), v.description('Your person’s cap. null lifts it.')),
  private: v.optional(v.pipe(v.boolean(), v.description('Left out, a new cap is private.'))),
});
export type BudgetRequest = v.InferOutput<typeof BudgetRequestSchema>;

export const RequestSchema = v.variant('type', [
  ...ChangeRequestSchema.options,
  BudgetRequestSchema,
  v.strictObject({ type: v.literal('tick'), line, state: TickSchema }),
]);
