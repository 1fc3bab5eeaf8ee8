import { MINUTE, readDay } from '../../../calendar/days.ts';
import { instantOn } from '../../../calendar/zones.ts';
import { verdictsFrom, type Verdicts } from '../../../eligibility/verdicts.ts';
import { canonical } from '../../../records/digest.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { describeOrigin } from '../needs/distance-rule.ts';
import { minutesIn, zoneOf } from '../needs/local-time.ts';
import { BY_MODE, LONGEST_MINUTES, type TravelRule } from '../needs/travel-rule.ts';
import type { Origin } from '../origin.ts';
import type { Mode } from '../../../region/streets/modes.ts';
import type { PlaceScene } from '../scene.ts';
import type { World } from '../world.ts';
import { doorstepOf, worstFromCell } from './from-cell.ts';
import { isEstimate, timetableAt, travelFrom, type TravelTime } from './travel-from.ts';

export interface Setout {
  readonly from: Origin;
  readonly mode: Mode;
  readonly leaving?: number | undefined;
}

/** How many times to places are kept, over all the searches of a world. */
const MOST_REMEMBERED = 500_000;

const remembered = new WeakMap<World, Map<string, readonly TravelTime[]>>();

export async function travelVerdicts(rule: TravelRule, world: World): Promise<Verdicts> {
  const times = await timesToPlaces(setoutOf(rule, world), world);
  const limit = rule.minutes * MINUTE;
  return verdictsFrom(times.length, (option) => {
    const { least, most } = times[option]!;
    if (most <= limit) return 'works';
    return least > limit ? 'out' : 'unverified';
  });
}

export async function explainTravel(
  rule: TravelRule,
  option: number,
  scene: PlaceScene,
): Promise<Phrase> {
  const setout = setoutOf(rule, scene.world);
  return describeTravel(setout, (await timesToPlaces(setout, scene.world))[option]!, scene);
}

export function describeTravel(
  { from, mode, leaving }: Setout,
  time: TravelTime,
  scene: PlaceScene,
): Phrase {
  const { region } = scene.world;
  const lacksTimetable = mode === 'transit' && !timetableAt(region, leaving);
  const values = {
    time: { minutes: Math.min(LONGEST_MINUTES, minutesOf(time)) },
    mode: BY_MODE[lacksTimetable ? 'foot' : mode],
    origin: describeOrigin(from, scene),
  };
  const journey =
    time.likely > LONGEST_MINUTES * MINUTE
      ? say('No way {mode} from {origin} within {time}', values)
      : from.privacy === 'cell'
        ? say('Up to {time} {mode} from {origin}', values)
        : say('{time} {mode} from {origin}', values);
  if (lacksTimetable) return say('{journey}. The room has no timetable for that day.', { journey });
  return isEstimate(time)
    ? say('{journey}. This is an estimate: the map lacks the streets for it.', { journey })
    : journey;
}

/** Rounded up, so that a time never reads as within a limit that it breaks. */
export function minutesOf({ likely }: TravelTime): number {
  return Math.max(1, Math.ceil(likely / MINUTE));
}

/** One search serves every limit, so offers and previews cost nothing more. */
export async function timesToPlaces(
  { from, mode, leaving }: Setout,
  world: World,
): Promise<readonly TravelTime[]> {
  const searches = remembered.get(world) ?? new Map<string, readonly TravelTime[]>();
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

function search({ from, mode, leaving }: Setout, { region, places }: World): TravelTime[] {
  const trip = { from, mode, leaving, horizon: LONGEST_MINUTES * MINUTE };
  if (from.privacy === 'cell') return worstFromCell(region, trip, places);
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
