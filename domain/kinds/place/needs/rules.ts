import * as v from 'valibot';
import { amountRule, AmountRuleSchema } from './amount-rule.ts';
import { choiceRule, ChoiceRuleSchema } from './choice-rule.ts';
import { areaRule, AreaRuleSchema, distanceRule, DistanceRuleSchema } from './distance-rule.ts';
import { eitherRule, EitherRuleSchema } from './either-rule.ts';
import { featureRule, FeatureRuleSchema } from './feature-rule.ts';
import { openRule } from './open-rule.ts';
import { OpenRuleSchema } from '../hours/open-schema.ts';
import type { RuleType } from './rule-type.ts';
import { travelRule } from './travel-rule.ts';
import { TravelRuleSchema } from '../travel/travel-schema.ts';

export const RuleSchema = v.variant('type', [
  FeatureRuleSchema,
  ChoiceRuleSchema,
  EitherRuleSchema,
  AmountRuleSchema,
  DistanceRuleSchema,
  AreaRuleSchema,
  OpenRuleSchema,
  TravelRuleSchema,
]);

export type Rule = v.InferOutput<typeof RuleSchema>;

const RULE_TYPES: { [Type in Rule['type']]: RuleType<Extract<Rule, { type: Type }>> } = {
  feature: featureRule,
  choice: choiceRule,
  either: eitherRule,
  amount: amountRule,
  distance: distanceRule,
  area: areaRule,
  open: openRule,
  travel: travelRule,
};

export function ruleTypeOf(rule: Rule): RuleType<Rule> {
  return RULE_TYPES[rule.type];
}
