import { setIfUndefined } from 'lib0/map';
import type { Circumstances } from '../../decision/base.ts';
import { digestOf, shortDigestOf } from '../../records/digest.ts';
import type { MemberId, RecordId } from '../../records/ids.ts';
import type { Ledger } from '../ledger.ts';
import {
  agreementOf,
  lastAgreementOf,
  type Agreement,
  type Decision,
  type Proposal,
  type SharedNeed,
} from './decision.ts';

export interface MemberList {
  readonly members: readonly MemberId[];
  /** Members who were being shut out at that moment, and need not have answered. */
  readonly leaving: readonly MemberId[];
  readonly organiser: MemberId;
}

export function currentRoster(ledger: Ledger): MemberList {
  const members = [...ledger.members.values()].filter(({ goneBy }) => !goneBy);
  return { members: members.map(({ id }) => id), leaving: [], organiser: ledger.organiser };
}

/** A decision with all that its proposals are judged by. */
export interface Standing extends MemberList {
  readonly decision: Decision;
  readonly terms: unknown;
  readonly agreedTerms?: unknown;
  /** It is the past of an agreement of format version 1, which keeps the rules that it was made by. */
  readonly isFirstVersion: boolean;
  /** The agreements of the decisions before it, which feed it. */
  readonly earlier: readonly string[];
}

export interface Consent {
  readonly required: readonly MemberId[];
  readonly approvals: ReadonlyMap<MemberId, RecordId>;
  /** Everyone's objections, with their notes. Only those of required members hold it up. */
  readonly objections: ReadonlyMap<MemberId, string>;
  /** They approved it on terms that have changed since. */
  readonly outdated: readonly MemberId[];
  readonly followed: readonly MemberId[];
  readonly passedOver: readonly MemberId[];
  readonly awaited: readonly MemberId[];
  /** The extra steps that each approval must acknowledge. */
  readonly steps: readonly string[];
  readonly complete: boolean;
}

/** The fold gives a decision that no new record has touched as the same object. */
const termsOfDecisions = new WeakMap<Decision, Pick<Standing, 'terms' | 'agreedTerms'>>();

export function standingOf(
  decision: Decision,
  decisions: readonly Decision[],
  ledger: Ledger,
  roster: MemberList,
  isFirstVersion = false,
): Standing {
  const before = decisions.slice(0, decisions.indexOf(decision));
  const { kind, entries, accepted } = decision;
  const agreed = agreementOf(decision);
  const handedOn = isFirstVersion ? agreementOf : lastAgreementOf;
  if (!termsOfDecisions.has(decision))
    termsOfDecisions.set(decision, {
      terms: kind.foldTerms(entries, ledger, accepted),
      agreedTerms: agreed && termsAsAgreed(decision, agreed, ledger),
    });
  return {
    ...roster,
    decision,
    ...termsOfDecisions.get(decision)!,
    isFirstVersion,
    earlier: before.flatMap((each) => handedOn(each)?.digest ?? []),
  };
}

export function termsAsAgreed(
  { kind, entries }: Decision,
  { record }: Agreement,
  ledger: Ledger,
): unknown {
  return kind.foldTerms(
    entries.filter(({ id }) => ledger.sees(record, id)),
    ledger,
    [],
  );
}

/** The needs of those who take part, unless withdrawn. */
export function sharedNeedsOf(standing: Standing): SharedNeed[] {
  const present = new Set(standing.isFirstVersion ? standing.members : takingPartIn(standing));
  return [...standing.decision.needs.values()].filter(
    (need) => need.state !== 'withdrawn' && present.has(need.owner),
  );
}

export function takingPartIn({ decision, members }: Standing): MemberId[] {
  return members.filter((member) => decision.parts.get(member) !== 'out');
}

export function proposalIdOf(decision: string, round: number, content: unknown): string {
  return shortDigestOf([decision, round, content]);
}

/** The required shared needs, digested once for all proposals. */
type Demands = Pick<Circumstances, 'needs' | 'vetoes'>;

const demandsIn = new WeakMap<Standing, Demands>();

