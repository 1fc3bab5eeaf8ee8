import { isJoint } from './cues.ts';
import type { Mark } from './marks.ts';
import { has, subjectsIn } from './runs.ts';
import { isNo } from './stance.ts';

// People in a chat leave out commas. These rules find where a new clause begins without one.

/** The marks on either side of a gap, as far as the next joint. */
interface Gap {
  readonly before: readonly Mark<unknown>[];
  readonly after: readonly Mark<unknown>[];
  wordsOf(mark: Mark<unknown> | undefined): string;
}

const EMOJI = /^\p{Extended_Pictographic}/u;
const YES = /^(?:yes|yep|yeah|ja|👍|✅)$/iu;
const INSTEAD = /^(?:just|only|nur)$/i;

export function withPauses<Subject>(
  marks: readonly Mark<Subject>[],
  text: string,
): Mark<Subject>[] {
  const wordsOf: Gap['wordsOf'] = (mark) => (mark ? text.slice(mark.start, mark.end) : '');
  const paused: Mark<Subject>[] = [];
  for (const [at, mark] of marks.entries()) {
    const end = marks.findIndex(({ role }, each) => each >= at && isJoint(role));
    const before = paused.slice(paused.findLastIndex(({ role }) => isJoint(role)) + 1);
    const after = marks.slice(at, end < 0 ? undefined : end);
    const isWorded = (some: readonly Mark<Subject>[]): boolean =>
      subjectsIn(some).some((subject) => !EMOJI.test(wordsOf(subject)));
    if (isWorded(before) && isWorded(after) && mark.role !== 'or') {
      const gap = { before, after, wordsOf };
      const pause = { role: 'stop', start: mark.start, end: mark.start } as const;
      const hedge = { ...pause, role: 'hedge' } as const;
      if (followsEmoji(gap) || followsAnswer(gap)) paused.push(pause);
      else if (corrects(gap)) paused.push({ ...pause, role: 'except' });
      else if (turnsRound(gap)) paused.push(hedge, pause, hedge);
    }
    paused.push(mark);
  }
  return paused;
}

/** "No camping 🏕 sauna would be nice", but not "Italian 🍝 restaurant". */
function followsEmoji({ before, after, wordsOf }: Gap): boolean {
  return (
    EMOJI.test(wordsOf(before.at(-1))) &&
    !EMOJI.test(wordsOf(after[0])) &&
    before.some(isVerdict) &&
    (after[0]!.role === 'want' || after.some((mark) => isVerdict(mark) && mark.role !== 'want'))
  );
}

/** "Thai yes Indian no". */
function followsAnswer({ before, after, wordsOf }: Gap): boolean {
  const isAnswered = ([subject, answer]: readonly Mark<unknown>[]): boolean =>
    subject?.role === 'subject' && !!answer && (isVerdict(answer) || YES.test(wordsOf(answer)));
  return (
    before.length === 2 && isAnswered(before) && isAnswered(after) && after[2]?.role !== 'subject'
  );
}

/** "Not vegan just vegetarian". */
function corrects({ before, after, wordsOf }: Gap): boolean {
  return before.some(isNo) && before.at(-1)!.role === 'subject' && INSTEAD.test(wordsOf(after[0]));
}

/** "No hostels sauna is a must". The two may be one name, so this is a guess. */
function turnsRound({ before, after }: Gap): boolean {
  const [last, first] = [before.at(-1)!, after[0]!];
  return (
    last.role === 'subject' &&
    first.role === 'subject' &&
    last.sort === first.sort &&
    before.some(isNo) &&
    subjectsIn(after).length === 1 &&
    has({ marks: [...after] }, 'must', 'wish')
  );
}

function isVerdict(mark: Mark<unknown>): boolean {
  return isNo(mark) || has({ marks: [mark] }, 'must', 'want', 'wish');
}
