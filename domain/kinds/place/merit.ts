import { hasPosition, metresBetween, type Point } from '../../geo/point.ts';
import { groupBy } from '../../grouping.ts';
import type { Place } from '../../region/region.ts';
import type { Merit } from '../../decision/options.ts';
import { say } from '../../words/phrase.ts';
import { featureFor } from './facts/answers.ts';
import { FIT, fitsIn } from './facts/outing-fit.ts';
import { COMMON_FEATURES, meetsUsualWish, richnessOf, traitsOf } from './facts/richness.ts';
import type { Outing } from './outing.ts';
import type { PlaceScene } from './scene.ts';
import { middleOfArea, type World } from './world.ts';
import { fairOrder } from './travel/fair-order.ts';

/** One more common need met is worth about 350 m of distance from the middle. */
const METRES_FOR_ALL_NEEDS = 5000;
const FEATURES_NAMED = 2;
/** Chains are mapped in great detail, which says little about whether a group would go. */
const CHAIN_HANDICAP = 0.3;
const FEWEST_BRANCHES = 3;
/** More than any two places on Earth differ by, so that the outing decides first. */
const FIT_HANDICAP = 10_000;

/** One journey alone would favour whoever shared it. */
export const FEWEST_STARTS = 2;

const lastMerits = new WeakMap<World, { middle: Point; outing: Outing; merit: Merit }>();

export async function meritOf(scene: PlaceScene): Promise<Merit> {
  const starts = scene.takingPart.flatMap((member) => scene.terms.starts.get(member) ?? []);
  if (starts.length < FEWEST_STARTS) return usualMerit(scene);
  return fairOrder(starts, scene);
}

/** Of the places that suit the outing, one that suits most people and lies near the middle leads. */
export function usualMerit({ terms, world }: PlaceScene): Merit {
  const middle = middleOfArea(terms, world);
  const { outing } = terms;
  const last = lastMerits.get(world);
  if (last?.outing === outing && last.middle.lat === middle.lat && last.middle.lon === middle.lon)
    return last.merit;
  const merit = meritAround(middle, outing, world);
  lastMerits.set(world, { middle, outing, merit });
  return merit;
}

function meritAround(middle: Point, outing: Outing, world: World): Merit {
  const fits = fitsIn(world, outing);
  const metresTo = (place: Place): number =>
    hasPosition(place) ? metresBetween(middle, place) : METRES_FOR_ALL_NEEDS;
  const isFastFood = (option: number): boolean =>
    world.places[option]!.tags.get('amenity') === 'fast_food';
  const branches = groupBy(world.places, ({ name }) => name);
  const isChain = (option: number): boolean =>
    branches.get(world.places[option]!.name)!.length >= FEWEST_BRANCHES;
  const featuresAt = (option: number): string[] =>
    COMMON_FEATURES.filter((key) => meetsUsualWish(world.places[option]!.tags, key));
  return {
    suitsAt: (option) => fits[option] === FIT.suits,
    traitsAt: (option) =>
      isFastFood(option) || fits[option] === FIT.unsuited
        ? 0
        : traitsOf(world.places[option]!.tags),
    scoreAt: (option) =>
      richnessOf(world.places[option]!.tags) -
      fits[option]! * FIT_HANDICAP -
      (isFastFood(option) || isChain(option) ? CHAIN_HANDICAP : 0) -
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
