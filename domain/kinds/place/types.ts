import * as v from 'valibot';
import type { Scene } from '../../decision/kind.ts';
import type { Rule } from './needs/rules.ts';
import { OriginSchema } from './origin.ts';
import { PlaceIdSchema, type Entry, type Terms } from './terms.ts';
import type { World } from './world.ts';

export const ModeSchema = v.picklist(['foot', 'bike', 'wheelchair', 'transit', 'car']);
export const OwnSchema = v.object({
  origin: v.optional(OriginSchema),
  mode: v.optional(ModeSchema),
});
export const ContentSchema = v.strictObject({ place: PlaceIdSchema });

export type Mode = v.InferOutput<typeof ModeSchema>;

export interface PlaceTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: World;
  readonly rule: Rule;
  readonly content: v.InferOutput<typeof ContentSchema>;
  readonly own: v.InferOutput<typeof OwnSchema>;
}

export type PlaceScene = Scene<PlaceTypes>;
