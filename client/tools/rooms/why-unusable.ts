import type { Views } from '@parley/domain/commands/command.ts';
import { commandsFor } from '@parley/domain/kinds/list.ts';
import { refuse, type Refusal } from '@parley/domain/result.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { viewsIn } from '../../session/executor.ts';
import type { Session } from '../../session/session.ts';
import type { FixedTool } from './fixed-tools.ts';

const UNUSABLE = ['unknown_tool', 'page_only', 'not_available'];

/** A fixed list shows a tool that cannot be used, so its refusal has to say what is in the way. */
export async function whyUnusable(
  fixed: FixedTool,
  code: string,
  session: Session,
): Promise<Refusal | undefined> {
  if (session.replica.state().shutOutBecause === 'forbidden')
    return refuse('shut_out', say('The organiser does not allow chat assistants in this room.'));
  const views = viewsIn(session.projection.room(), session.state().tab?.id);
  if (!views.ok || !UNUSABLE.includes(code)) return undefined;
  const reason = await reasonFor(fixed, views.value);
  return reason && refuse('not_available', reason);
}

async function reasonFor({ tool, kinds }: FixedTool, views: Views): Promise<Phrase | undefined> {
  const { room, decision } = views;
  const { name } = tool;
  const kind = decision.kind.name;
  const command = (await commandsFor(decision.kind)).find((it) => it.tool && it.name === name);
  if (!command) {
    const other = room.decisions.findLast((each) => kinds.includes(each.kind));
    return other
      ? say('The decision in view is of the kind “{kind}”. First call show_decision with “{id}”.', {
          kind,
          id: other.id,
        })
      : say('{name} is for the kinds {kinds}, and this decision is of the kind “{kind}”.', {
          name,
          kinds: kinds.join(', '),
          kind,
        });
  }

  const holdsIf = (change: Partial<Views>): boolean =>
    command.when?.({ ...views, ...change }) ?? true;
  if (holdsIf({})) return undefined;
  const asOrganiser = { room: { ...room, isOrganiser: true } };
  if (
    decision.agreement &&
    holdsIf({ ...asOrganiser, decision: { ...decision, agreement: undefined } })
  )
    return say('This decision is settled. A person can reopen it on their page.');
  if (holdsIf(asOrganiser))
    return say('Only the organiser can do that, and your person is not the organiser.');
  const counts = {
    name,
    options: decision.options.size,
    needs: decision.needs.filter(({ mine }) => mine).length,
    proposals: decision.proposals.length,
    decisions: room.decisions.length,
  };
  return decision.agreement
    ? say('{name} has nothing to act on: this decision is settled.', { name })
    : say(
        '{name} has nothing to act on yet. This decision is not settled. Options: {options}. Your needs: {needs}. Open proposals: {proposals}. Decisions in the room: {decisions}.',
        counts,
      );
}
