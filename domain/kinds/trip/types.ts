import * as v from 'valibot';
import { IdSchema } from '../../room/decisions/bodies.ts';
import type { OptionList } from '../../decision/options.ts';
import type { Scene } from '../../decision/scene.ts';
import { ItemIdSchema, type Item } from './catalogue/item.ts';
import type { Rule } from './needs/rule.ts';
import type { Entry, Terms } from './terms.ts';

export const MOST_PLANNED = 200;

export const PlanSchema = v.object({
  items: v.pipe(v.array(ItemIdSchema), v.minLength(1), v.maxLength(MOST_PLANNED)),
  /** The proposals that were open when it was made. */
  revises: v.pipe(v.array(IdSchema), v.maxLength(200)),
  /** If the solver made it: from which brief, with what limits, and whether it finished. */
  search: v.optional(v.object({ brief: IdSchema, narrowed: v.boolean(), proven: v.boolean() })),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

export interface TripTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: { readonly items: readonly Item[]; readonly options: OptionList };
  readonly rule: Rule;
  readonly content: Plan;
  readonly own: null;
}

export type TripScene = Scene<TripTypes>;
