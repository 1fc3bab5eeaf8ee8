import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { shortDigestOf } from '@parley/domain/records/digest.ts';
import { readLink, type Link } from '@parley/domain/records/link.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { Homes } from '../tools/rooms/home.ts';
import { openHome, type HomeOnDisk } from './home-on-disk.ts';

/** Beside a folder's store. It holds the address of the server that its rooms are on. */
const SERVER_FILE = 'server-1.txt';

export const isWebAddress = (text: string): boolean => /^https?:/.test(text) && URL.canParse(text);

export function folderOfLink(root: string, { secret }: Link): string {
  return join(root, shortDigestOf(['folder', secret]));
}

export async function openFolder(folder: string, server: string): Promise<Result<HomeOnDisk>> {
  const { origin } = new URL(server);
  const home = await openHome({ folder, relayUrl: origin }, 'parley mcp');
  if (home.ok) await writeFile(join(folder, SERVER_FILE), `${origin}\n`);
  return home;
}

/** Every folder under `root`: one for each server, and those that `parley mcp LINK` has made. */
export function foldersUnder(root: string, server?: string): Homes & { close(): Promise<void> } {
  const homes = new Map<string, Promise<Result<HomeOnDisk>>>();

  function open(folder: string, address: string): Promise<Result<HomeOnDisk>> {
    if (!homes.has(folder)) {
      // Another program may let go of it later.
      const opening = openFolder(folder, address);
      homes.set(folder, opening);
      void opening.then(({ ok }) => ok || homes.delete(folder));
    }
    return homes.get(folder)!;
  }

  const openForServer = (address: string): Promise<Result<HomeOnDisk>> =>
    open(join(root, shortDigestOf(['server', new URL(address).origin])), address);

  async function stored(): Promise<[folder: string, server: string][]> {
    const found: [string, string][] = [];
    for (const name of await readdir(root).catch(() => [])) {
      const address = await readFile(join(root, name, SERVER_FILE), 'utf8').catch(() => '');
      if (isWebAddress(address)) found.push([join(root, name), address.trim()]);
    }
    return found;
  }

  async function homeForNewRoom(): Promise<Result<HomeOnDisk>> {
    const servers = new Set(server ? [server] : (await stored()).map(([, address]) => address));
    return servers.size === 1
      ? openForServer([...servers][0]!)
      : refuse(
          'no_server',
          say('To open rooms, start parley mcp with --server and the address of your Parley.'),
        );
  }

  return {
    isConnector: false,
    all: async () => Promise.all((await stored()).map((each) => open(...each))),
    async homeFor(link) {
      if (link === undefined) return homeForNewRoom();
      const read = readLink(isWebAddress(link) ? link : '');
      if (!read.ok) return read;
      const own = folderOfLink(root, read.value);
      return existsSync(own) ? open(own, link) : openForServer(link);
    },
    async close() {
      for (const home of await Promise.all(homes.values())) if (home.ok) await home.value.close();
    },
  };
}
