import {
  childOf,
  childrenOf,
  descendantsOf,
  readXml,
  type XmlElement,
} from '../../../files/xml.ts';
import { middleOf } from '../../../geo/outline.ts';
import type { Point } from '../../../geo/point.ts';
import { ok, type Result } from '../../../result.ts';
import type { Tags } from '../../../region/region.ts';
import { readDegrees } from './coordinates.ts';
import { EntryList } from './entry-list.ts';
import type { Entry } from './list.ts';
import { pointOf } from './osm-xml.ts';

export function readKml(text: Iterable<string>): Result<Entry[]> {
  return readEntries(text, ['Placemark'], (placemark) => ({
    position: middleOf(
      descendantsOf(placemark, 'coordinates').flatMap(({ text }) => pointsIn(text)),
    ),
    properties: filled([
      ...descendantsOf(placemark, 'Data').map((data) => [
        data.attributes.name,
        childOf(data, 'value')?.text,
      ]),
      ...descendantsOf(placemark, 'SimpleData').map((data) => [data.attributes.name, data.text]),
      ...['name', 'address', 'description'].map((name) => [name, childOf(placemark, name)?.text]),
    ]),
  }));
}

/** Waypoints are places. A track or route has no one position, and is counted as skipped. */
export function readGpx(text: Iterable<string>): Result<Entry[]> {
  return readEntries(text, ['wpt', 'trk', 'rte'], (waypoint) => ({
    position: pointOf(waypoint),
    properties: filled([
      ['name', childOf(waypoint, 'name')?.text],
      ['category', childOf(waypoint, 'type')?.text],
      ['description', childOf(waypoint, 'desc')?.text],
      ['website', childrenOf(waypoint, 'link')[0]?.attributes.href],
    ]),
  }));
}

function readEntries(
  text: Iterable<string>,
  names: string[],
  entryOf: (element: XmlElement) => Entry,
): Result<Entry[]> {
  const list = new EntryList();
  // A copy, because a part of a string keeps all of that string in memory.
  const read = readXml(text, names, (element) => list.add(structuredClone(entryOf(element))));
  return read.ok ? ok(list.entries) : read;
}

/** Tuples of longitude, latitude and perhaps height, with spaces between them. */
function pointsIn(coordinates: string): Point[] {
  const tuples = coordinates.trim().replace(/\s+/g, ' ').replace(/ ?, ?/g, ',').split(' ');
  return tuples.filter(Boolean).map((tuple) => {
    const [lon = '', lat = ''] = tuple.split(',');
    return { lat: readDegrees(lat), lon: readDegrees(lon) };
  });
}

function filled(properties: (string | undefined)[][]): Tags {
  return new Map(
    properties.flatMap(([key, value]) => (key && value?.trim() ? [[key, value.trim()]] : [])),
  );
}
