import type * as v from 'valibot';
import type { Scene } from '../../decision/scene.ts';
import type { Grid } from './grid/grid.ts';
import type { ContentSchema, Entry, Rule } from './shapes.ts';
import type { Terms } from './terms.ts';

export interface TimeTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: Grid;
  readonly rule: Rule;
  readonly content: v.InferOutput<typeof ContentSchema>;
  readonly own: never;
}

export type TimeScene = Scene<TimeTypes>;
