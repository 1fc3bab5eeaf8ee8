import { readFileSync } from 'node:fs';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { countOf, intersection } from '@parley/domain/eligibility/bitset.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { sceneAlone } from '@parley/domain/kinds/place/scene-alone.ts';
import { passedByAll } from '@parley/domain/view/situation.ts';
import { ENGLISH } from '@parley/domain/words/language.ts';
import { unwrap } from '../../support/replicas.ts';
import { sharedData } from '../../support/shared-data.ts';

export const ROOMS = 400;
const RADIUS_METRES = 800;

const file = readFileSync(sharedData('places/berlin-mitte.overpass.json'));
export const { region } = unwrap(await readRegion(file, { name: 'mitte.json' }));
export const scene = sceneAlone(region);
export const { options } = scene.world;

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

/** Model-labelled as needs that people commonly have, each read by the real parser. */
const COMMON_NEEDS = await Promise.all(
  WORDS.map(async (text) => {
    const speaker = { language: ENGLISH, visibility: 'private', now: 0 } as const;
    const [{ rule }] = unwrap(await placeKind.needs.understand(text, speaker, scene));
    if (!rule) throw new Error(`“${text}” is not understood.`);
    const verdicts = await placeKind.needs.verdicts(rule, scene.world);
    return { text, rule, verdicts, works: passedByAll(options.size, [{ verdicts, thin: false }]) };
  }),
);
export type CommonNeed = (typeof COMMON_NEEDS)[number];

/** A circle around a random place, and the needs that at least three places in it meet. */
export async function seededArea(seed: number) {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const { lat, lon } = pick(region.places);
  const area = { centre: { lat, lon }, metres: RADIUS_METRES };
  const verdicts = await placeKind.needs.verdicts({ type: 'area', ...area }, scene.world);
  const inside = passedByAll(options.size, [{ verdicts, thin: false }]);
  const plausible = COMMON_NEEDS.filter(({ works }) => countOf(intersection(works, inside)) >= 3);
  return { random, pick, area, inside, plausible };
}
