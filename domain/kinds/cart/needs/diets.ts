import type { Verdict } from '../../../eligibility/verdicts.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import type { Goods } from '../catalogue/product.ts';

export const DIET_NAMES = [
  'vegan',
  'vegetarian',
  'gluten-free',
  'lactose-free',
  'dairy-free',
  'nut-free',
  'alcohol-free',
  'halal',
  'kosher',
] as const;
export type Diet = (typeof DIET_NAMES)[number];

/** Tags as they are compared. Every device must read a tag alike, whatever its language. */
interface Reading {
  readonly words: Phrase;
  /** Tags that say so. */
  readonly called: readonly string[];
  /** Tags that say the opposite. */
  readonly against: readonly string[];
  /** What doing without means, in “no nuts”. */
  readonly avoids?: readonly string[];
  readonly impliedBy?: readonly Diet[];
}

const list = (tags: string): string[] => tags.split(', ');
const MEAT = list('meat, pork, beef, chicken, fleisch, schwein, schweinefleisch, rind, geflugel');
const FLESH = [...MEAT, ...list('fish, seafood, gelatine, gelatin, fisch, meeresfruchte')];
const DAIRY = list('dairy, milk, cheese, lactose, milch, milchprodukte, kase, laktose');
const NUTS = list('nuts, nut, peanuts, peanut, almonds, hazelnuts, nusse, erdnusse, mandeln');
const ALCOHOL = list('alcohol, alkohol');
const PORK = list('pork, schwein, schweinefleisch');

export const DIETS: Readonly<Record<Diet, Reading>> = {
  vegan: {
    words: say('Vegan'),
    called: list('vegan, plant based, pflanzlich'),
    against: [...FLESH, ...DAIRY, ...list('egg, eggs, honey, ei, eier, honig')],
    avoids: list('animal products, tierische produkte, tierprodukte'),
  },
  vegetarian: {
    words: say('Vegetarian'),
    called: list('vegetarian, veggie, vegetarisch'),
    against: FLESH,
    avoids: list('meat, fleisch'),
    impliedBy: ['vegan'],
  },
  'gluten-free': {
    words: say('Gluten-free'),
    called: list('gluten free, glutenfree, glutenfrei, coeliac, celiac'),
    against: list('gluten, wheat, barley, rye, spelt, weizen, gerste, roggen, dinkel'),
    avoids: ['gluten'],
  },
  'lactose-free': {
    words: say('Lactose-free'),
    called: list('lactose free, laktosefrei, lactosefrei'),
    against: DAIRY,
    avoids: list('lactose, laktose'),
    impliedBy: ['vegan', 'dairy-free'],
  },
  'dairy-free': {
    words: say('Dairy-free'),
    called: list('dairy free, milk free, milchfrei'),
    against: DAIRY,
    avoids: list('dairy, milk, milch, milchprodukte'),
    impliedBy: ['vegan'],
  },
  'nut-free': {
    words: say('Nut-free'),
    called: list('nut free, nussfrei'),
    against: NUTS,
    avoids: list('nuts, nut, tree nuts, nüsse, nuss'),
  },
  'alcohol-free': {
    words: say('Alcohol-free'),
    called: list('alcohol free, non alcoholic, alkoholfrei'),
    against: ALCOHOL,
    avoids: [...ALCOHOL, 'booze'],
  },
  halal: { words: say('Halal'), called: ['halal'], against: [...PORK, ...ALCOHOL] },
  kosher: { words: say('Kosher'), called: list('kosher, koscher'), against: PORK },
};

export function dietCalled(text: string): Diet | undefined {
  const words = plain(text);
  return DIET_NAMES.find((diet) => DIETS[diet].called.includes(words));
}

const labelSets = new WeakMap<Goods, ReadonlySet<string>>();

/** Its tags, as they are compared. */
export function labelsOf(goods: Goods): ReadonlySet<string> {
  if (!labelSets.has(goods))
    labelSets.set(
      goods,
      new Set(goods.tags.map((tag) => plain(tag).replace(/^(contains|enthalt) /, ''))),
    );
  return labelSets.get(goods)!;
}

/** Only a tag says that something suits a diet: its name is no promise. */
export function dietVerdictOn(goods: Goods, diet: Diet): Verdict {
  const hasAny = (tags: readonly string[]): boolean => tags.some((tag) => labelsOf(goods).has(tag));
  const { called, against, impliedBy = [] } = DIETS[diet];
  if (hasAny(called)) return 'works';
  if (hasAny(against) || hasAny(called.flatMap((tag) => [`not ${tag}`, `nicht ${tag}`])))
    return 'out';
  return impliedBy.some((other) => hasAny(DIETS[other].called)) ? 'works' : 'unverified';
}

export function hasLabel(goods: Goods, tag: string): boolean {
  const diet = dietCalled(tag);
  return diet ? dietVerdictOn(goods, diet) === 'works' : labelsOf(goods).has(plain(tag));
}
