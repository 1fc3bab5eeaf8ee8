import type { Mark, Span, SubjectMark } from './marks.ts';
import { has, subjectsIn, type Run } from './runs.ts';

/** A subject as a clause speaks of it. Its span includes the "no" before it. */
export interface Mention<Subject> extends Span {
  readonly subject: Subject;
  readonly negated: boolean;
  /** It has no "no" of its own, but is reached by that of the one before. */
  readonly sharesNo: boolean;
  /** An "or" joins it to the one before. Otherwise they stand side by side, as in "vegan cafe". */
  readonly isAlternative: boolean;
}

/** What a run of words says of its subjects. */
export interface Stance<Subject> extends Run<Subject> {
  readonly mentions: readonly Mention<Subject>[];
  readonly wish: boolean;
  /** It has no other reading. Otherwise the mentions are the likeliest one. */
  readonly sure: boolean;
}

/** `isAsked` if a question mark ends the run. */
export function stanceOf<Subject>(run: Run<Subject>, isAsked: boolean): Stance<Subject> {
  const { marks } = run;
  const subjects = subjectsIn(marks);
  const after = marks.slice(marks.indexOf(subjects.at(-1)!) + 1);
  // The no in "organic if it's not too dear" belongs to the condition.
  const condition = after.findIndex(({ role }) => role === 'if');
  const trailing = condition < 0 ? after : after.slice(0, condition);
  // "Had pizza yesterday" is probably a no, but in "no pizza again" it adds nothing.
  const isWeary = has(run, 'weary') && !marks.some(isNo);
  const noesIn = (some: readonly Mark<Subject>[]): Mark<Subject>[] =>
    some.filter((mark) => (isWeary ? mark.role === 'weary' : isNo(mark) || undoesNo(mark, some)));

  const mentions: Mention<Subject>[] = [];
  let isTangled = has({ marks: trailing }, 'or');
  let leading = run.joint === 'except' ? 1 : 0;
  for (const [at, mark] of subjects.entries()) {
    const before = {
      marks: marks.slice(marks.indexOf(subjects[at - 1]!) + 1, marks.indexOf(mark)),
    };
    const own = noesIn(before.marks);
    const isAlternative = has(before, 'or');
    // "No pizza no sushi" is two noes, and "no dinner without meat" a yes.
    if (own.length > 0) leading = own.length + (at === 0 || has(before, 'without') ? leading : 0);
    const noes = Math.min(leading + noesIn(trailing).length, isWeary ? 1 : Infinity);
    isTangled ||= noes > 1 || (isAlternative && (at === 0 || own.length > 0));
    isTangled ||= at > 0 && (has(before, 'wish') || (isAlternative && has(before, 'want')));
    const negated = noes % 2 === 1;
    mentions.push({
      subject: mark.subject,
      negated,
      sharesNo: negated && at > 0 && own.length === 0,
      isAlternative: isAlternative && at > 0,
      start: (own[0] ?? mark).start,
      end: mark.end,
    });
  }
  const isNegated = mentions.some(({ negated }) => negated);
  // "Pizza?" puts it forward, where "wifi?" asks for it.
  const isProposed =
    isAsked &&
    !isNegated &&
    subjects.length > 0 &&
    subjects.every(({ sort }) => sort) &&
    !has(run, 'want', 'must', 'wish');
  const isDoubtful =
    isTangled || isWeary || isProposed || (isAsked && (isNegated || has(run, 'unknown')));
  return {
    ...run,
    mentions,
    wish: has(run, 'wish') || isProposed,
    sure: !isDoubtful && isPlain(run, subjects, isNegated),
  };
}

/** "No issue with dogs", "nix gegen Hunde", "Hunde stören mich nicht". */
function undoesNo(mark: Mark<unknown>, among: readonly Mark<unknown>[]): boolean {
  if (mark.role === 'weary' && among[among.indexOf(mark) - 1]?.role === 'without') return true;
  const no = among.findIndex(({ role }) => role === 'not');
  return (
    mark.role === 'weary' &&
    no >= 0 &&
    (no < among.indexOf(mark) || (no === among.length - 1 && among.length > 2))
  );
}

export function isDemand(stance: Stance<unknown>): boolean {
  return has(stance, 'must', 'want', 'wish') || stance.marks.some(isNo);
}

export function isNo({ role }: Mark<unknown>): boolean {
  return role === 'not' || role === 'without' || role === 'allergy';
}

/** Whether every word of a run is accounted for, and none leaves its meaning open. */
function isPlain(
  run: Run<unknown>,
  subjects: readonly SubjectMark<unknown>[],
  isNegated: boolean,
): boolean {
  if (has(run, 'hedge', 'if', 'easy', 'needless') || subjects.some(({ mended }) => mended))
    return false;
  if (has(run, 'unknown')) return !isNegated && subjects.every(({ telling }) => telling);
  const no = run.marks.findIndex(({ role }) => role === 'not');
  // "I don't prefer sushi", "I haven't got to sit outside".
  if (no >= 0 && has({ marks: run.marks.slice(no) }, 'must')) return false;
  if (no >= 0 && run.marks[no + 1]?.role === 'wish') return false;
  if (subjects.every(({ personal }) => personal)) return true;
  if (has(run, 'allergy') || (no >= 0 && has(run, 'must'))) return false;
  if (has(run, 'like')) return isNegated || has(run, 'want', 'wish');
  if (isNegated && has(run, 'does')) return true;
  return !has(run, 'person') || has(run, 'want', 'must', 'wish', 'without');
}
