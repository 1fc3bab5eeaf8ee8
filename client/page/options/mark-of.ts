import {
  answerAt,
  verdictAt,
  type Answer,
  type Verdicts,
} from '@parley/domain/eligibility/verdicts.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import { isBinding } from '@parley/domain/view/situation.ts';

/** An option under all needs together. It only may work while a question about it is open. */
export function markOf(
  { needs, privatelyOut }: DecisionView,
  verdicts: Verdicts,
  option: number,
): Answer {
  if (privatelyOut.has(option)) return 'out';
  const verdict = verdictAt(verdicts, option);
  if (verdict !== 'works') return verdict;
  const isAsked = needs.some(
    (need) =>
      isBinding(need) && need.isQuestion && answerAt(need.verdicts, option) === 'unverified',
  );
  return isAsked ? 'unscreened' : answerAt(verdicts, option);
}
