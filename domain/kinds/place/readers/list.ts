import { MAX_COLUMNS } from '../../../files/limits.ts';
import { hasPosition, isOnEarth, metresBetween, type Point } from '../../../geo/point.ts';
import { TYPE_KEYS, typesOf } from '../categories.ts';
import { placeIdFor } from '../place-id.ts';
import type { Place, Tags } from '../../../region/region.ts';
import { unitIn } from '../../../tables/units.ts';
import { keyForHeader, typeNamed } from './columns.ts';
import { Skips, type Findings, type Request, type SkipReason } from './findings.ts';
import { isPlaceKey, placeTags } from './kept-tags.ts';
import { nameIn } from './names.ts';

/** A row, feature, placemark or waypoint. */
export interface Entry {
  /** None if the list gives none, and not a number if it gives one that cannot be read. */
  readonly position: Point | undefined;
  readonly properties: Tags;
  readonly row?: number;
}

export const UNREADABLE: Point = { lat: Number.NaN, lon: Number.NaN };

const OSM_ID = /^(n|w|r)(?:ode\/|ay\/|elation\/)(\d{1,16})$/;
const FAR_METRES = 100_000;

/**
 * Someone's own list is taken whole, and its other columns are kept. An export from OpenStreetMap
 * is read like any other OpenStreetMap file.
 */
export function findingsInList(entries: readonly Entry[], { types }: Request): Findings {
  const places = new Map<string, Place>();
  const skips = new Skips();
  const isSwapped = swapTest(entries.flatMap((entry) => positionOf(entry) ?? []));
  const keys = new Map<string, string>();
  const hasAmenities = entries.some(({ properties }) =>
    [...properties.keys()].some((key) => /^amenity$/i.test(key)),
  );
  let isOpenStreetMap = false;

  for (const entry of entries) {
    const { properties, row } = entry;
    const position = positionOf(entry);
    const osmId = OSM_ID.exec(properties.get('@id') ?? properties.get('id') ?? '')
      ?.slice(1)
      .join('');
    const tags = osmId ? new Map(properties) : tagsOf(properties, keys);
    const name = nameIn(tags);
    tags.delete('name');
    isOpenStreetMap ||= osmId !== undefined;
    const isTagged = osmId || (hasAmenities && [...TYPE_KEYS, 'shop'].some((key) => tags.has(key)));

    const skip = (reason: SkipReason): void =>
      skips.add(reason, row, name || tags.get('addr:full') || tags.get('website'));

    if (isTagged && typesOf(tags, types).length === 0) skips.add('other_type', row);
    else if (!name) skip(position === entry.position ? 'unnamed' : 'no_position');
    else if (position && isSwapped(position)) skip('swapped');
    else if (position && !isOnEarth(position)) skip('no_position');
    else {
      const idAs = (called: string): string =>
        osmId ?? (position ? placeIdFor(called, position) : idWithoutPosition(called, tags));
      const place = { id: idAs(name), name, ...position, tags: osmId ? placeTags(tags) : tags };
      const inAnyCase = idAs(name.toLowerCase());
      if (places.has(inAnyCase)) skip('duplicate');
      else places.set(inAnyCase, place);
    }
  }

  const used = new Set([...places.values()].flatMap(({ tags }) => [...tags.keys()]));
  const columns = [...used].filter((key) => !isPlaceKey(key));
  return {
    // Those without a position go last, as they do in a pack.
    places: [...places.values()].sort((a, b) => Number(hasPosition(b)) - Number(hasPosition(a))),
    skips,
    isOpenStreetMap,
    ...(columns.length > 0 && { columns: columns.slice(0, MAX_COLUMNS) }),
  };
}

/** Gives each column that Parley knows its OpenStreetMap key. `keys` remembers them by header. */
function tagsOf(properties: Tags, keys: Map<string, string>): Map<string, string> {
  const tags = new Map<string, string>();
  const cells = [...properties].map(([header, value]) => {
    if (!keys.has(header)) keys.set(header, keyForHeader(header.slice(0, 100)));
    return { header: header.slice(0, 100), key: keys.get(header)!, value };
  });
  // Of "Title" and "Name", the latter is the name, and the former a column like any other.
  const isExact = ({ header, key }: { header: string; key: string }): number =>
    Number(header.toLowerCase() === key);
  for (const { header, key, value } of cells.sort((a, b) => isExact(b) - isExact(a))) {
    const type = (key === 'category' || key === 'amenity') && typeNamed(value);
    if (type) tags.set(type.key, type.value);
    else if (key) tags.set(tags.has(key) ? header : key, withUnit(key, header, value));
  }
  return tags;
}

/** Under `Price (EUR)`, 12 is 12 euros. */
function withUnit(key: string, header: string, value: string): string {
  const unit = key === 'price' && /^\d[\d.,\s–-]*$/.test(value) && unitIn(header);
  return unit ? `${value} ${unit}` : value;
}

/** Swapped: impossible as it is, or far from the rest of the list, and neither once turned round. */
function swapTest(positions: readonly Point[]): (position: Point) => boolean {
  const possible = positions.filter(isOnEarth);
  const median = (axis: 'lat' | 'lon'): number =>
    Float64Array.from(possible, (point) => point[axis]).sort()[possible.length >> 1]!;
  const middle = { lat: median('lat'), lon: median('lon') };
  return (position) => {
    const turned = { lat: position.lon, lon: position.lat };
    if (!isOnEarth(turned)) return false;
    if (!isOnEarth(position)) return true;
    return (
      metresBetween(position, middle) > FAR_METRES && metresBetween(turned, middle) < FAR_METRES
    );
  };
}

/** Geocoders put what they could not find at 0, 0. */
export function positionOf({ position }: Pick<Entry, 'position'>): Point | undefined {
  return position?.lat === 0 && position.lon === 0 ? undefined : position;
}

/** Two branches of one name differ by their address or link. */
function idWithoutPosition(name: string, tags: Tags): string {
  return placeIdFor([name, tags.get('addr:full'), tags.get('website')].join('\n').trim(), {});
}
