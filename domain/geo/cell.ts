import { centreOf, type Bounds } from './bounds.ts';
import { longitudeScale, metresBetween, nearestLatitudeOn, type Point } from './point.ts';

/** A little over 500 m at every latitude. */
const CELL_DEGREES = 0.0046;

/** The cell of a fixed grid over the Earth that holds a point. None is under 500 m a side. */
export function cellOf({ lat, lon }: Point): Bounds {
  const rows = Math.floor(180 / CELL_DEGREES);
  const [south, north] = stepOf(lat, 180, rows);
  const narrowest = longitudeScale(Math.max(-south, north));
  const [west, east] = stepOf(lon, 360, Math.max(1, Math.floor(rows * 2 * narrowest)));
  return { south, west, north, east };
}

export function centreOfCell(point: Point): Point {
  return centreOf(cellOf(point));
}

/** How far `to` is from the farthest point of a cell, which is always a corner. */
export function metresFromFarthest({ south, west, north, east }: Bounds, to: Point): number {
  const from = (lat: number, lon: number): number => metresBetween({ lat, lon }, to);
  return Math.max(from(south, west), from(south, east), from(north, west), from(north, east));
}

/** How far `to` is from the nearest point of a cell. */
export function metresFromNearest({ south, west, north, east }: Bounds, to: Point): number {
  const fromMeridian = (lon: number): number => {
    const lat = Math.min(north, Math.max(south, nearestLatitudeOn(lon, to)));
    return metresBetween({ lat, lon }, to);
  };
  return to.lon >= west && to.lon <= east
    ? fromMeridian(to.lon)
    : Math.min(fromMeridian(west), fromMeridian(east));
}

function stepOf(degrees: number, span: number, steps: number): [number, number] {
  const step = Math.min(steps - 1, Math.floor((degrees / span + 0.5) * steps));
  return [(step / steps - 0.5) * span, ((step + 1) / steps - 0.5) * span];
}
