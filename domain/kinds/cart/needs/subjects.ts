import { CUES, type Cue } from '../../../language/sentences/cues.ts';
import type { Found, Listener } from '../../../language/sentences/marks.ts';
import { bookOf, PhraseBook } from '../../../language/lookup/phrase-book.ts';
import { WITH_ENDINGS } from '../../../language/lookup/stems.ts';
import { tokensOf, type Token } from '../../../language/tokens.ts';
import { plain } from '../../../words/plain.ts';
import { LONGEST, type Product } from '../catalogue/product.ts';
import { DIET_NAMES, DIETS, hasLabel, type Diet } from './diets.ts';
import { FOOD_NAMES, LABEL_NAMES } from './foods.ts';
import type { Rule } from './rule.ts';

/** The rules for asking for what some words name, and for doing without it. */
export interface Named {
  readonly wanted?: Rule | undefined;
  readonly avoided?: Rule | undefined;
  /** "I'm Muslim" only hints at halal. */
  readonly isHint?: boolean;
}

const SAID: Partial<Record<Diet, string>> = {
  vegan: 'plantbased, veganer, veganerin, rein pflanzlich',
  vegetarian: 'meatless, vegetarier, vegetarierin, fleischlos, vegi',
  'gluten-free': 'coeliac disease, celiac disease, zöliakie',
  'alcohol-free': 'teetotal, teetotaller',
};
const HINTED = bookOf<Diet>([
  ['vegan', '🌱'],
  ['vegetarian', 'veg'],
  ['gluten-free', 'gf, zöli'],
  [
    'alcohol-free',
    'sober, dry january, on the wagon, dont drink, do not drink, not drinking, trinke nicht',
  ],
  ['halal', 'muslim, muslima, muslimin, moslem'],
  ['kosher', 'jewish, jüdisch'],
]);
/** What people refuse in other words than a label's. */
const ROUNDABOUT: readonly (readonly [Rule, string])[] = [
  [
    { is: 'diet', diet: 'vegan' },
    'from an animal, from animals, animal stuff, vom tier, von tieren, tierisches',
  ],
  [{ is: 'diet', diet: 'vegetarian' }, 'animal, dead animal, with a face, tier, tote tiere'],
  [{ is: 'diet', diet: 'alcohol-free' }, 'alk, liquor, alcoholic drinks, alkoholisches'],
  [{ is: 'without', tag: 'pork' }, 'pig'],
];
const DIET_WORDS = new PhraseBook<Named>(WITH_ENDINGS);
for (const diet of DIET_NAMES) {
  const rule: Rule = { is: 'diet', diet };
  DIET_WORDS.addLists([...DIETS[diet].called, SAID[diet] ?? ''], { wanted: rule });
  DIET_WORDS.addLists(DIETS[diet].avoids ?? [], { avoided: rule });
}
for (const [named, list] of ROUNDABOUT)
  DIET_WORDS.addLists([list], { avoided: named, isHint: true });
/** "Sugar-free", "Nussallergie". */
const DOING_WITHOUT =
  /^(.{2,}?)(?:frei(?:e[mnrs]?)?|free|allergie|allergiker(?:in)?|intoleranz|intolerant|unvertraglichkeit)$/;
const CART_CUES = bookOf<Cue>([
  // It may have run out.
  ['hedge', 'no more, we have, theres no, there is no, there are no, es gibt kein, es gibt keine'],
  ['allergy', 'sensitive to, sensitivity, sensitive, react to, reagiere auf'],
  [
    'without',
    'nothing with, nothing containing, free from, free of, gave up, given up, cutting out, leave out, frei von, nichts mit',
  ],
  [
    'want',
    'count me in for, buy, buying, touch, contribute, chip in, put in, kaufen, kauft, trinke, beitragen, beisteuern',
  ],
  [
    'filler',
    'were, trying to, try to, products, items, groceries, tagged, containing, contains, in it, share, total, produkte, sachen, lebensmittel, anteil, drin, mit stichwort, gegen, :',
  ],
]);

const listeners = new WeakMap<readonly Product[], Listener<Named>>();

export function listenerFor(products: readonly Product[]): Listener<Named> {
  if (!listeners.has(products)) listeners.set(products, newListener(products));
  return listeners.get(products)!;
}

