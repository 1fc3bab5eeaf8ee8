import * as v from 'valibot';
import { ChangedSchema } from '../../../decision/edits.ts';
import { CountSchema, IdSchema } from '../../../room/decisions/bodies.ts';
import { ROOM_LIMITS } from '../../../wire/limits.ts';
import { detailEntries, GoodsSchema, TagsSchema } from '../catalogue/product.ts';

export const MOST_LINES = 1000;
export const MOST_OF_ONE = 999;
export const HEAVIEST_SHARE = 100;

export const QuantitySchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1),
  v.maxValue(MOST_OF_ONE),
);

/** How many parts each member pays when splitting by shares. Whoever is not listed pays one. */
export const WeightsSchema = v.pipe(
  v.array(v.tuple([IdSchema, v.pipe(CountSchema, v.maxValue(HEAVIEST_SHARE))])),
  v.maxLength(ROOM_LIMITS.members),
);
export const WaySchema = v.picklist(['even', 'shares', 'item']);

const ChangeSchema = v.variant('type', [
  v.object({
    type: v.literal('add'),
    goods: GoodsSchema,
    quantity: QuantitySchema,
    claim: v.boolean(),
  }),
  v.object({ type: v.picklist(['remove', 'claim', 'release']), line: IdSchema }),
  v.object({ type: v.literal('swap'), line: IdSchema, goods: GoodsSchema }),
  v.object({ type: v.literal('quantity'), line: IdSchema, quantity: QuantitySchema }),
  v.object({
    type: v.literal('amend'),
    line: IdSchema,
    ...detailEntries,
    tags: v.optional(TagsSchema),
    changed: ChangedSchema,
  }),
  v.object({
    type: v.literal('split'),
    by: WaySchema,
    weights: WeightsSchema,
    /** Whoever is not listed keeps their weight. */
    keepsOthers: v.optional(v.boolean()),
  }),
]);
export type Change = v.InferOutput<typeof ChangeSchema>;

/**
 * What private caps had consented to, as its writer's device saw it. The fold reads no effect, so
 * this is how it learns of them. With no private cap, it is empty.
 */
export const ClearanceSchema = v.object({
  /** Any share may rise to this. */
  upTo: v.optional(CountSchema),
  /** Or the shares may be exactly those that this names. */
  outcome: v.optional(IdSchema),
});
export type Clearance = v.InferOutput<typeof ClearanceSchema>;

export const ContentSchema = v.object({
  /** The same change can be proposed twice. */
  nonce: IdSchema,
  change: ChangeSchema,
  /** What its proposer saw their own share become, and so has consented to. */
  ownShare: CountSchema,
  clearance: ClearanceSchema,
  /** The rejected proposal that it is a counter-offer to. */
  counters: v.optional(IdSchema),
});
export type Content = v.InferOutput<typeof ContentSchema>;
