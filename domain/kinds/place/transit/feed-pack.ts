import type { Bounds } from '../../../geo/bounds.ts';
import { ok, type Result } from '../../../result.ts';
import { writePack } from '../../../region/pack/write-pack.ts';
import { readFeed } from './read-feed.ts';

export interface FeedPack {
  readonly pack: Uint8Array;
  readonly skippedTrips: number;
}

/** A feed joins a room as one more pack, which holds nothing but the timetable. */
export async function packFeed(
  zip: Uint8Array,
  bounds: Bounds,
  onProgress?: (share: number) => void,
): Promise<Result<FeedPack>> {
  const feed = await readFeed(zip, bounds, onProgress);
  if (!feed.ok) return feed;
  const { timetable, encoded, skippedTrips } = feed.value;
  const pack = writePack({
    source: { name: timetable.agency },
    bounds,
    places: [],
    landmarks: [],
    network: { points: [], streets: [] },
    shapes: [],
    transit: encoded,
  });
  return pack.ok ? ok({ pack: pack.value, skippedTrips }) : pack;
}
