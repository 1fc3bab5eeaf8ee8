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
  { doubts, vote, ruledAt }: OwnBallot,
): SlotWrite {
  const shown: ShownOf<'ballot'> | undefined = poll && {
    type: 'ballot',
    decision: decision.id,
    poll: poll.id,
    vote,
  };
  const kept: KeptBallot = {
    type: 'ballot',
    ruledAt,
    rulings: doubts.flatMap(({ need, ruling }) => (ruling ? [[keyOf(need), ruling]] : [])),
    against: doubts.flatMap(({ need: { source }, ruling }) =>
      source.from === 'effect' && ruling !== 'yes' ? [source.own!.slot] : [],
    ),
  };
  return { name: ballotName(digest), shown: shown ?? null, kept };
}

/** What keeps this member's ballots true to their needs and their answers, until settling. */
export function ballotsDue(decision: DecisionState, isLive: boolean): Writes[] {
  const current = new Set(decision.proposals.map(({ digest }) => ballotName(digest)));
  // Its digest can come back, as when a shared need is withdrawn. It is then cast afresh.
  const stale = decision.ownBallots
    .filter(({ slot, shown }) => shown.vote !== 'blank' && !current.has(slot.own!.name))
    .map(({ slot, shown }) => ({
      name: slot.own!.name,
      shown: { ...shown, vote: 'blank' },
      kept: keptBallotIn(slot),
    }));
  const due = decision.proposals.flatMap(
    (proposal) => (isLive && follow(decision, proposal)) || update(decision, proposal) || [],
  );
  return stale.length > 0 ? [{ slots: stale }, ...due] : due;
}

/** Whoever goes with the group is silent until their device can vote. An open round asks them too. */
function follow(decision: DecisionState, proposal: ProposalView): Writes | undefined {
  const { self } = decision.scene;
  const { id, digest, ballot, consent, stage, poll } = proposal;
  const isDue =
    decision.folded.kind.approval.passesOverSilence &&
    decision.folded.parts.get(self) === 'follows' &&
    stage !== 'closed' &&
    [...consent.awaited, ...consent.passedOver].includes(self);
  if (!isDue || !ballot || !poll) return undefined;
  const record: BodyOf<'proposal.follow'> = {
    type: 'proposal.follow',
    decision: decision.id,
    proposal: id,
    digest,
  };
  return { records: [record], slots: [ballotWrite(decision, proposal, ballot)] };
}

function update(decision: DecisionState, proposal: ProposalView): Writes | undefined {
  const { ballot, poll, consent, id } = proposal;
  const { self, device } = decision.scene;
  if (!ballot) return undefined;
  const known = decision.privateNeeds.map(({ slot }) => slot);
  if (keptBallotIn(ballot.slot)?.against.some((need) => !known.includes(need))) return undefined;

  // Where there are no ballots, a need that came later can only speak by name.
  if (!poll) {
    if (ballot.vote === 'yes' || !consent.approvals.has(self) || !ballot.slot) return undefined;
    const record: BodyOf<'proposal.respond'> = {
      type: 'proposal.respond',
      decision: decision.id,
      proposal: id,
      response: 'retract',
      note: '',
    };
    return { records: [record] };
  }

  const isVoter = poll.voters.includes(self);
  const { stances, follows } = decision.folded.responses.get(id) ?? {};
  const answeredHere = [stances, follows].some((answers) => answers?.get(self)?.device === device);
  // The device that answered has cast it, and a stand-in's is another ballot. One too many stops
  // the group from settling, which is right only if this device knows of a need against it.
  if (!ballot.slot && !(isVoter && (answeredHere || ballot.vote === 'no'))) return undefined;
  const write = ballotWrite(decision, proposal, isVoter ? ballot : { ...ballot, vote: 'blank' });
  return canonical(write.shown) === canonical(ballot.slot?.shown ?? null)
    ? undefined
    : { slots: [write] };
}
