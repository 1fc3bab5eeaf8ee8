import { MINUTE } from '../../../calendar/days.ts';
import { writeIcs } from '../../../calendar/write-ics.ts';
import type { Instant } from '../../../calendar/zones.ts';
import { hasPosition } from '../../../geo/point.ts';
import type { DecisionView } from '../../../view/room-view.ts';
import { render, spell, type Language } from '../../../words/language.ts';
import { say, type Phrase, type Quantity } from '../../../words/phrase.ts';
import { summaryLines } from '../summary.ts';
import { addressOf, websiteOf } from '../facts/place-facts.ts';
import { zoneOf } from '../needs/local-time.ts';
import { BY_MODE } from './travel-schema.ts';
import type { Place, Region } from '../../../region/region.ts';
import type { PlaceTypes } from '../types.ts';
import type { Mode } from '../scene.ts';
import { planJourney, type Journey, type Leg } from './journey.ts';
import { meetingOf, ownTimeIn, USUAL_STAY, type Meeting } from './meeting-time.ts';
import { timetableAt } from './travel-from.ts';

export interface ArrivalWish {
  readonly mode: Mode;
  readonly now: Instant;
}

/** One person's way to the agreed place. It is worked out on their device, and stays there. */
export interface ArrivalPlan {
  /** None while nobody has named a time. */
  readonly meeting?: Meeting;
  readonly journey?: Journey;
  /** When to leave, or why that cannot be said. */
  readonly advice: Phrase;
  readonly steps: readonly Phrase[];
  /** An .ics file, which names no starting point. It needs a meeting or a journey. */
  calendar?(language: Language): string;
}

const REMINDER_LEAD_MINUTES = 5;

export function arrivalPlan(
  decision: DecisionView<PlaceTypes>,
  place: Place,
  wish: ArrivalWish,
): ArrivalPlan {
  const { region } = decision.scene.world;
  const planned = meetingOf(decision);
  const stay = planned ? planned.end - planned.start : USUAL_STAY;
  const at = ownTimeIn(decision);
  const meeting = at === undefined ? planned : { start: at, end: at + stay };
  const { journey, advice } = journeyFor(decision, place, wish, meeting);
  const when = meeting ?? (journey && { start: journey.arrive, end: journey.arrive + stay });
  const steps = (journey?.legs ?? [])
    .filter((leg) => leg.mode === 'transit' || leg.end - leg.start > 10_000)
    .map((leg) => describeLeg(leg, place, region));
  if (!when) return { advice, steps };

  const calendar = (language: Language): string => {
    const event = {
      uid: `${decision.id}@parley`,
      sequence: decision.round,
      title: render(
        say('{title} at {place}', { title: decision.title, place: place.name }),
        language,
      ),
      when,
      location: [place.name, addressOf(place)].filter(Boolean).join(', '),
      point: hasPosition(place) ? place : undefined,
      url: websiteOf(place),
      description: summaryLines(place, decision)
        .map((line) => spell(line, language))
        .join('\n'),
      reminder: journey && {
        minutesBefore: (when.start - journey.leave) / MINUTE + REMINDER_LEAD_MINUTES,
        text: render(say('Leave at {time}', { time: clockAt(journey.leave, region) }), language),
      },
    };
    return writeIcs([event], wish.now);
  };
  return { meeting, journey, advice, steps, calendar };
}

function journeyFor(
  { scene: { own, world } }: DecisionView<PlaceTypes>,
  to: Place,
  { mode, now }: ArrivalWish,
  meeting?: Meeting,
): { journey?: Journey; advice: Phrase } {
  const { region } = world;
  if (!hasPosition(to))
    return {
      advice: say('Its position is not known, so Parley plans no route. A maps app may find it.'),
    };
  if (mode === 'car') return { advice: say('Parley plans no car routes. A maps app can.') };
  if (!own?.origin)
    return { advice: say('With a starting point, this shows your route and when to leave.') };
  if (mode === 'transit' && !timetableAt(region, Math.max(now, meeting?.start ?? 0))) {
    return { advice: say('The room has no timetable for that day. A maps app may have one.') };
  }

  const trip = { from: own.origin, to, mode };
  const minute = Math.floor(now / MINUTE) * MINUTE;
  const inTime = meeting && planJourney(region, { ...trip, when: { arriveBy: meeting.start } });
  const isAhead = inTime !== undefined && inTime.leave >= minute;
  const isUnreachable = meeting && !inTime && meeting.start > now;
  const journey =
    isAhead || isUnreachable ? inTime : planJourney(region, { ...trip, when: { leave: minute } });
  if (!journey)
    return { advice: say('The map shows no way there {mode}.', { mode: BY_MODE[mode] }) };

  const times = {
    leave: clockAt(journey.leave, region),
    arrive: clockAt(journey.arrive + MINUTE - 1, region),
  };
  const advice = isAhead
    ? say('Leave at {leave} to be there by {arrive}.', times)
    : say('Leaving now gets you there by {arrive}.', times);
  return {
    journey,
    advice: journey.estimated
      ? say('{advice} This is an estimate: the map lacks the streets for it.', { advice })
      : advice,
  };
}

function describeLeg(leg: Leg, place: Place, region: Region): Phrase {
  if (leg.mode !== 'transit') {
    const time = { minutes: Math.ceil((leg.end - leg.start) / MINUTE) };
    return say('{time} {mode} to {goal}', {
      time,
      mode: BY_MODE[leg.mode],
      goal: leg.toStop ?? place.name,
    });
  }
  const { line, towards, fromStop, toStop } = leg;
  return say('{departs} from {fromStop}: line {line} towards {towards}, to {toStop} at {arrives}', {
    line,
    towards,
    fromStop,
    toStop,
    departs: clockAt(leg.start, region),
    arrives: clockAt(leg.end, region),
  });
}

function clockAt(instant: Instant, region: Region): Quantity {
  return { instant, format: { timeStyle: 'short', timeZone: zoneOf(region) } };
}
