import * as v from 'valibot';
import { editSchema, type Edit } from '../../decision/edits.ts';
import { AmountSchema, CurrencySchema } from '../../money/amount.ts';
import { idSchema, type MemberId } from '../../records/ids.ts';
import { IdSchema, NoteSchema, type BodyOf } from '../../room/decisions/bodies.ts';
import { LinkSchema, textSchema } from '../../words/text.ts';
import { LONGEST_TITLE } from './books/expense.ts';
import { GoodsSchema, ProductSchema, type Product } from './catalogue/product.ts';
import { ClearanceSchema, QuantitySchema } from './list/change.ts';

export const LONGEST_HOLDER = 70;

/** How a member wants to be paid back. */
export const PayeeSchema = v.object({
  account: v.optional(
    v.object({
      holder: textSchema(LONGEST_HOLDER),
      iban: v.pipe(v.string(), v.regex(/^[A-Z]{2}[0-9A-Z]{13,32}$/)),
    }),
  ),
  link: v.optional(v.pipe(LinkSchema, v.regex(/^https:/i))),
});
export type Payee = v.InferOutput<typeof PayeeSchema>;

export const TickSchema = v.picklist(['bought', 'out_of_stock', 'open']);

/** All that is not a proposal, because it waits for nobody. */
export const EntrySchema = v.variant('type', [
  v.object({
    type: v.literal('opening'),
    currency: CurrencySchema,
    lines: v.array(v.object({ goods: GoodsSchema, quantity: QuantitySchema })),
    /** Left out by carts from before the books and the guard. */
    rules: v.optional(v.literal(2)),
  }),
  v.object({
    type: v.literal('products'),
    put: v.array(editSchema(ProductSchema)),
    remove: v.array(IdSchema),
  }),
  v.object({ type: v.literal('currency'), currency: CurrencySchema }),
  v.object({ type: v.literal('tick'), line: IdSchema, state: TickSchema }),
  // A note of `null` takes the dispute back.
  v.object({ type: v.literal('dispute'), booking: IdSchema, note: v.nullable(NoteSchema) }),
  v.object({ type: v.literal('guest'), guest: IdSchema, isMe: v.boolean() }),
  v.object({ type: v.literal('collector'), member: v.nullable(idSchema<MemberId>()) }),
  // These two are read, but no longer written. The third closes them: see `EarlierPayments`.
  v.object({
    type: v.literal('payment'),
    amount: AmountSchema,
    to: v.optional(IdSchema),
    purpose: v.optional(textSchema(LONGEST_TITLE)),
  }),
  v.object({ type: v.literal('payment-undone'), payment: IdSchema }),
  v.object({ type: v.literal('earlier-closed') }),
  v.object({ type: v.literal('payee'), payee: editSchema(PayeeSchema) }),
  // How much dearer a substitute this member's agent may accept. `null` takes that back.
  v.object({ type: v.literal('mandate'), extra: v.nullable(AmountSchema), nonce: IdSchema }),
  v.object({ type: v.literal('substitute-accepted'), proposal: IdSchema }),
  v.object({ type: v.literal('cleared'), proposal: IdSchema, clearance: ClearanceSchema }),
  v.object({ type: v.literal('declined-privately'), proposal: IdSchema }),
]);
export type Entry = v.InferOutput<typeof EntrySchema>;

export function openingEntry(
  currency: string,
  lines: Extract<Entry, { type: 'opening' }>['lines'] = [],
): Entry {
  return { type: 'opening', currency, lines, rules: 2 };
}

/** At their longest, so many products still fit one record. */
const PRODUCTS_AN_ENTRY = 25;

export function entriesForProducts(
  put: readonly Edit<Product>[],
  remove: readonly string[] = [],
): Entry[] {
  const count = Math.max(1, Math.ceil(put.length / PRODUCTS_AN_ENTRY));
  return Array.from({ length: count }, (_, at) => ({
    type: 'products',
    put: put.slice(at * PRODUCTS_AN_ENTRY, (at + 1) * PRODUCTS_AN_ENTRY),
    remove: at === 0 ? [...remove] : [],
  }));
}

export function recordOf(decision: string, entry: Entry): BodyOf<'decision.entry'> {
  return { type: 'decision.entry', decision, entry };
}
