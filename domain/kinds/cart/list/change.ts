import * as v from 'valibot';
import { ChangedSchema } from '../../../decision/edits.ts';
import { AmountSchema } from '../../../money/amount.ts';
import { idSchema, type MemberId } from '../../../records/ids.ts';
import { CountSchema, IdSchema } from '../../../room/decisions/bodies.ts';
import { ROOM_LIMITS } from '../../../wire/limits.ts';
import { ExpenseSchema } from '../books/expense.ts';
import { detailEntries, goodsEntries, GoodsSchema, TagsSchema } from '../catalogue/product.ts';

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

const ItemSchema = v.object({
  id: IdSchema,
  name: goodsEntries.name,
  price: detailEntries.price,
  quantity: QuantitySchema,
  claimedBy: v.optional(idSchema<MemberId>()),
});

export const ImportedSchema = v.object({ id: IdSchema, expense: ExpenseSchema });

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
  v.object({ type: v.literal('guard'), amount: AmountSchema }),
  v.object({
    type: v.literal('book'),
    expense: ExpenseSchema,
    /** The lines that it pays for, as its payer saw them. They leave the list. */
    items: v.pipe(v.array(ItemSchema), v.maxLength(MOST_LINES)),
  }),
  v.object({ type: v.literal('correct'), booking: IdSchema, expense: ExpenseSchema }),
  v.object({ type: v.literal('unbook'), booking: IdSchema }),
  v.object({ type: v.literal('import'), expenses: v.array(ImportedSchema) }),
]);
export type Change = v.InferOutput<typeof ChangeSchema>;
export type BooksChange = Extract<Change, { type: 'book' | 'correct' | 'unbook' | 'import' }>;
export type ListChange = Exclude<Change, BooksChange>;

export function isToBooks(change: Change): change is BooksChange {
  return change.type === 'book' || change.type === 'import' || 'booking' in change;
}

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
  /** Left out by carts from before the books and the guard, whose changes must stay applied. */
  rules: v.optional(v.literal(2)),
});
export type Content = v.InferOutput<typeof ContentSchema>;
