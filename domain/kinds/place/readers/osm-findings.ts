import { boundsOf } from '../../../geo/bounds.ts';
import type { Point } from '../../../geo/point.ts';
import { typesOf } from '../categories.ts';
import type { Landmark, Place, Street, StreetNetwork, Tags } from '../../../region/region.ts';
import { Skips, type Findings, type Request } from './findings.ts';
import { placeTags, streetTags } from './kept-tags.ts';
import { nameIn } from './names.ts';
import type { Element, OsmData } from './osm-data.ts';
import { isDrawn, shapesIn } from './osm-shapes.ts';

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

const NOT_A_STREET =
  /^(?:proposed|construction|abandoned|razed|raceway|bus_stop|rest_area|services)$/;
const OTHER_NAME = /^(?:name:(?:en|de|fr|es|it|nl|sv|fi)|(?:alt|short|official|loc|old|int)_name)$/;

export function findingsIn(data: OsmData, { types, bounds: asked }: Request): Findings {
  const places: (Place & Point)[] = [];
  const landmarks: Landmark[] = [];
  const streets: Element[] = [];
  const skips = new Skips();

  for (const [id, element] of data.elements) {
    const { tags } = element;
    const name = nameIn(tags);
    const isStreet =
      element.type === 'way' && !NOT_A_STREET.test(tags.get('highway') ?? 'proposed');
    if (isStreet) streets.push(element);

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
    } else if (!isStreet && !isDrawn(element)) skips.add('other_type');
  }

  const network = networkOf(streets, data);
  const bounds = asked ?? data.bounds ?? boundsOf([...places, ...network.points]);
  const country = countryOf(data);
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
  const positions = new Map<number, number>();
  const positionOf = (node: number): number => {
    if (!positions.has(node)) positions.set(node, points.push(data.nodes.get(node)!) - 1);
    return positions.get(node)!;
  };
  const streets = ways.flatMap((way): Street[] => {
    const runs: number[][] = [[]];
    for (const node of data.ways.get(way.id) ?? []) {
      if (data.nodes.has(node)) runs.at(-1)!.push(node);
      else runs.push([]);
    }
    const tags = streetTags(way.tags);
    return runs.filter((run) => run.length > 1).map((run) => ({ tags, path: run.map(positionOf) }));
  });
  return { points, streets };
}

/** The country that most addresses name, with its state if the file holds exactly one's border. */
function countryOf(data: OsmData): string | undefined {
  const counts = new Map<string, number>();
  const states = new Set<string>();
  for (const { tags } of data.elements.values()) {
    const code = tags.get('addr:country') ?? '';
    if (/^[A-Z]{2}$/.test(code)) counts.set(code, (counts.get(code) ?? 0) + 1);
    if (tags.get('admin_level') === '4') states.add(tags.get('ISO3166-2') ?? '');
  }
  const country = [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
  const own = [...states].filter(
    (state) => /^[A-Z]{2}-\w{1,3}$/.test(state) && state.startsWith(country ?? ''),
  );
  return own.length === 1 ? own[0] : country;
}
