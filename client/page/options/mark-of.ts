import {
  answerAt,
  verdictAt,
  type Answer,
  type Verdicts,
} from '@parley/domain/eligibility/verdicts.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';

/** An option under all needs together. Only one that would otherwise work is shown as one that may. */
export function markOf({ privatelyOut }: DecisionView, verdicts: Verdicts, option: number): Answer {
  if (privatelyOut.has(option)) return 'out';
  const verdict = verdictAt(verdicts, option);
  return verdict === 'works' ? answerAt(verdicts, option) : verdict;
}
