import type { DecisionView } from '../view/room-view.ts';
import type { NeedView } from '../view/decision-state.ts';
import { say, type Phrase } from '../words/phrase.ts';
import { RUNGS, type Rung } from './effect.ts';
import { showingWarning } from './exposure.ts';

/** What a step up would mean, to be shown before it is taken. */
export interface Step {
  readonly rung: Rung;
  readonly gains: Phrase;
  readonly reveals: readonly Phrase[];
}

export function stepsUp(decision: DecisionView, need: NeedView): Step[] {
  if (!need.mine) return [];
  return RUNGS.slice(RUNGS.indexOf(need.rung) + 1).map((rung) => ({
    rung,
    gains: gainOf(decision, need, rung),
    reveals: revealedBy(decision, need, rung),
  }));
}

function gainOf({ kind }: DecisionView, need: NeedView, rung: Rung): Phrase {
  if (need.rung === 'quiet')
    return kind.process.picks
      ? say('The others see at once what it rules out, without waiting for a draw.')
      : say('The others can plan around it, instead of trying one proposal after another.');
  return rung === 'topic'
    ? say('The others can look for something that suits it.')
    : say('The others can talk it over with you.');
}

function revealedBy(decision: DecisionView, { test, label }: NeedView, rung: Rung): Phrase[] {
  const { kind, scene } = decision;
  const exposure = test?.by === 'rule' ? kind.needs?.exposureOf?.(test.rule, scene) : undefined;
  const what =
    rung === 'shared'
      ? test?.by === 'agent'
        ? say('Everyone reads the words that you type for it, with your name.')
        : say('Everyone reads “{need}”, with your name.', { need: label })
      : test?.by === 'rule'
        ? say('Anyone who compares what it rules out with the facts can work out “{need}”.', {
            need: label,
          })
        : say('Everyone sees its verdict on every option, and may guess the reason.');
  return [
    what,
    ...(rung === 'shared' ? [] : [showingWarning(decision)]),
    ...(rung === 'topic' ? [say('Everyone reads a word on what it is about.')] : []),
    ...(exposure ? [exposure] : []),
    say('This cannot be taken back.'),
  ];
}
