import { HOUR } from '../../../calendar/days.ts';
import type { Visit } from '../../../decision/kind.ts';
import type { DecisionState } from '../../../view/decision-state.ts';
import type { Telling } from '../shapes.ts';
import type { TimeScene, TimeTypes } from '../types.ts';
import { attendanceIn, type Person } from './attendance.ts';
import { IF_NEED_BE, NO, UNANSWERED, type Mark, type Marks } from './marks.ts';

const LEADING = 5;

/** Each slot that is ruled out makes way for another, so without a limit one visit could tell the whole grid. */
export const MOST_A_VISIT = 10;

/** A phone keeps a page open for days. */
const LONGEST_VISIT = HOUR;

/** What keeps a private answer's word true, where `own` are its marks by slot. */
export function corrections({ terms, self, world }: TimeScene, own: Marks): Telling {
  return [...(terms.answers.get(self)?.told ?? [])].flatMap(([id, told]): Telling => {
    const mark = (own[world.options.positionOf(id)] ?? UNANSWERED) as Mark;
    return mark === UNANSWERED || mark === told.mark ? [] : [[id, mark]];
  });
}

/** A change of the marks takes back the word on slots that it can no longer check. */
export function retractions({ terms, self, world }: TimeScene): Telling {
  return [...(terms.answers.get(self)?.told ?? [])]
    .filter(([id, { mark }]) => mark !== UNANSWERED && world.options.positionOf(id) < 0)
    .map(([id]) => [id, UNANSWERED]);
}

/** The word on the open proposals, and on at most `allowance` of the slots that help most. */
export function firstWords(
  decision: DecisionState<TimeTypes>,
  own: Marks,
  allowance: number,
): Telling {
  const { scene, proposals, options } = decision;
  const told = scene.terms.answers.get(scene.self)?.told;
  const isUntold = (option: number): boolean =>
    own[option] !== UNANSWERED && !told?.has(options.idAt(option));
  const proposed = proposals.flatMap(({ option, stage }) =>
    option === undefined || stage === 'closed' ? [] : [option],
  );
  const helpful = worthTelling(decision, own).filter(isUntold).slice(0, allowance);
  return [...new Set([...proposed.filter(isUntold), ...helpful])].map((option) => [
    options.idAt(option),
    own[option] as Mark,
  ]);
}

/**
 * The best few slots that this member can make. A no is said only where the group would be stuck
 * without it. It goes by the public order, so that it tells nothing of a quiet need.
 */
function worthTelling(
  { scene, publicOrder, privatelyOut }: DecisionState<TimeTypes>,
  own: Marks,
): number[] {
  const running = publicOrder.ranked().filter((option) => !privatelyOut.has(option));
  const others = attendanceIn(scene).people.filter(({ id }) => id !== scene.self);
  const ableTo = (option: number): Person[] =>
    others.filter(({ voice }) => voice.slots[option]! >= IF_NEED_BE);
  const best = running
    .filter((option) => own[option]! >= IF_NEED_BE)
    .map((option) => ({ option, able: ableTo(option).length }))
    .sort((a, b) => b.able - a.able || own[b.option]! - own[a.option]!)
    .slice(0, LEADING)
    .map(({ option }) => option);
  if (best.length === 0) return running.slice(0, LEADING);

  // Another private answer names its next slots only once these are out.
  const declined = running.filter(
    (option) =>
      own[option] === NO && ableTo(option).some(({ answered }) => answered === 'privately'),
  );
  return [...best, ...declined];
}

/** How many more slots this device may answer for in this visit. */
export function allowanceIn({ began, decision }: Visit<TimeTypes>, now: number): number {
  const { terms, self, device } = decision.scene;
  const since = Math.max(began, now - LONGEST_VISIT);
  const spent = [...(terms.answers.get(self)?.told.values() ?? [])].filter(
    (told) => told.device === device && told.at >= since,
  );
  return Math.max(0, MOST_A_VISIT - spent.length);
}
