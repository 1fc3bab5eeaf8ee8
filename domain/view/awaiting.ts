import type { NextStep } from './decision-state.ts';
import type { DecisionView } from './room-view.ts';

const OWN_MOVES: readonly NextStep['step'][] = ['lock', 'allow', 'approve', 'offer', 'state'];

/** This member's next step, if the decision waits for it. */
export function awaitedStep(decision: DecisionView): NextStep | undefined {
  const { process } = decision.kind;
  const next = process.nextStep(decision);
  // Anyone may propose at any time, but that is only due once all have had their say.
  const isDue = next.step === 'propose' && process.awaited(decision).length === 0;
  return isDue || OWN_MOVES.includes(next.step) ? next : undefined;
}
