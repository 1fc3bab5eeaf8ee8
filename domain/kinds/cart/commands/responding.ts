import * as v from 'valibot';
import { findProposal } from '../../../commands/lookup.ts';
import { commandsOf, stage, type Context, type Outcome } from '../../../commands/command.ts';
import { changePrivateNeed, keptOf } from '../../../commands/needs/need-edits.ts';
import {
  approve,
  respond,
  respondToProposal,
  ResponseSchema,
  type Response as UsualResponse,
} from '../../../commands/consent/answering.ts';
import { money } from '../../../money/amount.ts';
import type { Target } from '../../../privacy/coverage.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { isDelegated } from '../../../view/offers.ts';
import type { ProposalView } from '../../../view/decision-state.ts';
import { say } from '../../../words/phrase.ts';
import { groundOf } from '../consent/concerns.ts';
import { approvalDigestOf, isWithinMandate } from '../consent/change-log.ts';
import { waitingOf, type Waiting } from '../consent/inbox.ts';
import { capOf, noTo, yesTo } from '../consent/private-caps.ts';
import { recordOf } from '../entries.ts';
import { surelyFitsOwnNeeds } from '../needs/fit.ts';
import type { CartTypes } from '../types.ts';
import { describeConcern } from '../wording.ts';
import { clearanceToSign } from './as-sent.ts';
import { proposalFor } from './proposing.ts';
import { statusOf } from './replies.ts';
import { ChangeRequestSchema, type ChangeRequest } from './requests.ts';

type Cart = Context<CartTypes>;
type Answered = Promise<Result<Outcome>>;

type Response = UsualResponse & { readonly counter?: ChangeRequest };

export const respondToChange = commandsOf<CartTypes>()({
  ...(respondToProposal as Pick<typeof respondToProposal, 'name' | 'tool' | 'when'>),
  input: v.strictObject({ ...ResponseSchema.entries, counter: v.optional(ChangeRequestSchema) }),
  dependsOn: ({ decision }, input) =>
    decision.proposals.find(({ id }) => id === input.proposal)?.digest,
  async run(context, { proposal: id, ...response }) {
    const proposal = findProposal(context.decision, id);
    if (!proposal.ok) return proposal;
    if (response.counter && response.response !== 'object')
      return refuse(
        'invalid_input',
        say('“counter” does not fit here. It goes with an objection, where the tool lists it.'),
      );
    const usual = async (): Answered => respond(context, proposal.value, response);
    const outcome = await outcomeOf(context, proposal.value, response, usual);
    if (!outcome.ok || outcome.value.staged) return outcome;
    return ok({ ...outcome.value, reply: ({ decision }) => statusOf(decision, id) });
  },
});

async function outcomeOf(
  context: Cart,
  proposal: ProposalView<CartTypes>,
  answer: Response,
  usual: () => Answered,
): Answered {
  const { decision, room } = context;
  const { response } = answer;
  if (response === 'recommend' || response === 'retract') return usual();
  const waiting = waitingOf(decision, decision.scene.terms.changes.cases.get(proposal.id)!);
  if (waiting.awaited.includes(room.self))
    return response === 'approve'
      ? approveByName(context, proposal, waiting)
      : reject(context, proposal, answer, usual);
  if (waiting.ownCaps.length > 0) return answerPrivately(context, proposal, waiting, answer);
  return refuse(
    'not_affected',
    say('This change does not wait for you. Only those whom it affects can answer it.'),
  );
}

async function approveByName(
  context: Cart,
  proposal: ProposalView<CartTypes>,
  waiting: Waiting,
): Answered {
  const { decision, caller } = context;
  const { scene } = decision;
  const concerns = waiting.assessment!.concerns.filter(({ member }) => member === scene.self);
  // The private caps may say otherwise since it was proposed, and the fold must hear that first.
  const due = await clearanceToSign(context, waiting);
  if (!due.ok) return due;
  const first = due.value;

  if (caller === 'agent' && proposal.stage !== 'closed') {
    if (agentMayAccept(context, waiting)) {
      const accepted = recordOf(decision.id, {
        type: 'substitute-accepted',
        proposal: proposal.id,
      });
      return ok({ records: [...first, accepted] });
    }
    return stage(
      concerns.reduce(
        (start, concern) => say('{start} {end}', { start, end: describeConcern(concern, scene) }),
        say('Approve {proposal}?', { proposal: proposal.label }),
      ),
    );
  }
  const grounds = concerns.map(groundOf);
  const digest = approvalDigestOf(proposal.id, grounds);
  const approval = await approve(context as Context, { ...proposal, digest }, grounds);
  return approval.ok ? ok({ records: [...first, ...approval.value.records!] }) : approval;
}

/** Inside the mandate, and only for a substitute that is known to fit its person's own needs. */
export function agentMayAccept({ decision }: Pick<Cart, 'decision'>, waiting: Waiting): boolean {
  const { self, terms } = decision.scene;
  const { assessment } = waiting;
  return (
    waiting.awaited.includes(self) &&
    isWithinMandate(waiting.case, assessment!, self, terms.mandates.get(self)) &&
    surelyFitsOwnNeeds(decision, assessment!.step.after!.goods)
  );
}

async function reject(
  context: Cart,
  { id }: ProposalView<CartTypes>,
  { counter }: Response,
  usual: () => Answered,
): Answered {
  const objection = await usual();
  if (!objection.ok || counter === undefined) return objection;
  const offer = await proposalFor(context, counter, '', id);
  if (!offer.ok) return offer;
  return ok({ records: [...objection.value.records!, ...(offer.value.records ?? [])] });
}

/** The cap's own key answers, in its effect, so no record names its owner. */
async function answerPrivately(
  cart: Cart,
  { label }: ProposalView<CartTypes>,
  { case: each, assessment, ownCaps }: Waiting,
  { response, note, counter }: Response,
): Answered {
  const { decision, caller } = cart as Context;
  if (note || counter !== undefined) {
    return refuse(
      'would_name_you',
      say(
        'Your private cap answers this, and a note or a counter-offer would name you. Leave it out.',
      ),
    );
  }
  const share = assessment!.lifted.get(decision.scene.self) ?? 0;
  const raise = { to: 'rule', rule: { is: 'cap', amount: share } } as const;
  const needsLeave = ownCaps.some(
    (need) => share > capOf(need.test)! && !isDelegated(decision.kind, need, raise),
  );
  if (response === 'approve' && caller === 'agent' && needsLeave) {
    return stage(
      say('Let your private cap allow {proposal}? Your share would be {share}.', {
        proposal: label,
        share: money(share, cart.decision.scene.terms.currency),
      }),
    );
  }
  const said: Target = response === 'approve' ? yesTo(assessment!) : noTo(each);
  const outcomes = await Promise.all(
    ownCaps.map((need) =>
      changePrivateNeed(decision, need, { answered: [...keptOf(need)!.answered, said] }),
    ),
  );
  return ok({ slots: outcomes.flatMap(({ slots = [] }) => slots) });
}
