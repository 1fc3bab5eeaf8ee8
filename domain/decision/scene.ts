import type { Days } from '../calendar/days.ts';
import type { Box } from '../records/boxes.ts';
import type { DeviceId, MemberId } from '../records/ids.ts';
import type { Result } from '../result.ts';
import type { Ledger } from '../room/ledger.ts';
import type { Clocks } from '../calendar/zones.ts';

export type Eventually<Value> = Value | Promise<Value>;

/** The shapes that a kind brings. All but `terms` and `world` are plain values that get stored. */
export interface KindTypes {
  /** One of its own shared records, such as a change to its settings or its catalogue. */
  readonly entry: unknown;
  /** What its entries fold to. */
  readonly terms: unknown;
  /** The terms with their packs opened: all that verdicts depend on. */
  readonly world: object;
  /** A need that a program can check. */
  readonly rule: unknown;
  /** What a proposal proposes. */
  readonly content: unknown;
  /** What one member keeps for themselves, sealed to their devices. */
  readonly own: unknown;
}

/** What an agreement hands on to the decisions after it. */
export interface Givens {
  /** Milliseconds since 1970, UTC. */
  readonly time?: {
    readonly start: number;
    readonly end: number;
    /** The same dates in every zone. No hour of them is agreed. */
    readonly wholeDays?: Days;
  };
  /** What the clocks of the time's own zone show then, as every device reads it. */
  readonly clocks?: { readonly zone: string; readonly offsets: Clocks };
  readonly venue?: { readonly name: string; readonly lat?: number; readonly lon?: number };
}

/** An entry made without a name. It has no part in the fold, so it never enters a digest. */
export interface AnonymousEntry<Entry = unknown> {
  /** The same for each version of it, and on every device. */
  readonly id: string;
  readonly entry: Entry;
  readonly mine: boolean;
}

/** A decision as one member's device has it. */
export interface SceneOf<Entry, Terms, World, Own> {
  readonly decision: string;
  readonly ledger: Ledger;
  readonly self: MemberId;
  readonly device: DeviceId;
  /** This device's clock, down to the quarter hour. Nothing that is signed may rest on it. */
  readonly now: number;
  /** Those who have not counted themselves out. Once it is agreed, those who were in it then. */
  readonly takingPart: readonly MemberId[];
  readonly terms: Terms;
  /** The terms as its agreement saw them, which no later entry can change. */
  readonly agreedTerms?: Terms;
  readonly world: World;
  readonly own: Own | undefined;
  readonly givens: Givens;
  readonly anonymous: readonly AnonymousEntry<Entry>[];
}

export type Scene<T extends Omit<KindTypes, 'rule' | 'content'> = KindTypes> = SceneOf<
  T['entry'],
  T['terms'],
  T['world'],
  T['own']
>;

export interface Packs {
  /** Refuses with `pack_incomplete` while parts of it are still on their way. */
  read(hash: string): Promise<Result<Uint8Array>>;
  /** Opens a box, if it is for this device. What comes out must stay out of every digest. */
  unbox?(box: Box): Promise<Uint8Array | undefined>;
}

/** What a new decision begins with. */
export interface Opening<T extends KindTypes = KindTypes> {
  readonly entries: readonly T['entry'][];
  /** Packs to put into the room. Entries name each by its `digestOfBytes`. */
  readonly packs?: readonly Uint8Array[];
}
