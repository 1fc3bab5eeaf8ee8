import * as v from 'valibot';
import { ok, refuse } from '../../result.ts';
import { CountSchema, IdSchema, type BodyOf } from '../../room/decisions/bodies.ts';
import { say } from '../../words/phrase.ts';
import { defineCommand, type Views } from '../command.ts';
import { findProposal, ProposalIdSchema } from '../lookup.ts';
import { hasProposals } from './proposals.ts';

// All of these are page-only, because they let the group settle without someone.

/** The others must have a fair chance to answer. */
export const SHORTEST_DEADLINE_MS = 10 * 60_000;

const passesOverSilence = (views: Views): boolean =>
  hasProposals(views) && views.decision.kind.approval.passesOverSilence;

/** Goes ahead without one silent member, or without them all. */
export const passOver = defineCommand({
  name: 'pass_over',
  input: v.strictObject({ proposal: ProposalIdSchema, member: v.optional(IdSchema) }),
  when: passesOverSilence,
  run({ decision, room }, { proposal: id, member: named }) {
    const proposal = findProposal(decision, id);
    if (!proposal.ok) return proposal;
    const { stage, consent } = proposal.value;
    const silent = consent.awaited.filter((each) => each !== room.self && each === (named ?? each));
    if (silent.length === 0 || stage === 'closed')
      return refuse(
        'not_silent',
        say('The group can only go ahead without someone who has not answered.'),
      );
    const records = silent.map((member): BodyOf<'proposal.pass-over'> => ({
      type: 'proposal.pass-over',
      decision: decision.id,
      proposal: id,
      member,
    }));
    return ok({ records });
  },
});

export const setDeadline = defineCommand({
  name: 'set_deadline',
  input: v.strictObject({ proposal: ProposalIdSchema, at: CountSchema }),
  when: passesOverSilence,
  run({ decision, room, chance }, { proposal: id, at }) {
    const proposal = findProposal(decision, id);
    if (!proposal.ok) return proposal;
    if (!room.isOrganiser && proposal.value.proposer !== room.self)
      return refuse(
        'not_yours',
        say('Only whoever proposed it by name, or the organiser, can set its deadline.'),
      );
    if (at < chance.now() + SHORTEST_DEADLINE_MS)
      return refuse('invalid_input', say('Leave the others at least ten minutes to answer.'));
    const record: BodyOf<'proposal.deadline'> = {
      type: 'proposal.deadline',
      decision: decision.id,
      proposal: id,
      at,
    };
    return ok({ records: [record] });
  },
});

/** Where the ballots do not add up, everyone answers again, by name alone. */
export const callOpenRound = defineCommand({
  name: 'call_open_round',
  input: v.strictObject({ proposal: ProposalIdSchema }),
  when: (views) => hasProposals(views) && views.room.isOrganiser,
  run({ decision }, { proposal: id }) {
    const proposal = findProposal(decision, id);
    if (!proposal.ok) return proposal;
    if (proposal.value.poll?.outcome !== 'uneven')
      return refuse('ballots_add_up', say('An open round is only for ballots that do not add up.'));
    const record: BodyOf<'proposal.open-round'> = {
      type: 'proposal.open-round',
      decision: decision.id,
      proposal: id,
    };
    return ok({ records: [record] });
  },
});
