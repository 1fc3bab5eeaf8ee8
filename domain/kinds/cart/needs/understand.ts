import { readAmount, WRITTEN_AMOUNT } from '../../../money/read-amount.ts';
import { ok, type Result } from '../../../result.ts';
import type { Language } from '../../../words/language.ts';
import { vocabulary } from '../../../words/phrase.ts';
import { signReader, wordsIn, type SignReader } from '../../../words/signs.ts';
import type { Understood } from '../../../decision/needs.ts';
import { LONGEST, type Product } from '../catalogue/product.ts';
import { DIET_NAMES, dietCalled, DIETS, hasLabel } from './diets.ts';
import { mentions, type Rule } from './rule.ts';

const SIGNS = {
  no: vocabulary(
    'cart_no',
    'no, not, without, avoid, never, nothing with, cannot, can’t, don’t, do not, allergic to, allergy, intolerant, free',
  ),
  wish: vocabulary('cart_wish', 'prefer, preferably, rather, ideally, if possible'),
  most: vocabulary(
    'cart_most',
    'at most, max, maximum, up to, under, below, less than, cap, limit, budget',
  ),
  more: vocabulary('cart_more', 'more than, over, above'),
  filler: vocabulary(
    'cart_filler',
    'i, i’m, i’d, am, my, a, is, be, it, must, need, have, has to, can, eat, only, please, pay, spend, afford, share, of, food, everything',
  ),
  and: vocabulary('cart_and', 'and'),
  or: vocabulary('cart_or', 'or, nor'),
};
type Sign = keyof typeof SIGNS;

/** In words. */
const LONGEST_SUBJECT = 4;

export interface Listener {
  readonly products: readonly Product[];
  readonly currency: string;
  readonly language: Language;
}

/** What it cannot read in full is kept as an open question, never half understood. */
export function understand(text: string, listener: Listener): Result<Understood<Rule>[]> {
  const signsIn = signReader(SIGNS, listener.language);
  const needs: Understood<Rule>[] = [];
  for (const part of text.split(/;|,(?!\d)/).map((each) => each.trim())) {
    const cap = capIn(part, listener.currency, signsIn);
    if (cap && !cap.ok) return cap;
    const read = cap ? [{ rule: cap.value }] : needsIn(part, listener.products, signsIn);
    if (part) needs.push(...(read ?? [{}]).map((need) => ({ ...need, text: part })));
  }
  return ok(needs);
}

function capIn(
  text: string,
  currency: string,
  signsIn: SignReader<Sign>,
): Result<Rule> | undefined {
  const written = WRITTEN_AMOUNT.exec(text)?.[0];
  const signs = written && signsIn(wordsIn(text.replace(written, ' ')));
  if (!written || !signs) return undefined;
  if (signs.includes('no') !== signs.includes('more') || signs.includes('wish')) return undefined;
  const amount = readAmount(written, currency);
  return amount.ok ? ok({ is: 'cap', amount: amount.value }) : amount;
}

type Read = Omit<Understood<Rule>, 'text'>;

/** In “no nuts or sesame” the “no” reaches on; in “no nuts and vegan” it does not. */
function needsIn(
  text: string,
  products: readonly Product[],
  signsIn: SignReader<Sign>,
): Read[] | undefined {
  const clauses: string[][] = [[]];
  let isEitherOr = false;
  for (const word of wordsIn(text)) {
    const [sign] = signsIn([word]) ?? [];
    isEitherOr ||= sign === 'or';
    if (sign === 'and' || sign === 'or') clauses.push([]);
    else clauses.at(-1)!.push(word);
  }
  const needs: Read[] = [];
  let wasNegated = false;
  for (const words of clauses) {
    const need = needIn(words, products, signsIn, wasNegated);
    if (!need || (isEitherOr && !need.isNegated)) return undefined;
    needs.push({ rule: need.rule, wish: need.wish });
    wasNegated = need.isNegated;
  }
  return needs;
}

function needIn(
  words: readonly string[],
  products: readonly Product[],
  signsIn: SignReader<Sign>,
  wasNegated: boolean,
): (Read & { isNegated: boolean }) | undefined {
  for (let length = Math.min(words.length, LONGEST_SUBJECT); length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const subject = words.slice(start, start + length);
      const [before, after] = [
        signsIn(words.slice(0, start)),
        signsIn(words.slice(start + length)),
      ];
      if (!before || !after || signsIn(subject)) continue;
      const signs = [...before, ...after];
      const noes = signs.filter((sign) => sign === 'no').length;
      if (noes > 1 || signs.includes('most') || signs.includes('more')) continue;
      const isNegated = noes === 1 || (wasNegated && !dietCalled(subject.join(' ')));
      const rule = ruleAbout(subject.join(' '), isNegated, products);
      if (rule) return { rule, wish: signs.includes('wish'), isNegated };
    }
  }
  return undefined;
}

function ruleAbout(
  tag: string,
  isNegated: boolean,
  products: readonly Product[],
): Rule | undefined {
  if (tag.length > LONGEST.tag || !/\p{L}/u.test(tag)) return undefined;
  if (!isNegated) {
    const diet = dietCalled(tag);
    if (diet) return { is: 'diet', diet };
    return products.some((product) => hasLabel(product, tag)) ? { is: 'with', tag } : undefined;
  }
  if (dietCalled(tag)) return undefined;
  const diet = DIET_NAMES.find((each) => DIETS[each].avoids?.includes(tag));
  if (diet) return { is: 'diet', diet };
  const isKnown = !tag.includes(' ') || products.some((product) => mentions(product, tag));
  return isKnown ? { is: 'without', tag } : undefined;
}
