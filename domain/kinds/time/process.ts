import type { Process } from '../../decision/process.ts';
import { pickOne } from '../../decision/processes/pick-one.ts';
import { leadingProposal } from '../../decision/processes/to-agreement.ts';
import type { MemberId } from '../../records/ids.ts';
import type { DecisionState, NextStep } from '../../view/decision-state.ts';
import { say } from '../../words/phrase.ts';
import { attendanceIn } from './answers/attendance.ts';
import { hasLeftToMark, leftToMark } from './answers/left-to-mark.ts';
import { whyNotAnswer } from './answers/may-answer.ts';
import { hasPassed } from './grid/past.ts';
import type { TimeTypes } from './types.ts';

type Poll = DecisionState<TimeTypes>;

const picking = pickOne<TimeTypes>({
  contentFor: (slot) => ({ slot }),
  optionOf: ({ slot }) => slot,
});

/** Picking one slot, where a turn is over only once the times are marked, the added ones too. */
export const timeProcess: Process<TimeTypes> = {
  ...picking,
  nextStep: (decision) => stepOnTimes(decision) ?? picking.nextStep(decision),
  awaited(decision) {
    const awaited = picking.awaited(decision);
    if (!isGathering(decision)) return awaited;
    const { scene, folded } = decision;
    const behind = attendanceIn(scene)
      .people.filter((person) => !person.isGuest && hasLeftToMark(person, scene))
      .map(({ id }) => id as MemberId)
      .filter((member) => folded.parts.get(member) !== 'follows');
    return [...new Set([...awaited, ...behind])];
  },
};

function isGathering(decision: Poll): boolean {
  return !decision.agreement && !leadingProposal(decision);
}

/** What comes before the usual steps: dates to choose among, and this member's marks on them. */
export function stepOnTimes(decision: Poll): NextStep | undefined {
  const { scene } = decision;
  const { now, self, ledger } = scene;
  if (!isGathering(decision)) return undefined;
  if (hasPassed(scene)) {
    const step = self === ledger.organiser ? 'state' : 'wait';
    return { step, words: say('All these dates have passed') };
  }
  if (whyNotAnswer(scene, now) || leftToMark(scene).length === 0) return undefined;
  const words = attendanceIn(scene).own
    ? say('There are times that you have not marked')
    : say('Mark when you can come');
  return { step: 'state', words };
}
