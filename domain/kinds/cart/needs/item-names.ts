// What an item's name says about it. A name clears an item only if every word of it is understood.
import { plain, wordsIn } from '../../../words/plain.ts';
import type { Goods } from '../catalogue/product.ts';
import { wordsNaming } from '../list/same-buy.ts';
import { GROCERIES, type Grocery, type Ingredient } from './groceries.ts';

const LONGEST_PHRASE = 3;

/** Words that leave a plain food plain. */
const HARMLESS =
  /^(fresh|organic|large|big|medium|small|ripe|whole|red|green|yellow|white|brown|bio|(frisch|gross|klein|reif|rot|grun|gelb|weiss|braun|festkochend)(e[rsn]?)?)$/;
/** What comes in these has been made into something: "a can of orange". */
const PREPARED = /\b(cans?|tins?|jars?|dosen?|glas|becher)\b/;
/** A catalogue's "Strawberry" may well be under "Yoghurt". */
const PLAIN_CATEGORY =
  /^((fresh|fruits?|veg|vegetables|produce|eggs|obst|gemuse|eier|and|und) ?)*$/;
/** After these, a label may be about something else, or not be meant: "pasta for a vegan sauce". */
const DOUBT =
  /[?&+/]|\b(and|or|with|for|not|no|non|never|if|unless|maybe|ideally|preferably|almost|nearly|mostly|possible|optional|isnt|instead|but|style|ish|like|friendly|und|oder|mit|fur|zu[mr]?|nicht|keine?|wenn|falls|evtl|eventuell|vielleicht|moglichst|gerne?|besten|fast|statt|aber)\b/;
const STANDS_IN = /\b(veggie|meat ?(free|less)|substitute|alternative|style|flavou?r(ed)?)\b/;

function formsOf(name: string): string[] {
  const plural = name.replace(/(?<![aeiou])y$/, 'ie').replace(/(?<=[cs]h|to|go)$/, 'e');
  return [name, `${plural}s`, ...(/[el]$/.test(name) ? [`${name}n`] : [])];
}

const BY_NAME = new Map(
  GROCERIES.flatMap(([grocery, names]) =>
    names
      .split(',')
      .flatMap((name) => formsOf(plain(name)).map((form) => [form, grocery] as const)),
  ),
);

/** German starts a compound with what it is made of, and ends it with what it is. */
const FIRST_PARTS =
  /^(weizen|dinkel|roggen|gersten|milch|sahne|kase|eier|honig|nuss|erdnuss|haselnuss|walnuss|mandel|schwein|schinken|speck|rind|hahnchen|huhn|puten|hack|wurst|fleisch|fisch|thunfisch|lachs)/;
const LAST_PARTS =
  /(brot|brotchen|toast|baguette|kuchen|torte|kekse?|nudeln|pizza|milch|sahne|kase|joghurt|quark|butter|honig|nusse|fleisch|wurst|wurstchen|schinken|salami|fisch|lachs|bier|(?<!sch)wein|likor)$/;

export interface NameReading {
  /** The one plain food that it is, if it is nothing else. */
  readonly plainFood: Grocery | undefined;
  readonly holds: ReadonlySet<Ingredient>;
}

const readings = new WeakMap<Goods, NameReading>();

export function readName(goods: Goods): NameReading {
  if (!readings.has(goods))
    readings.set(goods, { plainFood: plainFoodIn(goods), holds: ingredientsIn(goods.name) });
  return readings.get(goods)!;
}

function plainFoodIn({ name, category = '' }: Goods): Grocery | undefined {
  if (/\p{Extended_Pictographic}/u.test(name) || PREPARED.test(plain(name))) return undefined;
  if (!PLAIN_CATEGORY.test(plain(category))) return undefined;
  const words = wordsNaming(name.replace(/free.range/i, ''));
  const rest = words.filter((word) => !HARMLESS.test(word));
  const food = BY_NAME.get(words.join(' ')) ?? BY_NAME.get(rest.join(' '));
  return food?.mayHold && food;
}

function ingredientsIn(name: string): Set<Ingredient> {
  // "Egg-free" and "ohne Ei" name what is not in it.
  const text = plain(name).replace(/\w+ free\b|\w+frei\w*|\b(ohne|without|no) \w+/g, ' ');
  const words = wordsIn(text);
  const found: (Grocery | undefined)[] = [];
  for (let at = 0; at < words.length;) {
    let length = LONGEST_PHRASE;
    const phrase = (): string => words.slice(at, at + length).join(' ');
    while (length > 1 && !BY_NAME.has(phrase())) length--;
    found.push(...(BY_NAME.has(phrase()) ? [BY_NAME.get(phrase())] : partsOf(words[at]!)));
    at += length;
  }
  const holds = found.flatMap((grocery) => grocery?.holds ?? []);
  const isImitation = STANDS_IN.test(plain(name));
  return new Set(holds.filter((each) => !isImitation || each === 'gluten' || each === 'nuts'));
}

function partsOf(word: string): (Grocery | undefined)[] {
  return [FIRST_PARTS, LAST_PARTS].map((parts) => BY_NAME.get(parts.exec(word)?.[0] ?? ''));
}

/** Whether the name says one of these of the item. `doubtful`: it has the words, but hedged. */
export function labelIn(name: string, labels: readonly string[]): 'said' | 'doubtful' | undefined {
  const text = ` ${plain(name)} `;
  const label = new RegExp(` (${labels.map(plain).join('|')})(e[mnrs]?)?(?= )`, 'g');
  const rest = text.replace(label, '');
  if (rest === text) return undefined;
  return DOUBT.test(rest) || DOUBT.test(name.replace(/[\p{L}\d]/gu, '')) ? 'doubtful' : 'said';
}

/** The ways in which a name says that it is without this. */
export function freeFrom(food: string): string[] {
  return [`${food} free`, `${food}frei`, `ohne ${food}`, `without ${food}`];
}
