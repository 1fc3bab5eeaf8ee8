import { HOUR } from '../../../calendar/days.ts';
import type { Visit } from '../../../decision/kind.ts';
import type { DecisionState } from '../../../view/decision-state.ts';
import type { Telling } from '../shapes.ts';
import type { TimeScene, TimeTypes } from '../types.ts';
import { UNANSWERED, type Mark, type Marks } from './marks.ts';

const LEADING = 5;

/** Each no lets another slot lead, so without a limit one visit could tell the whole grid. */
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

/** The word on the open proposals, and on at most `allowance` of the leading slots. */
export function firstWords(
  { scene, proposals, publicOrder, privatelyOut, options }: DecisionState<TimeTypes>,
  own: Marks,
  allowance: number,
): Telling {
  const told = scene.terms.answers.get(scene.self)?.told;
  const isUntold = (option: number): boolean =>
    own[option] !== UNANSWERED && !told?.has(options.idAt(option));
  const proposed = proposals.flatMap(({ option, stage }) =>
    option === undefined || stage === 'closed' ? [] : [option],
  );
  const leading = publicOrder
    .ranked()
    .filter((option) => !privatelyOut.has(option))
    .slice(0, LEADING);
  const asked = [...proposed.filter(isUntold), ...leading.filter(isUntold).slice(0, allowance)];
  return [...new Set(asked)].map((option) => [options.idAt(option), own[option] as Mark]);
}

/** How many more leading slots this device may answer for in this visit. */
export function allowanceIn({ began, decision }: Visit<TimeTypes>, now: number): number {
  const { terms, self, device } = decision.scene;
  const since = Math.max(began, now - LONGEST_VISIT);
  const spent = [...(terms.answers.get(self)?.told.values() ?? [])].filter(
    (told) => told.device === device && told.at >= since,
  );
  return Math.max(0, MOST_A_VISIT - spent.length);
}
