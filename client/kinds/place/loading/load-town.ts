import { boundsAround } from '@parley/domain/geo/bounds.ts';
import { DEFAULT_CATEGORIES } from '@parley/domain/kinds/place/categories.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { photonSearch } from '../../../map/services/photon.ts';
import { loadPageConfig } from '../../../sync/page-config.ts';
import { loadArea } from './load-region.ts';

/** The centre of most towns, and a walk that a group would still make. */
const AROUND_METRES = 1500;

/** The places around the best match for a town's name. */
export async function loadTown(town: string): Promise<Result<{ pack: Uint8Array }>> {
  const { photon, overpass } = (await loadPageConfig()).services ?? {};
  if (!photon || !overpass)
    return refuse('no_services', say('This server loads no towns. Load a file of places instead.'));
  const found = await photonSearch(photon, 0)(town);
  if (!found.ok) return found;
  const [centre] = found.value;
  if (!centre) return refuse('no_places', say('No town called “{town}” was found.', { town }));
  const loaded = await loadArea(
    overpass,
    {
      name: centre.name,
      bounds: boundsAround(centre, AROUND_METRES),
      categories: DEFAULT_CATEGORIES,
    },
    { signal: new AbortController().signal, onProgress: () => {} },
  );
  return loaded.ok ? ok({ pack: loaded.value.pack }) : loaded;
}
