import { childOf, childrenOf, readXml, type XmlElement } from '../../../files/xml.ts';
import type { Point } from '../../../geo/point.ts';
import { ok, type Result } from '../../../result.ts';
import { dayIn, numberOf } from './loose-json.ts';
import type { Element, OsmData } from './osm-data.ts';
import { partialAnswer } from './overpass.ts';

const WANTED = ['node', 'way', 'relation', 'bounds', 'meta', 'remark'];

export function readOsmXml(text: Iterable<string>, data: OsmData): Result<OsmData> {
  const read = readXml(text, WANTED, (element) => {
    const { name, attributes } = element;
    if (name === 'remark') return partialAnswer(element.text);
    if (name === 'bounds') data.setBounds(...cornersIn(element));
    else if (name === 'meta') data.noteDate(dayIn(attributes.osm_base));
    else if (attributes.action !== 'delete' && attributes.visible !== 'false') add(element, data);
    return data.refusal;
  });
  return read.ok ? ok(data) : read;
}

function add(element: XmlElement, data: OsmData): void {
  const type = element.name as Element['type'];
  const id = Number(element.attributes.id);
  data.noteDate(dayIn(element.attributes.timestamp));
  if (type === 'node') data.nodes.add(id, pointOf(element));
  if (type === 'way') data.addWay(id, nodesOf(element, data));

  const members = childrenOf(element, 'member').map((member) => {
    const [type = '', ref] = [member.attributes.type, Number(member.attributes.ref)];
    if (type === 'way' && !data.ways.has(ref)) data.addWay(ref, nodesOf(member, data));
    return { type, ref };
  });
  const tags = childrenOf(element, 'tag').map(
    ({ attributes: { k = '', v = '' } }) => [k, v] as const,
  );
  const centre = childOf(element, 'center');
  data.addElement({ type, id, tags: new Map(tags), centre: centre && pointOf(centre), members });
}

function nodesOf(way: XmlElement, data: OsmData): number[] {
  const nodes = childrenOf(way, 'nd');
  const ids = nodes.map(({ attributes }) => Number(attributes.ref));
  return nodes.some(({ attributes }) => attributes.lat)
    ? data.addGeometry(nodes.map(pointOf), ids)
    : ids;
}

/** From `lat` and `lon` attributes, as GPX has them too. */
export function pointOf({ attributes: { lat, lon } }: XmlElement): Point {
  return { lat: numberOf(lat), lon: numberOf(lon) };
}

function cornersIn({ attributes: { minlat, minlon, maxlat, maxlon } }: XmlElement): [Point, Point] {
  return [
    { lat: Number(minlat), lon: Number(minlon) },
    { lat: Number(maxlat), lon: Number(maxlon) },
  ];
}
