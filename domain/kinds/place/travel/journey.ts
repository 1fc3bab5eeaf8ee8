import { HOUR, MINUTE } from '../../../calendar/days.ts';
import type { Instant } from '../../../calendar/zones.ts';
import type { Point } from '../../../geo/point.ts';
import type { Region } from '../../../region/region.ts';
import type { Mode, StreetMode } from '../../../region/streets/modes.ts';
import type { Reach } from '../../../region/streets/reach.ts';
import type { Stop } from '../transit/timetable.ts';
import type { Footing } from '../transit/transit-search.ts';
import { isEstimate, streetModeOf, timetableAt, travelFrom } from './travel-from.ts';

export type Leg = {
  readonly start: Instant;
  readonly end: Instant;
  readonly path: readonly Point[];
} & (
  | { readonly mode: StreetMode; readonly toStop?: string }
  | {
      readonly mode: 'transit';
      readonly line: string;
      readonly towards: string;
      readonly fromStop: string;
      readonly toStop: string;
    }
);

export interface Journey {
  readonly leave: Instant;
  readonly arrive: Instant;
  readonly legs: readonly Leg[];
  /** Straight lines stand in for streets, or a walk for a timetable. */
  readonly estimated: boolean;
}

export interface JourneyRequest {
  readonly from: Point;
  readonly to: Point;
  readonly mode: Mode;
  readonly when: { readonly leave: Instant } | { readonly arriveBy: Instant };
}

export const LONGEST_JOURNEY = 4 * HOUR;

/** Nothing where no way leads there within the longest journey. */
export function planJourney(region: Region, request: JourneyRequest): Journey | undefined {
  const { when, mode } = request;
  if ('leave' in when) return journeyAt(region, request, when.leave, LONGEST_JOURNEY);

  const leavingEarly = (minutes: number): Journey | undefined => {
    const journey = journeyAt(region, request, when.arriveBy - minutes * MINUTE, minutes * MINUTE);
    return journey && journey.arrive <= when.arriveBy ? journey : undefined;
  };
  let [tooLate, inTime] = [0, LONGEST_JOURNEY / MINUTE];
  let best = leavingEarly(inTime);
  if (best && mode !== 'transit')
    return leavingEarly(Math.ceil((best.arrive - best.leave) / MINUTE));
  // Leaving later never arrives sooner, so the last minute that is in time can be found by halves.
  while (best && inTime - tooLate > 1) {
    const minutes = (tooLate + inTime) >> 1;
    const journey = leavingEarly(minutes);
    if (journey) [inTime, best] = [minutes, journey];
    else tooLate = minutes;
  }
  return best;
}

function journeyAt(
  region: Region,
  { from, to, mode }: JourneyRequest,
  leave: Instant,
  horizon: number,
): Journey | undefined {
  const travel = travelFrom(region, { from, mode, leaving: leave, horizon });
  const time = travel.timeTo(to);
  if (time.likely > horizon) return undefined;
  const stops = timetableAt(region, leave)?.stops ?? [];
  const legs = legsTo(to, travel.reachOf(to), { leave, stops, mode: streetModeOf(mode) });
  return { leave, arrive: leave + time.likely, legs, estimated: isEstimate(time) };
}

interface Setting {
  readonly leave: Instant;
  readonly stops: readonly Stop[];
  readonly mode: StreetMode;
}

function legsTo(goal: Point, walk: Reach<Footing>, setting: Setting, toStop?: string): Leg[] {
  const { leave, mode } = setting;
  const { start, path } = walk.wayTo(goal);
  const last = { mode, path, toStop, start: leave + start.time, end: leave + walk.timeAt(goal) };
  return [...ridesTo(start, setting), last];
}

function ridesTo({ ride, time }: Footing, setting: Setting): Leg[] {
  if (!ride) return [];
  const { leave, stops } = setting;
  const { line, boards, alights, departs, before } = ride;
  const path = line.calls.slice(boards, alights + 1).map(([stop]) => stops[stop]!);
  const [first, last] = [path[0]!, path.at(-1)!];
  return [
    ...(before.walk
      ? legsTo(first, before.walk, setting, first.name)
      : ridesTo(before.from, setting)),
    {
      mode: 'transit',
      line: line.name,
      towards: line.towards,
      fromStop: first.name,
      toStop: last.name,
      path,
      start: leave + departs,
      end: leave + time,
    },
  ];
}
