import { boundsOf } from '../../../geo/bounds.ts';
import type { Point } from '../../../geo/point.ts';
import { typesOf } from '../categories.ts';
import type { Landmark, Place, Street, StreetNetwork, Tags } from '../../../region/region.ts';
import { Skips, type Findings, type Request } from './findings.ts';
import { isPlaceKey, isStreetKey, placeTags, streetTags } from './kept-tags.ts';
import { nameIn } from './names.ts';
import type { Element, OsmData } from './osm-data.ts';
import { isDrawn, SHAPE_KEYS, shapesIn } from './osm-shapes.ts';

/** By key, the values that people give directions by. The first match names the landmark's type. */
export const LANDMARK_TAGS: Readonly<Record<string, readonly string[]>> = {
  railway: ['station', 'halt', 'tram_stop'],
  amenity:
    'bus_station ferry_terminal townhall university college hospital library theatre cinema place_of_worship marketplace'.split(
      ' ',
    ),
  public_transport: ['station'],
  place: ['square', 'neighbourhood', 'quarter', 'suburb', 'village', 'town', 'city'],
  tourism: ['attraction', 'museum', 'hotel', 'zoo', 'viewpoint'],
  historic: ['castle', 'monument', 'city_gate'],
  leisure: ['park', 'stadium', 'marina'],
  shop: ['mall', 'department_store'],
};

const SORTING_KEYS: ReadonlySet<string> = new Set([...Object.keys(LANDMARK_TAGS), ...SHAPE_KEYS]);
const NOT_A_STREET =
  /^(?:proposed|construction|abandoned|razed|raceway|bus_stop|rest_area|services)$/;
const OTHER_NAME = /^(?:name:(?:en|de|fr|es|it|nl|sv|fi)|(?:alt|short|official|loc|old|int)_name)$/;

/** Nothing, for an element that `findingsIn` has no use for. */
export function tagsToKeep(element: Element, { types }: Request): Tags | undefined {
  const { tags } = element;
  const isPlace = typesOf(tags, types).length > 0;
  if (isPlace || isDrawn(element) || (landmarkTypeOf(tags) && nameIn(tags))) {
    const isKept = (key: string): boolean =>
      isPlaceKey(key) || isStreetKey(key) || SORTING_KEYS.has(key) || key.includes('name');
    return new Map([...tags].filter(([key]) => isKept(key)));
  }
  return isStreet(element) ? streetTags(tags) : undefined;
}

/** Takes the elements out of `data` as it goes, to make room for what it builds. */
export function findingsIn(data: OsmData, { types, bounds: asked }: Request): Findings {
  const places: (Place & Point)[] = [];
  const landmarks: Landmark[] = [];
  const streets: Element[] = [];
  const skips = new Skips();
  skips.addMany('other_type', data.countUseless());

  for (const [id, element] of data.elements) {
    const { tags } = element;
    const name = nameIn(tags);
    if (isStreet(element)) streets.push(element);

    const landmarkType = name && landmarkTypeOf(tags);
    const landmarkAt = landmarkType && data.positionOf(element);
    if (landmarkAt)
      landmarks.push({
        ...landmarkAt,
        name,
        type: landmarkType,
        otherNames: otherNames(tags, name),
      });

    if (typesOf(tags, types).length > 0) {
      const position = data.positionOf(element);
      if (name && position) places.push({ id, name, ...position, tags: placeTags(tags) });
      else skips.add(name ? 'no_position' : 'unnamed');
    } else if (!isStreet(element) && !isDrawn(element)) skips.add('other_type');
    if (!isDrawn(element)) data.elements.delete(id);
  }

  const network = networkOf(streets, data);
  const bounds = asked ?? data.bounds ?? boundsOf(network.points.concat(places));
  const country = data.country.result();
  const shapes = shapesIn(data, bounds);
  return {
    places,
    landmarks,
    network,
    shapes,
    bounds,
    skips,
    ...(country && { country }),
    date: data.date,
    isOpenStreetMap: true,
  };
}

function isStreet({ type, tags }: Element): boolean {
  return type === 'way' && !NOT_A_STREET.test(tags.get('highway') ?? 'proposed');
}

function landmarkTypeOf(tags: Tags): string | undefined {
  for (const key in LANDMARK_TAGS) {
    const value = tags.get(key);
    if (value && LANDMARK_TAGS[key]!.includes(value)) return value;
  }
}

function otherNames(tags: Tags, name: string): string[] {
  const names = [...tags].flatMap(([key, value]) => (OTHER_NAME.test(key) ? value.split(';') : []));
  return [...new Set(names)].filter((other) => other !== name);
}

/** A way that leaves the extract is cut there, never bridged across the gap. */
function networkOf(ways: readonly Element[], data: OsmData): StreetNetwork {
  const points: Point[] = [];
  const positions = new Int32Array(data.nodes.size).fill(-1);
  const positionOf = (row: number): number => {
    if (positions[row] === -1) positions[row] = points.push(data.nodes.pointAt(row)) - 1;
    return positions[row]!;
  };
  const streets = ways.flatMap((way): Street[] => {
    const runs: number[][] = [[]];
    for (const node of data.ways.nodesOf(way.id)) {
      const row = data.nodes.rowOf(node);
      if (row >= 0) runs.at(-1)!.push(row);
      else runs.push([]);
    }
    const kept = streetTags(way.tags);
    // Unless some are dropped, it goes on sharing its tags with other streets.
    const tags = kept.size === way.tags.size ? way.tags : kept;
    return runs.filter((run) => run.length > 1).map((run) => ({ tags, path: run.map(positionOf) }));
  });
  return { points, streets };
}
