import type { Day } from '../../../calendar/days.ts';
import type { HeardCap } from '../../../language/readers/cap.ts';
import type { Hours } from '../../../language/readers/hours.ts';
import type { Mention } from '../../../language/sentences/stance.ts';
import type { Refusal } from '../../../result.ts';
import type { Mode } from '../../../region/streets/modes.ts';
import type { Rule } from '../needs/rules.ts';
import type { Origin } from '../origin.ts';
import type { Term } from './terms.ts';

/** Where a distance is measured from. `unknown` is a name that the map does not have. */
export type Whence = 'own' | 'middle' | 'unknown' | Origin;

export type PartOfDay = 'morning' | 'noon' | 'afternoon' | 'evening' | 'late';

/** What a need about places is made of. */
export type Piece =
  | Term
  | { readonly is: 'quality'; readonly isDrawback?: boolean; readonly isDate?: boolean }
  | {
      readonly is:
        | 'cheap'
        | 'dear'
        | 'far'
        | 'most'
        | 'over'
        | 'open'
        | 'closed'
        | 'now'
        | 'leaving';
    }
  | { readonly is: 'amountKey'; readonly key: string }
  /** `isStrict` for "under 20", which 20 is not. */
  | {
      readonly is: 'cap';
      readonly cap: HeardCap;
      readonly isStrict: boolean;
      readonly sharedBy?: number | undefined;
    }
  | { readonly is: 'length'; readonly metres: number }
  | { readonly is: 'duration'; readonly minutes: number; readonly mode?: Mode | undefined }
  | { readonly is: 'mode'; readonly mode: Mode | 'car' }
  | { readonly is: 'near' | 'from'; readonly whence?: Whence; readonly guessed?: boolean }
  | { readonly is: 'day'; readonly day: Day; readonly part?: PartOfDay; readonly guessed?: boolean }
  | { readonly is: 'weekday'; readonly weekday: number; readonly guessed?: boolean }
  | { readonly is: 'part'; readonly part: PartOfDay; readonly isMeal?: boolean }
  | { readonly is: 'hours'; readonly readings: readonly Hours[] };

export const TIME_PIECES = ['now', 'day', 'weekday', 'part', 'hours'] as const;
export const WAY_PIECES = ['length', 'duration', 'mode', 'near', 'from', 'far'] as const;

export type Said = Mention<Piece>;

type PieceThat<Is> = Piece extends infer Each
  ? Each extends { is: infer Own }
    ? Is extends Own
      ? Each
      : never
    : never
  : never;

/** Some pieces of a clause that make one need together, and how they can be read. */
export interface Part {
  readonly said: readonly Said[];
  /** The likeliest first. None, if no rule captures it. */
  readonly readings: readonly (readonly Rule[])[];
  /** The first reading is the only one. */
  readonly sure: boolean;
  /** The need is plain, but cannot be made, as when a starting point is missing. */
  readonly refusal?: Refusal;
}

export function pieceIn<Is extends Piece['is']>(
  said: readonly Said[],
  is: Is,
): PieceThat<Is> | undefined {
  return said.find(({ subject }) => subject.is === is)?.subject as PieceThat<Is> | undefined;
}

export function only(said: readonly Said[], ...sorts: Piece['is'][]): Said[] {
  return said.filter(({ subject }) => sorts.includes(subject.is));
}

export function question(said: readonly Said[]): Part {
  return { said, readings: [], sure: false };
}

/** Whether a piece is said twice where one is expected, as in "Friday or Saturday". */
export function hasRepeats(said: readonly Said[]): boolean {
  return new Set(said.map(({ subject }) => subject.is)).size < said.length;
}
