import type { Reply } from '@parley/domain/commands/command.ts';
import { invalidInput } from '@parley/domain/commands/invalid-input.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { render } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import { viewsIn } from '../../session/executor.ts';
import { listRoomsTool, openRoomTool } from '../entrance.ts';
import { describeTool, failure, toolResultOf } from '../tool.ts';
import type { Tool, ToolDefinition, ToolResult } from '../tool.ts';
import type { Toolbox } from '../toolbox.ts';
import type { AgentRoom, AgentRooms, OpenRoom } from './agent-rooms.ts';
import { awaitedRooms, enterIfOpened, prepareRoom, type AwaitedRoom } from './awaited-rooms.ts';
import type { FixedTool } from './fixed-tools.ts';
import { whyUnusable } from './why-unusable.ts';

const LONGEST_WAIT_SECONDS = 45;
const MOST_ROOMS_NAMED = 10;

const WaitSchema = v.object({
  seconds: v.fallback(
    v.pipe(v.number(), v.toMinValue(0), v.toMaxValue(LONGEST_WAIT_SECONDS)),
    LONGEST_WAIT_SECONDS,
  ),
});

interface OutsideTool {
  readonly tool: Tool;
  run(rooms: AgentRooms, given: unknown): Promise<Result<Reply>>;
}

function outside<Definition extends ToolDefinition>(
  definition: Definition,
  run: (rooms: AgentRooms, input: v.InferOutput<Definition['input']>) => Promise<Result<Reply>>,
): OutsideTool {
  return {
    tool: describeTool(definition, definition.input),
    async run(rooms, given) {
      const input = v.safeParse(definition.input, given);
      return input.success
        ? run(rooms, input.output)
        : invalidInput(input.issues, Object.keys(definition.input.entries));
    },
  };
}

const listRooms = outside(listRoomsTool, async (rooms) => {
  const waiting: Reply[] = [];
  for (const awaited of await awaitedRooms(rooms)) {
    const entered = await enterIfOpened(rooms, awaited);
    if (!entered.ok || !entered.value)
      waiting.push({ room: awaited.name, title: awaited.title, awaitsTapOn: awaited.link });
  }
  const listed = (await rooms.list())
    .filter(({ isShutOut }) => !isShutOut)
    .map(({ name, title }) => ({ room: name, title }));
  const troubles = (await rooms.homes.all()).flatMap((it) => (it.ok ? [] : render(it.message)));
  const isEmpty = waiting.length + listed.length === 0;
  const note = [...troubles, ...(isEmpty ? [render(noRoom().message)] : [])].join(' ');
  return ok({ rooms: [...waiting, ...listed], note: note || undefined });
});

const openRoom = outside(
  {
    ...openRoomTool,
    tool: {
      description:
        'Prepare a room with its first decision. Give your person the link: their tap opens the room, makes them its organiser and lets you in. They invite the others from their page. wait_for_change with this room waits for the tap.',
    },
  },
  async (rooms, plan) => {
    const awaited = await prepareRoom(rooms, plan);
    if (!awaited.ok) return awaited;
    const { name: room, link } = awaited.value;
    const next = 'Give this link to your person alone, then call wait_for_change.';
    return ok({ room, link, revision: 0, next });
  },
);

const joinRoom = outside(
  {
    name: 'join_room',
    input: v.strictObject({ link: v.pipe(v.string(), v.maxLength(2000)) }),
    tool: {
      description:
        'Enter one of your person’s rooms, by the pairing link from “Your agent” in its menu.',
    },
  },
  async (rooms, input) => {
    // The page copies the link with the command before it.
    const link = /https?:\/\/\S+/.exec(input.link)?.[0] ?? '';
    const home = await rooms.homes.homeFor(link);
    const paired = home.ok ? await rooms.pair(home.value, link) : home;
    return paired.ok ? ok({ room: paired.value.name, title: paired.value.title }) : paired;
  },
);

