import { awaitedStep } from '../../view/awaiting.ts';
import type { NextStep } from '../../view/decision-state.ts';
import type { AnyCommand, Views } from '../command.ts';
import { forAgent } from '../for-agent.ts';

export interface Advice {
  readonly nextStep: string;
  /** Only tools that can be used now. */
  readonly nextCalls: readonly string[];
}

const WAIT = 'wait_for_change';

/** The decisions out of view that wait for this person. */
export function awaitedElsewhere({
  room,
  decision,
}: Views): { decision: string; title: string; step: string }[] {
  return room.decisions.flatMap(({ id, title, view }) => {
    const next = id !== decision.id && view && awaitedStep(view);
    return next ? { decision: id, title, step: forAgent(next.words, room) } : [];
  });
}

/** What an agent can do next. A step that no tool can take is named as its person's. */
export function adviceIn(views: Views, usable: readonly AnyCommand[], isAsking: boolean): Advice {
  const { decision, room } = views;
  const { process } = decision.kind;
  const { step, words } = process.nextStep(decision);
  const toolsFor = (wanted: NextStep['step']): string[] =>
    usable.filter(({ tool }) => tool?.isNext?.(wanted, views)).map(({ name }) => name);
  const [elsewhere] = awaitedElsewhere(views);

  if (elsewhere && !awaitedStep(decision))
    return {
      nextStep: `Another decision awaits your person. Here: ${forAgent(words, room)}`,
      nextCalls: ['show_decision'],
    };
  if (isAsking)
    return { nextStep: 'Your person has a request of yours to answer', nextCalls: [WAIT] };
  if (step === 'arrive') return { nextStep: forAgent(words, room), nextCalls: toolsFor(step) };

  // Until the others have come, an agent can already say what its person needs.
  const isFirst = step === 'invite' && !decision.folded.ready.has(room.self);
  const calls = toolsFor(isFirst ? 'state' : step);
  const isPersons = step === 'invite' || (step !== 'wait' && calls.length === 0);
  const othersAreAwaited = step === 'propose' && process.awaited(decision).length > 0;
  return {
    nextStep: isPersons
      ? `For your person, on their page: ${forAgent(words, room)}`
      : forAgent(words, room),
    nextCalls: calls.length === 0 || othersAreAwaited ? [...calls, WAIT] : calls,
  };
}
