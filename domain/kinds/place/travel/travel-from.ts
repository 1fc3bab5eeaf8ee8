import { dayAt, type Instant } from '../../../calendar/zones.ts';
import type { Point } from '../../../geo/point.ts';
import type { Region } from '../../../region/region.ts';
import { DETOUR, PACE, type Mode, type StreetMode } from '../../../region/streets/modes.ts';
import { straightReach, type Reach } from '../../../region/streets/reach.ts';
import { StreetSearch } from '../../../region/streets/search.ts';
import { streetMapOf } from '../../../region/streets/street-map.ts';
import { periodOf, timetableOf, type Timetable } from '../transit/timetable.ts';
import {
  departuresAfter,
  searchTransit,
  type Footing,
  type Walker,
} from '../transit/transit-search.ts';

export interface Trip {
  readonly from: Point;
  /** Further starts, on the same piece of the streets. The quickest of them all counts. */
  readonly orFrom?: readonly Point[];
  readonly mode: Mode;
  /** Only public transport depends on it. */
  readonly leaving?: Instant;
  /** Milliseconds. Whatever takes longer comes out as `Infinity`. */
  readonly horizon: number;
  /** Milliseconds that pass before setting out. */
  readonly delay?: number;
  readonly ignoresStreets?: boolean;
}

/** Milliseconds. A time that is known has all three the same; an estimate has no `most`. */
export interface TravelTime {
  readonly least: number;
  readonly likely: number;
  readonly most: number;
}

export interface Travel {
  timeTo(goal: Point): TravelTime;
  /** The search that `likely` came from. */
  reachOf(goal: Point): Reach<Footing>;
}

/** A wheelchair that must leave the streets this much sooner than a walker may face steps. */
const LAST_STRETCH_METRES = 25;

export function isEstimate({ least, most }: TravelTime): boolean {
  return least !== most;
}

export function streetModeOf(mode: Mode): StreetMode {
  return mode === 'transit' ? 'foot' : mode;
}

/** The region's timetable, if it covers the day of this instant. */
export function timetableAt(region: Region, instant: Instant | undefined): Timetable | undefined {
  const timetable = timetableOf(region);
  if (!timetable || instant === undefined) return undefined;
  const { first, last } = periodOf(timetable);
  const day = dayAt(instant, timetable.timeZone);
  return day >= first && day <= last ? timetable : undefined;
}

export function travelFrom(region: Region, trip: Trip): Travel {
  const mode = streetModeOf(trip.mode);
  const map = streetMapOf(region.network, mode);
  const start = { point: trip.from, time: trip.delay ?? 0 };
  const starts = [start, ...(trip.orFrom ?? []).map((point) => ({ ...start, point }))];
  const timetable = trip.mode === 'transit' ? timetableAt(region, trip.leaving) : undefined;
  const departures = timetable && departuresAfter(timetable, trip.leaving!, trip.horizon);
  const searchBy = (walker: Walker): (() => Reach<Footing>) => {
    let reach: Reach<Footing> | undefined;
    return () =>
      (reach ??= departures
        ? searchTransit(departures, start, (from, limit) =>
            walker(from[0] === start ? starts : from, limit),
          )
        : walker(starts, trip.horizon));
  };
  const byStreets = searchBy((from, limit) => new StreetSearch(map, from, limit));
  const straight = searchBy((from) => straightReach(from, PACE[mode]));
  const estimated = searchBy((from) => straightReach(from, PACE[mode] * DETOUR));

  const isKnown = (goal: Point): boolean =>
    !trip.ignoresStreets &&
    map.entranceOf(trip.from) !== undefined &&
    isOnStreets(region, goal, mode) &&
    // Streets that do not meet on the map may well meet beyond its edge.
    (areJoined(region, trip.from, goal, mode) ||
      (mode === 'wheelchair' && areJoined(region, trip.from, goal, 'foot')) ||
      byStreets().timeAt(goal) < Infinity);

  return {
    reachOf: (goal) => (isKnown(goal) ? byStreets() : estimated()),
    timeTo(goal) {
      const known = isKnown(goal);
      const likely = (known ? byStreets() : estimated()).timeAt(goal);
      const most = known ? likely : Infinity;
      // With no timetable, the walk is all that is known, and some bus may beat it.
      if (trip.mode === 'transit' && !timetable) return { least: 0, likely, most };
      return { least: known ? likely : straight().timeAt(goal), likely, most };
    },
  };
}

export function isOnStreets({ network }: Region, point: Point, mode: StreetMode): boolean {
  const entrance = streetMapOf(network, mode).entranceOf(point);
  if (!entrance || mode !== 'wheelchair') return entrance !== undefined;
  const onFoot = streetMapOf(network, 'foot').entranceOf(point)?.approach ?? Infinity;
  return entrance.approach / PACE.wheelchair - onFoot / PACE.foot <= LAST_STRETCH_METRES;
}

function areJoined({ network }: Region, one: Point, other: Point, mode: StreetMode): boolean {
  const { entranceOf } = streetMapOf(network, mode);
  return entranceOf(one) !== undefined && entranceOf(one)?.piece === entranceOf(other)?.piece;
}
