import { canonical } from '../../records/digest.ts';
import type { BodyOf } from '../../room/decisions/bodies.ts';
import type { SlotWrite } from '../../room/ledger.ts';
import type { Writes } from '../../room/writes.ts';
import type { DecisionState, OwnBallot, ProposalView } from '../../view/decision-state.ts';
import type { ShownOf } from '../shown.ts';
import { ballotName, keptBallotIn, keyOf, type KeptBallot } from './own-ballot.ts';

/** The next version of this member's ballot. In an open round it only keeps what they waived. */
export function ballotWrite(
  decision: DecisionState,
  { digest, poll }: ProposalView,
  { doubts, vote }: OwnBallot,
): SlotWrite {
  const shown: ShownOf<'ballot'> | undefined = poll && {
    type: 'ballot',
    decision: decision.id,
    poll: poll.id,
    vote,
  };
  const kept: KeptBallot = {
    type: 'ballot',
    rulings: doubts.flatMap(({ need, ruling }) => (ruling ? [[keyOf(need), ruling]] : [])),
    against: doubts.flatMap(({ need: { source }, ruling }) =>
      source.from === 'effect' && ruling !== 'yes' ? [source.own!.slot] : [],
    ),
  };
  return { name: ballotName(digest), shown: shown ?? null, kept };
}

/** What keeps this member's ballots true to their needs and their answers, until settling. */
export function ballotsDue(decision: DecisionState, isLive: boolean): Writes[] {
  return decision.proposals.flatMap(
    (proposal) => (isLive && follow(decision, proposal)) || update(decision, proposal) || [],
  );
}

/** Whoever goes with the group is silent until their device can vote for them. */
function follow(decision: DecisionState, proposal: ProposalView): Writes | undefined {
  const { self } = decision.scene;
  const { id, digest, ballot, consent, stage, poll } = proposal;
  const isDue =
    decision.folded.kind.approval.passesOverSilence &&
    decision.folded.parts.get(self) === 'follows' &&
    stage !== 'closed' &&
    [...consent.awaited, ...consent.passedOver].includes(self);
  if (!isDue || !ballot || ballot.vote === 'blank' || (!poll && ballot.vote === 'no'))
    return undefined;
  const record: BodyOf<'proposal.follow'> = {
    type: 'proposal.follow',
    decision: decision.id,
    proposal: id,
    digest,
  };
  return { records: [record], slots: [ballotWrite(decision, proposal, ballot)] };
}

function update(decision: DecisionState, proposal: ProposalView): Writes | undefined {
  const { ballot, poll, consent } = proposal;
  const { self, device } = decision.scene;
  if (!ballot) return undefined;
  const known = decision.privateNeeds.map(({ slot }) => slot);
  if (keptBallotIn(ballot.slot)?.against.some((need) => !known.includes(need))) return undefined;

  // Where there are no ballots, a need that came later can only speak by name.
  if (!poll) {
    if (!ballot.slot || ballot.vote === 'yes' || !consent.approvals.has(self)) return undefined;
    const record: BodyOf<'proposal.respond'> = {
      type: 'proposal.respond',
      decision: decision.id,
      proposal: proposal.id,
      response: 'retract',
      note: '',
    };
    return { records: [record] };
  }

  const isVoter = poll.voters.includes(self);
  // Another device of theirs may have cast one that is still on its way, or that this one cannot know.
  const answeredHere =
    isVoter && decision.folded.responses.get(proposal.id)?.stances.get(self)?.device === device;
  if (!ballot.slot && !answeredHere) return undefined;
  const write = ballotWrite(decision, proposal, isVoter ? ballot : { ...ballot, vote: 'blank' });
  return canonical(write.shown) === canonical(ballot.slot?.shown ?? null)
    ? undefined
    : { slots: [write] };
}

/** A no is put on record, so that it outlasts any answer that is taken back. */
export function closingsDue(decision: DecisionState): Writes[] {
  return decision.proposals.flatMap(({ id, round, content, poll }) => {
    if (poll?.outcome !== 'no' || decision.closings.has(id)) return [];
    const shown: ShownOf<'closed'> = {
      type: 'closed',
      decision: decision.id,
      round,
      content,
      poll: poll.id,
      voters: poll.voters.length,
    };
    return [{ slots: [{ name: `closed ${id}`, shown, kept: null }] }];
  });
}
