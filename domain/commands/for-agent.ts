import { ENGLISH, spell } from '../words/language.ts';
import type { PhraseValue } from '../words/phrase.ts';

/** In English, on the person's clocks. A connector's own may be anywhere. */
export function forAgent(words: PhraseValue, { zone }: { readonly zone: string }): string {
  return spell(words, { ...ENGLISH, zone });
}
