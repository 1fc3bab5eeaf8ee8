import type * as v from 'valibot';
import type { Scene } from '../../decision/scene.ts';
import type { Opened } from '../../privacy/confided.ts';
import type { Grid } from './grid/grid.ts';
import type { ContentSchema, Entry, MarksEdit, Rule } from './shapes.ts';
import type { Terms } from './terms.ts';

export interface TimeWorld extends Grid {
  /** The edits of this member's private marks that this device can read, by their key's name. */
  readonly ownEdits: ReadonlyMap<string, Opened<MarksEdit>>;
}

export interface TimeTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: TimeWorld;
  readonly rule: Rule;
  readonly content: v.InferOutput<typeof ContentSchema>;
  readonly own: never;
}

export type TimeScene = Scene<TimeTypes>;
