import type { Bounds } from '@parley/domain/geo/bounds.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import type { Skipped } from '@parley/domain/kinds/place/readers/findings.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { Answers } from '@parley/domain/tables/preview.ts';

/** The page reads these again for its preview, and must not stall on a long list. */
const ROWS_PREVIEWED = 2000;

export interface ReadJob {
  readonly bytes: Uint8Array;
  readonly name: string;
  readonly categories: readonly string[];
  /** The box that Overpass was asked for. A file has none. */
  readonly bounds?: Bounds;
  readonly answers?: Answers;
}

/** A region that is ready to go into a room. */
export interface Loaded {
  readonly pack: Uint8Array;
  readonly name: string;
  readonly places: number;
  readonly hasStreets: boolean;
  readonly skipped: readonly Skipped[];
}

async function load({ bytes, ...options }: ReadJob): Promise<Result<Loaded>> {
  const read = await readRegion(bytes, {
    ...options,
    onProgress: (share) => postMessage(share),
    onTable: (table) => postMessage({ ...table, lines: table.lines.slice(0, ROWS_PREVIEWED) }),
  });
  if (!read.ok) return read;
  const { region, skipped } = read.value;
  const source = { ...region.source, fetched: options.bounds && true };
  const pack = writePack({ ...region, source });
  if (!pack.ok) return pack;
  return ok({
    pack: pack.value,
    name: source.name,
    places: region.places.length,
    hasStreets: region.network.streets.length > 0,
    skipped,
  });
}

// A throw ends in the page's `error` handler, which a rejected promise would never reach.
addEventListener('message', ({ data }) =>
  load(data).then((result) => postMessage(result), reportError),
);
