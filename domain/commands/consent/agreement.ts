import * as v from 'valibot';
import { ok, refuse, type Result } from '../../result.ts';
import { PartSchema, type BodyOf } from '../../room/decisions/bodies.ts';
import { MOST_AGREEMENTS } from '../../room/decisions/fold.ts';
import type { ProposalView } from '../../view/decision-state.ts';
import { say } from '../../words/phrase.ts';
import { atStep, defineCommand, isUndecided, type Outcome, type Views } from '../command.ts';
import { ProposalIdSchema } from '../lookup.ts';
import { maySettle } from '../../decision/processes/to-agreement.ts';
import { wasAsked } from '../../room/decisions/decision.ts';
import { forAgent } from '../for-agent.ts';

export function approvedProposals(views: Views): ProposalView[] {
  return isUndecided(views) && views.decision.kind.process.settles
    ? views.decision.proposals.filter(
        (each) => each.stage === 'approved' && maySettle(views.decision.scene, each),
      )
    : [];
}

/** The record that settles the decision, for any kind's command. */
export function agreeOn(
  { room, decision }: Views,
  { content, digest, consent, label }: ProposalView,
): Result<Outcome> {
  const made = room.ledger.records.filter(
    ({ member, body }) => member === room.self && body.type === 'agreement',
  );
  if (made.length >= MOST_AGREEMENTS) {
    return refuse(
      'too_many_agreements',
      say('A member can settle {limit} times in a room. Someone else can settle this one.', {
        limit: MOST_AGREEMENTS,
      }),
    );
  }
  const record: BodyOf<'agreement'> = {
    type: 'agreement',
    decision: decision.id,
    round: decision.round,
    content,
    digest,
    approvals: [...consent.approvals.values()],
  };
  return ok({ records: [record], reply: () => ({ agreed: forAgent(label, room), digest }) });
}

export const lockAgreement = defineCommand({
  name: 'lock_agreement',
  input: v.strictObject({ proposal: v.optional(ProposalIdSchema) }),
  tool: {
    description:
      'Settle the decision on a proposal that has every required approval. Name it if there are several.',
    isNext: atStep('lock'),
    consequential: true,
    afterApproval: true,
    untrustedContent: true,
  },
  when: (views) => approvedProposals(views).length > 0,
  // The approvals are checked as they stand now, whatever the caller last saw.
  run(context, { proposal: id }) {
    const named = approvedProposals(context).filter((each) => id === undefined || each.id === id);
    if (named.length > 1)
      return refuse('which_proposal', say('Several proposals are approved. Name one.'));
    if (named.length === 0)
      return refuse('approval_required', say('Not everyone has approved that proposal yet.'));
    return agreeOn(context, named[0]!);
  },
});

export function mayReopen({ room, decision: { agreement } }: Views): boolean {
  return agreement !== undefined && (room.isOrganiser || wasAsked(agreement, room.self));
}

export const reopenDecision = defineCommand({
  name: 'reopen_decision',
  input: v.strictObject({}),
  when: mayReopen,
  run({ decision }) {
    const record: BodyOf<'decision.reopen'> = {
      type: 'decision.reopen',
      decision: decision.id,
      round: decision.round,
    };
    return ok({ records: [record] });
  },
});

export const setReady = defineCommand({
  name: 'set_ready',
  input: v.strictObject({ ready: v.optional(v.boolean(), true) }),
  tool: {
    description:
      'End your person’s turn: call it once their needs are stated, also if they have none. Private needs enter the shortlist as members finish. It approves nothing.',
    isNext: atStep('state'),
  },
  // Or the draw that it brings on could miss a need, and so could one after the tab has closed.
  followsOutbox: true,
  when: isUndecided,
  run({ decision, room }, { ready }) {
    const record: BodyOf<'decision.ready'> = {
      type: 'decision.ready',
      decision: decision.id,
      ready,
    };
    return ok({ records: decision.folded.ready.has(room.self) === ready ? [] : [record] });
  },
});

/** Page-only, because it lets the group settle without this person's approval. */
export const setPart = defineCommand({
  name: 'set_part',
  input: v.strictObject({ part: PartSchema }),
  when: isUndecided,
  run({ decision }, { part }) {
    const record: BodyOf<'decision.part'> = { type: 'decision.part', decision: decision.id, part };
    return ok({ records: [record] });
  },
});
