import type { Refusal } from '@parley/domain/result.ts';
import { inTurn } from '@parley/domain/words/sentences.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import { basisOf } from '../../session/basis.ts';
import { viewsIn } from '../../session/executor.ts';
import type { Session } from '../../session/session.ts';
import type { Asked } from '../../session/staging.ts';
import { completed } from '../consent/asked.tsx';

/**
 * Runs the steps of a pasted reply in turn, and gives the refusals. They were agreed together, so
 * what one of them changes does not make a later one out of date. Any other change still does.
 */
export async function applySteps(session: Session, steps: readonly Asked[]): Promise<Refusal[]> {
  function basisNow({ call: { command, input, decision } }: Asked): string | undefined {
    const views = viewsIn(session.projection.room(), decision);
    return views.ok ? basisOf(command, views.value, v.parse(command.input, input)) : undefined;
  }
  const bases = new Map(steps.map((step) => [step, step.call.basisFor?.(step.call.input)]));
  const refusals: Refusal[] = [];

  for (const [at, step] of steps.entries()) {
    const { call, question } = step;
    const changes = await completed(session, call);
    const stillTrue = steps.slice(at + 1).filter((later) => bases.get(later) === basisNow(later));
    const done = changes.ok
      ? await session.execute({
          ...call,
          input: { ...call.input, ...changes.value },
          basisFor: () => bases.get(step),
        })
      : changes;
    if (done.ok) for (const later of stillTrue) bases.set(later, basisNow(later));
    else
      refusals.push({
        ...done,
        message: inTurn([say('Not applied: {step}', { step: question }), done.message]),
      });
  }
  return refusals;
}
