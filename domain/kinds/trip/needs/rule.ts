import * as v from 'valibot';
import { tokensOf } from '../../../language/tokens.ts';
import { AmountSchema, CurrencySchema, money } from '../../../money/amount.ts';
import { raisesOf } from '../../../money/raises.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { textSchema } from '../../../words/text.ts';
import { ITEM_TYPES, ItemIdSchema, LONGEST, TYPE_NAMES } from '../catalogue/item.ts';
import type { Item } from '../catalogue/item.ts';
import { finderOf } from './things.ts';

const SubjectSchema = v.union([
  v.strictObject({ item: ItemIdSchema }),
  v.strictObject({ tag: textSchema(LONGEST.tag) }),
  // Whatever has them in its name or tags, now or once it is added.
  v.strictObject({ words: textSchema(LONGEST.name) }),
  v.strictObject({ type: v.picklist(ITEM_TYPES) }),
]);
export type Subject = v.InferOutput<typeof SubjectSchema>;

export const USUAL_WEIGHT = 2;
const WeightSchema = v.optional(v.picklist([1, 2, 3]), USUAL_WEIGHT);

/**
 * Required, `include` is a must-have (or with `together`, a shared preference) and `avoid` is a
 * veto. As nice-to-haves, both are personal preferences, and count by their weight.
 */
export const RuleSchema = v.variant('is', [
  v.strictObject({
    is: v.literal('include'),
    subject: SubjectSchema,
    weight: WeightSchema,
    together: v.optional(v.boolean(), false),
  }),
  v.strictObject({ is: v.literal('avoid'), subject: SubjectSchema, weight: WeightSchema }),
  v.strictObject({ is: v.literal('ceiling'), amount: AmountSchema, currency: CurrencySchema }),
]);
export type Rule = v.InferOutput<typeof RuleSchema>;

const plainTags = new WeakMap<Item, ReadonlySet<string>>();
/** Which words an item has. The solver and the checks ask again and again. */
const hasWords = new WeakMap<Item, Map<string, boolean>>();

/** The test for whether an item is of a subject. */
export function matcherOf(subject: Subject): (item: Item) => boolean {
  if ('item' in subject) return ({ id }) => id === subject.item;
  if ('type' in subject) return ({ type }) => type === subject.type;
  if ('words' in subject) {
    const isIn = finderOf(subject.words);
    return (item) => {
      if (!hasWords.has(item)) hasWords.set(item, new Map());
      const known = hasWords.get(item)!;
      if (!known.has(subject.words))
        known.set(subject.words, [item.name, ...item.tags].map(tokensOf).some(isIn));
      return known.get(subject.words)!;
    };
  }
  const tag = plain(subject.tag);
  return (item) => {
    if (!plainTags.has(item)) plainTags.set(item, new Set(item.tags.map(plain)));
    return plainTags.get(item)!.has(tag);
  };
}

export function nameOfSubject(subject: Subject, items: readonly Item[]): string | Phrase {
  if ('tag' in subject) return subject.tag;
  if ('words' in subject) return subject.words;
  if ('type' in subject) return TYPE_NAMES[subject.type];
  return items.find(matcherOf(subject))?.name ?? say('an item that was removed');
}

export function describeRule(rule: Rule, items: readonly Item[]): Phrase {
  if (rule.is === 'ceiling')
    return say('Pay at most {amount}', { amount: money(rule.amount, rule.currency) });
  const subject = nameOfSubject(rule.subject, items);
  const need =
    rule.is === 'avoid'
      ? say('Without {subject}', { subject })
      : rule.together
        ? say('For the group: {subject}', { subject })
        : say('With {subject}', { subject });
  if (rule.weight === USUAL_WEIGHT) return need;
  return rule.weight > USUAL_WEIGHT
    ? say('{need}, very much', { need })
    : say('{need}, a little', { need });
}

/** Only a ceiling can give a little. */
export function relaxationsOf(rule: Rule): Rule[] {
  if (rule.is !== 'ceiling') return [];
  return raisesOf(rule.amount, rule.currency).map((amount) => ({ ...rule, amount }));
}
