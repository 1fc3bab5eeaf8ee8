import { MINUTE } from '../../../calendar/days.ts';
import { centreOfCell } from '../../../geo/cell.ts';
import { hasPosition } from '../../../geo/point.ts';
import { say } from '../../../words/phrase.ts';
import type { Merit } from '../../../decision/options.ts';
import { fitsIn } from '../facts/outing-fit.ts';
import { LONGEST_MINUTES } from './travel-schema.ts';
import type { SharedStart } from '../terms.ts';
import type { PlaceScene } from '../scene.ts';
import { isEstimate } from './travel-from.ts';
import { minutesOf, timesToPlaces } from './travel-need.ts';

/**
 * Of the places that suit the outing, the one with the shortest longest journey comes first.
 * Journeys count from the middle of each shared cell, this member's too, so that the order is the
 * same for all and tells nothing more.
 */
export async function fairOrder(starts: readonly SharedStart[], scene: PlaceScene): Promise<Merit> {
  const { world, own, terms, self } = scene;
  const longest = new Float64Array(world.places.length);
  const estimated = new Uint8Array(longest.length);
  for (const start of starts) {
    const from = { ...centreOfCell(start), privacy: 'open' } as const;
    for (const [option, time] of (await timesToPlaces({ ...start, from }, world)).entries()) {
      const likely = Math.min(time?.likely ?? Infinity, LONGEST_MINUTES * MINUTE);
      longest[option] = Math.max(longest[option]!, likely);
      if (time && isEstimate(time)) estimated[option] = 1;
    }
  }
  const mine = terms.starts.get(self);
  const ownTimes =
    mine && own?.origin && (await timesToPlaces({ ...mine, from: own.origin }, world));

  const fits = fitsIn(world, terms.outing);

  return {
    scoreAt: (option) => -longest[option]! - fits[option]! * LONGEST_MINUTES * MINUTE,
    reasonAt(option) {
      if (!hasPosition(world.places[option]!)) return undefined;
      const time = { minutes: Math.max(1, Math.round(longest[option]! / MINUTE)) };
      if (time.minutes === LONGEST_MINUTES) return say('Over {time} away for someone', { time });
      const fairness = estimated[option]
        ? say('Longest journey estimated at {time}', { time })
        : say('Longest journey about {time}', { time });
      const minutes = ownTimes ? minutesOf(ownTimes[option]!) : Infinity;
      return minutes < Infinity
        ? say('{fairness}, yours {time}', { fairness, time: { minutes } })
        : fairness;
    },
  };
}
