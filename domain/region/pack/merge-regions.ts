import { boundsOf, cornersOf } from '../../geo/bounds.ts';
import type { Point } from '../../geo/point.ts';
import type { Region, Street, StreetNetwork } from '../region.ts';

/**
 * One region from packs that may overlap. The earlier copy of a place wins, so that widening the
 * area never changes a fact that a verdict or an approval rests on.
 */
export function mergeRegions(regions: readonly Region[]): Region {
  const corners = regions.flatMap(({ bounds }) => (bounds ? cornersOf(bounds) : []));
  // A list with no positions has only the time zone of the device that read it.
  const mapped = corners.length > 0 ? regions.filter(({ bounds }) => bounds) : regions;
  const { timeZone, country } = Object.assign({}, ...mapped.toReversed()) as Region;
  const transit = regions.findLast((region) => region.transit)?.transit;
  return {
    source: regions[0]!.source,
    ...(corners.length > 0 && { bounds: boundsOf(corners) }),
    places: firstOfEach(
      regions.flatMap(({ places }) => places),
      ({ id }) => id,
    ),
    landmarks: firstOfEach(
      regions.flatMap(({ landmarks }) => landmarks),
      (landmark) => `${landmark.name} ${keyOf(landmark)}`,
    ),
    network: mergeNetworks(regions.map(({ network }) => network)),
    shapes: firstOfEach(
      regions.flatMap(({ shapes }) => shapes),
      ({ type, outlines }) => `${type} ${outlines.flat().map(keyOf)}`,
    ),
    columns: [...new Set(regions.flatMap(({ columns = [] }) => columns))],
    ...(timeZone && { timeZone }),
    ...(country && { country }),
    ...(transit && { transit }),
  };
}

/** Streets of different packs meet wherever they have a point in the very same spot. */
function mergeNetworks(networks: readonly StreetNetwork[]): StreetNetwork {
  const points: Point[] = [];
  const earlier = new Map<string, number>();
  const streets: Street[] = [];
  for (const network of networks) {
    const positions = network.points.map(
      (point) => earlier.get(keyOf(point)) ?? points.push(point) - 1,
    );
    network.points.forEach((point, at) => earlier.set(keyOf(point), positions[at]!));
    for (const { tags, path } of network.streets)
      streets.push({ tags, path: path.map((at) => positions[at]!) });
  }
  return { points, streets: firstOfEach(streets, ({ path }) => path.join()) };
}

function keyOf({ lat, lon }: Point): string {
  return `${lat} ${lon}`;
}

function firstOfEach<Item>(items: readonly Item[], identify: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(identify(item)).size);
}
