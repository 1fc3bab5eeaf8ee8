import { countOf } from '../eligibility/bitset.ts';
import type { DecisionView } from '../view/room-view.ts';
import type { NeedView } from '../view/decision-state.ts';
import { inFull, isBinding, passedByAll } from '../view/situation.ts';
import { say, type Phrase } from '../words/phrase.ts';
import { RUNGS, type Rung } from './effect.ts';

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

function gainOf({ kind, options, needs }: DecisionView, need: NeedView, rung: Rung): Phrase {
  if (need.rung !== 'quiet') {
    return rung === 'topic'
      ? say('The others can look for something that suits it.')
      : say('The others can talk it over with you.');
  }
  if (!kind.process.picks)
    return say('The others can plan around it, instead of trying one proposal after another.');
  const others = needs
    .filter((each) => isBinding(each) && each !== need)
    .map((each) => each.publicly);
  const now = countOf(passedByAll(options.size, [...others, need.publicly]));
  const then = countOf(passedByAll(options.size, [...others, inFull(need)]));
  if (then <= now)
    return say('The others see at once what it rules out, without waiting for your device.');
  return say('The group can choose among up to {options} instead of {now}.', {
    options: kind.options!.count(then),
    now,
  });
}

function revealedBy({ kind }: DecisionView, { test, label }: NeedView, rung: Rung): Phrase[] {
  const exposure = test?.by === 'rule' ? kind.needs?.exposureOf?.(test.rule) : undefined;
  const what =
    rung === 'shared'
      ? test?.by === 'agent'
        ? say('Everyone reads the words that you type for it, with your name.')
        : say('Everyone reads “{need}”, with your name.', { need: label })
      : test?.by === 'rule'
        ? say(
            'Anyone who compares what it rules out with the facts can work out “{need}”, though not whose it is.',
            { need: label },
          )
        : say(
            'Everyone sees its verdict on every option, and may guess the reason, though not whose it is.',
          );
  return [
    what,
    ...(rung === 'topic' ? [say('Everyone reads a word on what it is about.')] : []),
    ...(exposure ? [exposure] : []),
    say('This cannot be taken back.'),
  ];
}
