import type { Clause } from '../../../language/sentences/clauses.ts';
import {
  hasRepeats,
  only,
  pieceIn,
  TIME_PIECES,
  WAY_PIECES,
  type Piece,
  type Said,
} from './pieces.ts';

/** "Open Friday, 8pm" and "10 minutes, on foot" are one need each, in spite of the comma. */
export function withLimitsWhole(clauses: readonly Clause<Piece>[], text: string): Clause<Piece>[] {
  const whole: Clause<Piece>[] = [];
  for (const clause of clauses) {
    const before = whole.pop();
    if (!before) whole.push(clause);
    else if (!completes(clause, before)) whole.push(before, clause);
    else {
      whole.push({
        ...before,
        text: text.slice(before.start, clause.end),
        end: clause.end,
        mentions: [...before.mentions, ...clause.mentions],
        sure: before.sure && clause.sure,
      });
    }
  }
  return whole.map((clause) => withDayOfSentence(clause, whole));
}

/** In "lunch on Tuesday, so open at 12:30" the time is probably Tuesday's, and not today's. */
function withDayOfSentence(clause: Clause<Piece>, all: readonly Clause<Piece>[]): Clause<Piece> {
  const daysIn = ({ mentions }: Clause<Piece>): Said[] => only(mentions, 'day', 'weekday', 'now');
  const dated = all.find((other) => daysIn(other).length > 0);
  if (!dated || daysIn(clause).length > 0 || only(clause.mentions, 'hours', 'part').length === 0)
    return clause;
  const borrowed = only(dated.mentions, 'day', 'weekday', 'part').filter(({ negated }) => !negated);
  return { ...clause, mentions: [...borrowed, ...clause.mentions], sure: false };
}

function completes({ mentions: rest, aside, wish }: Clause<Piece>, before: Clause<Piece>): boolean {
  if (rest.length === 0 || aside || before.aside || wish !== before.wish) return false;
  const isAll = (...sorts: Piece['is'][]): boolean => only(rest, ...sorts).length === rest.length;
  const said = [...before.mentions, ...rest];
  if (isAll(...TIME_PIECES, 'leaving')) {
    const isJourney = pieceIn(before.mentions, 'mode')?.mode === 'transit';
    return isJourney || only(before.mentions, ...TIME_PIECES, 'open').length > 0;
  }
  const isWay =
    only(before.mentions, ...WAY_PIECES).length > 0 && isAll('mode', 'from', 'most', 'duration');
  return (
    isWay && !hasRepeats(only(said, ...WAY_PIECES)) && only(said, 'length', 'duration').length === 1
  );
}
