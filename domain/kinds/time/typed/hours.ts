import { MINUTES_PER_DAY } from '../../../calendar/days.ts';
import { NOON } from '../../../language/readers/clock.ts';
import type { Hours } from '../../../language/readers/hours.ts';
import type { Surroundings } from './days.ts';
import type { Piece } from './pieces.ts';

export interface ReadHours {
  /** The likeliest first. With none, they cannot be told. */
  readonly readings: readonly Hours[];
  readonly sure: boolean;
}

const EARLY: Hours = { to: 10 * 60 };
const LATE: Hours = { from: 21 * 60 };
const USUAL_MINUTES = 60;

/** The hours that a statement is about, if it names any. */
export function hoursAmong(
  pieces: readonly Piece[],
  isAgainst: boolean,
  around: Surroundings,
): ReadHours | undefined {
  const has = (is: Piece['is']): boolean => pieces.some((piece) => piece.is === is);
  const [parts, timed] = [['part'], ['hours', 'moment']].map((sorts) =>
    pieces.flatMap((piece) => (sorts.includes(piece.is) ? [piece as ReadHours & Piece] : [])),
  ) as [(ReadHours & Piece)[], (ReadHours & Piece)[]];
  const part = parts[0]?.readings[0];
  const isVague = has('early') || has('late');
  if (parts.length > 1 || timed.length > 2) return { readings: [], sure: false };
  if (timed.length === 0) {
    if (!isVague) return part && { readings: [part], sure: true };
    const edge = has('early') ? EARLY : LATE;
    const isAtEdge = !part || (has('early') ? part.from === undefined : part.to === undefined);
    return { readings: [...(isAtEdge ? [edge] : []), ...(part ? [part] : [])], sure: false };
  }

  const [one, other] = timed.map(({ readings }) => likely(readings, part, isAgainst, around)) as [
    Hours[],
    Hours[]?,
  ];
  // "After 6 before 9".
  if (other) {
    const isSpan = (one[0]!.to === undefined) !== (other[0]!.to === undefined) && !has('moment');
    return { readings: isSpan ? [{ ...one[0], ...other[0] }] : [], sure: false };
  }
  const sure = one.length === 1;
  const edgeOf = ({ from, to }: Hours): number => (from ?? to)!;
  const isOneTime = one.every(({ from, to }) => from === undefined || to === undefined);
  // "I finish work at 6" and "I have to leave at 9" bound the time, whatever their preposition.
  if (isOneTime && has('leaves') && !isAgainst)
    return {
      readings: one.map((each) => ({ to: edgeOf(each) })),
      sure: sure && one[0]!.from === undefined,
    };
  if (isOneTime && has('arrives') && !isAgainst && one[0]!.from === undefined)
    return { readings: one.flatMap((each) => [each, { from: edgeOf(each) }]), sure: false };
  if (!has('moment')) return { readings: one.map((each) => ({ ...part, ...each })), sure };
  const lasting = ({ from }: Hours): Hours => ({
    from,
    to: (from! + (around.minutes ?? USUAL_MINUTES)) % MINUTES_PER_DAY,
  });
  return { readings: has('arrives') ? one : [...one.map(lasting), one[0]!], sure: false };
}

/** The part of the day settles "after 6", or else the hours that are asked about. */
function likely(
  readings: readonly Hours[],
  part: Hours | undefined,
  isAgainst: boolean,
  { isAsked }: Surroundings,
): Hours[] {
  const endsOf = ({ from, to }: Hours): number[] => [from ?? [], to ?? []].flat();
  const isEarliest = ({ from, to }: Hours): boolean =>
    (from === undefined || to === undefined) && (from !== undefined) !== isAgainst;
  const tests = [
    (hours: Hours): boolean => !!part && endsOf(hours)[0]! < NOON === (part.from === undefined),
    // Nobody asks to start when the hours are over.
    (hours: Hours): boolean =>
      endsOf(hours).every((end) => isAsked((end + Number(isEarliest(hours))) % MINUTES_PER_DAY)),
    (hours: Hours): boolean => endsOf(hours).some((end) => isAsked(end % MINUTES_PER_DAY)),
  ];
  const fitting = tests.map((test) => readings.filter(test)).find(({ length }) => length > 0);
  const left = fitting ?? [...readings];
  if (left.length === 1 || endsOf(left[0]!).length === 2) return left;
  // "Not before 9" is about the morning, but "not after 9" and "after 7" about the evening.
  const [early, late] = left.toSorted((a, b) => endsOf(a)[0]! - endsOf(b)[0]!) as [Hours, Hours];
  const hour = endsOf(early)[0]! / 60;
  return hour >= (isEarliest(early) ? 9 : 11) ? [early, late] : [late, early];
}
