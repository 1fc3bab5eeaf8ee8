import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { shortDigestOf } from '@parley/domain/records/digest.ts';
import { readLink } from '@parley/domain/records/link.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { ENGLISH } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { ringWhenDue } from '../push/ring-when-due.ts';
import type { Device } from '../replica/device.ts';
import type { Replica } from '../replica/replica.ts';
import { joinRoom } from '../replica/rooms.ts';
import { openSession, type Session } from '../session/session.ts';
import { systemChance, systemZone } from '../session/system.ts';
import { openDiskHost } from '../storage/disk-host.ts';
import { serverAt } from '../sync/ask-server.ts';
import { mcpServerFor } from '../tools/mcp-server.ts';
import { liveToolsOf } from '../tools/room-tools.ts';
import { libraryOnDisk } from './library.ts';

const HELP = `Usage: parley mcp LINK [--data FOLDER]

Runs one person's agent in a room, as an MCP server on standard input and output.
LINK is the pairing link from “Your agent” in the room's menu. Give the same one each time.

  --data FOLDER   Where the agent keeps its keys and records
                  (default: a folder for each link under ~/.local/share/parley)`;

/** How long it waits for the relay, at the start for news and at the end to hand its records over. */
const PATIENCE_MS = 4000;

export async function run(args: string[]): Promise<Result<string>> {
  const options = { data: { type: 'string' }, help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return ok(HELP);
  const [link = '', ...extra] = positionals;
  if (!/^https?:/.test(link) || !URL.canParse(link) || extra.length > 0) {
    return refuse(
      'usage',
      say(
        'parley mcp takes one pairing link, in quotes. Get it from “Your agent” in the room’s menu.',
      ),
    );
  }
  const read = readLink(link);
  if (!read.ok) return read;

  const dataHome = process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  const folder =
    values.data ?? join(dataHome, 'parley', shortDigestOf(['folder', read.value.secret]));
  const host = await openDiskHost({ folder, relayUrl: link });
  if (!host.ok) return host;
  try {
    const replica = await pair(
      { host: host.value, chance: systemChance, label: 'parley mcp' },
      link,
    );
    if (!replica.ok) return replica;
    const surroundings = {
      chance: systemChance,
      zone: systemZone,
      library: libraryOnDisk,
      language: () => ENGLISH,
      server: serverAt(link),
      origin: new URL(link).origin,
    };
    const session = await openSession(replica.value, surroundings);
    ringWhenDue(session, host.value.vault, link);
    await serve(session);
    return ok('');
  } finally {
    await host.value.close();
  }
}

/** An ordinary invitation would make the agent a person, with a person's right to approve. */
async function pair(device: Device, link: string): Promise<Result<Replica>> {
  const paired = await joinRoom(device, link, { role: 'agent' });
  if (paired.ok || paired.code !== 'wrong_link') return paired;
  return refuse(
    paired.code,
    say('That link is for a person. Get one for an agent from “Your agent” in the room’s menu.'),
  );
}

async function serve(session: Session): Promise<void> {
  const ended = new Promise((resolve) => {
    process.stdin.once('end', resolve);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, resolve);
  });
  await session.until(
    () => session.state().sync.link === 'live' || session.state().standing !== 'member',
    PATIENCE_MS,
  );
  const server = mcpServerFor(await liveToolsOf(session));
  await server.connect(new StdioServerTransport());
  await ended;
  await server.close();
  await session.settled();
  await session.until(
    () => session.state().sync.unkept === 0 || session.state().sync.link === 'offline',
    PATIENCE_MS,
  );
  await session.close();
}