export function namedBy(tag: string, products: readonly Product[]): Named | undefined {
  if (tag.length > LONGEST.tag || !/\p{L}/u.test(tag)) return undefined;
  const tokens = tokensOf(tag);
  const isLabel =
    LABEL_NAMES.at(tokens, 0)?.length === tokens.length ||
    (!FOOD_NAMES.at(tokens, 0) && products.some((product) => hasLabel(product, tag)));
  return { wanted: isLabel ? { is: 'with', tag } : undefined, avoided: { is: 'without', tag } };
}

function newListener(products: readonly Product[]): Listener<Named> {
  const listed = new PhraseBook<string>(WITH_ENDINGS);
  const texts = products.flatMap(({ name, category = '', tags }) => [
    ...tags,
    category,
    name,
    ...name.split(/[\s,;()]+/),
  ]);
  for (const text of new Set(texts))
    if (/^\p{L}{3}/u.test(text) && CUES.at(tokensOf(text), 0)?.length !== tokensOf(text).length)
      listed.add(text, text);

  function thingAt(tokens: readonly Token[], at: number): Found<Named> | undefined {
    const [diet, hinted] = [DIET_WORDS.at(tokens, at), HINTED.at(tokens, at)];
    // "I don't drink milk" says nothing of alcohol.
    const goesOn =
      hinted && hinted.length > 1 && /^\p{L}/u.test(tokens[at + hinted.length]?.word ?? '');
    const hint = goesOn ? undefined : hinted;
    const [food, label, other] = [FOOD_NAMES, LABEL_NAMES, listed].map((book) =>
      book.at(tokens, at),
    );
    const length = Math.max(...[diet, hint, food, label, other].map((each) => each?.length ?? 0));
    if (diet?.length === length)
      return { subject: diet.meaning, length, avoidable: !!diet.meaning.avoided };
    if (hint?.length === length)
      return { subject: { wanted: { is: 'diet', diet: hint.meaning }, isHint: true }, length };
    const words = tokens
      .slice(at, at + length)
      .map(({ typed, word }) => (plain(typed) === word ? typed : word));
    const tag = /\p{L}/u.test(words.join('')) ? words.join(' ') : food?.meaning[0];
    const subject = tag ? namedBy(tag, products) : undefined;
    return subject && { subject, length, avoidable: !subject.wanted };
  }

  /** Whether a list goes on to a "free" that is meant for all of it: "gluten and dairy free". */
  function sharesFree(tokens: readonly Token[], start: number): boolean {
    let at = start;
    while (/^(?:[-,&/]|and|und)$/.test(tokens[at]?.word ?? '')) at++;
    if (at === start || !tokens[at]) return false;
    const mayEnd = tokens[at - 1]!.word !== ',';
    if (DOING_WITHOUT.test(tokens[at]!.word)) return mayEnd;
    const last = tokens[at + 1]?.word ?? '';
    return (
      !!thingAt(tokens, at) &&
      ((mayEnd && /^(?:free|intolerant|intolerance|allergy|allergies)$/.test(last)) ||
        sharesFree(tokens, at + 1))
    );
  }

  function subjectAt(tokens: readonly Token[], at: number): Found<Named> | undefined {
    const stem = DOING_WITHOUT.exec(tokens[at]!.word)?.[1];
    const inCompound = stem ? thingAt(tokensOf(stem), 0) : undefined;
    const found = inCompound ?? thingAt(tokens, at);
    if (!found) return undefined;
    const isFree = !inCompound && /^(?:free|frei)$/.test(tokens[at + found.length]?.word ?? '');
    const isShared =
      !found.subject.wanted &&
      tokens
        .slice(0, at)
        .every(
          (_, each) => !/^(?:not|without|allergy)$/.test(CUES.at(tokens, each)?.meaning ?? ''),
        ) &&
      sharesFree(tokens, at + found.length);
    const isListed = found.avoidable && tokens[at - 1]?.word === ',';
    if (!inCompound && !isFree && !isShared) return { ...found, personal: !isListed };
    return {
      subject: { wanted: found.subject.avoided },
      length: found.length + Number(isFree),
      personal: true,
    };
  }
  return {
    subjectAt,
    cues: CART_CUES,
    words: [DIET_WORDS, FOOD_NAMES, LABEL_NAMES, listed].flatMap(({ words }) =>
      words.flatMap((word) => [word, `${word}s`]),
    ),
  };
}
