import { say, type Phrase } from '../../../words/phrase.ts';
import type { TimeScene } from '../types.ts';
import { MOST_A_VISIT } from './telling.ts';

/** What the others learn from this member's answer, to be read before it is given. */
export function exposureOfAnswer({ terms, self }: TimeScene, isPrivate: boolean): Phrase[] {
  if (!isPrivate) return [say('Everyone in the room sees your times, with your name.')];
  return [
    say(
      'Your grid stays on your devices. The others see, with your name, whether you can come to what is proposed, and the best few slots that suit you. Proposals aside, that is at most {count} slots a visit.',
      { count: MOST_A_VISIT },
    ),
    ...(terms.answers.get(self)?.shown ? [say('They have seen the times you shared so far.')] : []),
  ];
}
