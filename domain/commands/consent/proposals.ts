import * as v from 'valibot';
import { answerAt } from '../../eligibility/verdicts.ts';
import type { Shown } from '../../privacy/shown.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { NoteSchema, type BodyOf } from '../../room/decisions/bodies.ts';
import { proposalIdOf } from '../../room/decisions/consent.ts';
import { isBinding } from '../../view/situation.ts';
import { say } from '../../words/phrase.ts';
import { defineCommand, isUndecided, type Outcome, type Views } from '../command.ts';
import { findOption, findProposal, OptionIdSchema, ProposalIdSchema } from '../lookup.ts';
import { isPicking } from '../marks.ts';
import { inTurn } from '../../words/sentences.ts';

const MOST_OPEN_PROPOSALS = 100;

/** The writes that make a proposal, for any kind's command. */
export function propose(
  { decision }: Views,
  content: unknown,
  { note = '', anonymous = false }: { note?: string; anonymous?: boolean } = {},
): Result<Outcome> {
  const { id: decisionId, round, proposals } = decision;
  const id = proposalIdOf(decisionId, round, content);
  const reply: Outcome['reply'] = (after) => ({
    proposal: id,
    stage: after.decision.proposals.find((each) => each.id === id)?.stage,
  });
  if (proposals.some((each) => each.id === id)) return ok({ reply });
  if (decision.closings.get(id)?.isLifted === false)
    return refuse('ruled_out', say('The ballots have said no to this already. Choose another.'));
  if (proposals.filter((each) => each.stage !== 'closed').length >= MOST_OPEN_PROPOSALS) {
    const limit = MOST_OPEN_PROPOSALS;
    return refuse(
      'too_many_proposals',
      say('At most {limit} proposals can be open. Withdraw one first.', { limit }),
    );
  }

  const said = { decision: decisionId, round, content, note };
  const shown: Shown = { type: 'proposal', ...said };
  const record: BodyOf<'proposal.make'> = { type: 'proposal.make', ...said };
  const summary = inTurn([
    say('Propose {proposal}.', {
      proposal: decision.kind.describeContent(content, decision.scene),
    }),
    ...(note ? [say('They would read “{words}”.', { words: note })] : []),
    ...(anonymous ? [say('Your name is not shown.')] : []),
  ]);
  const writes = anonymous
    ? { slots: [{ name: `proposal ${id}`, shown, kept: null }] }
    : { records: [record] };
  return ok({ ...writes, summary, reply });
}

export const proposeOption = defineCommand({
  name: 'propose_option',
  input: v.strictObject({
    option: OptionIdSchema,
    note: v.optional(v.pipe(NoteSchema, v.description('Why. Everyone reads it.'))),
    anonymous: v.optional(v.pipe(v.boolean(), v.description('Put it forward without a name.'))),
  }),
  tool: {
    description:
      'Propose an option to the group. Several proposals can be open. Proposing is not approving.',
    inChat: true,
    isNext: (step, { decision }) => step === 'propose' && decision.options.size > 0,
  },
  when: isPicking,
  dependsOn: ({ decision }) => decision.round,
  run(context, { option: id, ...manner }) {
    const { decision } = context;
    const option = findOption(decision, id);
    if (!option.ok) return option;
    const against = decision.needs.find(
      (need) => isBinding(need) && answerAt(need.verdicts, option.value) === 'out',
    );
    if (against)
      return refuse(
        'ruled_out',
        say('This is ruled out by: {need}. Choose one that is not.', { need: against.label }),
      );
    return propose(context, decision.kind.process.picks!.contentFor(id, decision.scene), manner);
  },
});

export function hasProposals(views: Views): boolean {
  return isUndecided(views) && views.decision.proposals.length > 0;
}

export const withdrawProposal = defineCommand({
  name: 'withdraw_proposal',
  input: v.strictObject({ proposal: ProposalIdSchema }),
  when: hasProposals,
  run({ room, decision }, { proposal: id }) {
    const proposal = findProposal(decision, id);
    if (!proposal.ok) return proposal;
    const { slot, mine, proposer } = proposal.value;
    if (slot !== undefined) return ok({ slots: [{ name: slot, shown: null, kept: null }] });
    if (!mine && !(room.isOrganiser && proposer)) {
      return refuse(
        'not_yours',
        say('Only whoever proposed it can withdraw it. You can object instead.'),
      );
    }
    const record: BodyOf<'proposal.withdraw'> = {
      type: 'proposal.withdraw',
      decision: decision.id,
      proposal: id,
    };
    const { kind, round } = decision;
    const restores = kind.process.restoresOnWithdrawal && room.isOrganiser && mine && round > 0;
    const restoring = { type: 'decision.restore', decision: decision.id, round };
    return ok({ records: restores ? [record, restoring] : [record] });
  },
});
