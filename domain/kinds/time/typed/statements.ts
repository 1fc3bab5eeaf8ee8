import { isJoint } from '../../../language/sentences/cues.ts';
import type { Span } from '../../../language/sentences/marks.ts';
import type { Piece } from './pieces.ts';

/** What some words say about the times in them. */
export interface Stance {
  /** `for`: only then. `against`: not then. `open`: it could be either, and is likelier against. */
  readonly is: 'for' | 'against' | 'open';
  readonly sure: boolean;
  readonly wish: boolean;
}

/** The words between two commas, "and"s and the like. */
export interface Statement extends Span {
  readonly joint: Piece['is'];
  readonly pieces: readonly Piece[];
  readonly stance: Stance;
  /** It is only another item in a list with the one before. */
  readonly continues: boolean;
}

type Run = Pick<Statement, 'joint'> & { readonly pieces: Piece[] };
type Role = Piece['is'];

const TIMES: Role[] = ['days', 'hours', 'part', 'moment', 'early', 'late'];
const NOES: Role[] = ['not', 'without'];
const VERDICTS: Role[] = [...NOES, 'only', 'wish', 'fine', 'busy'];
const IDLE: Role[] = ['filler', 'any', 'allDay', 'with', 'event'];
const LISTING: Role[] = ['and', 'or', 'comma'];

export function has({ pieces }: { readonly pieces: readonly Piece[] }, ...roles: Role[]): boolean {
  return pieces.some(({ is }) => roles.includes(is));
}

export function namesTime(run: { readonly pieces: readonly Piece[] }): boolean {
  return has(run, ...TIMES);
}

export function statementsOf(pieces: readonly Piece[]): Statement[] {
  const runs = withLateNoes(withRemarksJoined(runsOf(pieces).map(withoutLoser).map(withLimit)));
  const statements: Statement[] = [];
  for (const [at, run] of runs.entries()) {
    const before = statements.at(-1);
    const [backwards, forwards] = [
      before && reaches(before, run) ? before.stance : undefined,
      closingOf(runs, at),
    ];
    // In "not Monday, Tuesday or Friday is fine", the "or" binds more tightly than the comma.
    const goesForwards =
      forwards && (!backwards || (run.joint === 'comma' && runs[at + 1]!.joint !== 'comma'));
    // "Mondays are out, Tuesdays too".
    const isEcho =
      has(run, 'also') && isBare({ pieces: run.pieces.filter(({ is }) => is !== 'also') });
    const echoed =
      isEcho && before?.stance.is === 'against' ? { ...before.stance, sure: false } : undefined;
    const shared = isBare(run) ? (goesForwards ? stanceOf(forwards, before) : backwards) : echoed;
    const isTorn = !!backwards && !!forwards && backwards.is !== stanceOf(forwards, before).is;
    // "Weekends, Saturday ideally" may wish for Saturday alone.
    const isNarrowed = goesForwards && shared?.wish && runs[at + 1]!.joint === 'comma';
    const stance = shared
      ? { ...shared, sure: shared.sure && !isTorn && !isNarrowed && !isGuessed(run) }
      : stanceOf(run, before);
    const isClosing =
      at > 0 && (isBare(runs[at - 1]!) || run.joint === 'and') && closingOf(runs, at - 1) === run;
    statements.push({
      ...run,
      start: run.pieces[0]!.start,
      end: run.pieces.at(-1)!.end,
      stance:
        !shared && isBare(run) && isAfterNo(before, run) ? { ...stance, sure: false } : stance,
      continues:
        (!!shared && !!backwards) ||
        isClosing ||
        (!!shared && at > 0 && isBare(runs[at - 1]!) && LISTING.includes(run.joint)),
    });
  }
  return statements;
}

function runsOf(pieces: readonly Piece[]): Run[] {
  const runs: Run[] = [{ joint: 'stop', pieces: [] }];
  for (const [at, piece] of pieces.entries()) {
    const run = runs.at(-1)!;
    const isIdle = piece.is === 'with' || (piece.is === 'so' && has(run, 'not') && !namesTime(run));
    if (lacksComma(run, pieces.slice(at))) runs.push({ joint: 'comma', pieces: [piece] });
    else if (isIdle || !(isJoint(piece.is) || piece.is === 'or'))
      run.pieces.push(isIdle ? { ...piece, is: 'filler' } : piece);
    else if (run.pieces.length > 0) runs.push({ joint: piece.is, pieces: [] });
    else
      runs[runs.length - 1] = {
        joint: run.joint === 'but' && piece.is === 'comma' ? 'but' : piece.is,
        pieces: [],
      };
  }
  return runs.filter((run) => run.pieces.length > 0);
}

