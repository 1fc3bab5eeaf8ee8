import type { DecisionState, NextStep } from '../../view/decision-state.ts';
import { say } from '../../words/phrase.ts';
import { partyIn, poolOf, sharedBrief } from './plan/brief.ts';
import { awaitingWishes } from './plan/wishes.ts';
import type { TripTypes } from './types.ts';

/** Before there is a plan, a trip needs items, money and wishes, in that order. */
export function stepBeforePlanning(decision: DecisionState<TripTypes>): NextStep | undefined {
  const { agreement, options, proposals, scene, folded } = decision;
  if (agreement || proposals.length > 0 || !scene.takingPart.includes(scene.self)) return undefined;
  if (options.size === 0)
    return { step: 'state', words: say('Add what you could book to the catalogue') };
  if (poolOf(partyIn(scene)) === 0 && scene.terms.items.some(({ price }) => price > 0))
    return { step: 'state', words: say('The pool is empty. Say what you put in') };
  return !folded.ready.has(scene.self) && awaitingWishes(sharedBrief(decision)).length > 0
    ? { step: 'state', words: say('Say what you would like to do') }
    : undefined;
}
