// What an item's name says about it. A name clears an item only if every word of it is understood.
import { plain, wordsIn } from '../../../words/plain.ts';
import type { Goods } from '../catalogue/product.ts';
import { wordsNaming } from '../list/same-buy.ts';
import { GROCERIES, type Grocery, type Ingredient } from './groceries.ts';
import { lookalikeAfter, lookalikeIn } from './lookalikes.ts';

const LONGEST_PHRASE = 3;

/** Words that leave a plain food plain. */
const HARMLESS =
  /^(fresh|organic|large|big|medium|small|ripe|whole|red|green|yellow|white|brown|bio|(frisch|gross|klein|reif|rot|grun|gelb|weiss|braun|festkochend)(e[rsn]?)?)$/;
/** What comes in these has been made into something: "a can of orange". */
const PREPARED = /\b(cans?|tins?|jars?|dosen?|glas|becher)\b/;
/** Fruit that is sold by volume is a drink: "Kirsche 0,7 l". */
const LIQUID = /\b(bottles?|flaschen?|lit(re|er)s?)\b|\d ?[cdm]?l\b/;
/** A catalogue's "Strawberry" may well be under "Yoghurt". */
const PLAIN_CATEGORY =
  /^((fresh|fruits?|veg|vegetables|produce|eggs|obst|gemuse|eier|and|und) ?)*$/;
/** After these, a label may be about something else, or not be meant: "pasta for a vegan sauce". */
const DOUBT =
  /[?&+/]|\b(and|or|with|for|not|no|non|never|if|unless|maybe|ideally|preferably|almost|nearly|mostly|possible|optional|isnt|instead|but|style|ish|like|friendly|und|oder|mit|fur|zu[mr]?|nicht|keine?|wenn|falls|evtl|eventuell|vielleicht|moglichst|gerne?|besten|fast|statt|aber)\b/;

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
  if (food?.isProduce && LIQUID.test(plain(name))) return undefined;
  return food?.mayHold && food;
}

function ingredientsIn(name: string): Set<Ingredient> {
  // "Egg-free" and "ohne Ei" name what is not in it.
  const text = plain(name).replace(/\w+ free\b|\w+frei\w*|\b(ohne|without|no) \w+/g, ' ');
  const words = wordsIn(text);
  const holds: Ingredient[] = [];
  for (let at = 0; at < words.length;) {
    let length = LONGEST_PHRASE;
    const phrase = (): string => words.slice(at, at + length).join(' ');
    while (length > 1 && !BY_NAME.has(phrase())) length--;
    const lookalike = lookalikeAfter(words[at - 1] ?? '');
    const found = BY_NAME.get(phrase())?.holds ?? compoundHolds(words[at]!);
    holds.push(...found.filter((each) => !lookalike.includes(each)));
    at += length;
  }
  const lookalike = lookalikeIn(plain(name));
  return new Set(holds.filter((each) => !lookalike.includes(each)));
}

function compoundHolds(word: string): Ingredient[] {
  const [first, last] = [FIRST_PARTS, LAST_PARTS].map((parts) => parts.exec(word)?.[0] ?? '');
  const lookalike = lookalikeAfter(word.slice(0, word.length - last!.length));
  const named = BY_NAME.get(last!)?.holds.filter((each) => !lookalike.includes(each));
  return [...(BY_NAME.get(first!)?.holds ?? []), ...(named ?? [])];
}

/** Whether the name says one of these of the item. `doubtful`: it has the words, but hedged. */
export function labelIn(name: string, labels: readonly string[]): 'said' | 'doubtful' | undefined {
  const text = ` ${plain(name)} `;
  const label = new RegExp(` (${labels.map(plain).join('|')})(e[mnrs]?)?(?= )`, 'g');
  const rest = text.replace(label, '');
  if (rest === text) return undefined;
  // "Bread, gluten-free" is one thing, and "gluten-free bread, baguette" may be two.
  const things = name
    .split(/[,;]/)
    .filter((part) => wordsNaming(` ${plain(part)} `.replace(label, '')).length > 0);
  const isHedged = DOUBT.test(rest) || DOUBT.test(name.replace(/[\p{L}\d]/gu, ''));
  return isHedged || things.length > 1 ? 'doubtful' : 'said';
}

/** The ways in which a name says that it is without this. */
export function freeFrom(food: string): string[] {
  return [`${food} free`, `${food}frei`, `ohne ${food}`, `without ${food}`];
}
