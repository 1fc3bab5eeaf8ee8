import { MINUTE, readDay } from '../../../calendar/days.ts';
import { instantOn } from '../../../calendar/zones.ts';
import { verdictsFrom, type Verdicts } from '../../../eligibility/verdicts.ts';
import { hasPosition, type Point } from '../../../geo/point.ts';
import { canonical } from '../../../records/digest.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { describeOrigin } from '../needs/distance-rule.ts';
import { minutesIn, zoneOf } from '../needs/local-time.ts';
import { BY_MODE, LONGEST_MINUTES, type TravelRule } from './travel-schema.ts';
import type { Origin } from '../origin.ts';
import type { Region } from '../../../region/region.ts';
import type { Mode } from '../../../region/streets/modes.ts';
import type { PlaceScene } from '../scene.ts';
import { POSITION_UNKNOWN, type World } from '../world.ts';
import { doorstepOf, timesFromCell } from './from-cell.ts';
import {
  isEstimate,
  isOnStreets,
  streetModeOf,
  timetableAt,
  travelFrom,
  type TravelTime,
} from './travel-from.ts';

export interface Setout {
  readonly from: Origin;
  readonly mode: Mode;
  readonly leaving?: number | undefined;
}

/** For each place. One without a position has none. */
type Times = readonly (TravelTime | undefined)[];

/** How many times to places are kept, over all the searches of a world. */
const MOST_REMEMBERED = 500_000;

const remembered = new WeakMap<World, Map<string, Times>>();

/** Where a place is neither surely in reach nor surely out of it, it may work. */
export async function travelVerdicts(rule: TravelRule, world: World): Promise<Verdicts> {
  const { region, places } = world;
  const setout = setoutOf(rule, world);
  const times = await timesToPlaces(setout, world);
  const limit = rule.minutes * MINUTE;
  // Only a gap in data that can check the need is held against a place.
  const isCheckable =
    !lacksTimetable(setout, region) && times.some((time) => time && time.most <= limit);
  const isGap = (place: Point): boolean =>
    rule.from.privacy !== 'cell' || !isOnStreets(region, place, streetModeOf(rule.mode));
  return verdictsFrom(times.length, (option) => {
    const place = places[option]!;
    if (!hasPosition(place)) return 'unverified';
    const { least, most } = times[option]!;
    if (most <= limit) return 'works';
    if (least > limit) return 'out';
    return isCheckable && isGap(place) ? 'unverified' : 'unscreened';
  });
}

export async function explainTravel(
  rule: TravelRule,
  option: number,
  scene: PlaceScene,
): Promise<Phrase> {
  const setout = setoutOf(rule, scene.world);
  const time = (await timesToPlaces(setout, scene.world))[option];
  return time ? describeTravel(setout, time, scene) : POSITION_UNKNOWN;
}

export function describeTravel(setout: Setout, time: TravelTime, scene: PlaceScene): Phrase {
  const isWalk = lacksTimetable(setout, scene.world.region);
  const isFromCell = setout.from.privacy === 'cell';
  const values = {
    time: { minutes: Math.min(LONGEST_MINUTES, minutesOf(time)) },
    least: { minutes: Math.ceil(time.least / MINUTE) },
    mode: BY_MODE[isWalk ? 'foot' : setout.mode],
    origin: describeOrigin(setout.from, scene),
  };
  const journey = describeTime(time, isFromCell, values);
  if (isWalk) return say('{journey}. The room has no timetable for that day.', { journey });
  return (isFromCell ? time.likely !== time.most : isEstimate(time))
    ? say('{journey}. This is an estimate: the map lacks the streets for it.', { journey })
    : journey;
}

function describeTime(
  { least, likely }: TravelTime,
  isFromCell: boolean,
  values: Phrase['values'],
): Phrase {
  const longest = LONGEST_MINUTES * MINUTE;
  if ((isFromCell ? least : likely) > longest)
    return say('No way {mode} from {origin} within {time}', values);
  if (!isFromCell) return say('{time} {mode} from {origin}', values);
  if (likely > longest) return say('{least} or more {mode} from {origin}', values);
  return least > 0
    ? say('{least} to {time} {mode} from {origin}', values)
    : say('Up to {time} {mode} from {origin}', values);
}

function lacksTimetable({ mode, leaving }: Setout, region: Region): boolean {
  return mode === 'transit' && !timetableAt(region, leaving);
}

/** Rounded up, so that a time never reads as within a limit that it breaks. */
export function minutesOf({ likely }: TravelTime): number {
  return Math.max(1, Math.ceil(likely / MINUTE));
}

/** One search serves every limit, so offers and previews cost nothing more. */
export async function timesToPlaces({ from, mode, leaving }: Setout, world: World): Promise<Times> {
  const searches = remembered.get(world) ?? new Map<string, Times>();
  remembered.set(world, searches);
  const key = canonical([
    from.lat,
    from.lon,
    from.privacy,
    mode,
    (mode === 'transit' && leaving) || 0,
  ]);
  // A room can hold many such needs. Between their searches, the page gets its turn.
  if (!searches.has(key)) await new Promise((resolve) => setTimeout(resolve));
  const times = searches.get(key) ?? search({ from, mode, leaving }, world);
  if (!searches.has(key) && searches.size * times.length > MOST_REMEMBERED) searches.clear();
  searches.set(key, times);
  return times;
}

function search(setout: Setout, { region, places }: World): Times {
  const times = timesTo(places.filter(hasPosition), setout, region).values();
  return places.map((place) => (hasPosition(place) ? times.next().value : undefined));
}

function timesTo(
  places: readonly Point[],
  { from, mode, leaving }: Setout,
  region: Region,
): TravelTime[] {
  const trip = { from, mode, leaving, horizon: LONGEST_MINUTES * MINUTE };
  if (from.privacy === 'cell') return timesFromCell(region, trip, places);
  const travel = travelFrom(
    region,
    from.privacy === 'private' ? { ...trip, from: doorstepOf(from) } : trip,
  );
  return places.map((place) => travel.timeTo(place));
}

function setoutOf({ from, mode, leaving }: TravelRule, { region }: World): Setout {
  return {
    from,
    mode,
    leaving: leaving && instantOn(readDay(leaving.date)!, minutesIn(leaving.time), zoneOf(region)),
  };
}