function demandsOf(standing: Standing): Demands {
  const needs = sharedNeedsOf(standing)
    .filter((need) => need.state === 'active' && need.required)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const ofAll: unknown[] = [];
  const vetoes = new Map<string, string[]>();
  for (const { id, text, test } of needs) {
    if (test.by === 'veto') setIfUndefined(vetoes, test.option, (): string[] => []).push(id);
    else ofAll.push([id, text, test]);
  }
  const demands = { needs: digestOf(ofAll), vetoes };
  demandsIn.set(standing, demands);
  return demands;
}

/** What an approval signs: the content, and the shared terms that it was judged by. */
export function proposalDigestOf(standing: Standing, { id, round, content }: Proposal): string {
  const { decision, terms, earlier } = standing;
  const judgedBy = decision.kind.termsOf(content, terms, takingPartIn(standing));
  const digest = decision.kind.process.digestOf(
    { decision: decision.id, content, terms: judgedBy },
    { ...(demandsIn.get(standing) ?? demandsOf(standing)), round, earlier },
  );
  return decision.responses.get(id)?.isOpenRound ? digestOf([digest, 'open round']) : digest;
}

export function consentTo(standing: Standing, proposal: Proposal, digest: string): Consent {
  const { decision, terms, members, leaving, organiser } = standing;
  const policy = decision.kind.approval;
  const needsBallots = decision.kind.process.hasBallots && !standing.isFirstVersion;
  const responses = decision.responses.get(proposal.id);
  const takingPart = takingPartIn(standing).filter(
    (member) => !leaving.includes(member) || responses?.stances.has(member),
  );
  const { content, proposer } = proposal;
  const required = policy.whoMustConsent({ content, terms, proposer, takingPart, organiser });
  const steps = policy.stepsFor?.(content, terms) ?? [];

  const approvals = new Map<MemberId, RecordId>();
  const objections = new Map<MemberId, string>();
  const outdated: MemberId[] = [];
  for (const member of members) {
    const stance = responses?.stances.get(member);
    if (!stance) continue;
    const { body } = stance;
    if (body.type === 'proposal.respond') objections.set(member, body.note);
    else if (body.digest !== digest || (needsBallots && stance.version === 1))
      outdated.push(member);
    else if (steps.every((step) => body.steps.includes(step))) approvals.set(member, stance.id);
  }

  const hasAnswered = (member: MemberId): boolean =>
    approvals.has(member) || objections.has(member);
  const follows = (member: MemberId): boolean =>
    policy.passesOverSilence &&
    decision.parts.get(member) === 'follows' &&
    (!needsBallots || responses?.follows.get(member)?.digest === digest);
  const answered = required.filter(hasAnswered);
  const followed = required.filter((member) => !hasAnswered(member) && follows(member));
  const silent = required.filter((member) => !hasAnswered(member) && !follows(member));
  const areEnough = answered.length > (silent.length === 1 ? 0 : silent.length);

  /**
   * By the organiser, or by all who answered if they outnumber the silent or are all the others. A
   * deadline speaks for them, and only of those who never answered.
   */
  const isPassedOver = (member: MemberId): boolean => {
    if (!policy.passesOverSilence || !responses) return false;
    // Before there were ballots, the private needs of someone who was passed over still counted.
    const cast = responses.passOvers.get(member);
    const votes = needsBallots && cast?.version === 1 ? undefined : cast;
    if (votes?.byOrganiser || (votes && areEnough && answered.every((each) => votes.by.has(each))))
      return true;
    const { deadline, voters } = responses;
    const wasHeard = [...voters.values()].some((members) => members.has(member));
    return !!deadline?.hasPassed && !wasHeard && (deadline.byOrganiser || areEnough);
  };

  const passedOver = silent.filter(isPassedOver);
  const awaited = silent.filter((member) => !isPassedOver(member));
  const complete =
    awaited.length === 0 &&
    required.some((member) => approvals.has(member)) &&
    !required.some((member) => objections.has(member));
  return {
    required,
    approvals,
    objections,
    outdated,
    followed,
    passedOver,
    awaited,
    steps,
    complete,
  };
}
