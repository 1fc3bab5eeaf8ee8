import { isJoint, type Cue, type Joint } from './cues.ts';
import type { Mark, SubjectMark } from './marks.ts';

/** The marks between two commas, "and"s and the like. */
export interface Run<Subject> {
  readonly joint: Joint;
  /** Where the joint begins. */
  readonly start: number;
  readonly marks: Mark<Subject>[];
}

type Role = Cue | 'subject' | 'unknown';

export function runsOf<Subject>(marks: readonly Mark<Subject>[]): Run<Subject>[] {
  const listed = withLists(marks);
  const runs: Run<Subject>[] = [{ joint: 'stop', start: 0, marks: [] }];
  for (const [at, mark] of listed.entries()) {
    const run = runs.at(-1)!;
    const joint = jointAt(listed, at, run);
    if (joint && turnsOwnRun(listed, at, run)) runs[runs.length - 1] = { ...run, joint: 'but' };
    else if (!joint) run.marks.push(isJoint(mark.role) ? { ...mark, role: 'filler' } : mark);
    // In ", and" or ". But" the later joint says more.
    else if (run.marks.length === 0) runs[runs.length - 1] = { ...run, joint };
    else runs.push({ joint, start: mark.start, marks: mark.role === 'wish' ? [mark] : [] });
  }
  return runs.filter((run) => run.marks.length > 0);
}

export function has({ marks }: Pick<Run<unknown>, 'marks'>, ...roles: Role[]): boolean {
  return marks.some(({ role }) => roles.includes(role));
}

export function subjectsIn<Subject>(marks: readonly Mark<Subject>[]): SubjectMark<Subject>[] {
  return marks.filter((mark) => mark.role === 'subject');
}

/** A "but" can stand inside its clause, or end it: "esse aber Fisch", "I eat fish though". */
function turnsOwnRun(marks: readonly Mark<unknown>[], at: number, run: Run<unknown>): boolean {
  const { role } = marks[at]!;
  if ((role !== 'but' && role !== 'yet') || !has(run, 'does')) return false;
  const next = marks.slice(at + 1).find((mark) => mark.role !== 'filler');
  const isVerbAlone = run.marks.every((mark) => mark.role === 'does' || mark.role === 'person');
  return isVerbAlone || !next || next.role === 'stop';
}

function jointAt(
  marks: readonly Mark<unknown>[],
  at: number,
  run: Run<unknown>,
): Joint | undefined {
  const { role } = marks[at]!;
  const next = marks.slice(at + 1).find((mark) => mark.role !== 'filler' && mark.role !== 'stop');
  const followsSubject = run.marks.at(-1)?.role === 'subject';
  switch (role) {
    // "Step-free ideally Italian" lacks its comma.
    case 'wish':
      return followsSubject && !has(run, 'wish') && next?.role === 'subject' ? 'comma' : undefined;
    // "A cafe with wifi" is two needs, and "no bars with smoking" one.
    case 'with':
      return followsSubject && next && !has(run, 'not', 'without') ? role : undefined;
    // "I'm not so keen" gives no reason.
    case 'so':
      if (run.marks.at(-1)?.role === 'not') return undefined;
      return has(run, 'subject', 'unknown', 'does', 'allergy') || run.marks.length === 0
        ? role
        : undefined;
    case 'but':
      return has(run, 'any') && !has(run, 'subject') && next?.role === 'subject' ? 'except' : role;
    // "Pizza? Or sushi?"
    case 'stop':
    case 'comma':
      return next?.role === 'or' ? undefined : role;
    default:
      return isJoint(role) ? role : undefined;
  }
}

/**
 * In "pizza, sushi or Thai" the comma is an "or" too. In "pizza, sushi" and "no pizza and sushi"
 * it probably is, so a hedge goes with it.
 */
function withLists<Subject>(marks: readonly Mark<Subject>[]): Mark<Subject>[] {
  const listed = [...marks];
  for (let at = listed.length - 2; at > 0; at--) {
    const { role, start, end } = listed[at]!;
    const [item, after, last] = listed.slice(at + 1).filter((mark) => mark.role !== 'filler');
    const before = listed[at - 1]!;
    if ((role !== 'comma' && role !== 'and') || before.role !== 'subject') continue;
    if (item?.role !== 'subject') continue;
    const isAlike = before.sort !== undefined && before.sort === item.sort;
    const goesOn = after?.role === 'or' || (after?.role === 'comma' && last?.role === 'or');
    const isAlone = role === 'and' || !after || isJoint(after.role) || after.role === 'hedge';
    const or = { role: 'or', start, end } as const;
    // In "no Thai, Chinese is fine" the no ends at the comma, though the two may overlap.
    const isConceded =
      role === 'comma' && last?.role === 'lifts' && !before.personal && followsNo(listed, at);
    if (isAlike && isConceded) listed.splice(at, 0, { ...or, role: 'hedge' });
    else if (isAlike && goesOn && role === 'comma') listed[at] = or;
    else if (isAlike ? isAlone || goesOn : goesOn && before.personal && item.personal)
      listed.splice(at, 1, { ...or, role: 'hedge' }, or);
  }
  return listed;
}

function followsNo(marks: readonly Mark<unknown>[], at: number): boolean {
  const start = marks.findLastIndex(
    ({ role }, each) => each < at && role !== 'comma' && isJoint(role),
  );
  return has({ marks: marks.slice(start + 1, at) }, 'not', 'without');
}
