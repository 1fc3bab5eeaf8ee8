import type { Point } from '../../../geo/point.ts';
import { ok, refuse, type Refusal, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { dayIn, fieldsOf, listOf, numberOf } from './loose-json.ts';
import { tagsFrom } from './kept-tags.ts';
import type { OsmData } from './osm-data.ts';

/** What an answer says beside its elements. */
export function readOverpassNotes(answer: Record<string, unknown>, data: OsmData): Result<OsmData> {
  if (answer.remark) return partialAnswer(String(tagsFrom(answer).get('remark')));
  data.date = dayIn(fieldsOf(answer.osm3s).timestamp_osm_base);
  return ok(data);
}

export function addOverpassElement(item: unknown, data: OsmData): Refusal | undefined {
  const element = fieldsOf(item);
  const [type, id] = [
    typeof element.type === 'string' && plain(element.type),
    numberOf(element.id),
  ];
  if (type !== 'node' && type !== 'way' && type !== 'relation') return undefined;
  if (type === 'node') data.nodes.add(id, pointIn(element));
  if (type === 'way') data.addWay(id, nodesOf(element, data));
  const members = listOf(element.members)
    .map(fieldsOf)
    .map((member) => {
      const ref = numberOf(member.ref);
      if (member.type === 'node') data.nodes.add(ref, pointIn(member));
      if (member.type === 'way' && !data.ways.has(ref)) data.addWay(ref, nodesOf(member, data));
      return { type: typeof member.type === 'string' ? member.type : '', ref };
    });
  const centre = element.center ? pointIn(fieldsOf(element.center)) : middleOfBox(element.bounds);
  data.addElement({ type, id, tags: tagsFrom(element.tags), centre, members });
  return data.refusal;
}

/** Overpass reports a time-out or a lack of memory in a remark, after whatever it had found. */
export function partialAnswer(remark: string): Refusal {
  return refuse(
    'partial_answer',
    say(
      'Overpass stopped before it had found everything, so places would be missing. It said: {remark}',
      { remark: remark.trim().slice(0, 300) },
    ),
  );
}

/** `out geom` gives each point inline, or null for one outside the box that was asked for. */
function nodesOf(way: Record<string, unknown>, data: OsmData): number[] {
  const geometry = listOf(way.geometry).map((point) => pointIn(fieldsOf(point)));
  const ids = listOf(way.nodes).map(numberOf);
  return geometry.length > 0 ? data.addGeometry(geometry, ids) : ids;
}

function pointIn({ lat, lon }: Record<string, unknown>): Point {
  return { lat: numberOf(lat), lon: numberOf(lon) };
}

function middleOfBox(bounds: unknown): Point | undefined {
  if (!bounds) return undefined;
  const { minlat, minlon, maxlat, maxlon } = fieldsOf(bounds);
  const [low, high] = [
    pointIn({ lat: minlat, lon: minlon }),
    pointIn({ lat: maxlat, lon: maxlon }),
  ];
  return { lat: (low.lat + high.lat) / 2, lon: (low.lon + high.lon) / 2 };
}
