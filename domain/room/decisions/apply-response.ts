import { setIfUndefined } from 'lib0/map';
import type { MemberId } from '../../records/ids.ts';
import { isByPerson, type Counted, type Ledger } from '../ledger.ts';
import type { BodyOf, DecisionBody } from './bodies.ts';
import type { Decision, Responses, Stance } from './decision.ts';
import { forkResponses } from './fork-decision.ts';

type Response = Exclude<Extract<DecisionBody, { proposal: string }>, BodyOf<'proposal.withdraw'>>;

/** Changes what has been said about a proposal, and says whether the record had any effect. */
export function applyResponse(
  decision: Decision,
  record: Counted<Response>,
  ledger: Ledger,
): boolean {
  const { body, member } = record;
  const byPerson = isByPerson(record);
  const responses = responsesTo(decision, body.proposal);

  switch (body.type) {
    case 'proposal.approve':
      if (!byPerson || !ledger.showsConsent(record, body.digest)) return false;
      takeStance(responses, { ...record, body }, ledger);
      // An approval from before there were ballots is asked for again.
      if (record.version > 1) noteVoter(decision, responses, member, body.digest);
      return true;
    case 'proposal.follow':
      if (!byPerson || decision.parts.get(member) !== 'follows') return false;
      responses.follows.set(member, { digest: body.digest, device: record.device });
      responses.passOvers.delete(member);
      noteVoter(decision, responses, member, body.digest);
      return true;
    case 'proposal.respond': {
      if (body.response === 'recommend') responses.recommendations.set(member, body.note);
      else if (body.response === 'object') takeStance(responses, { ...record, body }, ledger);
      else return retract(responses, record, ledger);
      return true;
    }
    case 'proposal.pass-over': {
      const { passOvers, stances } = responses;
      const silent = body.member as MemberId;
      const answer = stances.get(silent);
      if (!byPerson || (answer && !ledger.sees(record.id, answer.id))) return false;
      const { version } = record;
      const before = passOvers.get(silent)?.version === version ? passOvers.get(silent) : undefined;
      const byOrganiser = record.byOrganiser || !!before?.byOrganiser;
      passOvers.set(silent, { by: new Set(before?.by).add(member), byOrganiser, version });
      return true;
    }
    case 'proposal.deadline': {
      const { byOrganiser } = record;
      const isProposer = decision.proposals.get(body.proposal)?.proposer === member;
      if (!byPerson || !(byOrganiser || isProposer)) return false;
      responses.deadline = { at: body.at, byOrganiser, hasPassed: false };
      return true;
    }
    case 'proposal.time-up': {
      const { deadline } = responses;
      if (!byPerson || !deadline || deadline.hasPassed || record.at < deadline.at) return false;
      responses.deadline = { ...deadline, hasPassed: true };
      return true;
    }
    case 'proposal.open-round':
      if (!byPerson || !record.byOrganiser || !decision.kind.process.hasBallots) return false;
      responses.isOpenRound = true;
      return true;
    case 'proposal.unscreened':
      return byPerson && record.byOrganiser;
  }
}

/** Whoever proposes the same again has not been given leave to go ahead. */
export function forgetGoingAhead(decision: Decision, proposal: string): void {
  const responses = responsesTo(decision, proposal);
  responses.passOvers.clear();
  responses.deadline = undefined;
}

export function endTurn({ ready, everReady }: Decision, member: MemberId): void {
  ready.add(member);
  everReady.add(member);
}

function noteVoter(
  decision: Decision,
  { voters }: Responses,
  member: MemberId,
  digest: string,
): void {
  setIfUndefined(voters, digest, () => new Set<MemberId>()).add(member);
  endTurn(decision, member);
}

/**
 * Between two of a member's devices, an objection stands until they have seen it and moved on. An
 * agent's never takes the place of its person's, or it could then lift that as its own.
 */
function takeStance({ stances, passOvers }: Responses, stance: Stance, ledger: Ledger): void {
  const before = stances.get(stance.member);
  const objectionStands =
    before?.body.type === 'proposal.respond' &&
    (stance.body.type === 'proposal.approve'
      ? !ledger.sees(stance.id, before.id)
      : stance.throughAgent && !before.throughAgent);
  if (!objectionStands) stances.set(stance.member, stance);
  passOvers.delete(stance.member);
}

/** Lifting an objection lets the group go ahead, so an agent can lift only one that it made. */
function retract({ stances }: Responses, record: Counted, ledger: Ledger): boolean {
  const before = stances.get(record.member);
  if (!before) return false;
  const isObjection = before.body.type === 'proposal.respond';
  const overstepping = record.throughAgent && !before.throughAgent;
  if (isObjection && (overstepping || !ledger.sees(record.id, before.id))) return false;
  return stances.delete(record.member);
}

const NO_RESPONSES: Responses = {
  stances: new Map(),
  recommendations: new Map(),
  passOvers: new Map(),
  follows: new Map(),
  voters: new Map(),
  isOpenRound: false,
};

/** A copy to change, as an earlier state of the fold may hold what was there. */
function responsesTo({ responses }: Decision, proposal: string): Responses {
  const copy = forkResponses(responses.get(proposal) ?? NO_RESPONSES);
  responses.set(proposal, copy);
  return copy;
}
