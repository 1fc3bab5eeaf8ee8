import type { Check } from '../decision/check.ts';
import type { KindOffer, StandingNeed } from '../decision/needs.ts';
import type { Merit, OptionList } from '../decision/options.ts';
import type { KindTypes, Scene } from '../decision/scene.ts';
import type { Counts } from '../eligibility/tally.ts';
import type { Answer, Verdict, Verdicts } from '../eligibility/verdicts.ts';
import type { Effect, PrivateNeed, Rung } from '../privacy/effect.ts';
import type { MemberId } from '../records/ids.ts';
import type { NeedTest } from '../room/decisions/bodies.ts';
import type { Consent } from '../room/decisions/consent.ts';
import type {
  Agreement,
  Deadline,
  Decision,
  Proposal,
  SharedNeed,
} from '../room/decisions/decision.ts';
import type { Phrase } from '../words/phrase.ts';
import type { Delegation } from './personal-notes.ts';
import type { Poll } from '../privacy/ballots/poll.ts';
import type { Nameless, ShownOf } from '../privacy/shown.ts';
import type { Slot } from '../room/ledger.ts';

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
  /** None for another's private need. */
  readonly test?: NeedTest<T['rule']>;
  readonly required: boolean;
  readonly aside: boolean;
  /** The facts can hardly answer it. */
  readonly thin: boolean;
  /** No data can check it, so it stands beside the counts as a thing to ask. */
  readonly isQuestion: boolean;
  /** Exact for one's own needs. */
  readonly verdicts: Verdicts;
  /** What every member's device holds of it. Of a quiet need, only a draw may show any. */
  readonly publicly: Seen;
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

export interface NeedAnswer<T extends KindTypes = KindTypes> {
  readonly need: NeedView<T>;
  readonly answer: Answer;
  /** What the others see of it. */
  readonly publicly: Answer;
}

/** A member's own word on a need that does not plainly work. `yes` waives it, for one proposal. */
export type Ruling = 'yes' | 'no';

export interface OwnBallot<T extends KindTypes = KindTypes> {
  /** This member's needs that do not plainly work, where the others cannot see that. */
  readonly doubts: readonly (NeedAnswer<T> & { readonly ruling: Ruling | undefined })[];
  readonly vote: ShownOf<'ballot'>['vote'];
  readonly ruledAt: number;
  /** Once one has been cast. */
  readonly slot: Slot | undefined;
}

export interface ProposalView<T extends KindTypes = KindTypes> extends Proposal<T['content']> {
  readonly label: Phrase;
  readonly digest: string;
  /** Its position among the options, if it picks one. */
  readonly option?: number;
  readonly verdict: Verdict;
  /** What each active required need says of it. */
  readonly answers: readonly NeedAnswer<T>[];
  readonly checks: readonly Check[];
  readonly consent: Consent;
  readonly recommendations: ReadonlyMap<MemberId, string>;
  readonly deadline?: Deadline;
  /** None where there are no ballots, as in an open round. */
  readonly poll?: Poll;
  readonly ballot?: OwnBallot<T>;
  /**
   * The same for every member, so that it marks nobody. `screening`: all have answered by name,
   * and a nameless word is still awaited.
   */
  readonly stage: 'closed' | 'approving' | 'screening' | 'approved';
  /** Whether this member may withdraw it. */
  readonly mine: boolean;
  /** The slot that holds it, on the devices of the member who put it forward anonymously. */
  readonly slot?: string;
}

export interface AgreementView<T extends KindTypes = KindTypes> extends Agreement<T['content']> {
  readonly proposed: ProposalView<T>;
  /** A ballot that was changed to a no had not arrived when it was settled. */
  readonly hasLateNo: boolean;
  /** Those who objected or took back their approval without having seen it. */
  readonly racedBy: readonly MemberId[];
  /** What else was agreed apart from it, and lost. */
  readonly rivals: readonly Phrase[];
}

/**
 * - `open`: something works for the needs that this member can see.
 * - `unverified`: only options that the facts can hardly answer for are left.
 * - `impasse`: nothing works.
 * - `stuck`: the last draw was empty.
 */
export type Situation = 'open' | 'unverified' | 'impasse' | 'stuck';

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
  /** Some of the gain may not work after all. */
  readonly upTo: boolean;
  /** How many more needs would have to give way with it. */
  readonly otherChanges: number;
  readonly words: Phrase;
  /** The person's agent may take it at once. */
  readonly delegated: boolean;
}

export interface DrawView {
  readonly record: ShownOf<'draw'>;
  readonly lead: readonly number[];
  readonly out: ReadonlySet<number>;
  readonly isEmpty: boolean;
}

/** The order of the options by what every member sees, which quiet needs and draws go by. */
export interface PublicOrder {
  readonly options: OptionList;
  readonly merit: Merit | undefined;
  ranked(): readonly number[];
  /** The same without likes, which come and go. */
  byMerit(): readonly number[];
  /** Lower is better: by the questions left open, then by the wishes met. */
  tierOf(option: number): number;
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
  /** The rows of the brief: without withdrawn needs, and without others' quiet ones. */
  readonly needs: readonly NeedView<T>[];
  /** With others' quiet needs. To show these as they arrive would tell whose they are. */
  readonly allNeeds: readonly NeedView<T>[];
  /** This member's, with what each shows now. Withdrawn ones too, as another device may not know. */
  readonly privateNeeds: readonly (PrivateNeed & { readonly shown: Effect })[];
  readonly verdicts: Verdicts;
  readonly counts: Counts;
  readonly situation: Situation;
  /** At an impasse, the minimal sets of needs in conflict, by id. Not for naming anyone. */
  conflicts(): readonly (readonly string[])[];
  readonly offers: readonly Offer<T>[];
  /** Those that this member said no to, and that would still help. */
  readonly declinedOffers: readonly Offer<T>[];
  /** This member's quiet needs that hold up a draw, having cleared all that they may. */
  readonly asks: readonly NeedView<T>[];
  readonly likes: ReadonlyMap<string, Liking>;
  /** The options that are not out, best first. */
  ranked(): readonly number[];
  shortlist(manner?: {
    withoutDraw: boolean;
  }): readonly { readonly option: number; readonly reason: Phrase }[];
  readonly publicOrder: PublicOrder;
  readonly draw?: DrawView;
  /** The latest word on each proposal of this round that has had a no. */
  readonly closings: ReadonlyMap<string, ShownOf<'closed'>>;
  readonly ownBallots: readonly Nameless<'ballot'>[];
  /** The options that a draw or a ballot has ruled out. They come last, and are not counted out. */
  readonly privatelyOut: ReadonlySet<number>;
  readonly proposals: readonly ProposalView<T>[];
  readonly agreement?: AgreementView<T>;
}
