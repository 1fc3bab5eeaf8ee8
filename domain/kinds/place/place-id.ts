import type { Point } from '../../geo/point.ts';
import { shortDigestOf } from '../../records/digest.ts';

/** For a place that has no OpenStreetMap id. The same place in another file gets the same one. */
export function placeIdFor(name: string, { lat, lon }: Partial<Point>): string {
  return `p${shortDigestOf([name.normalize(), lat?.toFixed(6) ?? '', lon?.toFixed(6) ?? '']).slice(0, 12)}`;
}
