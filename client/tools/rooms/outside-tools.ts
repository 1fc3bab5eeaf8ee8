import type { Reply } from '@parley/domain/commands/command.ts';
import { readInput } from '@parley/domain/commands/invalid-input.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { render } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import { listRoomsTool, openRoomTool } from '../entrance.ts';
import { describeTool, type Tool, type ToolDefinition } from '../tool.ts';
import type { AgentRooms } from './agent-rooms.ts';
import { awaitedRooms, enterIfOpened, prepareRoom } from './awaited-rooms.ts';

export const NO_ROOM = refuse(
  'no_room',
  say(
    'You are in no room. Call open_room, or ask your person to let you in from “Your agent” in a room’s menu.',
  ),
);

/** A tool that belongs to no one room. */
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
      const input = readInput<Definition['input']>(definition.input, given);
      return input.ok ? run(rooms, input.value) : input;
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
  const note = [...troubles, ...(isEmpty ? [render(NO_ROOM.message)] : [])].join(' ');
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

/** A connector gets its links from the page, so none passes through a chat. */
export function outsideToolsFor(isConnector: boolean): OutsideTool[] {
  return isConnector ? [listRooms, openRoom] : [listRooms, openRoom, joinRoom];
}