/** One list of tools for all of a person's rooms, for the connector and `parley mcp` alike. */
export function roomsToolbox(rooms: AgentRooms, fixed: ReadonlyMap<string, FixedTool>): Toolbox {
  const { isConnector } = rooms.homes;
  const outsideTools = [listRooms, openRoom, ...(isConnector ? [] : [joinRoom])];

  async function tools(): Promise<Tool[]> {
    const open = isConnector ? [] : rooms.open();
    const usable = (await Promise.all(open.map(({ toolbox }) => toolbox.tools()))).flat();
    const listed = [...fixed.values()].filter(
      ({ command, tool }) =>
        !command.tool!.afterApproval || usable.some(({ name }) => name === tool.name),
    );
    return [...outsideTools, ...listed].map(({ tool }) => tool);
  }

  async function call(name: string, given: unknown): Promise<ToolResult | Refusal> {
    const outsideTool = outsideTools.find(({ tool }) => tool.name === name);
    if (outsideTool) return toolResultOf(await outsideTool.run(rooms, given));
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
    if ('room' in found.value) return callIn(found.value, tool, input);
    const isWaiting = name === 'wait_for_change';
    const waitMs = isWaiting ? v.parse(WaitSchema, input).seconds * 1000 : 0;
    const entered = await enterIfOpened(rooms, found.value, waitMs);
    if (!entered.ok) return entered;
    if (!entered.value) return notOpenedYet(found.value);
    return isWaiting
      ? callIn(entered.value, fixed.get('sync_session')!, {})
      : callIn(entered.value, tool, input);
  }

  async function callIn(
    room: AgentRoom,
    tool: FixedTool,
    input: Reply,
  ): Promise<ToolResult | Refusal> {
    const used = await rooms.use(
      room,
      async (open) => (await refusalIn(open, tool)) ?? open.toolbox.call(tool.tool.name, input),
    );
    return used.ok ? used.value : used;
  }

  return {
    tools,
    async call(name, given) {
      const result = await call(name, given ?? {}).catch(failure);
      return result.ok || 'error' in result ? (result as ToolResult) : toolResultOf(result);
    },
  };
}

function refusalOnConnector({ command }: FixedTool, given: Reply): Refusal | undefined {
  const { afterApproval, onConnector } = command.tool!;
  if (afterApproval)
    return refuse('page_only', say('Only a person can do this, on their page. Ask them.'));
  const { revision: _, ...input } = given;
  const checked = onConnector && v.safeParse(onConnector.input, input);
  return checked?.issues && invalidInput(checked.issues, Object.keys(onConnector!.input.entries));
}

async function refusalIn({ session }: OpenRoom, tool: FixedTool): Promise<Refusal | undefined> {
  await session.projection.refresh();
  if (session.replica.state().shutOutBecause === 'forbidden')
    return refuse('shut_out', say('The organiser does not allow chat assistants in this room.'));
  const views = viewsIn(session.projection.room(), session.state().tab?.id);
  const isMember = session.state().standing === 'member';
  return views.ok && isMember ? whyUnusable(tool, views.value) : undefined;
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
  const all = [...entered, ...awaited];
  const candidates =
    wanted === undefined
      ? live.length > 0
        ? live
        : entered.slice(0, 1)
      : all.filter(({ name }) => name === wanted);
  if (candidates.length === 1) return ok(candidates[0]!);
  if (live.length === 0) return noRoom();
  const named = live.slice(0, MOST_ROOMS_NAMED).map(({ name, title }) => `${name} (${title})`);
  return refuse(
    wanted === undefined ? 'invalid_input' : 'unknown_room',
    say('“room” must name one of your rooms: {rooms}.', { rooms: named.join(', ') }),
  );
}

function noRoom(): Refusal {
  return refuse(
    'no_room',
    say(
      'You are in no room. Call open_room, or ask your person to let you in from “Your agent” in a room’s menu.',
    ),
  );
}

function notOpenedYet({ link }: AwaitedRoom): Refusal {
  return refuse(
    'not_opened_yet',
    say('Your person has not opened this room yet. Give them this link: {link}', { link }),
  );
}
