import * as v from 'valibot';
import { answerAt } from '../../eligibility/verdicts.ts';
import type { Shown } from '../../privacy/effect.ts';
import { ok, refuse, type Refusal, type Result } from '../../result.ts';
import { IdSchema, NoteSchema, type BodyOf } from '../../room/decisions/bodies.ts';
import { proposalIdOf } from '../../room/decisions/consent.ts';
import type { ProposalView } from '../../view/decision-state.ts';
import { inFull, isBinding } from '../../view/situation.ts';
import { say } from '../../words/phrase.ts';
import {
  defineCommand,
  isUndecided,
  stage,
  type Context,
  type Outcome,
  type Views,
} from '../command.ts';
import { findOption, findProposal, OptionIdSchema, ProposalIdSchema } from '../lookup.ts';
import { isPicking } from '../marks.ts';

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
  return ok(
    anonymous
      ? { slots: [{ name: `proposal ${id}`, shown, kept: null }], reply }
      : { records: [record], reply },
  );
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
  },
  when: isPicking,
  dependsOn: ({ decision }) => decision.round,
  run(context, { option: id, ...manner }) {
    const { decision } = context;
    const option = findOption(decision, id);
    if (!option.ok) return option;
    // As the room goes by it: only its owner could propose what a coarsened need rules out.
    const against = decision.needs.find(
      (need) => isBinding(need) && answerAt(inFull(need).verdicts, option.value) === 'out',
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
    return ok({ records: [record] });
  },
});

export const ResponseSchema = v.strictObject({
  proposal: ProposalIdSchema,
  response: v.pipe(
    v.picklist(['approve', 'object', 'recommend', 'retract']),
    v.description('retract takes back an approval or an objection.'),
  ),
  note: v.optional(v.pipe(NoteSchema, v.description('Everyone reads it.')), ''),
});
export type Response = Omit<v.InferOutput<typeof ResponseSchema>, 'proposal'>;

export const respondToProposal = defineCommand({
  name: 'respond_to_proposal',
  input: ResponseSchema,
  tool: {
    description:
      'Answer a proposal. Objecting and recommending act at once. Approving is only staged, unless your person delegated it: they confirm it on their page.',
  },
  when: hasProposals,
  dependsOn: ({ decision }, input) =>
    decision.proposals.find(({ id }) => id === input.proposal)?.digest,
  run(context, { proposal: id, ...answer }) {
    const proposal = findProposal(context.decision, id);
    return proposal.ok ? respond(context, proposal.value, answer) : proposal;
  },
});

export function respond(
  context: Context,
  proposal: ProposalView,
  { response, note }: Response,
): Result<Outcome> | Promise<Result<Outcome>> {
  const { decision, room, caller } = context;
  if (response === 'approve') return approve(context, proposal);

  const stance = decision.folded.responses.get(proposal.id)?.stances.get(room.self);
  const liftsOwnWord = stance?.body.type === 'proposal.respond' && !stance.throughAgent;
  if (response === 'retract' && caller === 'agent' && liftsOwnWord)
    return stage(say('Take back your objection to {proposal}?', { proposal: proposal.label }));
  const record: BodyOf<'proposal.respond'> = {
    type: 'proposal.respond',
    decision: decision.id,
    proposal: proposal.id,
    response,
    note,
  };
  return ok({ records: [record] });
}

/** Approves for a person, and stages for an agent. `steps` are those the person acknowledged. */
export async function approve(
  context: Context,
  proposal: ProposalView,
  steps: readonly string[] = [],
): Promise<Result<Outcome>> {
  const refusal = whyNotApprove(proposal, steps);
  if (refusal) return refusal;
  if (context.caller === 'agent')
    return stage(say('Approve {proposal}?', { proposal: proposal.label }));

  const { id, digest } = proposal;
  const proof = await context.proveConsent(digest);
  if (!proof.ok) return proof;
  const record: BodyOf<'proposal.approve'> = {
    type: 'proposal.approve',
    decision: context.decision.id,
    proposal: id,
    digest,
    steps: [...steps],
    proof: proof.value,
  };
  return ok({ records: [record] });
}

function whyNotApprove(
  { stage: now, answers, consent }: ProposalView,
  steps: readonly string[],
): Refusal | undefined {
  if (now === 'closed')
    return refuse('ruled_out', say('This proposal is ruled out. Choose another.'));
  if (now === 'screening') {
    return refuse(
      'awaiting_private_needs',
      say('Approval opens once every private need has answered. Try again later.'),
    );
  }
  const own = answers.find(({ need, answer }) => need.mine && answer === 'out');
  if (own)
    return refuse(
      'own_need',
      say('Your own need “{need}” rules this out. Set it aside first, or object.', {
        need: own.need.label,
      }),
    );
  if (consent.steps.some((step) => !steps.includes(step))) {
    return refuse('step_required', say('This needs one more acknowledgement on the page first.'));
  }
  return undefined;
}

export const passOver = defineCommand({
  name: 'pass_over',
  input: v.strictObject({ proposal: ProposalIdSchema, member: IdSchema }),
  when: (views) => hasProposals(views) && views.decision.kind.approval.passesOverSilence,
  run({ decision, room }, { proposal: id, member }) {
    const proposal = findProposal(decision, id);
    if (!proposal.ok) return proposal;
    if (member === room.self || !proposal.value.consent.awaited.some((each) => each === member)) {
      return refuse(
        'not_silent',
        say('The group can only go ahead without someone who has not answered.'),
      );
    }
    const record: BodyOf<'proposal.pass-over'> = {
      type: 'proposal.pass-over',
      decision: decision.id,
      proposal: id,
      member,
    };
    return ok({ records: [record] });
  },
});

export const goAheadUnscreened = defineCommand({
  name: 'go_ahead_unscreened',
  input: v.strictObject({ proposal: ProposalIdSchema }),
  when: (views) => hasProposals(views) && views.room.isOrganiser,
  run({ decision }, { proposal: id }) {
    const proposal = findProposal(decision, id);
    if (!proposal.ok) return proposal;
    const record: BodyOf<'proposal.unscreened'> = {
      type: 'proposal.unscreened',
      decision: decision.id,
      proposal: id,
    };
    return ok({ records: [record] });
  },
});
