import { commandsFor } from '@parley/domain/kinds/list.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { basisOf } from '../session/basis.ts';
import { prepare, viewsIn, type Workings } from '../session/executor.ts';
import type { Asked } from '../session/staging.ts';
import type { PastedCall } from '@parley/domain/commands/agent/read-reply.ts';
import { inTurn } from '@parley/domain/words/sentences.ts';

/** What a pasted call would do, in this device's own words. Nothing is written. */
export async function previewOf(
  workings: Workings,
  decision: string,
  { tool, input }: PastedCall,
): Promise<Result<Asked>> {
  const views = viewsIn(workings.projection.room(), decision);
  if (!views.ok) return views;
  const command = (await commandsFor(views.value.decision.kind)).find(
    (each) => each.name === tool && each.tool?.inChat && !each.tool.readOnly,
  );
  if (!command)
    return refuse(
      'unknown_tool',
      say('A pasted reply cannot use “{tool}” here.', { tool: tool.slice(0, 40) }),
    );
  const call = { command, input, decision, caller: 'agent' } as const;
  const prepared = await prepare(call, workings);
  if (!prepared.ok) return prepared;

  const { staged, stagedWith, summary, table } = prepared.value.outcome;
  const said = [summary, staged].flatMap((each) => each ?? []);
  if (said.length === 0) return refuse('nothing_to_do', say('This is so already.'));
  const basis = basisOf(command, prepared.value.views, prepared.value.input);
  return ok({
    question: inTurn(said),
    table,
    call: {
      ...call,
      // What an agent may do alone stays marked as an agent's.
      ...(staged && { caller: 'person', input: { ...input, ...stagedWith } }),
      basisFor: () => basis,
    },
  });
}
