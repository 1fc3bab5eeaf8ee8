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

export function stanceOf<Subject>(run: Run<Subject>, isAsked: boolean): Stance<Subject> {
  const { marks } = run;
  const subjects = subjectsIn(marks);
  // "Had pizza yesterday" is probably a no, but in "no pizza again" it adds nothing.
  const isWeary = has(run, 'weary') && !marks.some(isNo);
  const noesIn = (some: readonly Mark<Subject>[]): Mark<Subject>[] =>
    isWeary ? some.filter(({ role }) => role === 'weary').slice(0, 1) : some.filter(isNo);
  const trailing = noesIn(marks.slice(marks.indexOf(subjects.at(-1)!) + 1));

  const mentions: Mention<Subject>[] = [];
  let isTangled = has({ marks: marks.slice(marks.indexOf(subjects.at(-1)!) + 1) }, 'or');
  let noes = run.joint === 'except' ? 1 : 0;
  for (const [at, mark] of subjects.entries()) {
    const before = marks.slice(marks.indexOf(subjects[at - 1]!) + 1, marks.indexOf(mark));
    const own = noesIn(before);
    const isAlternative = has({ marks: before }, 'or');
    if (own.length > 0) noes = own.length + (at === 0 ? noes : 0);
    const all = isWeary ? Math.min(1, noes + trailing.length) : noes + trailing.length;
    isTangled ||= all > 1 || (isAlternative && (at === 0 || own.length > 0));
    isTangled ||= at > 0 && has({ marks: before }, 'wish');
    mentions.push({
      subject: mark.subject,
      negated: all % 2 === 1,
      sharesNo: all % 2 === 1 && at > 0 && own.length === 0,
      isAlternative: isAlternative && at > 0,
      start: (own[0] ?? mark).start,
      end: mark.end,
    });
  }
  const isNegated = mentions.some(({ negated }) => negated);
  const isDoubtful = isTangled || isWeary || (isNegated && isAsked);
  return {
    ...run,
    mentions,
    wish: has(run, 'wish'),
    sure: !isDoubtful && isPlain(run, subjects, isNegated),
  };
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
