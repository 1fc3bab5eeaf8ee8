import { HOUR, MINUTE, readDay } from '../../../calendar/days.ts';
import { instantOn, type Instant } from '../../../calendar/zones.ts';
import type { DecisionView } from '../../../view/room-view.ts';
import type { NeedView } from '../../../view/decision-state.ts';
import type { Givens } from '../../../decision/scene.ts';
import { minutesOfVisit, zoneOf } from '../needs/local-time.ts';
import type { PlaceTypes } from '../types.ts';

export interface Meeting {
  readonly start: Instant;
  readonly end: Instant;
}

export const USUAL_STAY = 2 * HOUR;

/** When a bus is tried, if the group has a time but no place yet. */
const USUAL_LEAD = 45 * MINUTE;

/**
 * The time that the group agreed on, else that of its latest shared need for open places. A private
 * need never sets it, because a calendar file or a shared start would carry the time to others.
 */
export function meetingOf({ scene, needs }: DecisionView<PlaceTypes>): Meeting | undefined {
  const isShared = ({ source, aside }: NeedView<PlaceTypes>): boolean =>
    source.from === 'member' && !aside;
  const meetings = needs.filter(isShared).flatMap(({ test }) => {
    if (test?.by !== 'rule' || test.rule.type !== 'open' || !test.rule.from) return [];
    const { date, from, to } = test.rule;
    const at = (minutes: number): Instant =>
      instantOn(readDay(date)!, minutes, zoneOf(scene.world.region));
    const [start, end] = minutesOfVisit(from, to);
    return [{ start: at(start), end: to ? at(end) : at(start) + USUAL_STAY }];
  });
  return agreedMeeting(scene.givens) ?? meetings.at(-1);
}

/** The time that this member chose for themselves. It lapses if the group's time changes. */
export function ownTimeIn(decision: DecisionView<PlaceTypes>): Instant | undefined {
  const arrival = decision.scene.own?.arrival;
  return arrival?.insteadOf === groupStartIn(decision) ? arrival?.at : undefined;
}

export function groupStartIn(decision: DecisionView<PlaceTypes>): Instant | undefined {
  return meetingOf(decision)?.start ?? decision.scene.givens.time?.start;
}

export function agreedMeeting({ time }: Givens): Meeting | undefined {
  return time?.wholeDays ? undefined : time;
}

/** When someone would set out, to the next five minutes. */
export function likelyLeaving(meeting: Meeting | undefined, now: Instant): Instant {
  const step = 5 * MINUTE;
  return Math.ceil(Math.max(now, (meeting?.start ?? 0) - USUAL_LEAD) / step) * step;
}
