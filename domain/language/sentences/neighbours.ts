import { has, subjectsIn } from './runs.ts';
import { isDemand, isNo, type Stance } from './stance.ts';

// One clause can change the meaning of the next, or of the one before.

export function withNeighboursHeard<Subject>(
  stances: readonly Stance<Subject>[],
): Stance<Subject>[] {
  const heard: Stance<Subject>[] = [];
  for (const [at, stance] of stances.entries()) {
    const before = heard.pop();
    if (!before) heard.push(stance);
    else if (before.mentions.length === 0 && (qualifies(before) || leadsUpTo(before, stance)))
      heard.push(merged(before, stance, { sure: stance.sure && !has(before, 'if') }));
    else {
      const whole = withRemark(before, stance, stances[at + 1]);
      heard.push(...(whole ? [whole] : [reachedBack(before, stance), reached(before, stance)]));
    }
  }
  return heard;
}

/** "If it rains" and "ideally" are about another clause. */
function qualifies(stance: Stance<unknown>): boolean {
  return has(stance, 'if') || (stance.wish && !has(stance, 'unknown', 'needless', 'weary'));
}

/** "Anything but sushi" is one clause. */
function leadsUpTo(before: Stance<unknown>, { joint }: Stance<unknown>): boolean {
  return joint === 'except' && !has(before, 'unknown', 'needless') && !before.marks.some(isNo);
}

/** "Vegan, ideally", "outside, if it's sunny", "pizza? No", "sushi, had that yesterday". */
function withRemark<Subject>(
  before: Stance<Subject>,
  remark: Stance<Subject>,
  next?: Stance<Subject>,
): Stance<Subject> | undefined {
  if (before.mentions.length === 0 || remark.mentions.length > 0) return undefined;
  if (qualifies(remark)) {
    if (next && remark.joint !== 'comma') return undefined;
    // In "vegan, if possible, outside", nobody can tell which is the wish.
    const isBetween = next?.joint === 'comma' && next.mentions.length > 0;
    return merged(before, remark, { sure: before.sure && !isBetween && !has(remark, 'if') });
  }
  const isPlainRemark = !has(remark, 'unknown', 'hedge');
  const isContrast = remark.joint === 'but' || remark.joint === 'yet';
  // "I'd like wifi, but it's not essential".
  if (isPlainRemark && has(remark, 'needless') && !before.wish && (isContrast || isBare(before)))
    return merged(before, remark, { sure: false, wish: true });
  if (isContrast && has(remark, 'easy', 'hedge') && !before.wish && !has(before, 'must'))
    return merged(before, remark, { sure: false, wish: !isPersonal(before) });
  // "Sauna. Non-negotiable."
  const isStress = has(
    { marks: remark.marks.filter(({ role }) => role !== 'hedge').slice(-1) },
    'must',
  );
  if (isStress && !has(remark, 'unknown') && !remark.marks.some(isNo) && isBare(before))
    return merged(before, remark, { sure: before.sure && isPlainRemark, wish: false });
  // "Camping in June? Absolutely not".
  const isOpen = isBare(before) || (isPlainRemark && has(before, 'unknown') && !isDemand(before));
  const isAgainst = has(remark, 'weary') || (isPlainRemark && remark.marks.some(isNo));
  return isAgainst && isOpen && isAvoidable(before)
    ? merged(negated(before), remark, { wish: false })
    : undefined;
}

/** "Wifi and a terrace don't matter", "Pizza und Kneipen mag ich nicht". */
function reachedBack<Subject>(before: Stance<Subject>, after: Stance<Subject>): Stance<Subject> {
  if (!before.wish && takesBack(before, after)) return { ...before, sure: false };
  if (!isBare(before) || isPersonal(before)) return before;
  const [first, ...rest] = after.marks.filter(({ role }) => role !== 'filler');
  const isPair = after.joint === 'and' || after.joint === 'with';
  if (isPair && first?.role === 'subject') {
    if (has(after, 'needless')) return setAside(before);
    if (after.wish && !before.wish) return { ...before, wish: true, sure: false };
    const isAgainst = rest.some((mark) => isNo(mark) || mark.role === 'weary');
    if (isAgainst && isAvoidable(before)) return negated(before);
  }
  // "Dogs and toddlers frighten me", "Indian, my stomach can't take it".
  const mayBeAgainst = isPair
    ? rest.some(({ role }) => role === 'unknown')
    : after.mentions.length === 0 &&
      (has(after, 'hedge') || rest.some(isNo) || first?.role === 'without');
  return mayBeAgainst && isAvoidable(before) ? { ...before, sure: false } : before;
}

