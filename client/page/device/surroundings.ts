import { NOT_LOADED } from '../../offline/not-loaded.ts';
import { loadKind } from '@parley/domain/kinds/list.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { BUNDLED_PACKS } from '@parley/fixtures/packs.ts';
import { sampleOf } from '@parley/fixtures/samples.ts';
import type { Surroundings } from '../../session/executor.ts';
import { systemChance, systemZone } from '../../session/system.ts';
import { language } from '../language.ts';
import { askServer } from './page-server.ts';

/** What the browser gives a session: its clock, randomness, zone, language and bundled files. */
export const surroundings: Surroundings = {
  chance: systemChance,
  library: {
    kind: loadKind,
    sample: sampleOf,
    pack: async (hash) =>
      BUNDLED_PACKS.has(hash) ? fetchPack(BUNDLED_PACKS.get(hash)!) : undefined,
  },
  zone: systemZone,
  origin: location.origin,
  language,
  server: askServer,
};

async function fetchPack(url: URL): Promise<Result<Uint8Array>> {
  const response = await fetch(url).catch(() => undefined);
  return response?.ok ? ok(new Uint8Array(await response.arrayBuffer())) : NOT_LOADED;
}
