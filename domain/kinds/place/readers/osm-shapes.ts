import type { Bounds } from '../../../geo/bounds.ts';
import { joinPaths, simplify } from '../../../geo/outline.ts';
import { seaRings } from '../../../geo/sea.ts';
import type { Shape } from '../../../region/region.ts';
import type { Element, OsmData } from './osm-data.ts';

/** Each sort of shape, with the tags that it is drawn from. */
export const SHAPE_TAGS: Readonly<
  Record<Shape['type'] | 'coast', Record<string, readonly string[]>>
> = {
  coast: { natural: ['coastline'] },
  water: { natural: ['water'], waterway: ['riverbank', 'dock'], landuse: ['reservoir', 'basin'] },
  park: {
    leisure: ['park', 'garden', 'common'],
    landuse: ['forest', 'cemetery', 'recreation_ground', 'village_green'],
    natural: ['wood'],
  },
  river: { waterway: ['river', 'canal', 'stream'] },
  railway: { railway: ['rail'] },
};

const TOLERANCE_METRES = 1;
const SELECTORS = Object.entries(SHAPE_TAGS).flatMap(([type, tags]) =>
  Object.entries(tags).map(([key, values]) => ({
    type: type as keyof typeof SHAPE_TAGS,
    key,
    values,
  })),
);

/** All that `isDrawn` looks at. */
export const SHAPE_KEYS: readonly string[] = ['type', 'tunnel', ...SELECTORS.map(({ key }) => key)];

export function isDrawn(element: Element): boolean {
  return shapeTypeOf(element) !== undefined;
}

export function shapesIn(data: OsmData, bounds: Bounds): Shape[] {
  const shapes: Shape[] = [];
  const coast: (readonly number[])[] = [];
  for (const element of data.elements.values()) {
    const type = shapeTypeOf(element);
    if (!type) continue;
    const ids =
      element.type === 'way'
        ? [element.id]
        : (element.members ?? []).filter((member) => member.type === 'way').map(({ ref }) => ref);
    const paths = [...new Set(ids)].map((id) => data.ways.nodesOf(id));
    if (type === 'coast') coast.push(paths[0] ?? []);
    else
      shapes.push({ type, outlines: joinPaths(paths, false).map((path) => data.pointsOf(path)) });
  }

  const coastlines = joinPaths(coast, true).map((path) => data.pointsOf(path));
  const sea: Shape = {
    type: 'water',
    outlines: seaRings(
      coastlines.filter((line) => line.length > 1),
      bounds,
    ),
  };
  return [sea, ...shapes].flatMap(({ type, outlines }) => {
    const fewest = type === 'water' || type === 'park' ? 3 : 2;
    const kept = outlines
      .map((line) => simplify(line, TOLERANCE_METRES))
      .filter((line) => line.length >= fewest);
    return kept.length > 0 ? [{ type, outlines: kept }] : [];
  });
}

function shapeTypeOf({ type, tags }: Element): keyof typeof SHAPE_TAGS | undefined {
  if (type === 'node' || (type === 'relation' && tags.get('type') !== 'multipolygon')) return;
  if ((tags.get('tunnel') ?? 'no') !== 'no') return;
  return SELECTORS.find(({ key, values }) => values.includes(tags.get(key)!))?.type;
}
