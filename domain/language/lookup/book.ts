import { tokensOf, type Token } from '../tokens.ts';

export interface Book<Meaning> {
  at(tokens: readonly Token[], at: number): { meaning: Meaning; length: number } | undefined;
}

/** Each meaning comes with its phrases, separated by commas. */
export function bookOf<const Meaning>(lists: Iterable<readonly [Meaning, string]>): Book<Meaning> {
  const meanings = new Map<string, Meaning>();
  const keyOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(' ');
  for (const [meaning, list] of lists)
    for (const phrase of list.split(','))
      for (const each of [phrase, phrase.normalize('NFD').replaceAll('\u0308', 'e')])
        if (!meanings.has(keyOf(tokensOf(each)))) meanings.set(keyOf(tokensOf(each)), meaning);
  return {
    at(tokens, at) {
      for (let length = Math.min(6, tokens.length - at); at >= 0 && length > 0; length--) {
        const key = keyOf(tokens.slice(at, at + length));
        if (meanings.has(key)) return { meaning: meanings.get(key)!, length };
      }
      return undefined;
    },
  };
}
