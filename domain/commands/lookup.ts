import * as v from 'valibot';
import { ok, refuse, type Result } from '../result.ts';
import { IdSchema } from '../room/decisions/bodies.ts';
import type { DecisionView } from '../view/room-view.ts';
import type { NeedView, ProposalView } from '../view/decision-state.ts';
import { say } from '../words/phrase.ts';
import type { KindTypes } from '../decision/scene.ts';

export const NeedIdSchema = v.pipe(IdSchema, v.description('A need’s id, from sync_session.'));
export const OptionIdSchema = v.pipe(IdSchema, v.description('An option’s id, from list_options.'));
export const ProposalIdSchema = v.pipe(
  IdSchema,
  v.description('A proposal’s id, from sync_session.'),
);

export function findNeed(decision: DecisionView, id: string): Result<NeedView> {
  const need = decision.needs.find((each) => each.id === id);
  return need
    ? ok(need)
    : refuse('unknown_need', say('There is no such need. Look at the brief again.'));
}

export function findOwnNeed(decision: DecisionView, id: string): Result<NeedView> {
  const need = findNeed(decision, id);
  if (!need.ok || need.value.mine) return need;
  return refuse('not_yours', say('Only its owner can change a need. Choose one of your own.'));
}

export function findOption(decision: Pick<DecisionView, 'options'>, id: string): Result<number> {
  const option = decision.options.positionOf(id);
  if (option >= 0) return ok(option);
  return refuse(
    'unknown_option',
    say('There is no option “{id}”. Look at the list again.', { id }),
  );
}

export function findProposal<T extends KindTypes>(
  decision: DecisionView<T>,
  id: string,
): Result<ProposalView<T>> {
  const proposal = decision.proposals.find((each) => each.id === id);
  if (proposal) return ok(proposal);
  return refuse('unknown_proposal', say('That proposal is not open. Look at the proposals again.'));
}
