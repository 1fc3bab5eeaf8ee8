import type { MemberId, RecordId } from '../../records/ids.ts';
import type { Counted, Ledger } from '../ledger.ts';
import type { BodyOf } from './bodies.ts';
import {
  consentTo,
  proposalDigestOf,
  proposalIdOf,
  standingOf,
  takingPartIn,
  type MemberList,
} from './consent.ts';
import { roundOf, type Agreement, type Decision } from './decision.ts';
import { parseOnce } from './parse-once.ts';

export type AgreementRecord = Counted<BodyOf<'agreement'>>;

/** An agreement stands if, as its author saw the room, it held every required approval. */
export function judgeAgreement(
  record: AgreementRecord,
  then: readonly Decision[],
  ledger: Ledger,
): Agreement | undefined {
  const { body } = record;
  const decision = then.find(({ id }) => id === body.decision);
  const content = decision && parseOnce(decision.kind.schemas.content, body.content);
  if (!decision || content === undefined) return undefined;
  if (roundOf(decision) !== body.round || decision.agreements[body.round]!.length > 0)
    return undefined;

  const isFirstVersion = record.version === 1;
  const standing = standingOf(decision, then, ledger, rosterAt(record.id, ledger), isFirstVersion);
  const id = proposalIdOf(decision.id, body.round, content);
  const proposal = decision.proposals.get(id) ?? {
    id,
    round: body.round,
    content,
    proposer: undefined,
    note: '',
  };
  const digest = proposalDigestOf(standing, proposal);
  const consent = consentTo(standing, proposal, digest);
  const holdsAll = [...consent.approvals.values()].every((approval) =>
    body.approvals.includes(approval),
  );
  const maySettle =
    isFirstVersion || record.byOrganiser || consent.required.includes(record.member);
  if (digest !== body.digest || !consent.complete || !holdsAll || !maySettle) return undefined;

  return {
    record: record.id,
    by: record.member,
    at: record.at,
    proposal: id,
    digest,
    content,
    takingPart: takingPartIn(standing),
    approvedBy: [...consent.approvals.keys()],
    followed: consent.followed,
    passedOver: consent.passedOver,
    heard: heardIn(decision),
  };
}

/** A removal that races an agreement voids the approval it had not seen, but not the agreement. */
function rosterAt(record: RecordId, ledger: Ledger): MemberList {
  const members = [...ledger.members.values()].filter(
    ({ joinedBy, goneBy }) =>
      ledger.sees(record, joinedBy) && !(goneBy && ledger.sees(record, goneBy)),
  );
  return {
    members: members.map(({ id }) => id),
    leaving: members
      .filter(({ goneBy }) => goneBy && !ledger.sees(goneBy, record))
      .map(({ id }) => id),
    organiser: ledger.organiserAt(record),
  };
}

function heardIn({ accepted }: Decision): Map<MemberId, number> {
  const heard = new Map<MemberId, number>();
  for (const { member } of accepted) heard.set(member, (heard.get(member) ?? 0) + 1);
  return heard;
}

/**
 * Of two agreements made apart, the one that had heard more from the other members wins, and then
 * the one with more approvals. So to date one back past an objection or a need gains nothing.
 */
export function outranks(challenger: Agreement, holder: Agreement): boolean {
  const lead = (one: Agreement, other: Agreement): number =>
    [...one.heard].filter(
      ([member, count]) => member !== one.by && count > (other.heard.get(member) ?? 0),
    ).length;
  const margin =
    lead(challenger, holder) - lead(holder, challenger) ||
    challenger.approvedBy.length - holder.approvedBy.length;
  return margin > 0;
}
