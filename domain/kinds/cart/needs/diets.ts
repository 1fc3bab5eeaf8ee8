import type { Verdict } from '../../../eligibility/verdicts.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import type { Goods } from '../catalogue/product.ts';
import type { Ingredient } from './groceries.ts';
import { freeFrom, labelIn, readName } from './item-names.ts';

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
  readonly forbids: readonly Ingredient[];
  /** How it was made matters too, so only produce needs no label. */
  readonly isCertified?: boolean;
}

const list = (tags: string): string[] => tags.split(', ');
const MEAT = list('meat, pork, beef, chicken, fleisch, schwein, schweinefleisch, rind, geflugel');
const FLESH = [...MEAT, ...list('fish, seafood, gelatine, gelatin, fisch, meeresfruchte')];
const DAIRY = list('dairy, milk, cheese, lactose, milch, milchprodukte, kase, laktose');
const NUTS = list('nuts, nut, peanuts, peanut, almonds, hazelnuts, nusse, erdnusse, mandeln');
const ALCOHOL = list('alcohol, alkohol');
const GLUTEN_GRAINS =
  /(?<!buck|buch)(wheat|weizen)|\brye\b|spelt|barley|seitan|dinkel|roggen|gerste/i;
const PORK = list('pork, schwein, schweinefleisch');

export const DIETS: Readonly<Record<Diet, Reading>> = {
  vegan: {
    words: say('Vegan'),
    called: list('vegan, plant based, pflanzlich'),
    against: [...FLESH, ...DAIRY, ...list('egg, eggs, honey, ei, eier, honig')],
    avoids: list('animal products, tierische produkte, tierprodukte'),
    forbids: ['meat', 'fish', 'shellfish', 'milk', 'egg', 'honey'],
  },
  vegetarian: {
    words: say('Vegetarian'),
    called: list('vegetarian, veggie, vegetarisch'),
    against: FLESH,
    avoids: list('meat, fleisch'),
    forbids: ['meat', 'fish', 'shellfish'],
    impliedBy: ['vegan'],
  },
  'gluten-free': {
    words: say('Gluten-free'),
    called: list('gluten free, glutenfree, glutenfrei, coeliac, celiac'),
    against: list('gluten, wheat, barley, rye, spelt, weizen, gerste, roggen, dinkel'),
    avoids: ['gluten'],
    forbids: ['gluten'],
  },
  'lactose-free': {
    words: say('Lactose-free'),
    called: list('lactose free, laktosefrei, lactosefrei'),
    against: DAIRY,
    avoids: list('lactose, laktose'),
    forbids: ['lactose'],
    impliedBy: ['vegan', 'dairy-free'],
  },
  'dairy-free': {
    words: say('Dairy-free'),
    called: list('dairy free, milk free, milchfrei'),
    against: DAIRY,
    avoids: list('dairy, milk, milch, milchprodukte'),
    forbids: ['milk'],
    impliedBy: ['vegan'],
  },
  'nut-free': {
    words: say('Nut-free'),
    called: list('nut free, nussfrei'),
    against: NUTS,
    avoids: list('nuts, nut, tree nuts, nüsse, nuss'),
    forbids: ['nuts'],
  },
  'alcohol-free': {
    words: say('Alcohol-free'),
    called: list('alcohol free, non alcoholic, alkoholfrei'),
    against: ALCOHOL,
    avoids: [...ALCOHOL, 'booze'],
    forbids: ['alcohol'],
  },
  halal: {
    words: say('Halal'),
    called: ['halal'],
    against: [...PORK, ...ALCOHOL],
    forbids: ['pork', 'alcohol'],
    isCertified: true,
  },
  kosher: {
    words: say('Kosher'),
    called: list('kosher, koscher'),
    against: PORK,
    forbids: ['pork', 'shellfish'],
    isCertified: true,
  },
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

/** Tags have the first word, and the name the second. What neither settles is to be checked. */
export function dietVerdictOn(goods: Goods, diet: Diet): Verdict {
  const hasAny = (tags: readonly string[]): boolean => tags.some((tag) => labelsOf(goods).has(tag));
  const { called, against, impliedBy = [] } = DIETS[diet];
  if (hasAny(called)) return 'works';
  if (hasAny(against) || hasAny(called.flatMap((tag) => [`not ${tag}`, `nicht ${tag}`])))
    return 'out';
  if (impliedBy.some((other) => hasAny(DIETS[other].called))) return 'works';
  return verdictOnName(goods, diet);
}

function verdictOnName(goods: Goods, diet: Diet): Verdict {
  const { forbids, impliedBy = [], isCertified } = DIETS[diet];
  const { plainFood } = readName(goods);
  const labelled = (diets: readonly Diet[]): ReturnType<typeof labelIn> =>
    plainFood || diets.length === 0 ? undefined : labelIn(goods.name, diets.flatMap(labelsInNames));
  const label = labelled([diet, ...impliedBy]);
  if (label) return label === 'said' && !isBelied(goods, diet) ? 'works' : 'unverified';

  // The ham in "vegan ham" and the beer in "alcohol-free beer" are not what they are called.
  const others = DIET_NAMES.filter((other) => !DIETS[other].isCertified && labelled([other]));
  const absent: string[] = others.flatMap((other) => DIETS[other].forbids);
  if (absent.includes('meat')) absent.push('pork');
  const verdict = verdictOnIngredients(
    goods,
    forbids.filter((each) => !absent.includes(each)),
  );
  const needsLabel = isCertified && !plainFood?.isProduce && !plainFood?.isInedible;
  return verdict === 'works' && needsLabel ? 'unverified' : verdict;
}

/** "Veggie" also means "with vegetables", and "coeliac" is more often a person. */
function labelsInNames(diet: Diet): string[] {
  const { called, avoids = [] } = DIETS[diet];
  const labels = called.filter((label) => !/^(veggie|co?eliac|pflanzlich)$/.test(label));
  // "Meat-free" may hold fish, and "ohne Milch" cream.
  const isOneThing = ['gluten-free', 'lactose-free', 'alcohol-free'].includes(diet);
  return [...labels, ...(isOneThing ? avoids.flatMap(freeFrom) : [])];
}

/** "Nut-free almond cake" is a mistake, one way or the other. */
function isBelied(goods: Goods, diet: Diet): boolean {
  if (diet === 'gluten-free') return GLUTEN_GRAINS.test(goods.name);
  const { forbids, isCertified } = DIETS[diet];
  return (diet === 'nut-free' || !!isCertified) && verdictOnIngredients(goods, forbids) === 'out';
}

/** By its name alone. Only a plain food is known to be without something. */
export function verdictOnIngredients(goods: Goods, unwanted: readonly Ingredient[]): Verdict {
  const { plainFood, holds } = readName(goods);
  const known = plainFood?.holds ?? [...holds];
  if (unwanted.some((each) => known.includes(each))) return 'out';
  return plainFood && !unwanted.some((each) => plainFood.mayHold!.includes(each))
    ? 'works'
    : 'unverified';
}

export function hasLabel(goods: Goods, tag: string): boolean {
  const diet = dietCalled(tag);
  return diet ? dietVerdictOn(goods, diet) === 'works' : labelsOf(goods).has(plain(tag));
}
