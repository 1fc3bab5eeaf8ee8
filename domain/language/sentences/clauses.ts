import { marksOf, type Listener, type Span } from './marks.ts';
import { withNeighboursHeard } from './neighbours.ts';
import { withPauses } from './pauses.ts';
import { has, runsOf, subjectsIn } from './runs.ts';
import { isDemand, stanceOf, type Mention, type Stance } from './stance.ts';

export interface Clause<Subject> extends Span {
  /** As it was typed. */
  readonly text: string;
  /** A reason, a greeting or "I'm easy", which asks for nothing. It is shown, but not stated. */
  readonly aside: boolean;
  /** With none, a clause that is no aside is a question for people. */
  readonly mentions: readonly Mention<Subject>[];
  /** "If possible". */
  readonly wish: boolean;
  /** It has no other reading, so it may be applied. Otherwise its mentions are only offered. */
  readonly sure: boolean;
  /** "Stairs are fine" asks for no ramp. */
  readonly liftsLimit: boolean;
  /** The words that were passed over, where it is sure in spite of them. */
  readonly unread?: string | undefined;
}

/** It says how things are, and not what a place should be like. */
const STATEMENT =
  /^(?!some|irgend|etwas|was |an? ).*(?:\b(?:is|are|was|has|ist|sind|war|hab|habe|hat)\b|['’]s\b)/i;

const COMPARING = /^\s*to\s*$|\b(?:than|over|als)\b/i;
/** "Nothing too heavy" asks for something, in small words alone. */
const MODERATION = /^(?:not|nothing|nichts?) (?:too|zu) (?!bad|fuss|bother|picky)/i;
const INABILITY = /\b(?:can['’]?t|cannot|kann)\b/i;

/**
 * Finds the needs inside a sentence, in English or German. The listener knows what needs are
 * about; this knows how people ask for it, refuse it, and talk around it.
 */
export function clausesIn<Subject>(text: string, listener: Listener<Subject>): Clause<Subject>[] {
  const stances = withNeighboursHeard(
    runsOf(withPauses(marksOf(text, listener), text)).map((run) =>
      withLoserRefused(stanceOf(run, /^\s*\?/.test(text.slice(run.marks.at(-1)!.end))), text),
    ),
  );
  return stances.map((stance, at) => {
    const { joint, marks, mentions, wish } = stance;
    const isReason = joint === 'because' || stances[at + 1]?.joint === 'so';
    const isAlone = stances.every((other) => other === stance || !asksForSomething(other));
    const start = joint === 'because' || joint === 'except' ? stance.start : marks[0]!.start;
    const { end } = marks.at(-1)!;
    const words = text.slice(start, end).replace(/^[\s,;.(]+/, '');
    const isStatement = STATEMENT.test(words);
    const aside = !MODERATION.test(words) && isAside(stance, { isReason, isAlone, isStatement });
    // "I can't swim, so no kayaks" is about kayaks, and may or may not be about swimming.
    const isInability = isReason && !isAlone && INABILITY.test(words);
    const sure =
      stance.sure && !(isInability && !subjectsIn(marks).some(({ personal }) => personal));
    const unknown = sure && mentions.length > 0 ? marks.filter(isUnknown) : [];
    return {
      text: words,
      start,
      end,
      aside,
      mentions: has(stance, 'needless') ? [] : mentions,
      wish,
      liftsLimit: has(stance, 'lifts') || (has(stance, 'not') && marks.at(-1)!.role === 'must'),
      sure: sure && !aside,
      unread: unknown[0] && text.slice(unknown[0].start, unknown.at(-1)!.end),
    };
  });
}

/** "I prefer trains to buses" asks for no bus. */
function withLoserRefused<Subject>(stance: Stance<Subject>, text: string): Stance<Subject> {
  const [winner, loser] = stance.mentions;
  if (!winner || !loser || winner.negated || !subjectsIn(stance.marks)[1]!.avoidable) return stance;
  if (!COMPARING.test(text.slice(winner.end, loser.start))) return stance;
  const mentions = stance.mentions.with(1, { ...loser, negated: true });
  return { ...stance, mentions, sure: false, wish: true };
}

function isUnknown({ role }: { role: string }): boolean {
  return role === 'unknown';
}

function asksForSomething(stance: Stance<unknown>): boolean {
  return has(stance, 'subject') || (has(stance, 'unknown') && isDemand(stance));
}

/** A sentence's only point is never set aside, nor is an allergy or what a person lives with. */
function isAside(
  stance: Stance<unknown>,
  { isReason, isAlone, isStatement }: Record<'isReason' | 'isAlone' | 'isStatement', boolean>,
): boolean {
  if (has(stance, 'needless')) return true;
  if (has(stance, 'allergy')) return false;
  const subjects = subjectsIn(stance.marks);
  // "We need to be able to get in" has only small words, and still asks for something.
  if (subjects.length === 0 && has({ marks: stance.marks.slice(0, -2) }, 'must')) return isReason;
  if (subjects.length === 0 && (!has(stance, 'unknown') || has(stance, 'easy'))) return true;
  if (isAlone || subjects.some(({ personal }) => personal)) return false;
  if (stance.sure && subjects.length > 0) return isReason && !isDemand(stance);
  if (isReason) return subjects.length === 0 || !isDemand(stance);
  if (isDemand(stance)) return false;
  // "Had it yesterday", "it's my birthday".
  return has(stance, 'weary') || (subjects.length === 0 && (isStatement || has(stance, 'person')));
}
