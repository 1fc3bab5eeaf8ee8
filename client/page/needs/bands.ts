import type { NeedView } from '@parley/domain/view/decision-state.ts';
import { say } from '@parley/domain/words/phrase.ts';

export const BANDS = {
  few: say('a few'),
  half: say('about half'),
  most: say('most'),
  unknown: say('an unknown share'),
};

/** What the room knows of a quiet need in place of its cost. */
export function bandOf({ rung, band }: NeedView): keyof typeof BANDS | undefined {
  return rung === 'quiet' ? (band ?? 'unknown') : undefined;
}
