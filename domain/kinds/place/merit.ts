import { hasPosition, metresBetween, type Point } from '../../geo/point.ts';
import type { Place } from '../../region/region.ts';
import type { Merit } from '../../decision/options.ts';
import { say } from '../../words/phrase.ts';
import { featureFor } from './facts/answers.ts';
import { COMMON_FEATURES, meetsUsualWish, richnessOf } from './facts/richness.ts';
import type { PlaceScene } from './scene.ts';
import { middleOfArea, type World } from './world.ts';

/** One more common need met is worth about 350 m of distance from the middle. */
const METRES_FOR_ALL_NEEDS = 5000;
const FEATURES_NAMED = 2;
/** Chains are mapped in great detail, which says little about whether a group would go. */
const FAST_FOOD_HANDICAP = 0.3;

/** One journey alone would favour whoever shared it. */
export const FEWEST_STARTS = 2;

const lastMerits = new WeakMap<World, { middle: Point; merit: Merit }>();

export async function meritOf(scene: PlaceScene): Promise<Merit> {
  const starts = scene.takingPart.flatMap((member) => scene.terms.starts.get(member) ?? []);
  if (starts.length < FEWEST_STARTS) return usualMerit(scene);
  return (await import('./travel/fair-order.ts')).fairOrder(starts, scene);
}

/** Between equals, the place that suits the most people and lies nearest the middle comes first. */
export function usualMerit({ terms, world }: PlaceScene): Merit {
  const middle = middleOfArea(terms, world);
  const last = lastMerits.get(world);
  if (last?.middle.lat === middle.lat && last.middle.lon === middle.lon) return last.merit;
  const merit = meritAround(middle, world);
  lastMerits.set(world, { middle, merit });
  return merit;
}

function meritAround(middle: Point, world: World): Merit {
  const metresTo = (place: Place): number =>
    hasPosition(place) ? metresBetween(middle, place) : METRES_FOR_ALL_NEEDS;
  const isFastFood = (option: number): boolean =>
    world.places[option]!.tags.get('amenity') === 'fast_food';
  const featuresAt = (option: number): string[] =>
    COMMON_FEATURES.filter((key) => meetsUsualWish(world.places[option]!.tags, key));
  return {
    traitsAt: (option) =>
      isFastFood(option)
        ? 0
        : featuresAt(option).reduce((bits, key) => bits | (1 << COMMON_FEATURES.indexOf(key)), 0),
    scoreAt: (option) =>
      richnessOf(world.places[option]!.tags) -
      (isFastFood(option) ? FAST_FOOD_HANDICAP : 0) -
      metresTo(world.places[option]!) / METRES_FOR_ALL_NEEDS,
    reasonAt(option, isDiscreet) {
      const place = world.places[option]!;
      const features = featuresAt(option)
        .slice(0, FEATURES_NAMED)
        .map((key) => (featureFor(key)!.absence ?? featureFor(key)!).label);
      if (features.length > 0 && !isDiscreet) return say('On record: {features}', { features });
      if (!hasPosition(place)) return undefined;
      return say('{distance} from the middle of the area', {
        distance: { metres: metresTo(place) },
      });
    },
  };
}
