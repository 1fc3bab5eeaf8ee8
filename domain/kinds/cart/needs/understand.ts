import type { Understood } from '../../../decision/needs.ts';
import { asWish, typedNeeds, type Reading } from '../../../decision/typed-needs.ts';
import { tokensOf } from '../../../language/tokens.ts';
import { ok, type Result } from '../../../result.ts';
import { render, type Language } from '../../../words/language.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import type { Product } from '../catalogue/product.ts';
import { describeRule, type Rule } from './rule.ts';
import { listenerFor, namedBy, type Named } from './subjects.ts';
import { dietForAllergy, withListAsDiet } from './whole-diets.ts';

export interface Listener {
  readonly products: readonly Product[];
  readonly currency: string;
  readonly language: Language;
}

const ALLERGY = /allerg|anaphyla|epipen|hospital|kills? me|krankenhaus|lebensgef/i;

export function understand(
  text: string,
  { products, currency, language }: Listener,
): Result<Understood<Rule>[]> {
  const listener = listenerFor(products);

  function isPlain(tag: string): boolean {
    const tokens = tokensOf(tag);
    return listener.subjectAt(tokens, 0)?.length === tokens.length;
  }

  function wordingOf(rule: Rule): Phrase {
    return rule.is === 'without' && !isPlain(rule.tag)
      ? say('Without {subject}', { subject: say('“{text}”', { text: rule.tag }) })
      : describeRule(rule, currency);
  }

  const isAllergy = ALLERGY.test(text);
  const needs = typedNeeds<Named, Rule>(text, {
    ...listener,
    currency,
    language,
    quoted: (words) => namedBy(words, products),
    capOf: (amount) => ({ is: 'cap', amount }),
    read({ wanted, avoided, isHint }, isNegated, { wish, sure, liftsLimit }) {
      // Among unknown words, a food is likelier to be a complaint than an order.
      const rule = isNegated ? avoided : (wanted ?? (sure || liftsLimit ? undefined : avoided));
      if (!rule) return { readings: [], sure: false };
      const diet = isAllergy ? dietForAllergy(rule) : undefined;
      const rules: Rule[] = diet ? [{ is: 'diet', diet }, rule] : [rule];
      const readings = rules.map((each): Reading<Rule> => ({
        rule: each,
        wish,
        wording: asWish(wordingOf(each), wish),
      }));
      return { readings, sure: !isHint && !diet };
    },
  });
  // An allergy keeps a rule of its own, whatever diet it is part of.
  if (!needs.ok || isAllergy) return needs;
  return ok(withListAsDiet(needs.value, text, (rule) => render(wordingOf(rule), language)));
}
