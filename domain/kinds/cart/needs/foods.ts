import { PhraseBook } from '../../../language/lookup/phrase-book.ts';
import { WITH_ENDINGS } from '../../../language/lookup/stems.ts';
import { tokensOf } from '../../../language/tokens.ts';

/** What people do without, one thing a line. A need holds for any name on its line. */
const FOODS = `pork, schwein, schweinefleisch, 🐷, 🐖
  beef, rind, rindfleisch
  chicken, hähnchen, huhn, hühnchen
  lamb, lamm
  ham, schinken
  bacon, speck
  sausage, wurst
  fish, fisch, 🐟
  seafood, meeresfrüchte
  shellfish, schalentiere, krustentiere
  prawn, shrimp, garnele, 🦐
  tuna, thunfisch
  gelatine, gelatin
  egg, ei, eier, 🥚
  cheese, käse, 🧀
  butter
  cream, sahne
  honey, honig
  peanut, erdnuss, erdnüsse, 🥜
  almond, mandel, mandeln
  hazelnut, haselnuss, haselnüsse
  walnut, walnuss, walnüsse
  cashew
  pistachio
  pecan
  sesame, sesam
  soy, soya, soja
  wheat, weizen
  corn, mais
  yeast, hefe
  celery, sellerie
  mustard, senf
  lupin, lupine
  sulphite, sulfite, sulfit
  sugar, zucker
  sweetener, süßstoff
  fructose, fruktose
  salt, salz
  caffeine, koffein
  coffee, kaffee
  chocolate, schokolade
  beer, bier
  wine, wein
  palm oil, palmöl
  mushroom, pilz, champignon, 🍄
  onion, zwiebel, zwiebeln, 🧅
  garlic, knoblauch, 🧄
  tomato, tomate, 🍅
  olive
  pepper, paprika
  chilli, chili
  coriander, cilantro, koriander
  cucumber, gurke
  aubergine, eggplant
  avocado
  raisin, rosine
  coconut, kokos
  banana, banane
  apple, apfel, äpfel
  strawberry, erdbeere
  pineapple, ananas
  kiwi
  citrus, zitrusfrüchte
  liquorice, licorice, lakritz
  plastic, plastik`;

/** What people ask for on a label. */
const LABELS = `organic, bio
  fairtrade, fair trade
  regional, local
  seasonal, saisonal
  free range, freiland
  wholegrain, wholemeal, vollkorn`;

function bookOfLines(lines: string): PhraseBook<readonly string[]> {
  const book = new PhraseBook<readonly string[]>(WITH_ENDINGS);
  for (const line of lines.split('\n')) book.addLists([line], line.trim().split(', '));
  return book;
}

export const FOOD_NAMES = bookOfLines(FOODS);
export const LABEL_NAMES = bookOfLines(LABELS);

/** These words, and the other names of what they name. */
export function namesFor(words: string, book: PhraseBook<readonly string[]>): string[] {
  const tokens = tokensOf(words);
  const found = book.at(tokens, 0);
  return [
    words,
    ...(found?.length === tokens.length ? found.meaning.filter((name) => /\p{L}/u.test(name)) : []),
  ];
}
