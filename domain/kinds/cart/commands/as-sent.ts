import type { Context } from '../../../commands/command.ts';
import { PRIVATE_WORD_UNSENT } from '../../../privacy/overtaking.ts';
import { ok, type Result } from '../../../result.ts';
import type { Body } from '../../../room/ledger.ts';
import { isCleared, type Assessment } from '../consent/change-log.ts';
import { clearanceDue, waitingOf, type Waiting } from '../consent/inbox.ts';
import { clearanceFor, ownCapsIn } from '../consent/private-caps.ts';
import type { CartTypes, CartView } from '../types.ts';

/**
 * The needs as the others know them, since whoever signs for a cap's word before it is sent is
 * its owner. Refuses where that would let a change pass a cap that they have yet to hear of.
 */
export async function needsToSignFor(
  { decision, decisionAsSent }: Context<CartTypes>,
  assessment: Assessment,
): Promise<Result<CartView['needs']>> {
  const { allNeeds: needs } = await decisionAsSent();
  const share = assessment.shares.get(decision.scene.self) ?? 0;
  const passesOwnCap =
    ownCapsIn(decision.needs).some(({ amount }) => share > amount) &&
    isCleared(assessment, clearanceFor(needs, assessment)) &&
    !isCleared(assessment, clearanceFor(decision.allNeeds, assessment));
  return passesOwnCap ? PRIVATE_WORD_UNSENT : ok(needs);
}

export async function clearanceToSign(
  context: Context<CartTypes>,
  waiting: Waiting,
): Promise<Result<Body[]>> {
  const needs = await needsToSignFor(context, waiting.assessment!);
  if (!needs.ok) return needs;
  const seen = { scene: context.decision.scene, allNeeds: needs.value };
  return ok(clearanceDue(seen, waitingOf(seen, waiting.case)));
}
