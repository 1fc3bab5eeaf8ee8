import { contains } from '@parley/domain/geo/bounds.ts';
import type { Point } from '@parley/domain/geo/point.ts';
import type { Layer } from 'leaflet';
import { leafletLayer, PmtilesSource } from 'protomaps-leaflet';

const VECTOR_TILES = 1;

/**
 * A maker of layers for the current theme, if the file can be reached and covers the point. It
 * must hold vector tiles in the Protomaps schema.
 */
export async function openPmtiles(url: string, around: Point): Promise<(() => Layer) | undefined> {
  const file = new PmtilesSource(url, true).p;
  const header = await file.getHeader().catch(() => undefined);
  if (header?.tileType !== VECTOR_TILES) return undefined;
  const { minLat: south, minLon: west, maxLat: north, maxLon: east, maxZoom } = header;
  if (!contains({ south, west, north, east }, around)) return undefined;

  return () => {
    const flavor = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const layer = leafletLayer({
      url: file,
      className: 'map-vector',
      flavor,
      maxDataZoom: maxZoom,
      maxZoom: 19,
      lang: document.documentElement.lang,
    });
    // Without a background, a tile that cannot be had leaves the pack's streets in sight.
    return Object.assign(layer, { backgroundColor: undefined }) as unknown as Layer;
  };
}
