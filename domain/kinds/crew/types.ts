import type { DecisionView } from '../../view/room-view.ts';
import type { OptionList, Scene } from '../../decision/kind.ts';
import type { Secrets } from './secrets.ts';
import type { Plan } from './shapes.ts';
import type { Entry, Terms } from './terms.ts';

export interface CrewTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: { readonly options: OptionList; readonly secrets: Secrets };
  /** What a volunteer needs is their hours, which the solver must know by name. */
  readonly rule: never;
  readonly content: Plan;
  readonly own: null;
}

export type CrewScene = Scene<CrewTypes>;
export type CrewView = DecisionView<CrewTypes>;
