import type { DecisionState } from '../../view/decision-state.ts';
import type { Scene } from '../../decision/scene.ts';
import type { Opened } from '../../privacy/confided.ts';
import type { Plan, Span } from './shapes.ts';
import type { Entry, Terms } from './terms.ts';

/** What was confided to this device. The maps are by volunteer. */
export interface Secrets {
  readonly contacts: readonly Opened<[string, string][]>[];
  readonly hours: ReadonlyMap<string, Opened<Span[]>>;
  readonly fits: ReadonlyMap<string, Opened<[string, boolean][]>>;
}

export interface CrewTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: { readonly secrets: Secrets };
  /** What a volunteer needs is their hours, which the solver must know by name. */
  readonly rule: never;
  readonly content: Plan;
  readonly own: null;
}

export type CrewScene = Scene<CrewTypes>;
export type CrewView = DecisionState<CrewTypes>;
