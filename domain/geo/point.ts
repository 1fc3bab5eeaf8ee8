/** Degrees in WGS 84. */
export interface Point {
  readonly lat: number;
  readonly lon: number;
}

export const METRES_PER_DEGREE = (6_371_008.8 * Math.PI) / 180;

const RADIANS_PER_DEGREE = Math.PI / 180;

export function isOnEarth({ lat, lon }: Point): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180;
}

/** How long a degree of longitude is at this latitude, as a share of a degree of latitude. */
export function longitudeScale(lat: number): number {
  return Math.cos(lat * RADIANS_PER_DEGREE);
}

/** The great-circle distance. */
export function metresBetween(from: Point, to: Point): number {
  const north = Math.sin(((to.lat - from.lat) * RADIANS_PER_DEGREE) / 2);
  const east = Math.sin(((to.lon - from.lon) * RADIANS_PER_DEGREE) / 2);
  const haversine = north ** 2 + longitudeScale(from.lat) * longitudeScale(to.lat) * east ** 2;
  return (
    (2 * Math.asin(Math.sqrt(Math.min(1, haversine))) * METRES_PER_DEGREE) / RADIANS_PER_DEGREE
  );
}

/** Where a meridian passes closest to a point: a little nearer the pole than the point is. */
export function nearestLatitudeOn(meridian: number, { lat, lon }: Point): number {
  const across = Math.cos((lon - meridian) * RADIANS_PER_DEGREE);
  return Math.atan2(Math.tan(lat * RADIANS_PER_DEGREE), across) / RADIANS_PER_DEGREE;
}

/** Whether something that may lack a position has one. */
export function hasPosition<Thing extends Partial<Point>>(thing: Thing): thing is Thing & Point {
  return thing.lat !== undefined && thing.lon !== undefined;
}
