import type { Check } from '../decision/check.ts';
import type { KindOffer, StandingNeed } from '../decision/needs.ts';
import type { OptionList } from '../decision/options.ts';
import type { KindTypes, Scene } from '../decision/scene.ts';
import type { Bitset } from '../eligibility/bitset.ts';
import type { Counts } from '../eligibility/tally.ts';
import type { Answer, Verdict, Verdicts } from '../eligibility/verdicts.ts';
import type { Band, Effect, PrivateNeed, Rung } from '../privacy/effect.ts';
import type { MemberId } from '../records/ids.ts';
import type { NeedTest } from '../room/decisions/bodies.ts';
import type { Consent } from '../room/decisions/consent.ts';
import type { Agreement, Decision, Proposal, SharedNeed } from '../room/decisions/decision.ts';
import type { Phrase } from '../words/phrase.ts';
import type { Delegation } from './personal-notes.ts';

/** Where a row of the brief comes from, which decides how it is changed. */
export type NeedSource<T extends KindTypes = KindTypes> =
  | { readonly from: 'member'; readonly need: SharedNeed<T['rule']> }
  | { readonly from: 'terms'; readonly need: StandingNeed<T> }
  | { readonly from: 'effect'; readonly effect: Effect; readonly own?: PrivateNeed };

export interface Seen {
  readonly verdicts: Verdicts;
  readonly thin: boolean;
}

/** A need as this device may know it. */
export interface KnownNeed<T extends KindTypes = KindTypes> {
  readonly id: string;
  readonly source: NeedSource<T>;
  /** How it was understood. For another's private need, only what its rung shows. */
  readonly label: Phrase;
  /** None for a private need, or one that follows from the terms. */
  readonly owner?: MemberId;
  readonly mine: boolean;
  readonly rung: Rung;
  readonly band?: Band;
  /** None for another's private need. */
  readonly test?: NeedTest<T['rule']>;
  readonly required: boolean;
  readonly aside: boolean;
  /** The facts can hardly answer it. */
  readonly thin: boolean;
  /** Exact for one's own needs. */
  readonly verdicts: Verdicts;
  /** What every member sees of it. */
  readonly publicly: Seen;
  /** For one's own private need: all that it could tell the room, which may pass fewer options. */
  readonly concealed?: Seen;
}

/** One row of the brief. */
export interface NeedView<T extends KindTypes = KindTypes> extends KnownNeed<T> {
  /** How many options it alone rules out. */
  readonly cost: number;
  readonly countsWithout: Counts;
  /** For press and hold. */
  verdictsWithout(): Verdicts;
  readonly delegation?: Delegation;
}

export interface ProposalView<T extends KindTypes = KindTypes> extends Proposal<T['content']> {
  readonly label: Phrase;
  readonly digest: string;
  /** Its position among the options, if it picks one. */
  readonly option?: number;
  readonly verdict: Verdict;
  /** What each active required need says of it. */
  readonly answers: readonly {
    readonly need: NeedView<T>;
    readonly answer: Answer;
    readonly publicly: Answer;
  }[];
  readonly checks: readonly Check[];
  readonly consent: Consent;
  readonly recommendations: ReadonlyMap<MemberId, string>;
  /** The organiser went ahead without private needs that have not answered. */
  readonly unscreenedAllowed: boolean;
  /** The same for every member, so that it marks nobody. */
  readonly stage: 'closed' | 'screening' | 'approving' | 'approved';
  /** Whether this member may withdraw it. */
  readonly mine: boolean;
  /** The slot that holds it, on the devices of the member who put it forward anonymously. */
  readonly slot?: string;
}

export interface AgreementView<T extends KindTypes = KindTypes> extends Agreement<T['content']> {
  readonly proposed: ProposalView<T>;
  /** Those who objected or took back their approval without having seen it. */
  readonly racedBy: readonly MemberId[];
  /** What else was agreed apart from it, and lost. */
  readonly rivals: readonly Phrase[];
}

/**
 * - `open`: something works for everyone.
 * - `screening`: something may, once private needs have answered.
 * - `unverified`: only options that the facts can hardly answer for are left.
 * - `impasse`: nothing works.
 * - `stuck`: a quiet need has given away all that it may, and nothing is cleared.
 */
export type Situation = 'open' | 'screening' | 'unverified' | 'impasse' | 'stuck';

export type Change<Rule = unknown> =
  | { readonly to: 'rule'; readonly rule: Rule }
  | { readonly to: 'wish' }
  | { readonly to: 'withdrawn' }
  | { readonly to: 'map' }
  | { readonly to: 'writes'; readonly writes: KindOffer['writes'] };

/** A change of one's own that would help. It is worked out on this device, and stays here. */
export interface Offer<T extends KindTypes = KindTypes> {
  readonly id: string;
  readonly need: NeedView<T>;
  readonly change: Change<T['rule']>;
  readonly gain: number;
  /** Unscreened options are among the gain, so it may turn out smaller. */
  readonly upTo: boolean;
  /** How many more needs would have to give way with it. */
  readonly otherChanges: number;
  readonly words: Phrase;
  /** The person's agent may take it at once. */
  readonly delegated: boolean;
}

/** A quiet need's budget is spent, and its owner is asked for more. */
export interface Ask<T extends KindTypes = KindTypes> {
  readonly need: NeedView<T>;
  /** None when the room needs more options cleared. */
  readonly proposal?: ProposalView<T>;
}

export interface Liking {
  readonly by: readonly MemberId[];
  readonly anonymous: number;
  readonly mine?: 'shared' | 'private';
}

export interface NextStep {
  readonly step:
    | 'arrive'
    | 'lock'
    | 'allow'
    | 'approve'
    | 'offer'
    | 'invite'
    | 'state'
    | 'propose'
    | 'wait';
  readonly words: Phrase;
  readonly proposal?: ProposalView;
}

/** All that this device has worked out about one decision. */
export interface DecisionState<T extends KindTypes = KindTypes> {
  readonly id: string;
  readonly title: string;
  readonly round: number;
  readonly scene: Scene<T>;
  readonly folded: Decision;
  readonly options: OptionList;
  /** Without those that were withdrawn. */
  readonly needs: readonly NeedView<T>[];
  /** This member's, with what each shows now. Withdrawn ones too, as another device may not know. */
  readonly privateNeeds: readonly (PrivateNeed & { readonly shown: Effect })[];
  readonly verdicts: Verdicts;
  readonly counts: Counts;
  /** How many options work for the shared needs alone. */
  readonly fitShared: number;
  /** The options that work and that every required private need has answered for, in public. */
  readonly cleared: Bitset;
  readonly situation: Situation;
  /** At an impasse, the minimal sets of needs in conflict, by id. Not for naming anyone. */
  conflicts(): readonly (readonly string[])[];
  readonly offers: readonly Offer<T>[];
  readonly asks: readonly Ask<T>[];
  readonly likes: ReadonlyMap<string, Liking>;
  /** The options that are not out, best first. */
  ranked(): readonly number[];
  shortlist(): readonly { readonly option: number; readonly reason: Phrase }[];
  readonly proposals: readonly ProposalView<T>[];
  readonly agreement?: AgreementView<T>;
}
