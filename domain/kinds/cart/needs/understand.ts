import type { Understood } from '../../../decision/needs.ts';
import { asWish, typedNeeds } from '../../../decision/typed-needs.ts';
import { tokensOf } from '../../../language/tokens.ts';
import type { Result } from '../../../result.ts';
import type { Language } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import type { Product } from '../catalogue/product.ts';
import { describeRule, type Rule } from './rule.ts';
import { listenerFor, namedBy, type Named } from './subjects.ts';

export interface Listener {
  readonly products: readonly Product[];
  readonly currency: string;
  readonly language: Language;
}

export function understand(
  text: string,
  { products, currency, language }: Listener,
): Result<Understood<Rule>[]> {
  const listener = listenerFor(products);

  function isPlain(tag: string): boolean {
    const tokens = tokensOf(tag);
    return listener.subjectAt(tokens, 0)?.length === tokens.length;
  }

  return typedNeeds<Named, Rule>(text, {
    ...listener,
    currency,
    language,
    quoted: (words) => namedBy(words, products),
    capOf: (amount) => ({ is: 'cap', amount }),
    read({ wanted, avoided, isHint }, isNegated, { wish, sure, liftsLimit }) {
      // Among unknown words, a food is likelier to be a complaint than an order.
      const rule = isNegated ? avoided : (wanted ?? (sure || liftsLimit ? undefined : avoided));
      if (!rule) return { readings: [], sure: false };
      const need =
        rule.is === 'without' && !isPlain(rule.tag)
          ? say('Without {subject}', { subject: say('“{text}”', { text: rule.tag }) })
          : describeRule(rule, currency);
      return { readings: [{ rule, wish, wording: asWish(need, wish) }], sure: !isHint };
    },
  });
}