/** Whether a new statement begins: "not Monday only Friday", "Monday yes Tuesday no". */
function lacksComma(run: Run, rest: readonly Piece[]): boolean {
  const [piece, next] = rest.filter(({ is }, at) => at === 0 || !IDLE.includes(is)) as [
    Piece,
    Piece?,
  ];
  if (!has(run, 'days')) return false;
  const [first, last] = [run.pieces.slice(0, firstTimeIn(run)), run.pieces.at(-1)!];
  if (piece.is === 'days') return VERDICTS.includes(last.is);
  if (!VERDICTS.includes(piece.is) || next?.is !== 'days') return false;
  // It speaks of the day before it, if the next day has a verdict of its own.
  const isAnswered = VERDICTS.includes(rest[rest.indexOf(next) + 1]?.is ?? 'filler');
  return has({ pieces: first }, ...VERDICTS) || (!isAnswered && piece.is !== 'fine');
}

/** "Friday rather than Saturday" is a wish for Friday. */
function withoutLoser({ joint, pieces }: Run): Run {
  const than = pieces.findIndex(({ is }) => is === 'than');
  if (than < 0) return { joint, pieces };
  const winner = { pieces: pieces.slice(0, than) };
  if (!namesTime(winner) || has(winner, ...NOES, 'weary'))
    return { joint, pieces: pieces.with(than, { ...pieces[than]!, is: 'unknown' }) };
  return {
    joint,
    pieces: [...winner.pieces, { is: 'wish', start: pieces[than]!.start, end: pieces.at(-1)!.end }],
  };
}

/** In "the earliest I can be there is 6pm", the moment is a limit, whatever else is said. */
function withLimit({ joint, pieces }: Run): Run {
  const bound = pieces.find(({ is }) => is === 'earliest' || is === 'latest');
  if (!bound) return { joint, pieces };
  const limited = pieces.map((piece): Piece => {
    if (piece === bound) return { ...piece, is: has({ pieces }, 'moment') ? 'can' : 'unknown' };
    if (piece.is !== 'moment') return piece;
    const readings = piece.readings.map(({ from }) =>
      bound.is === 'latest' ? { to: from! } : { from: from! },
    );
    return { ...piece, is: 'hours', readings, guessed: true };
  });
  return { joint, pieces: limited };
}

/** "Weekends, if possible", "ideally, Friday", "Monday? No". */
function withRemarksJoined(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  const isRemark = (run: Run, ...roles: Role[]): boolean =>
    !namesTime(run) && !has(run, 'unknown', 'easy') && has(run, ...roles);
  for (const [at, run] of runs.entries()) {
    const before = joined.at(-1);
    const isTrailing = !runs[at + 1] || !namesTime(runs[at + 1]!) || run.joint === 'comma';
    const isAnswer =
      before &&
      isBare(before) &&
      !isGuessed(before) &&
      isRemark(run, ...NOES, 'busy', 'weary') &&
      run.joint !== 'so';
    if (before && namesTime(before) && ((isRemark(run, 'wish') && isTrailing) || isAnswer))
      before.pieces.push(
        ...run.pieces.map((piece) => (isAnswer ? { ...piece, guessed: true } : piece)),
      );
    else if (
      before &&
      namesTime(before) &&
      !has(before, ...NOES, 'only', 'busy', 'wish') &&
      !namesTime(run) &&
      has(run, ...NOES, 'busy', 'weary', ...(isBare(before) ? ['person' as const] : []))
    )
      joined.splice(
        -1,
        1,
        { ...before, pieces: before.pieces.map((piece) => ({ ...piece, guessed: true })) },
        run,
      );
    else if (before && isRemark(before, 'wish') && !has(before, ...NOES))
      before.pieces.push(...run.pieces);
    else joined.push({ ...run, pieces: [...run.pieces] });
  }
  return joined;
}

/** German puts its "not" last: "ich kann montags und mittwochs nicht". */
function withLateNoes(runs: readonly Run[]): Run[] {
  return runs.map((run, at) => {
    const closing = closingOf(runs, at);
    const said =
      closing?.pieces.filter(({ is }) => !TIMES.includes(is) && !IDLE.includes(is)) ?? [];
    const isUnfinished =
      namesTime(run) &&
      !isBare(run) &&
      !has(run, ...NOES, 'only', 'wish') &&
      isBare({ pieces: run.pieces.slice(firstTimeIn(run)) });
    const ends = has(run, 'can', 'fine')
      ? said.every(({ is }) => is === 'not')
      : !has({ pieces: said }, 'person');
    if (!isUnfinished || !ends || closing?.joint === 'comma') return run;
    const { end } = run.pieces.at(-1)!;
    return { ...run, pieces: [...run.pieces, ...said.map((piece) => ({ ...piece, end }))] };
  });
}

