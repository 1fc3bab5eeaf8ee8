import type { Verdict } from '../../eligibility/verdicts.ts';
import type { KindRules } from '../../decision/base.ts';
import type { DeviceId, MemberId, RecordId } from '../../records/ids.ts';
import { type Counted, type Member } from '../ledger.ts';
import type { ForkableMap } from '../resuming/forkable-map.ts';
import type { BodyOf, DecisionBody, NeedState, NeedTest, Part } from './bodies.ts';

export interface SharedNeed<Rule = unknown> {
  readonly id: string;
  readonly name: string;
  readonly owner: MemberId;
  readonly text: string;
  readonly test: NeedTest<Rule>;
  readonly required: boolean;
  readonly state: NeedState;
}

export interface Proposal<Content = unknown> {
  readonly id: string;
  readonly round: number;
  readonly content: Content;
  readonly proposer: MemberId | undefined;
  readonly note: string;
}

export type Stance = Counted<BodyOf<'proposal.approve' | 'proposal.respond'>>;

interface PassOver {
  readonly by: ReadonlySet<MemberId>;
  readonly byOrganiser: boolean;
  readonly version: number;
}

export interface Deadline {
  readonly at: number;
  readonly byOrganiser: boolean;
  /** The fold reads no clock, so a member's device has to say so. */
  readonly hasPassed: boolean;
}

/** What members have said about one proposal. */
export interface Responses {
  /** Each member's latest approval or objection. */
  readonly stances: Map<MemberId, Stance>;
  readonly recommendations: Map<MemberId, string>;
  /** For each silent member, who would go ahead without them. Their answer ends that. */
  readonly passOvers: Map<MemberId, PassOver>;
  /** What each member who goes with the group has voted on, and where. */
  readonly follows: Map<MemberId, { readonly digest: string; readonly device: DeviceId }>;
  /** By digest, all who ever answered it, and so cast a ballot. */
  readonly voters: Map<string, Set<MemberId>>;
  deadline?: Deadline;
  /** The ballots did not add up, so the organiser asked again without them. */
  isOpenRound: boolean;
}

export interface Agreement<Content = unknown> {
  readonly record: RecordId;
  readonly by: MemberId;
  readonly at: number;
  readonly proposal: string;
  readonly digest: string;
  readonly content: Content;
  readonly takingPart: readonly MemberId[];
  readonly approvedBy: readonly MemberId[];
  readonly followed: readonly MemberId[];
  readonly passedOver: readonly MemberId[];
  /** How many of each member's records in this decision it had seen. */
  readonly heard: ReadonlyMap<MemberId, number>;
}

/** What the signed records say about one decision. Effects have no part in it. */
export interface Decision {
  readonly id: string;
  readonly kind: KindRules;
  readonly title: string;
  readonly entries: Counted<unknown>[];
  readonly needs: Map<string, SharedNeed>;
  /** By need, then option, then member. */
  readonly answers: Map<string, Map<string, Map<MemberId, Verdict>>>;
  readonly likes: Map<string, Set<MemberId>>;
  readonly parts: Map<MemberId, Part>;
  /** Those who have ended their turn in this round. */
  readonly ready: Set<MemberId>;
  /** The same with those who took that back, so that nobody can bring on a draw twice. */
  readonly everReady: Set<MemberId>;
  readonly proposals: ForkableMap<string, Proposal>;
  readonly responses: ForkableMap<string, Responses>;
  /** For each round, its agreement, then any others that were made apart from it. */
  readonly agreements: Agreement[][];
  /** The records that had an effect, for the trail. */
  readonly accepted: Counted<DecisionBody>[];
}

export function roundOf(decision: Decision): number {
  return decision.agreements.length - 1;
}

export function agreementOf(decision: Decision): Agreement | undefined {
  return decision.agreements.at(-1)![0];
}

/** What it hands on. A reopened decision's last agreement stands until another replaces it. */
export function lastAgreementOf(decision: Decision): Agreement | undefined {
  return decision.agreements.findLast((round) => round.length > 0)?.[0];
}

/** Whether an agreement needed this member's answer. */
export function wasAsked(
  { approvedBy, followed, passedOver }: Agreement,
  member: MemberId,
): boolean {
  return [approvedBy, followed, passedOver].some((members) => members.includes(member));
}

/** Nobody waits for someone who came for another decision, until they count themselves in. */
export function startsOutOf(decision: string, { cameFor = decision }: Member): boolean {
  return cameFor !== decision;
}
