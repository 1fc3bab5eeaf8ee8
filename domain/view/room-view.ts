import type { Kind } from '../decision/kind.ts';
import type { Givens, KindTypes } from '../decision/scene.ts';
import type { MemberId } from '../records/ids.ts';
import type { Refusal } from '../result.ts';
import type { DeviceRole, Ledger, Slot } from '../room/ledger.ts';
import type { DecisionState } from './decision-state.ts';
import type { PersonalNotes } from './personal-notes.ts';

export interface DecisionView<T extends KindTypes = KindTypes> extends DecisionState<T> {
  readonly kind: Kind<T>;
}

export interface DecisionTab {
  readonly id: string;
  readonly kind: string;
  readonly title: string;
  readonly view?: DecisionView;
  /** Why there is no view, such as a pack that is still on its way. */
  readonly trouble?: Refusal;
}

/** The one projection that the page and the tools both read. */
export interface RoomView {
  readonly ledger: Ledger;
  readonly slots: readonly Slot[];
  readonly self: MemberId;
  readonly role: DeviceRole;
  /** The IANA time zone of this device's person. */
  readonly zone: string;
  readonly isConnector: boolean;
  readonly isOrganiser: boolean;
  readonly decisions: readonly DecisionTab[];
  /** What its agreements hand on to a decision that is opened now. */
  readonly givens: Givens;
  readonly notes: PersonalNotes;
}
