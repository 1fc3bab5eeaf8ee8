import * as v from 'valibot';
import type { Verdict } from '../../../eligibility/verdicts.ts';
import { AmountSchema, money } from '../../../money/amount.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { plain, wordsIn } from '../../../words/plain.ts';
import { textSchema } from '../../../words/text.ts';
import { LONGEST, type Goods } from '../catalogue/product.ts';
import { stemOf } from '../list/same-buy.ts';
import {
  DIET_NAMES,
  DIETS,
  dietVerdictOn,
  hasLabel,
  labelsOf,
  verdictOnIngredients,
} from './diets.ts';
import { FOOD_NAMES, LABEL_NAMES, namesFor } from './foods.ts';
import type { Ingredient } from './groceries.ts';
import { freeFrom, labelIn } from './item-names.ts';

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
      return isLabelled(goods, namesFor(rule.tag, LABEL_NAMES)) ? 'works' : 'unverified';
    case 'without':
      return verdictWithout(goods, namesFor(rule.tag, FOOD_NAMES).map(plain));
  }
}

function isLabelled(goods: Goods, labels: readonly string[]): boolean {
  return labels.some((tag) => hasLabel(goods, tag)) || labelIn(goods.name, labels) === 'said';
}

/** The foods that a need can name and that the list of groceries knows, by their English names. */
const INGREDIENTS: Readonly<Record<string, readonly Ingredient[]>> = {
  egg: ['egg'],
  honey: ['honey'],
  pork: ['pork'],
  fish: ['fish'],
  shellfish: ['shellfish'],
  seafood: ['fish', 'shellfish'],
};

function verdictWithout(goods: Goods, names: readonly string[]): Verdict {
  const labels = labelsOf(goods);
  const free = names.flatMap(freeFrom);
  if (free.some((label) => labels.has(label))) return 'works';
  const label = labelIn(goods.name, free);
  if (label) return label === 'said' ? 'works' : 'unverified';
  if (names.some((name) => mentions(goods, name))) return 'out';
  const unwanted = names.flatMap((name) =>
    Object.hasOwn(INGREDIENTS, name) ? INGREDIENTS[name]! : [],
  );
  if (unwanted.length > 0) {
    if (dietVerdictOn(goods, 'vegan') === 'works') return 'works';
    const verdict = verdictOnIngredients(goods, unwanted);
    if (verdict !== 'unverified') return verdict;
  }
  // A catalogue's tags list what is in a product. Whoever tags a typed item names what they thought of.
  const isListed = goods.id !== undefined && labels.size > 0;
  return isListed && !mayHide(goods, names) ? 'works' : 'unverified';
}

const FAMILIES = ['nut-free', 'gluten-free', 'dairy-free', 'vegetarian'] as const;

/** Almonds may be among "nuts", wheat behind "gluten", and "Erdnuss" inside "Erdnussflips". */
function mayHide(goods: Goods, names: readonly string[]): boolean {
  const food = { name: names.join(', '), tags: [] };
  return (
    names.some((name) => name.length > 3 && plain(goods.name).includes(name)) ||
    FAMILIES.some((diet) => [goods, food].every((each) => dietVerdictOn(each, diet) === 'out'))
  );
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
