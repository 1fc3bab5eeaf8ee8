import * as v from 'valibot';
import type { Rule } from './needs/rules.ts';
import type { SceneTypes } from './scene.ts';
import { PlaceIdSchema } from './terms.ts';

export const ContentSchema = v.strictObject({ place: PlaceIdSchema });

export interface PlaceTypes extends SceneTypes {
  readonly rule: Rule;
  readonly content: v.InferOutput<typeof ContentSchema>;
}
