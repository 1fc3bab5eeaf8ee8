import type { NeedTest } from '../../../room/decisions/bodies.ts';
import { ENGLISH } from '../../../words/language.ts';
import type { TripScene } from '../types.ts';
import { matcherOf, type Rule } from './rule.ts';
import { understand } from './understand.ts';

type Veto = Extract<Rule, { is: 'avoid' }>;

/** The vetoes that some words come to in today's catalogue. An agreed plan is not judged anew. */
export function vetoesIn(text: string, { terms, agreedTerms }: TripScene): Veto[] {
  if (!text || agreedTerms) return [];
  const { items, settings } = terms;
  const read = understand(text, { items, currency: settings.currency, language: ENGLISH });
  return read.ok ? read.value.flatMap(({ rule }) => (rule?.is === 'avoid' ? rule : [])) : [];
}

/** A need's own rule, and a veto on whatever else its words have come to name. */
export function rulesOf(
  { text = '', test }: { readonly text?: string; readonly test?: NeedTest<Rule> },
  scene: TripScene,
): Rule[] {
  if (test?.by !== 'rule')
    return test?.by === 'people' && !test.isFragment ? vetoesIn(text, scene) : [];
  const { rule } = test;
  if (rule.is !== 'avoid') return [rule];
  // Words that hold several needs were stated as several, so each of those adds only its own.
  const [veto, another] = vetoesIn(text, scene);
  const isKnown = matcherOf(rule.subject);
  const namesMore =
    veto && !another && !scene.terms.items.filter(matcherOf(veto.subject)).every(isKnown);
  return namesMore ? [rule, veto] : [rule];
}
