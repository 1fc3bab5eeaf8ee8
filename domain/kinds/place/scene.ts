import * as v from 'valibot';
import type { Scene } from '../../decision/scene.ts';
import { OriginSchema } from './origin.ts';
import type { Entry, Terms } from './terms.ts';
import type { World } from './world.ts';

export const ModeSchema = v.picklist(['foot', 'bike', 'wheelchair', 'transit', 'car']);
export const OwnSchema = v.object({
  origin: v.optional(OriginSchema),
  mode: v.optional(ModeSchema),
  /** When this member means to be there, and what the group's own time was then. */
  arrival: v.optional(v.object({ at: v.number(), insteadOf: v.optional(v.number()) })),
});

export type Mode = v.InferOutput<typeof ModeSchema>;

export interface SceneTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: World;
  readonly own: v.InferOutput<typeof OwnSchema>;
}

export type PlaceScene = Scene<SceneTypes>;
