import { syncSession, waitForChange } from '@parley/domain/commands/agent/sync-session.ts';
import type { Reply } from '@parley/domain/commands/command.ts';
import { invalidInput, readInput } from '@parley/domain/commands/invalid-input.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import { failure, toolResultOf, type Tool, type ToolResult } from '../tool.ts';
import type { Toolbox } from '../toolbox.ts';
import type { AgentRoom, AgentRooms } from './agent-rooms.ts';
import { awaitedRooms, enterIfOpened, type AwaitedRoom } from './awaited-rooms.ts';
import type { FixedTool } from './fixed-tools.ts';
import { NO_ROOM, outsideToolsFor } from './outside-tools.ts';
import { whyUnusable } from './why-unusable.ts';

const MOST_ROOMS_NAMED = 10;

/** One list of tools for all of a person's rooms, for the connector and `parley mcp` alike. */
export function roomsToolbox(rooms: AgentRooms, fixed: ReadonlyMap<string, FixedTool>): Toolbox {
  const { isConnector } = rooms.homes;
  const outsideTools = outsideToolsFor(isConnector);

  async function tools(): Promise<Tool[]> {
    const open = isConnector ? [] : rooms.open();
    const usable = (await Promise.all(open.map(({ toolbox }) => toolbox.tools()))).flat();
    const listed = [...fixed.values()].filter(
      ({ command, tool }) =>
        !command.tool!.afterApproval || usable.some(({ name }) => name === tool.name),
    );
    return [...outsideTools, ...listed].map(({ tool }) => tool);
  }

  async function attempt(name: string, given: unknown): Promise<Result<ToolResult>> {
    const outsideTool = outsideTools.find(({ tool }) => tool.name === name);
    if (outsideTool) return ok(toolResultOf(await outsideTool.run(rooms, given)));
    const tool = fixed.get(name);
    if (!tool)
      return refuse('unknown_tool', say('There is no such tool here. List the tools again.'));
    const split = v.safeParse(v.looseObject({ room: v.optional(v.string()) }), given);
    if (!split.success) return invalidInput(split.issues);
    const { room: wanted, ...input } = split.output;
    const refusal = isConnector && refusalOnConnector(tool, input);
    if (refusal) return refusal;

    const found = await findRoom(rooms, wanted);
    if (!found.ok) return found;
    if ('room' in found.value) return ok(await callIn(rooms, found.value, tool, input));
    if (name === waitForChange.name) return waitForTap(found.value, input);
    const entered = await enterIfOpened(rooms, found.value);
    if (!entered.ok) return entered;
    return entered.value
      ? ok(await callIn(rooms, entered.value, tool, input))
      : notOpenedYet(found.value);
  }

  async function waitForTap(awaited: AwaitedRoom, given: Reply): Promise<Result<ToolResult>> {
    const input = readInput(waitForChange.input, { since: 0, ...given });
    if (!input.ok) return input;
    const entered = await enterIfOpened(rooms, awaited, input.value.seconds * 1000);
    if (!entered.ok) return entered;
    return entered.value
      ? ok(await callIn(rooms, entered.value, fixed.get(syncSession.name)!, {}))
      : notOpenedYet(awaited);
  }

  return {
    tools,
    async call(name, given) {
      const result = await attempt(name, given ?? {}).catch(failure);
      return result.ok ? result.value : toolResultOf(result);
    },
  };
}

function refusalOnConnector({ command }: FixedTool, given: Reply): Refusal | undefined {
  const { afterApproval, onConnector } = command.tool!;
  if (afterApproval)
    return refuse('page_only', say('Only a person can do this, on their page. Ask them.'));
  const { revision: _, ...input } = given;
  const checked = onConnector && readInput(onConnector.input, input);
  return checked?.ok === false ? checked : undefined;
}

async function callIn(
  rooms: AgentRooms,
  room: AgentRoom,
  tool: FixedTool,
  input: Reply,
): Promise<ToolResult> {
  const used = await rooms.use(room, async ({ session, toolbox }) => {
    const result = await toolbox.call(tool.tool.name, input);
    const why = !result.ok && (await whyUnusable(tool, result.error.code, session));
    return why ? toolResultOf(why) : result;
  });
  return used.ok ? used.value : toolResultOf(used);
}

/** It never guesses among several: two chats may be at work in two rooms at once. */
async function findRoom(
  rooms: AgentRooms,
  wanted: string | undefined,
): Promise<Result<AgentRoom | AwaitedRoom>> {
  const entered = await rooms.list();
  const awaited = (await awaitedRooms(rooms)).filter(
    ({ name }) => !entered.some((room) => room.name === name),
  );
  const live = [...awaited, ...entered.filter(({ isShutOut }) => !isShutOut)];
  // With no room left, the one that it lost last says why.
  const unnamed = live.length > 0 ? live : entered.slice(0, 1);
  const candidates =
    wanted === undefined ? unnamed : [...entered, ...awaited].filter(({ name }) => name === wanted);
  if (candidates.length === 1) return ok(candidates[0]!);
  if (live.length === 0) return NO_ROOM;
  const named = live.slice(0, MOST_ROOMS_NAMED).map(({ name, title }) => `${name} (${title})`);
  return refuse(
    wanted === undefined ? 'invalid_input' : 'unknown_room',
    say('“room” must name one of your rooms: {rooms}.', { rooms: named.join(', ') }),
  );
}

function notOpenedYet({ link }: AwaitedRoom): Refusal {
  return refuse(
    'not_opened_yet',
    say('Your person has not opened this room yet. Give them this link: {link}', { link }),
  );
}