function stanceOf(run: Run, before: Statement | undefined): Stance {
  const count = (...roles: Role[]): number =>
    run.pieces.filter(({ is }) => roles.includes(is)).length;
  const isExcepted =
    run.joint === 'except' ||
    (run.joint === 'but' &&
      !!before &&
      !namesTime(before) &&
      has(before, 'any', 'easy', 'allDay', 'fine', 'can') &&
      isBare({ pieces: run.pieces.filter(({ is }) => is !== 'fine') }));
  const noes = count(...NOES);
  const isBusy = has(run, 'busy') && !has(run, 'leaves', 'arrives');
  const turns =
    noes +
    Number(isBusy) +
    Number(isExcepted) +
    Number(isExcepted && !!before && has(before, ...NOES, 'busy'));
  const isClear =
    !isGuessed(run) &&
    !has(run, 'unknown', 'if', 'hedge', 'needless', 'easy', 'allergy') &&
    turns <= 1;
  const wish = has(run, 'wish');
  const no = run.pieces.findIndex(({ is }) => is === 'not');
  // "It doesn't have to be Friday", "not only weekends", "Monday isn't ideal".
  const isSoftened =
    no >= 0 &&
    (has({ pieces: run.pieces.slice(no) }, 'must', 'only') ||
      (wish &&
        run.pieces.findIndex(({ is }) => is === 'wish') > no &&
        !namesTime({ pieces: run.pieces.slice(no) })) ||
      run.pieces[no + 1]?.is === 'wish');
  const isMixed = turns > 0 && has(run, 'only', 'arrives', 'leaves');
  // In "nothing before 10 I'm not human yet", the second no is about something else.
  if (turns === 2 && !isExcepted && has(run, 'unknown')) return { is: 'open', wish, sure: false };
  if (turns > 0)
    return {
      is: turns % 2 === 1 ? 'against' : 'for',
      wish,
      sure: isClear && !isSoftened && !isMixed,
    };
  // "After 8 is too late".
  const isTooMuch =
    has(run, 'hours') &&
    has(
      { pieces: run.pieces.slice(run.pieces.findIndex(({ is }) => is === 'hours')) },
      'early',
      'late',
    );
  if (isTooMuch || has(run, 'weary', 'meh') || (has(run, 'keeps') && has(run, 'can', 'fine')))
    return { is: 'against', wish: wish || has(run, 'meh'), sure: false };

  const isAsked = has(run, 'only', 'can', 'must', 'want', 'wish', 'leaves', 'arrives');
  // "I have football on Thursdays".
  if (
    (has(run, 'unknown') || (has(run, 'person', 'event') && !isAsked)) &&
    !has(run, 'only', 'can', 'wish', 'fine', 'leaves', 'arrives', 'like')
  )
    return { is: 'open', wish, sure: false };
  const isAllowed =
    has(run, 'fine', 'also', 'like') &&
    !has(run, 'only', 'wish') &&
    !(has(run, 'hours') && !has(run, 'days'));
  const isPassing = has(run, 'leaves', 'arrives') && !has(run, 'hours');
  return { is: 'for', wish: wish || has(run, 'like'), sure: isClear && !isAllowed && !isPassing };
}

function isBare(run: Pick<Statement, 'pieces'>): boolean {
  return namesTime(run) && run.pieces.every(({ is }) => TIMES.includes(is) || IDLE.includes(is));
}

export function isGuessed({ pieces }: Pick<Statement, 'pieces'>): boolean {
  return pieces.some(({ guessed }) => guessed);
}

function firstTimeIn({ pieces }: Pick<Statement, 'pieces'>): number {
  return pieces.findIndex(({ is }) => TIMES.includes(is));
}

/** "Not Monday or Friday" is a list, but "not Monday, after 6" is two needs. */
function reaches(before: Statement, run: Run): boolean {
  if (!LISTING.includes(run.joint) || !namesTime(before)) return false;
  const isClosed = !isBare({ pieces: before.pieces.slice(firstTimeIn(before)) });
  if (run.joint === 'or') return true;
  if (isClosed && run.joint === 'comma') return false;
  return has(before, 'days')
    ? has(run, 'days') || (run.joint === 'and' && has(before, 'part') && has(run, 'part'))
    : has(before, 'part') && has(run, 'part', ...(run.joint === 'and' ? ['days' as const] : []));
}

/** The run that ends a list and speaks for all of it: "Monday and Tuesday don't work". */
function closingOf(runs: readonly Run[], at: number): Run | undefined {
  const next = runs[at + 1];
  if (!next || !LISTING.includes(next.joint) || !namesTime(next)) return undefined;
  if (next.joint === 'comma' && has(runs[at]!, 'days') !== has(next, 'days')) return undefined;
  if (isBare(next)) return closingOf(runs, at + 1);
  return next.pieces.slice(0, firstTimeIn(next)).every(({ is }) => IDLE.includes(is))
    ? next
    : undefined;
}

/** In "not before 10 and after 6" and "no mornings, weekends", the "no" may reach on or not. */
function isAfterNo(before: Statement | undefined, run: Run): boolean {
  if (!before || before.stance.is === 'for' || !LISTING.includes(run.joint)) return false;
  return run.joint === 'and' || !has(run, 'hours');
}
