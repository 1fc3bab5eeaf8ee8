// "Tofu sausages" and "wine glasses" name what they do not hold. That clears nothing: it only
// turns "does not fit" into "to check".
import type { Ingredient } from './groceries.ts';

type Signs = readonly (readonly [RegExp, readonly Ingredient[]])[];

const DAIRY = ['milk', 'lactose'] as const;
const ANIMAL = [...DAIRY, 'meat', 'pork', 'fish', 'shellfish', 'egg', 'honey'] as const;

function anyOf(words: string): string {
  return `(${words.trim().split(/\s+/).join('|')})`;
}

const oneWordOf = (words: string): RegExp => new RegExp(`^${anyOf(words)}$`);

/** What the word before says that it is made of instead, or is for. */
const WORDS_BEFORE: Signs = [
  [
    oneWordOf(`quorn tofu tempeh seitan soy soya soja plant pflanzen beyond impossible jackfruit
      cauliflower blumenkohl lupin lupinen`),
    ANIMAL,
  ],
  [
    oneWordOf(`almond cashew hazelnut coconut oat rice pea hemp soy soya mandel haselnuss kokos
      hafer reis erbsen hanf soja`),
    [...DAIRY, 'gluten'],
  ],
  [
    oneWordOf(`chickpea gram lentil corn maize potato tapioca buckwheat quinoa cauliflower courgette
      zucchini kichererbsen linsen mais kartoffel buchweizen`),
    ['gluten'],
  ],
  [oneWordOf('shea cacao kakao hand face body sun sonnen shaving cleansing scheuer'), DAIRY],
];

const UTENSILS = anyOf(`knife knives glasses cups? grater frother cutter slicer opener candles?
  mats? trays? cases moulds? pan board timer stone`);
/** These also end a compound. */
const GERMAN_UTENSILS = anyOf(
  'messer glaser eierbecher reibe hobel schneider offner kerzen? form brett',
);

/** What the whole name says that it is. */
const NAMES: Signs = [
  [
    /\b(veggie|meat ?(free|less)|substitute|alternative|style|flavou?r(ed)?)\b/,
    [...ANIMAL, 'alcohol'],
  ],
  [new RegExp(`(\\b${UTENSILS}|${GERMAN_UTENSILS})$`), [...ANIMAL, 'alcohol', 'gluten']],
  [/\b(pasta|pizza|spaghetti) (sauce|seasoning)\b/, ['gluten']],
];

function doubtedBy(signs: Signs, text: string): Ingredient[] {
  return signs.flatMap(([sign, ingredients]) => (sign.test(text) ? ingredients : []));
}

/** What the next word may only seem to name. */
export function lookalikeAfter(word: string): Ingredient[] {
  return doubtedBy(WORDS_BEFORE, word);
}

export function lookalikeIn(name: string): Ingredient[] {
  return doubtedBy(NAMES, name);
}
