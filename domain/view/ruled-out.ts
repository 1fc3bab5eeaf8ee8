import { positionsOf } from '../eligibility/bitset.ts';
import type { DecisionView } from './room-view.ts';

/** The options that are out, with the nearest misses first where the kind can tell them. */
export function ruledOutIn(decision: DecisionView): readonly number[] {
  return decision.kind.nearestMisses?.(decision) ?? positionsOf(decision.verdicts.out);
}
