import { DATE, daysInWords } from '../../calendar/wording.ts';
import { hasPosition } from '../../geo/point.ts';
import type { Place } from '../../region/region.ts';
import type { DecisionView } from '../../view/room-view.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { addressOf, websiteOf } from './facts/place-facts.ts';
import { zoneOf } from './needs/local-time.ts';
import { meetingOf, ownTimeIn } from './travel/meeting-time.ts';
import type { PlaceTypes } from './types.ts';

/** The lines to paste into a chat. */
export function summaryLines(
  place: Place,
  decision: DecisionView<PlaceTypes>,
): (Phrase | string)[] {
  const [name, address] = [place.name, addressOf(place)];
  const when = whenIn(decision);
  const map =
    hasPosition(place) &&
    `https://www.openstreetmap.org/?mlat=${place.lat.toFixed(6)}&mlon=${place.lon.toFixed(6)}&zoom=18`;
  return [
    address
      ? say('We are going to {name}, {address}.', { name, address })
      : say('We are going to {name}.', { name }),
    when && say('When: {when}', { when }),
    map,
    websiteOf(place),
  ].flatMap((line) => line || []);
}

/** The group's time, by the place's clocks. Only where it has none does this person's stand in. */
export function whenIn(decision: DecisionView<PlaceTypes>): Phrase | undefined {
  const { givens, world } = decision.scene;
  const instant = meetingOf(decision)?.start ?? ownTimeIn(decision);
  if (instant === undefined) return givens.time?.wholeDays && daysInWords(givens.time.wholeDays);
  const timeZone = zoneOf(world.region);
  return say('{day}, {time}', {
    day: { instant, format: { ...DATE, timeZone } },
    time: { instant, format: { timeStyle: 'short', timeZone } },
  });
}
