import { isNo } from '../readers/yes-no.ts';
import { tokensOf } from '../tokens.ts';
import { CUES, type Cue } from './cues.ts';

const NEGATING: readonly (Cue | undefined)[] = ['not', 'without', 'except'];

/** Whether any word could turn a text round: "aren't", "except", "unavailable". */
export function holdsNegation(text: string): boolean {
  const tokens = tokensOf(text);
  return tokens.some(
    ({ word }, at) =>
      NEGATING.includes(CUES.at(tokens, at)?.meaning) || (/^\p{L}{2}/u.test(word) && isNo(word)),
  );
}
