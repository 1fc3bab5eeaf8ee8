import { DAY } from '../../calendar/days.ts';
import type { NextStep } from '../../view/decision-state.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { isSafetyOpen, questionsAbout } from './draft.ts';
import { currentDraft, isStopped, ownReports } from './room-reports.ts';
import type { ReportView } from './types.ts';

/** Its author may have sent it by e-mail instead, so it does not await them for ever. */
const STOPPED_AWAITS_MS = 7 * DAY;

type Decision = Pick<ReportView, 'scene' | 'proposals'>;

/** What this member's draft needs now. */
export type Move = 'begin' | 'safety question' | 'guidance' | 'answers' | 'confirm' | 'submit';

export function nextMove(decision: Decision): Move {
  const current = currentDraft(decision);
  if (!current) return 'begin';
  const { report, proposal } = current;
  if (isSafetyOpen(report.draft)) return 'safety question';
  if (!report.isAcknowledged) return 'guidance';
  if (questionsAbout(report.draft).length > 0) return 'answers';
  return proposal.stage === 'approved' ? 'submit' : 'confirm';
}

/** For a tool's `isNext`. */
export function atMove(
  ...moves: Move[]
): (step: unknown, views: { decision: Decision }) => boolean {
  return (_, { decision }) => moves.includes(nextMove(decision));
}

export function nextWords(decision: Decision): Phrase {
  switch (nextMove(decision)) {
    case 'begin': {
      const last = ownReports(decision.scene).at(-1);
      if (last?.stage === 'waiting') return say('Your report is about to leave');
      return last && isStopped(last)
        ? say('Your last report has not reached the city')
        : say('Describe a problem in your own words');
    }
    case 'safety question':
      return say('First say whether anyone is hurt or in danger');
    case 'guidance':
      return say('Read the safety guidance first');
    case 'answers':
      return say('Your draft needs {count} more answer|Your draft needs {count} more answers', {
        count: questionsAbout(currentDraft(decision)!.report.draft).length,
      });
    case 'confirm':
      return say('Check your draft, then confirm it');
    case 'submit':
      return say('Your draft is confirmed, and can be submitted');
  }
}

/** A draft awaits its author, and so does a report that was stopped lately. */
export function nextStep(decision: Decision): NextStep {
  const { scene } = decision;
  const last = ownReports(scene).at(-1);
  const isStuck = last && isStopped(last) && scene.now < last.at + STOPPED_AWAITS_MS;
  return { step: currentDraft(decision) || isStuck ? 'state' : 'wait', words: nextWords(decision) };
}
