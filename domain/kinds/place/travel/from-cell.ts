import { centreOf, type Bounds } from '../../../geo/bounds.ts';
import { cellOf, metresFromFarthest } from '../../../geo/cell.ts';
import type { Point } from '../../../geo/point.ts';
import { groupBy } from '../../../grouping.ts';
import type { Region } from '../../../region/region.ts';
import { PACE, type StreetMode } from '../../../region/streets/modes.ts';
import { StreetSearch } from '../../../region/streets/search.ts';
import { streetMapOf } from '../../../region/streets/street-map.ts';
import {
  isOnStreets,
  streetModeOf,
  travelFrom,
  type Travel,
  type TravelTime,
  type Trip,
} from './travel-from.ts';

/** A cell has this many doorsteps each way, about 25 m apart. */
const DOORSTEPS_ACROSS = 20;

/** Doorsteps within this many metres of a hub share its search. Fewer would cost more searches. */
const HUB_METRES = 120;

/** For the few metres from a true starting point to its doorstep. */
const DOORSTEP_MS = 20_000;

/** A private starting point counts from its doorstep, so that a cell has only so many of them. */
export function doorstepOf(point: Point): Point {
  const cell = cellOf(point);
  const step = (degrees: number, low: number, high: number): number =>
    Math.max(
      0,
      Math.min(
        DOORSTEPS_ACROSS - 1,
        Math.floor(((degrees - low) / (high - low)) * DOORSTEPS_ACROSS),
      ),
    );
  return doorstepAt(
    cell,
    step(point.lat, cell.south, cell.north),
    step(point.lon, cell.west, cell.east),
  );
}

/**
 * For each goal, `least` holds for the best doorstep of the cell around `trip.from`, and the other
 * two for the worst. Only the cell enters the result, so nothing finer can be recovered from it.
 */
export function timesFromCell(region: Region, trip: Trip, goals: readonly Point[]): TravelTime[] {
  const cell = cellOf(trip.from);
  const doorsteps = Array.from({ length: DOORSTEPS_ACROSS ** 2 }, (_, number) =>
    doorstepAt(cell, Math.floor(number / DOORSTEPS_ACROSS), number % DOORSTEPS_ACROSS),
  );
  const quickest = searchesFromAll(region, trip, doorsteps);
  return worstFrom(region, trip, doorsteps, goals).map((worst, at) => ({
    ...worst,
    least: Math.min(...quickest.map((travel) => travel.timeTo(goals[at]!).least)),
  }));
}

/** One for each piece of the streets, as that decides which times are estimates. */
function searchesFromAll(region: Region, trip: Trip, doorsteps: readonly Point[]): Travel[] {
  const maps = [streetModeOf(trip.mode), 'foot' as const].map((mode) =>
    streetMapOf(region.network, mode),
  );
  const byPiece = groupBy(doorsteps, (point) =>
    maps.map((map) => map.entranceOf(point)?.piece).join(),
  );
  return [...byPiece.values()].map(([from, ...orFrom]) =>
    travelFrom(region, { ...trip, from: from!, orFrom }),
  );
}

/** A doorstep is never slower than its way to a hub and on from there, which saves most searches. */
function worstFrom(
  region: Region,
  trip: Trip,
  doorsteps: readonly Point[],
  goals: readonly Point[],
): Omit<TravelTime, 'least'>[] {
  const worst = goals.map(() => ({ likely: 0, most: 0 }));
  const [cell, mode] = [cellOf(trip.from), streetModeOf(trip.mode)];
  const { hubs, coverAll } = hubsOf(region, doorsteps, mode);
  const middle = centreOf(cell);
  const inStraightLines = {
    from: middle,
    delay: metresFromFarthest(cell, middle) * PACE[mode],
    ignoresStreets: true,
  };
  for (const hub of [...hubs, inStraightLines]) {
    const travel = travelFrom(region, { ...trip, ...hub, delay: hub.delay + DOORSTEP_MS });
    for (const [at, goal] of goals.entries()) {
      const onStreets = isOnStreets(region, goal, mode);
      if (hub === inStraightLines ? onStreets && coverAll : !onStreets) continue;
      const time = travel.timeTo(goal);
      for (const bound of ['likely', 'most'] as const) {
        worst[at]![bound] = Math.max(worst[at]![bound], time[bound]);
      }
    }
  }
  return worst;
}

interface Hub {
  readonly from: Point;
  /** The longest that any of its doorsteps takes to reach it. */
  delay: number;
}

/** They cover all doorsteps but those that are off the streets. */
function hubsOf(
  region: Region,
  doorsteps: readonly Point[],
  mode: StreetMode,
): { hubs: Hub[]; coverAll: boolean } {
  const map = streetMapOf(region.network, mode);
  const hubs: Hub[] = [];
  let coverAll = true;
  for (const point of doorsteps) {
    const entrance = map.entranceOf(point);
    if (!entrance) {
      coverAll = false;
      continue;
    }
    const { onStreet, approach } = entrance;
    const nearby = new StreetSearch(map, [{ point, time: 0 }], approach + HUB_METRES * PACE[mode]);
    const times = hubs.map(({ from }) => nearby.timeAt(from));
    const time = Math.min(...times);
    const hub = time < Infinity && hubs[times.indexOf(time)];
    if (hub) hub.delay = Math.max(hub.delay, time);
    else hubs.push({ from: onStreet, delay: approach });
  }
  return { hubs, coverAll };
}

function doorstepAt({ south, west, north, east }: Bounds, row: number, column: number): Point {
  return {
    lat: south + ((row + 0.5) / DOORSTEPS_ACROSS) * (north - south),
    lon: west + ((column + 0.5) / DOORSTEPS_ACROSS) * (east - west),
  };
}
