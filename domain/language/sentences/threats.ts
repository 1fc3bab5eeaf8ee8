import { isJoint, type Cue } from './cues.ts';

interface Words<Role = string> {
  readonly role: Role;
  readonly start: number;
  readonly end: number;
}

const UNLESS = /^(?:unless|außer wenn|es sei denn)$/i;

/** "Boat tour or I riot" and "no sauna, no me" are demands. They may be jokes, so they are hedged. */
export function withThreatsAsDemands<Mark extends Words>(
  marks: readonly Mark[],
  text: string,
): (Mark | Words<Cue>)[] {
  const heard: (Mark | Words<Cue>)[] = [];
  for (const [at, mark] of marks.entries()) {
    const { role, start, end } = mark;
    const as = (...roles: Cue[]): Words<Cue>[] => roles.map((each) => ({ role: each, start, end }));
    const clause = heard.slice(heard.findLastIndex((each) => isJoint(each.role)) + 1);
    const next = marks[at + 1];
    const nextWords = next ? text.slice(next.start, next.end) : '';
    if (role === 'insists') heard.push(...as('must', 'hedge'));
    else if (role === 'quits') {
      if (UNLESS.test(nextWords)) heard.push(...as('must', 'hedge'));
      else if (next?.role === 'without' || clause.some(isLack))
        heard.push(...as('not', 'must', 'hedge'));
      else heard.push(...as('not', 'hedge'));
    } else {
      // The comma of "no sauna, no me" and "if there's no sauna, I'm not coming" parts nothing.
      const isCondition = /^no /i.test(nextWords) || clause.some((each) => each.role === 'if');
      if (role !== 'comma' || next?.role !== 'quits' || !isCondition) heard.push(mark);
    }
  }
  return heard;
}

function isLack({ role }: Words): boolean {
  return role === 'not' || role === 'without';
}
