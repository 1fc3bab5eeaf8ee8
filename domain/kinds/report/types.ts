import type { DecisionView } from '../../view/room-view.ts';
import type { Scene } from '../../decision/scene.ts';
import type { Region } from '../../region/region.ts';
import type { Draft } from './draft.ts';
import type { Entry } from './entries.ts';
import type { Terms } from './terms.ts';

export interface ReportTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: { readonly region?: Region };
  readonly rule: never;
  readonly content: Draft;
  readonly own: null;
}

export type ReportScene = Scene<ReportTypes>;
export type ReportView = DecisionView<ReportTypes>;
