import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { readLink } from '@parley/domain/records/link.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { reopenRoom, roomOfLink } from '../replica/rooms.ts';
import { openLiveTools, type LiveTools } from '../tools/live-tools.ts';
import { IN_ALL_ROOMS, IN_ONE_ROOM, mcpServerFor } from '../tools/mcp-server.ts';
import { liveToolsOf } from '../tools/room-tools.ts';
import { AgentRooms } from '../tools/rooms/agent-rooms.ts';
import { closeAgentSession, openAgentSession } from '../tools/rooms/agent-session.ts';
import { fixedTools } from '../tools/rooms/fixed-tools.ts';
import { pairAgent } from '../tools/rooms/pairing.ts';
import { roomsToolbox } from '../tools/rooms/rooms-toolbox.ts';
import { folderOfLink, foldersUnder, isWebAddress, openFolder } from './agent-folders.ts';

const HELP = `Usage: parley mcp [--server URL] [--data FOLDER]
       parley mcp LINK [--data FOLDER]

Runs one person's agent, as an MCP server on standard input and output.
Without LINK it serves all their rooms, and its tool join_room takes a pairing link.
With LINK, the pairing link from “Your agent” in a room's menu, it serves that room alone.

  --server URL    The Parley where it opens new rooms (default: the one that its rooms are on)
  --data FOLDER   Where it keeps its keys and records
                  (default: ~/.local/share/parley, or with LINK a folder under that)`;

const OPTIONS = {
  data: { type: 'string' },
  server: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function run(args: string[]): Promise<Result<string>> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return ok(HELP);
  const root = join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'parley');
  const [link, ...extra] = positionals;
  if (values.server !== undefined && !isWebAddress(values.server))
    return refuse(
      'usage',
      say('{flag} takes an address that starts with http:// or https://.', { flag: '--server' }),
    );
  if (link === undefined) return serveAll(values.data ?? root, values.server);
  if (!isWebAddress(link) || extra.length > 0) {
    return refuse(
      'usage',
      say(
        'parley mcp takes one pairing link, in quotes. Get it from “Your agent” in the room’s menu.',
      ),
    );
  }
  const read = readLink(link);
  return read.ok ? serveOne(values.data ?? folderOfLink(root, read.value), link) : read;
}

async function serveAll(root: string, server: string | undefined): Promise<Result<string>> {
  const folders = foldersUnder(root, server);
  const rooms = new AgentRooms(folders, () => void liveTools.refresh());
  const liveTools = await openLiveTools(roomsToolbox(rooms, await fixedTools(false)));
  await serve(liveTools, IN_ALL_ROOMS);
  await rooms.close();
  await folders.close();
  return ok('');
}

async function serveOne(folder: string, link: string): Promise<Result<string>> {
  const home = await openFolder(folder, link);
  if (!home.ok) return home;
  try {
    const { device } = home.value;
    const known = await roomOfLink(device, link);
    const replica = await (known.ok && known.value
      ? reopenRoom(device, known.value)
      : pairAgent(device, link, false));
    if (!replica.ok) return replica;
    const session = await openAgentSession(replica.value, home.value);
    await serve(await liveToolsOf(session), IN_ONE_ROOM);
    await closeAgentSession(session);
    return ok('');
  } finally {
    await home.value.close();
  }
}

async function serve(liveTools: LiveTools, instructions: string): Promise<void> {
  const server = serveStdio(() => mcpServerFor(liveTools, instructions));
  await new Promise((resolve) => {
    process.stdin.once('end', resolve);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, resolve);
  });
  await server.close();
}
