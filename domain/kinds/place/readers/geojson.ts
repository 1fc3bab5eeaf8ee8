import { middleOf } from '../../../geo/outline.ts';
import type { Point } from '../../../geo/point.ts';
import { refuse, type Refusal } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { tagsFrom } from './kept-tags.ts';
import type { Entry } from './list.ts';
import { fieldsOf, listOf, numberOf } from './loose-json.ts';
import { savedPlaceIn } from './takeout.ts';

export function wrongProjection(document: Record<string, unknown>): Refusal | undefined {
  const system = fieldsOf(fieldsOf(document.crs).properties).name;
  if (typeof system === 'string' && !/CRS84|4326|4258/.test(system)) {
    return refuse(
      'file_unsupported',
      say('This GeoJSON is in the projection {system}. Export it as WGS 84, in degrees.', {
        system: system.slice(0, 60),
      }),
    );
  }
}

export function readFeature(feature: unknown): Entry {
  const { id, geometry, properties } = fieldsOf(feature);
  const position = middleOf(pointsOf(geometry));
  const saved = savedPlaceIn(properties, position);
  if (saved) return saved;
  const { tags, type, id: number } = fieldsOf(properties);
  // Some exports nest OpenStreetMap's tags, beside the element's type and number.
  const isNested = typeof tags === 'object' && tags !== null && !Array.isArray(tags);
  const own = tagsFrom(isNested ? tags : properties);
  const osmId =
    isNested && typeof type === 'string' && typeof number === 'number' ? `${type}/${number}` : id;
  if (typeof osmId === 'string' && !own.has('@id')) own.set('@id', osmId);
  return { position, properties: own };
}

function pointsOf(geometry: unknown): Point[] {
  const { geometries, coordinates } = fieldsOf(geometry);
  return geometries ? listOf(geometries).flatMap(pointsOf) : pointsIn(listOf(coordinates));
}

function pointsIn(coordinates: unknown[]): Point[] {
  if (Array.isArray(coordinates[0])) return coordinates.flatMap((part) => pointsIn(listOf(part)));
  const point = { lat: numberOf(coordinates[1]), lon: numberOf(coordinates[0]) };
  return Number.isNaN(point.lat + point.lon) ? [] : [point];
}
