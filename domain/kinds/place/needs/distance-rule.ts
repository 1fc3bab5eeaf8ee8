import * as v from 'valibot';
import { verdictsFrom } from '../../../eligibility/verdicts.ts';
import { cellOf, metresFromFarthest, metresFromNearest } from '../../../geo/cell.ts';
import { hasPosition, metresBetween, type Point } from '../../../geo/point.ts';
import { canonical } from '../../../records/digest.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { concealOrigin, OriginSchema, type Origin } from '../origin.ts';
import { AreaSchema, MetresSchema } from '../terms.ts';
import type { PlaceScene } from '../scene.ts';
import { middleOfArea, POSITION_UNKNOWN } from '../world.ts';
import type { RuleType } from './rule-type.ts';

export const DistanceRuleSchema = v.strictObject({
  type: v.literal('distance'),
  from: OriginSchema,
  metres: MetresSchema,
});
export const AreaRuleSchema = v.strictObject({ type: v.literal('area'), ...AreaSchema.entries });

export type DistanceRule = v.InferOutput<typeof DistanceRuleSchema>;
export type AreaRule = v.InferOutput<typeof AreaRuleSchema>;

const ROUND_METRES = [
  100, 200, 300, 400, 500, 600, 800, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7500, 10_000,
  15_000, 20_000, 30_000, 50_000, 100_000,
];

export const distanceRule: RuleType<DistanceRule> = {
  describe: ({ from, metres }, scene) =>
    say('Within {distance} of {origin}', {
      distance: { metres },
      origin: describeOrigin(from, scene),
    }),
  topic: () => say('distance'),
  verdicts({ from, metres }, { places }) {
    const distanceTo = measureFrom(from);
    return verdictsFrom(places.length, (option) => {
      const place = places[option]!;
      if (!hasPosition(place)) return 'unverified';
      const { least, most } = distanceTo(place);
      if (most <= metres) return 'works';
      return least > metres ? 'out' : 'unscreened';
    });
  },
  explain({ from }, option, scene) {
    const place = scene.world.places[option]!;
    if (!hasPosition(place)) return POSITION_UNKNOWN;
    const { least, most } = measureFrom(from)(place);
    const values = { distance: { metres: most }, origin: describeOrigin(from, scene) };
    return from.privacy === 'cell'
      ? say('{least} to {distance} from {origin}, in a straight line', {
          ...values,
          least: { metres: least },
        })
      : say('{distance} from {origin}, in a straight line', values);
  },
  conceal: (rule) => ({ ...rule, from: concealOrigin(rule.from) }),
  relaxations: widenings,
  describeRelaxing: ({ metres }) =>
    say('Widening your distance to {distance}', { distance: { metres } }),
  staysWithin: (rule, bound) =>
    canonical(concealOrigin(rule.from)) === canonical(concealOrigin(bound.from)) &&
    rule.metres <= bound.metres,
};

export const areaRule: RuleType<AreaRule> = {
  describe: ({ metres }) => say('Inside the {distance} area', { distance: { metres } }),
  topic: () => say('distance'),
  verdicts: (rule, world) => distanceRule.verdicts(asDistance(rule), world),
  explain: (rule, option, scene) => distanceRule.explain(asDistance(rule), option, scene),
  relaxations: widenings,
  describeRelaxing: ({ metres }) =>
    say('Widening the area to {distance}', { distance: { metres } }),
  staysWithin: (rule, bound) => distanceRule.staysWithin!(asDistance(rule), asDistance(bound)),
};

export function describeOrigin(origin: Origin, { own, terms, world }: PlaceScene): Phrase {
  if (origin.privacy === 'cell') return say('a rough starting point');
  if (origin.name) return say('{name}', { name: origin.name });
  const isAt = (point?: Point): boolean => point?.lat === origin.lat && point.lon === origin.lon;
  if (isAt(own?.origin)) return say('your starting point');
  return isAt(middleOfArea(terms, world)) ? say('the middle of the area') : say('a chosen point');
}

/** From a cell, a distance is known only to lie between two others. */
function measureFrom(origin: Origin): (place: Point) => { least: number; most: number } {
  if (origin.privacy !== 'cell') {
    return (place) => {
      const metres = metresBetween(origin, place);
      return { least: metres, most: metres };
    };
  }
  const cell = cellOf(origin);
  return (place) => ({
    least: metresFromNearest(cell, place),
    most: metresFromFarthest(cell, place),
  });
}

function widenings<Rule extends { metres: number }>(rule: Rule): Rule[] {
  return ROUND_METRES.filter((metres) => metres > rule.metres).map((metres) => ({
    ...rule,
    metres,
  }));
}

function asDistance({ centre, metres }: AreaRule): DistanceRule {
  return { type: 'distance', from: { ...centre, privacy: 'open' }, metres };
}
