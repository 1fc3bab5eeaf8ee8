import { ok, type Result } from '@parley/domain/result.ts';
import { ENGLISH } from '@parley/domain/words/language.ts';
import { systemChance, systemZone } from '../session/system.ts';
import { openDiskHost, type DiskHostOptions } from '../storage/disk-host.ts';
import { serverAt } from '../sync/ask-server.ts';
import type { Home } from '../tools/rooms/home.ts';
import { libraryOnDisk } from './library.ts';

export interface HomeOnDisk extends Home {
  close(): Promise<void>;
}

export async function openHome(
  options: DiskHostOptions,
  label: string,
): Promise<Result<HomeOnDisk>> {
  const host = await openDiskHost(options);
  if (!host.ok) return host;
  const { relayUrl } = options;
  return ok({
    device: { host: host.value, chance: systemChance, label },
    relayUrl,
    surroundings: {
      chance: systemChance,
      zone: systemZone,
      origin: new URL(relayUrl).origin,
      library: libraryOnDisk,
      language: () => ENGLISH,
      server: serverAt(relayUrl),
    },
    close: () => host.value.close(),
  });
}
