import { setIfUndefined } from 'lib0/map';
import { ENGLISH } from '../../../words/language.ts';
import type { CartView } from '../types.ts';
import type { Rule } from './rule.ts';
import { understand } from './understand.ts';

const remembered = new WeakMap<object, Map<string, Rule[]>>();

/** What some words say about goods in today's catalogue: "no durian", once it has durian. */
export function readAgain(text: string, { terms }: CartView['scene']): Rule[] {
  if (!remembered.has(terms)) remembered.set(terms, new Map());
  return setIfUndefined(remembered.get(terms)!, text, () => {
    const read = understand(text, { ...terms, language: ENGLISH });
    return read.ok ? read.value.flatMap(({ rule }) => (rule && rule.is !== 'cap' ? rule : [])) : [];
  });
}
