import type { Bounds } from '@parley/domain/geo/bounds.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { noteOnPositions, type Skipped } from '@parley/domain/kinds/place/readers/findings.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { Answers } from '@parley/domain/tables/preview.ts';
import type { Phrase } from '@parley/domain/words/phrase.ts';
import { systemZone } from '../../../session/system.ts';
import { serve } from '../../../workers/serve.ts';
import type { Table } from '@parley/domain/tables/table.ts';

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
  readonly lacksStreets: boolean;
  readonly withoutPosition: Phrase | undefined;
  readonly skipped: readonly Skipped[];
}

/** How far it has come, from 0 to 1, or the table that the file turned out to be. */
export type ReadNote = number | Table;

async function load(
  { bytes, ...options }: ReadJob,
  tell: (note: ReadNote) => void,
): Promise<Result<Loaded>> {
  const read = await readRegion(bytes, {
    ...options,
    zone: systemZone,
    onProgress: tell,
    onTable: (table) => tell({ ...table, lines: table.lines.slice(0, ROWS_PREVIEWED) }),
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
    lacksStreets: region.bounds !== undefined && region.network.streets.length === 0,
    withoutPosition: noteOnPositions(region.places),
    skipped,
  });
}

serve(load);
