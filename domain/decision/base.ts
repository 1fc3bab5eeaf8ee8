import type { GenericSchema } from 'valibot';
import type { MemberId, RecordId } from '../records/ids.ts';
import type { DecisionBody } from '../room/decisions/bodies.ts';
import type { Counted, Ledger } from '../room/ledger.ts';
import type { KindTypes } from './scene.ts';

type Schema<Value> = GenericSchema<unknown, Value>;

export interface ApprovalCase<T extends KindTypes> {
  readonly content: T['content'];
  readonly terms: T['terms'];
  /** None for a proposal that was put forward anonymously. */
  readonly proposer: MemberId | undefined;
  /** Those who are in the room and have not counted themselves out. */
  readonly takingPart: readonly MemberId[];
  readonly organiser: MemberId;
}

/** Runs in the fold, so it may depend on nothing but its arguments. */
export interface ApprovalPolicy<T extends KindTypes> {
  whoMustConsent(proposal: ApprovalCase<T>): readonly MemberId[];
  /** Whether the group may go ahead without someone who is silent, or goes with the group. */
  readonly passesOverSilence: boolean;
  /** The names of the extra steps that a risk demands. An approval must acknowledge each. */
  stepsFor?(content: T['content'], terms: T['terms']): readonly string[];
}

/** A proposal, with the plain part of the terms that it is judged by. */
export interface Proposed<Content = unknown> {
  readonly decision: string;
  readonly content: Content;
  readonly terms: unknown;
}

/** The rest of the room that an approval can rest on. */
export interface Circumstances {
  readonly round: number;
  /** The digest of the required shared needs, but for vetoes. */
  readonly needs: string;
  /** By option, as a veto bears on one only. */
  readonly vetoes: ReadonlyMap<string, readonly string[]>;
  /** The agreements of the decisions before it. */
  readonly earlier: readonly string[];
}

/** The part of a process that the fold goes by. */
export interface ProcessRules<T extends KindTypes> {
  /** One proposal becomes the decision's agreement. */
  readonly settles: boolean;
  /** The whole group answers a proposal, and private needs have their say by ballot. */
  readonly hasBallots: boolean;
  /** The last agreement stays in force while it is revised, so withdrawing the revision restores it. */
  readonly restoresOnWithdrawal?: boolean;
  /** What an approval signs. */
  digestOf(proposed: Proposed<T['content']>, circumstances: Circumstances): string;
}

/** The part of a kind that the fold goes by. It depends on nothing but signed records. */
export interface KindRules<T extends KindTypes = KindTypes> {
  readonly name: string;
  readonly schemas: {
    readonly entry: Schema<T['entry']>;
    readonly content: Schema<T['content']>;
    readonly rule?: Schema<T['rule']>;
    readonly own?: Schema<T['own']>;
  };
  /**
   * Entries come in causal order, and it ignores those whose author had no right. `accepted` is
   * all the decision's records that the core let count, for acting on proposals one by one.
   */
  foldTerms(
    entries: readonly Counted<T['entry']>[],
    ledger: Ledger,
    accepted: readonly Counted<DecisionBody>[],
  ): T['terms'];
  /**
   * For a kind that lasts: its terms as a plain value, and those of its entries and proposals that
   * must stay records. From then on `foldTerms` starts from the state in `ledger.summary`.
   */
  sumUp?(
    terms: T['terms'],
    accepted: readonly Counted<DecisionBody>[],
  ): { readonly state: unknown; readonly kept: readonly RecordId[] };
  /** The plain part of the terms that a proposal is judged by. A change to it voids approvals. */
  termsOf(content: T['content'], terms: T['terms'], takingPart: readonly MemberId[]): unknown;
  readonly approval: ApprovalPolicy<T>;
  readonly process: ProcessRules<T>;
}
