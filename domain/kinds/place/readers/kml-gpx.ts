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
import type { Request } from './findings.ts';
import type { Entry } from './list.ts';
import { pointOf } from './osm-xml.ts';

export function readKml(text: string, request: Request): Result<Entry[]> {
  return readEntries(text, ['Placemark'], request, (placemark) => ({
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
export function readGpx(text: string, request: Request): Result<Entry[]> {
  return readEntries(text, ['wpt', 'trk', 'rte'], request, (waypoint) => ({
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
  text: string,
  names: string[],
  { onProgress }: Request,
  entryOf: (element: XmlElement) => Entry,
): Result<Entry[]> {
  const entries: Entry[] = [];
  const read = readXml(text, names, (element) => entries.push(entryOf(element)), onProgress);
  return read.ok ? ok(entries) : read;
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
