import type { Understood } from '../../../decision/needs.ts';
import { tokensOf } from '../../../language/tokens.ts';
import { plain } from '../../../words/plain.ts';
import { DIETS, type Diet } from './diets.ts';
import { FOOD_NAMES, namesFor } from './foods.ts';
import type { Rule } from './rule.ts';

type Need = Understood<Rule>;

/** What a list that refuses meat must also refuse to amount to a diet, and what else it may. */
const LISTS = [
  { diet: 'vegan', needs: ['dairy-free', 'egg'], may: ['fish', 'seafood', 'honey'], sure: false },
  { diet: 'vegetarian', needs: ['fish'], may: ['seafood'], sure: true },
] as const;
const NUTS = ['peanut', 'almond', 'hazelnut', 'walnut', 'cashew', 'pistachio', 'pecan'];

/** Whoever is allergic to one nut seldom trusts a product that only lacks its name. */
export function dietForAllergy(rule: Rule): Diet | undefined {
  return NUTS.includes(refusedBy(rule)) ? 'nut-free' : undefined;
}

/** "No meat or fish" is one need, and "no meat, dairy or eggs" probably is. */
export function withListAsDiet(
  needs: readonly Need[],
  text: string,
  wordingOf: (rule: Rule) => string,
): Need[] {
  const required = needs.filter(({ rule, wish }) => rule && !wish);
  const meat = required.find(refusesMeat);
  const refusing = (foods: readonly string[]): Need[] =>
    required.filter(({ rule }) => foods.includes(refusedBy(rule!)));
  const list = LISTS.find((each) => each.needs.every((food) => refusing([food]).length > 0));
  if (!meat || !list) return [...needs];

  const parts = [meat, ...refusing([...list.needs, ...list.may])];
  const start = Math.min(...parts.map((part) => text.indexOf(part.text)));
  const end = Math.max(...parts.map((part) => text.indexOf(part.text) + part.text.length));
  const rule: Rule = { is: 'diet', diet: list.diet };
  const oneByOne = parts.map((part) => wordingOf(part.rule!)).join('; ');
  const whole: Need = {
    text: text.slice(start, end),
    ...(list.sure ? { rule, wish: false } : { suggestions: [wordingOf(rule), oneByOne] }),
  };
  return needs.flatMap((need) => (need === meat ? [whole] : parts.includes(need) ? [] : [need]));
}

/** One who says "vegetarian" has named their diet already. */
function refusesMeat({ rule, text }: Need): boolean {
  return (
    refusedBy(rule!) === 'vegetarian' &&
    tokensOf(text).some(({ word }) => DIETS.vegetarian.avoids!.includes(word))
  );
}

/** A diet's name, or a food's usual English one. */
function refusedBy(rule: Rule): string {
  if (rule.is === 'diet') return rule.diet;
  return rule.is === 'without' ? plain(namesFor(rule.tag, FOOD_NAMES)[1] ?? rule.tag) : '';
}
