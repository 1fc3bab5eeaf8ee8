import * as v from 'valibot';
import { ballotWrite } from '../../privacy/ballots/casting.ts';
import { ownBallotOf } from '../../privacy/ballots/own-ballot.ts';
import { ballotWarning } from '../../privacy/exposure.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { NoteSchema, type BodyOf } from '../../room/decisions/bodies.ts';
import type { ProposalView, Ruling } from '../../view/decision-state.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { inTurn } from '../../words/sentences.ts';
import { atStep, defineCommand, stage, type Context, type Outcome } from '../command.ts';
import { findProposal, ProposalIdSchema } from '../lookup.ts';
import { hasProposals } from './proposals.ts';

const RULED_OUT = refuse('ruled_out', say('This proposal is ruled out. Choose another.'));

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
  input: v.strictObject({
    ...ResponseSchema.entries,
    ballot: v.optional(
      v.pipe(
        v.picklist(['yes', 'no']),
        v.description(
          'Best left out, so that your person is asked. Where a private need stands against it, yes waives the need, and no sinks the proposal unnamed.',
        ),
      ),
    ),
  }),
  tool: {
    description:
      'Answer a proposal. Objecting and recommending act at once. Approving is only staged, unless your person delegated it: they confirm it on their page.',
    isNext: atStep('approve'),
  },
  when: hasProposals,
  // With the person's own answer, so that a request to approve lapses once they have given one.
  dependsOn: ({ decision, room }, input) => [
    decision.proposals.find(({ id }) => id === input.proposal)?.digest,
    decision.folded.responses.get(input.proposal)?.stances.get(room.self)?.id,
  ],
  run(context, { proposal: id, ballot, ...answer }) {
    const proposal = findProposal(context.decision, id);
    if (!proposal.ok) return proposal;
    return answer.response === 'approve'
      ? approveWithBallot(context, proposal.value, ballot)
      : respond(context, proposal.value, answer);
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
  const { id, digest, label, consent } = proposal;
  if (proposal.stage === 'closed') return RULED_OUT;
  if (consent.steps.some((step) => !steps.includes(step)))
    return refuse('step_required', say('This needs one more acknowledgement on the page first.'));
  if (context.caller === 'agent') return stage(say('Approve {proposal}?', { proposal: label }));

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

/** The signed answer is the same whatever the ballot says. Nobody casts a no, or waives a need, untold. */
async function approveWithBallot(
  context: Context,
  proposal: ProposalView,
  ruling: Ruling | undefined,
): Promise<Result<Outcome>> {
  const { decision, caller, room, chance } = context;
  if (!proposal.ballot) return approve(context, proposal);
  if (proposal.stage === 'closed') return RULED_OUT;
  const { doubts, slot } = proposal.ballot;
  const isUntold = ruling === undefined && doubts.some((each) => each.ruling === undefined);
  const meant = isUntold ? (doubts.some(({ answer }) => answer === 'out') ? 'no' : 'yes') : ruling;
  const ballot = ownBallotOf(proposal.answers, slot, meant && { ruling: meant, at: chance.now() });
  const needs = doubts.map(({ need }) => need.label);

  if ((isUntold && caller === 'person') || (ballot.vote === 'no' && !proposal.poll))
    return refuse(
      'own_need',
      say('Your own need “{need}” stands against this. Waive it, or object.', { need: needs }),
    );
  if (caller === 'agent' && doubts.length > 0) {
    const question = ballotQuestion(context, proposal, ballot.vote === 'no', needs);
    return ok({ staged: question, ...(isUntold && { stagedWith: { ballot: meant } }) });
  }

  // A second signed answer would show that there was something to think over.
  const hasAnswered =
    proposal.consent.approvals.has(room.self) || proposal.poll?.voters.includes(room.self);
  const isChange = caller === 'person' && hasAnswered;
  const answer = isChange ? ok({}) : await approve(context, proposal);
  if (!answer.ok || caller === 'agent') return answer;
  return ok({ ...answer.value, slots: [ballotWrite(decision, proposal, ballot)] });
}

function ballotQuestion(
  { decision }: Context,
  proposal: ProposalView,
  isNo: boolean,
  need: readonly Phrase[],
): Phrase {
  const warning = isNo && ballotWarning(decision, proposal);
  return inTurn([
    say('Approve {proposal}?', { proposal: proposal.label }),
    isNo
      ? say('Because of “{need}”, your sealed ballot will be a no.', { need })
      : say('It is not known to meet “{need}”. To confirm is to say that it works for you.', {
          need,
        }),
    ...(warning ? [warning] : []),
  ]);
}
