import { MINUTES_PER_DAY, type Day } from '../../../calendar/days.ts';
import { metresBetween } from '../../../geo/point.ts';
import { plain } from '../../../words/plain.ts';
import { dayIn, hasTime, minuteOf, type Item } from '../catalogue/item.ts';
import type { Settings } from '../terms.ts';
import { townOf, townOfItem } from './stops.ts';

/** A night is spent wherever the party is at this minute of the next morning. */
const DEAD_OF_NIGHT = 3 * 60;

/** An item, placed on the trip's route and calendar. Times are minutes on the local clock. */
export interface Placed {
  readonly item: Item;
  /** Transport from one place to another, unlike a day pass. */
  readonly isJourney: boolean;
  /** Its order on the route: leg n is 2n, and the stop after it is 2n + 1. */
  readonly stage?: number;
  /** Where the party is as it begins and as it ends, in plain words. Empty if not known. */
  readonly spots: readonly [string, string];
  readonly isOffRoute: boolean;
  readonly isOutOfDates: boolean;
  /** The party must have arrived by then, and cannot move on before `leaveFrom`. */
  readonly arriveBy: number;
  readonly leaveFrom: number;
  /** It keeps the party busy from `arriveBy` to `leaveFrom`. */
  readonly isTimed: boolean;
  /** The evenings on which it gives the party a bed. A night train does too. */
  readonly nights: readonly Day[];
}

export interface Leg {
  readonly from: string;
  readonly to: string;
  readonly stage: number;
}

export function legsOf({ home, stops }: Settings): Leg[] {
  const route = [home, ...stops, home];
  return route.flatMap((from, at) => {
    const to = route[at + 1];
    return from && to ? [{ from, to, stage: 2 * at }] : [];
  });
}

export function nightsOf({ firstDay, lastDay }: Settings): Day[] {
  return daysFrom(dayIn(firstDay), dayIn(lastDay));
}

export function placeOnTrip(item: Item, settings: Settings): Placed {
  const { type, place, to } = item;
  const isLodging = type === 'lodging';
  const [here, there] = [townOfItem(item, settings), townOf(to, settings)];
  const isLocal = here ? here === there : !there && !!townOf(place, { stops: [to ?? ''] });
  const isJourney = type === 'transport' && !!to && !isLocal;
  const stop = settings.stops.findIndex((each) => each === here);
  const stage = isJourney
    ? legsOf(settings).find((leg) => leg.from === here && leg.to === there)?.stage
    : stop < 0
      ? undefined
      : 2 * stop + 1;
  const isOffRoute = stage === undefined && settings.stops.length > 0 && (isJourney || !!place);
  const spots = [plain(place ?? ''), plain(to ?? place ?? '')] as const;
  const onRoute = { item, spots, isJourney, stage, isOffRoute };

  // Lodging without dates is for the whole trip.
  const start = item.start ?? (isLodging ? settings.firstDay : undefined);
  const end = item.start ? item.end : isLodging ? settings.lastDay : undefined;
  if (start === undefined) {
    const always = { arriveBy: Infinity, leaveFrom: -Infinity };
    return { ...onRoute, ...always, isOutOfDates: false, isTimed: false, nights: [] };
  }

  const firstDay = dayIn(start);
  const lastDay = end ? dayIn(end) : firstDay + Number(isLodging);
  const isTimed = !isLodging && hasTime(start);
  const arriveBy = isTimed
    ? minuteOf(start)
    : (firstDay + 1) * MINUTES_PER_DAY + (isLodging ? DEAD_OF_NIGHT : -1);
  const ending = !isLodging && hasTime(end) ? minuteOf(end!) : lastDay * MINUTES_PER_DAY;
  const leaveFrom = isTimed ? Math.max(arriveBy, ending) : ending;
  const sleepsThrough = (night: Day): boolean => {
    const minute = (night + 1) * MINUTES_PER_DAY + DEAD_OF_NIGHT;
    if (isLodging) return firstDay <= night && night < lastDay;
    return isJourney && isTimed && arriveBy <= minute && minute < leaveFrom;
  };
  // The last evening may run past midnight, and so may the journey home.
  const isOvernight = isTimed && leaveFrom - arriveBy < MINUTES_PER_DAY && hasTime(end);
  const isOutOfDates =
    firstDay < dayIn(settings.firstDay) ||
    (isOvernight ? firstDay : lastDay) > dayIn(settings.lastDay);
  const nights = nightsOf(settings).filter(sleepsThrough);
  return { ...onRoute, isOutOfDates, arriveBy, leaveFrom, isTimed, nights };
}

/** The items that lie on the route, within the dates, and hold the party. */
export function usableIn(items: readonly Item[], settings: Settings, party: number): Placed[] {
  return items
    .filter(({ capacity = party }) => capacity >= party)
    .map((item) => placeOnTrip(item, settings))
    .filter(({ isOffRoute, isOutOfDates }) => !isOffRoute && !isOutOfDates);
}

/** Whether no plan can have both. */
export function clash(a: Placed, b: Placed, settings: Settings): boolean {
  return (
    overlap(a, b) ||
    (a.isJourney && b.isJourney && a.stage !== undefined && a.stage === b.stage) ||
    a.nights.some((night) => b.nights.includes(night)) ||
    isOutOfOrder(a, b) ||
    isOutOfOrder(b, a) ||
    minutesShort(a, b, settings) + minutesShort(b, a, settings) > 0
  );
}

export function overlap(a: Placed, b: Placed): boolean {
  if (!a.isTimed || !b.isTimed) return false;
  return a.arriveBy === b.arriveBy || (a.arriveBy < b.leaveFrom && b.arriveBy < a.leaveFrom);
}

/** `first` comes earlier on the route, but the party cannot leave it until `second` has begun. */
export function isOutOfOrder(first: Placed, second: Placed): boolean {
  if (first.stage === undefined || second.stage === undefined) return false;
  return first.stage < second.stage && first.leaveFrom > second.arriveBy;
}

/** How many more minutes the party would need to get from `first` to `second`. */
export function minutesShort(first: Placed, second: Placed, settings: Settings): number {
  const gap = second.arriveBy - first.leaveFrom;
  if (!first.isTimed || !second.isTimed || gap < 0 || overlap(first, second)) return 0;
  // From one stop to another it is a journey that takes them, and its own times count.
  const [here, there] = [first.stage, second.stage];
  const isAtOneStop =
    here === undefined ||
    there === undefined ||
    here + Number(first.isJourney) === there - Number(second.isJourney);
  return isAtOneStop ? Math.max(0, transferMinutes(first, second, settings) - gap) : 0;
}

/** On foot at 5 km/h, or by road at 30 km/h after 15 minutes' wait, with a third for detours. */
function transferMinutes(first: Placed, second: Placed, settings: Settings): number {
  const [from, to] = [first.item.to ? undefined : first.item.point, second.item.point];
  if (from && to) {
    const kilometres = (metresBetween(from, to) * 4) / 3000;
    return Math.round(Math.min(12 * kilometres, 15 + 2 * kilometres));
  }
  const [left, reached] = [first.spots[1], second.spots[0]];
  return left && reached && left !== reached ? settings.transferMinutes : 0;
}

function daysFrom(first: Day, until: Day): Day[] {
  return Array.from({ length: until - first }, (_, at) => first + at);
}
