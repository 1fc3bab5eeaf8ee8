import type { Understood, Visibility } from '../decision/needs.ts';
import type { NeedView } from './decision-state.ts';
import type { DecisionView } from './room-view.ts';

/** The needs that new words can change. A shared one never takes over what a private one holds. */
export function earlierNeeds({ needs }: DecisionView, visibility: Visibility): NeedView[] {
  return needs.filter(
    ({ mine, rung }) => mine && (rung === 'shared') === (visibility === 'shared'),
  );
}

/** Words that add to their speaker's earlier needs, as the wider needs that they make of those. */
export function widening(
  decision: DecisionView,
  need: Understood,
  visibility: Visibility,
): Understood[] {
  if (need.adds === undefined) return [need];
  const { kind, scene } = decision;
  const wider = earlierNeeds(decision, visibility).flatMap(({ id, test, required, aside }) => {
    const rule =
      test?.by === 'rule' && !aside && kind.needs?.widened?.(test.rule, need.adds, scene);
    return rule ? [{ text: need.text, rule, wish: !required, widens: id }] : [];
  });
  return wider.length > 0 ? wider : [need];
}
