import { answerAt } from '@parley/domain/eligibility/verdicts.ts';
import { nameOf } from '@parley/domain/view/activity.ts';
import type { DecisionState, Liking, NeedView } from '@parley/domain/view/decision-state.ts';
import { isBinding } from '@parley/domain/view/situation.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';

/** How one choice stands, as this member may see it. */
export interface Standing {
  readonly option: number;
  readonly liking: Liking | undefined;
  readonly likes: number;
  readonly ownVeto: NeedView | undefined;
  readonly whyOut: Phrase | undefined;
  /** Only this member's private word has it out so far. */
  readonly isOwnSecret: boolean;
}

export function standingOf(decision: DecisionState, id: string): Standing {
  const option = decision.options.positionOf(id);
  const liking = decision.likes.get(id);
  const against = decision.needs.filter(
    (need) => isBinding(need) && answerAt(need.verdicts, option) === 'out',
  );
  const people = against.flatMap(({ owner }) =>
    owner ? nameOf(decision.scene.ledger, owner) : [],
  );
  const isOutForAll =
    decision.privatelyOut.has(option) || against.some(({ rung }) => rung !== 'quiet');
  const whyOut = isOutForAll
    ? people.length > 0
      ? say('Ruled out by {people}', { people })
      : say('A private need said no')
    : against[0] && say('You ruled this out privately');
  return {
    option,
    liking,
    likes: (liking?.by.length ?? 0) + (liking?.anonymous ?? 0),
    ownVeto: against.find(({ mine, test }) => mine && test?.by === 'veto'),
    whyOut,
    isOwnSecret: !isOutForAll,
  };
}