/** "…but she's not coming", "…except fish", "…only if it's cheap", "…well, mostly". */
function takesBack(before: Stance<unknown>, after: Stance<unknown>): boolean {
  const first = after.marks.find(({ role }) => role !== 'filler');
  if (first?.role === 'if') return after.joint !== 'stop';
  if (after.joint === 'except')
    return (
      after.mentions.length > 0 &&
      (isPersonal(before) || before.mentions.some(({ negated }) => negated))
    );
  if (after.joint === 'comma' || after.joint === 'stop')
    return has(after, 'hedge', 'weary') && !has(after, 'subject', 'unknown', 'person');
  if (after.joint !== 'but' && after.joint !== 'yet') return false;
  if (after.mentions.length === 0)
    return (
      has(after, 'person', 'needless', 'weary') || !(has(after, 'must') || after.marks.some(isNo))
    );
  return isPersonal(before) && has(after, 'does') && !isDemand(after);
}

/** What a clause takes over from the one before it. */
function reached<Subject>(before: Stance<Subject>, after: Stance<Subject>): Stance<Subject> {
  const { joint } = after;
  const isNegative = before.mentions.at(-1)?.negated ?? before.marks.some(isNo);
  // "No Asian except sushi" makes an exception.
  if (joint === 'except' && isNegative) return { ...negated(after, false), sure: false };
  const [last, first] = [subjectsIn(before.marks).at(-1), subjectsIn(after.marks)[0]];
  if (joint === 'but' && isNegative && isBare(after) && last?.sort && last.sort === first?.sort)
    return { ...after, sure: false };
  // "No Thai, Chinese is fine" asks for nothing Chinese.
  const isAllowed = has(after, 'lifts') && !after.marks.some(isNo) && !isPersonal(before);
  if (joint === 'comma' && isNegative && isAllowed && last?.sort && last.sort === first?.sort)
    return setAside(after);
  // "Anything is fine but sushi".
  if (joint === 'but' && has(before, 'easy', 'needless') && isBare(after) && isAvoidable(after))
    return negated(after);
  if (joint !== 'and' && joint !== 'comma' && joint !== 'with') return after;
  const wish =
    after.wish || (before.wish && joint !== 'comma' && !has(after, 'must', 'person', 'want'));
  if (!isBare(after)) return { ...after, wish };
  if (has(before, 'needless') && has(before, 'subject') && !isPersonal(after))
    return setAside(after);
  // "Ideally vegan, outside" may be two wishes.
  if (before.wish && !wish && before.marks[0]!.role === 'wish' && before.sure)
    return { ...after, sure: false };
  if (!isAvoidable(after) || after.wish) return { ...after, wish };

  // "No meat and seafood", "allergic to nuts, seafood", "I've gone right off noise and bars".
  const isList = Boolean(last?.avoidable && last.sort && first?.sort);
  const isReached = isNegative
    ? joint === 'and' || isList || has(before, 'unknown', 'allergy') || lacksObject(before)
    : joint === 'and' && has(before, 'unknown');
  const isAlike = !last?.avoidable || isList;
  return { ...(isReached ? negated(after, isNegative && isAlike) : after), wish };
}

/** "Don't fancy it, the pub" names late what it is about. */
function lacksObject(stance: Stance<unknown>): boolean {
  return (
    !has(stance, 'subject', 'easy', 'needless') && has(stance, 'want', 'wish', 'like', 'without')
  );
}

/** It is nothing but the things themselves, so words from next door could apply to it. */
function isBare({ marks, mentions }: Stance<unknown>): boolean {
  return (
    mentions.length > 0 &&
    marks.every(({ role }) => ['subject', 'filler', 'or', 'hedge'].includes(role))
  );
}

function isAvoidable({ marks }: Stance<unknown>): boolean {
  return subjectsIn(marks).every(({ avoidable }) => avoidable);
}

function isPersonal({ marks }: Stance<unknown>): boolean {
  return subjectsIn(marks).some(({ personal }) => personal);
}

function negated<Subject>(stance: Stance<Subject>, isNegated = true): Stance<Subject> {
  const mentions = stance.mentions.map((mention) => ({ ...mention, negated: isNegated }));
  return { ...stance, mentions, sure: false };
}

function setAside<Subject>(stance: Stance<Subject>): Stance<Subject> {
  const { start } = stance.marks[0]!;
  return { ...stance, marks: [{ role: 'needless', start, end: start }, ...stance.marks] };
}

function merged<Subject>(
  first: Stance<Subject>,
  second: Stance<Subject>,
  changes: Partial<Stance<Subject>>,
): Stance<Subject> {
  const { end } = second.marks.at(-1)!;
  return {
    ...first,
    // A remark has had its effect, so only its place in the text is kept.
    marks:
      first.mentions.length > 0
        ? [...first.marks, { role: 'filler', start: end, end }]
        : [...first.marks, ...second.marks],
    mentions: [...first.mentions, ...second.mentions],
    wish: first.wish || second.wish,
    ...changes,
  };
}
