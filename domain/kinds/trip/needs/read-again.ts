import type { NeedTest } from '../../../room/decisions/bodies.ts';
import { ENGLISH } from '../../../words/language.ts';
import type { TripScene } from '../types.ts';
import { matcherOf, type Rule } from './rule.ts';
import { understand } from './understand.ts';

/**
 * A shared need's own rule, and the vetoes that its words come to in today's catalogue: "no llamas"
 * was a question until a llama trek was added. Nothing is written, so no digest changes, and a
 * plan that is agreed keeps the reading that it was agreed on.
 */
export function rulesOf(
  { text, test }: { readonly text?: string; readonly test?: NeedTest<Rule> },
  scene: TripScene,
): Rule[] {
  const own = test?.by === 'rule' ? [test.rule] : [];
  if (!text || scene.agreedTerms || own.some(({ is }) => is !== 'avoid')) return own;
  const { items, settings } = scene.terms;
  const read = understand(text, { items, currency: settings.currency, language: ENGLISH });
  const known = own.flatMap((rule) =>
    rule.is === 'avoid' ? items.filter(matcherOf(rule.subject)) : [],
  );
  const vetoes = (read.ok ? read.value : []).flatMap(({ rule }) =>
    rule?.is === 'avoid' &&
    items.filter(matcherOf(rule.subject)).some((item) => !known.includes(item))
      ? [rule]
      : [],
  );
  // Words that hold several needs were stated as several, so each of those adds only its own.
  return own.length > 0 && read.ok && read.value.filter(({ aside }) => !aside).length > 1
    ? own
    : [...own, ...vetoes];
}
