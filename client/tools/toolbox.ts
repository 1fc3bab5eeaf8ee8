import { commandsFor } from '@parley/domain/kinds/list.ts';
import type { AnyCommand, Reply } from '@parley/domain/commands/command.ts';
import { deltaSince, markOf } from '@parley/domain/commands/agent/delta.ts';
import { refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { noteWrite } from '@parley/domain/view/personal-notes.ts';
import { render } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import { basisOf } from '../session/basis.ts';
import { OUT_OF_DATE, viewsIn, whyNot } from '../session/executor.ts';
import type { Session } from '../session/session.ts';
import {
  failure,
  toolOf,
  revisionSchemaFor,
  toolResultOf,
  type Tool,
  type ToolResult,
} from './tool.ts';
import { invalidInput } from '@parley/domain/commands/invalid-input.ts';

/** Each costs a record, so an agent in a loop must not fill the room with them. */
const MOST_REFUSALS_NOTED = 300;

/** A room's tools, for WebMCP, the drawer and the MCP server alike. */
export interface Toolbox {
  /** Those that can be used now. A tool is the same object for as long as it is unchanged. */
  tools(): Promise<readonly Tool[]>;
  /** Checks again whether the tool may be used, so a stale handle gains nothing. Never throws. */
  call(name: string, input: unknown): Promise<ToolResult>;
}

export function toolboxFor(session: Session): Toolbox {
  const { projection, replica, revisions } = session;
  const described = new Map<AnyCommand | string, Tool>();

  async function tools(): Promise<Tool[]> {
    const view = session.state().tab?.view;
    if (!view) return [];
    const { kind } = view;
    const views = { room: session.state().room, decision: view };
    const usable = (await commandsFor(kind)).filter(
      (command) => command.tool && !whyNot(command, views, replica),
    );
    return usable.map((command) => {
      const key = command.inputFor ? `${kind.name} ${command.name}` : command;
      if (!described.has(key)) described.set(key, toolOf(command, kind));
      return described.get(key)!;
    });
  }

  async function attempt(name: string, given: unknown): Promise<Result<Reply>> {
    await projection.refresh();
    const decision = session.state().tab?.id;
    const views = viewsIn(projection.room(), decision);
    if (!views.ok) return views;
    const command = (await commandsFor(views.value.decision.kind)).find(
      (each) => each.name === name,
    );
    if (!command)
      return refuse('unknown_tool', say('There is no such tool here. List the tools again.'));
    if (!command.tool || command.tool.readOnly)
      return session.execute({ command, input: given, caller: 'agent', decision });

    const refusal = whyNot(command, views.value, replica);
    if (refusal) return refusal;
    const split = v.safeParse(v.looseObject({ revision: revisionSchemaFor(command) }), given);
    if (!split.success) {
      const { revision: _, ...rest } = given as Reply;
      return invalidInput([...split.issues, ...(v.safeParse(command.input, rest).issues ?? [])]);
    }
    const { revision, ...input } = split.output;
    const basisFor =
      revision === undefined || !command.dependsOn
        ? undefined
        : basisAt(command, revision, decision);
    return session.execute({ command, input, caller: 'agent', decision, basisFor });
  }

  function basisAt(
    command: AnyCommand,
    revision: number,
    decision: string | undefined,
  ): (input: Reply) => string | undefined {
    const room = revisions.roomAt(revision);
    const then = room && viewsIn(room, decision);
    return (input) => (then?.ok ? basisOf(command, then.value, input) : undefined);
  }

  async function noteRefusal(command: string, { code, message }: Refusal): Promise<void> {
    const kind = session.state().tab?.view?.kind;
    const tool = kind && (await commandsFor(kind)).find(({ name }) => name === command)?.tool;
    // A refusal may quote words that were only tried, or searched for.
    if (tool?.readOnly || projection.room().notes.refusals.length >= MOST_REFUSALS_NOTED) return;
    const { chance } = session.surroundings;
    const words = render(message, session.surroundings.language());
    await replica.writeSlots([
      noteWrite({
        type: 'refusal',
        at: chance.now(),
        command: command.slice(0, 40),
        code,
        message: words,
      }),
    ]);
    await session.settled();
  }

  function deltaFor(given: unknown): Reply {
    const { revision = -1 } = given as { revision?: number };
    const [now, then] = [projection.room(), revisions.roomAt(revision)].map(
      (room) => room && viewsIn(room, session.state().tab?.id),
    );
    const mark = then?.ok ? markOf(then.value) : revisions.toldAt(revision);
    return now?.ok && mark ? { delta: deltaSince(mark, now.value) } : {};
  }

  return {
    tools,
    async call(name, given) {
      const input = given ?? {};
      const result = await attempt(name, input).catch(failure);
      if (!result.ok) await noteRefusal(name, result);
      if (!result.ok && result.code !== OUT_OF_DATE.code)
        return toolResultOf(result, session.surroundings.zone);
      // A report names the revision that it was made at.
      const revision = (result.ok && result.value.revision) || revisions.mark();
      await revisions.saved();
      return {
        ...toolResultOf(result, session.surroundings.zone),
        ...(!result.ok && deltaFor(input)),
        revision,
      };
    },
  };
}
