import * as v from 'valibot';
import { verdictsFrom, type Verdict } from '../../../eligibility/verdicts.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { typesOf } from '../categories.ts';
import { AVOIDED } from '../facts/avoided.ts';
import { choiceLabel, TYPE_KEY, valueLabel, valuesIn } from '../facts/choices.ts';
import { CUISINE_FAMILIES, CUISINE_SPELLINGS, SERVED_BY_TYPE } from '../facts/cuisines.ts';
import { listedValues } from '../facts/place-facts.ts';
import { statementOf } from '../facts/provenance.ts';
import type { Place } from '../../../region/region.ts';
import { KeySchema, ValueSchema } from '../terms.ts';
import type { RuleType } from './rule-type.ts';

export const ChoiceRuleSchema = v.strictObject({
  type: v.literal('choice'),
  key: v.pipe(
    KeySchema,
    v.description('cuisine, sport, place:type (cafe, bar, park…) or a column.'),
  ),
  value: ValueSchema,
  wanted: v.boolean(),
});

export type ChoiceRule = v.InferOutput<typeof ChoiceRuleSchema>;

export function choiceVerdict(
  { key, value, wanted }: Omit<ChoiceRule, 'type'>,
  values: readonly string[],
  place: Place,
): Verdict {
  const isIn = (family: string, member: string): boolean =>
    key === 'cuisine' && (CUISINE_FAMILIES.get(family)?.includes(member) ?? false);
  const has =
    values.some((each) => each === value || isIn(value, each)) ||
    (key === 'cuisine' && isServedByType(value, place));
  if (has) return wanted ? 'works' : 'out';
  // "Asian" alone leaves Thai open, and "Asian, Vietnamese" does not.
  const isOpen = values.some(
    (family) => isIn(family, value) && !values.some((each) => isIn(family, each)),
  );
  if (values.length === 0 || isOpen) return 'unverified';
  return wanted ? 'out' : 'works';
}

export const choiceRule: RuleType<ChoiceRule> = {
  describe(rule, { world }) {
    const label = choiceLabel(rule.key);
    const value = valueLabel(rule.key, comparable(rule), world);
    if (rule.key !== TYPE_KEY && rule.key !== 'cuisine') {
      const values = { label, value };
      return rule.wanted ? say('{label}: {value}', values) : say('{label}: not {value}', values);
    }
    if (rule.wanted) return value;
    return AVOIDED.get(comparable(rule)) ?? say('Anything but {need}', { need: value });
  },
  topic: ({ key }) => (key === 'cuisine' ? say('food') : say('the sort of place')),
  verdicts(rule, world) {
    const values = valuesIn(world, rule.key);
    const asked = { ...rule, value: comparable(rule) };
    return verdictsFrom(values.length, (option) =>
      choiceVerdict(asked, values[option]!, world.places[option]!),
    );
  },
  explain(rule, option, scene) {
    const place = scene.world.places[option]!;
    const key =
      rule.key === 'cuisine' && isServedByType(comparable(rule), place) ? TYPE_KEY : rule.key;
    const isKnown = valuesIn(scene.world, key)[option]!.length > 0;
    const tag = key === TYPE_KEY ? (typesOf(place.tags)[0]?.key ?? key) : key;
    return statementOf(
      choiceLabel(key),
      place,
      tag,
      scene,
      isKnown ? listedValues(place, key, scene.world) : undefined,
    );
  },
  relaxations(rule) {
    const families = rule.key === 'cuisine' && rule.wanted ? [...CUISINE_FAMILIES] : [];
    return families
      .filter(([, members]) => members.includes(rule.value))
      .map(([value]) => ({ ...rule, value }));
  },
  factKeys: ({ key }) => (key === TYPE_KEY ? [] : [key]),
};

/** An agent may write `Coffee_Shop` where the parser would write `coffee`. */
function comparable({ key, value }: ChoiceRule): string {
  if (key === TYPE_KEY) return plain(value).replaceAll(' ', '_');
  return (key === 'cuisine' && CUISINE_SPELLINGS.get(plain(value))?.at(-1)) || plain(value);
}

function isServedByType(cuisine: string, { tags }: Place): boolean {
  return SERVED_BY_TYPE.get(tags.get('amenity') ?? '') === cuisine;
}
