import { readFileSync } from 'node:fs';
import { countOf, intersection } from '@parley/domain/eligibility/bitset.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { USUAL_OUTING, type Outing } from '@parley/domain/kinds/place/outing.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { sceneAlone } from '@parley/domain/kinds/place/scene-alone.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { passedByAll } from '@parley/domain/view/situation.ts';
import { ENGLISH } from '@parley/domain/words/language.ts';
import { BUNDLED_PACKS } from '@parley/fixtures/packs.ts';
import { unwrap } from '../../support/replicas.ts';
import { sharedData } from '../../support/shared-data.ts';

export const ROOMS = Number(process.env.ROOMS ?? 400);
/** The method was tuned on seeds below 10,000, with `FIRST_SEED=1`. */
export const FIRST_SEED = Number(process.env.FIRST_SEED ?? 200_001);
export const SEEDS = Array.from({ length: ROOMS }, (_, at) => FIRST_SEED + at);
const OUTING = (process.env.OUTING ?? USUAL_OUTING) as Outing;
const RADIUS_METRES = 800;

export const CITIES = {
  'Berlin Mitte': sharedData('places/berlin-mitte.overpass.json'),
  Helsinki: [...BUNDLED_PACKS.values()][0],
  Aachen: sharedData('places/aachen.osm.pbf'),
};

const FEATURES =
  'step-free, accessible toilet, vegan, vegetarian, gluten-free, halal, outdoor seating, indoor seating, no smoking, wifi, dogs allowed, takeaway, delivery, card payment';
const TYPES = 'restaurant, cafe, bar, pub, fast food, ice cream';
const CUISINES =
  'italian, german, asian, vietnamese, pizza, burger, sushi, indian, turkish, japanese, chinese, thai, kebab, mexican, french, korean';
const split = (words: string) => words.split(', ');
const WORDS = [
  ...split(FEATURES),
  ...split(TYPES),
  ...split(CUISINES),
  ...[...split(TYPES).slice(2, 5), ...split(CUISINES).slice(4, 8)].map((word) => `no ${word}`),
];

export type City = Awaited<ReturnType<typeof loadCity>>;
export type CommonNeed = City['needs'][number];
export type Area = Awaited<ReturnType<typeof seededArea>>;

export async function loadCity(file: string | URL) {
  const { region } = unwrap(await readRegion(readFileSync(file), { name: String(file) }));
  const alone = sceneAlone(region);
  const scene = { ...alone, terms: { ...alone.terms, outing: OUTING } };
  const { options } = scene.world;
  const worksFor = (verdicts) => passedByAll(options.size, [{ verdicts, thin: false }]);
  // Model-labelled as needs that people commonly have, each read by the real parser.
  const needs = await Promise.all(
    WORDS.map(async (text) => {
      const speaker = { language: ENGLISH, visibility: 'private', now: 0 } as const;
      const [{ rule }] = unwrap(await placeKind.needs.understand(text, speaker, scene));
      if (!rule) throw new Error(`“${text}” is not understood.`);
      const verdicts = await placeKind.needs.verdicts(rule, scene.world);
      return { text, rule, verdicts, works: worksFor(verdicts) };
    }),
  );
  return { region, scene, options, needs, worksFor };
}

/** A circle around a random place, and the needs that at least three places in it meet. */
export async function seededArea(city: City, seed: number) {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const shuffled = <Item>(items: readonly Item[]) =>
    items
      .map((item) => [random(), item] as const)
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  for (;;) {
    const { lat, lon } = pick(city.region.places);
    const area = { centre: { lat, lon }, metres: RADIUS_METRES };
    const inside = city.worksFor(
      await placeKind.needs.verdicts({ type: 'area', ...area }, city.scene.world),
    );
    const suiting = (...needs: CommonNeed[]) =>
      countOf(needs.reduce((rest, { works }) => intersection(rest, works), inside));
    const plausible = city.needs.filter((need) => suiting(need) >= 3);
    // An area at the edge of the data, with hardly a place in it, is drawn again.
    if (countOf(inside) >= 30) return { random, pick, shuffled, area, inside, plausible, suiting };
  }
}

export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
