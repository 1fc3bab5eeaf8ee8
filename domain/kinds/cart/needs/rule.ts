import * as v from 'valibot';
import type { Verdict } from '../../../eligibility/verdicts.ts';
import { AmountSchema, money } from '../../../money/amount.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { plain, wordsIn } from '../../../words/plain.ts';
import { textSchema } from '../../../words/text.ts';
import { LONGEST, type Goods } from '../catalogue/product.ts';
import { stemOf } from '../list/same-buy.ts';
import { DIET_NAMES, DIETS, dietVerdictOn, hasLabel, labelsOf } from './diets.ts';
import { FOOD_NAMES, LABEL_NAMES, namesFor } from './foods.ts';

export const RuleSchema = v.variant('is', [
  v.strictObject({ is: v.literal('diet'), diet: v.picklist(DIET_NAMES) }),
  v.strictObject({ is: v.picklist(['with', 'without']), tag: textSchema(LONGEST.tag) }),
  v.strictObject({
    is: v.literal('cap'),
    amount: v.pipe(AmountSchema, v.description('The most that the share may be, in minor units.')),
  }),
]);
export type Rule = v.InferOutput<typeof RuleSchema>;

/** A cap is about the total, so it has no verdict on any item that could give it away. */
export function verdictOn(goods: Goods, rule: Rule): Verdict {
  switch (rule.is) {
    case 'cap':
      return 'works';
    case 'diet':
      return dietVerdictOn(goods, rule.diet);
    case 'with':
      return namesFor(rule.tag, LABEL_NAMES).some((tag) => hasLabel(goods, tag))
        ? 'works'
        : 'unverified';
    case 'without': {
      const [labels, names] = [labelsOf(goods), namesFor(rule.tag, FOOD_NAMES).map(plain)];
      if (names.some((name) => labels.has(`${name} free`) || labels.has(`${name}frei`)))
        return 'works';
      if (names.some((name) => mentions(goods, name))) return 'out';
      return labels.size > 0 ? 'works' : 'unverified';
    }
  }
}

function mentions({ name, category = '', tags }: Goods, words: string): boolean {
  const stemmed = (text: string): string => ` ${wordsIn(text).map(stemOf).join(' ')} `;
  return [name, category, ...tags].some((text) => stemmed(text).includes(stemmed(words)));
}

export function describeRule(rule: Rule, currency: string): Phrase {
  switch (rule.is) {
    case 'cap':
      return say('Pay at most {amount}', { amount: money(rule.amount, currency) });
    case 'diet':
      return DIETS[rule.diet].words;
    case 'with':
      return say('Tagged {tag}', { tag: rule.tag });
    case 'without':
      return say('Without {subject}', { subject: rule.tag });
  }
}
