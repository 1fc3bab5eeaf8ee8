import { DAY } from '../../calendar/days.ts';
import { METRES_PER_DEGREE, metresBetween, type Point } from '../../geo/point.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { closenessTo, type Closeness } from './wording/addresses.ts';
import type { Category } from './wording/categories.ts';
import { likeness, wordingApartFrom, type Wording } from './wording/likeness.ts';

export const NEARBY_METRES = 300;
const CLOSE_METRES = 120;
const SAME_SPOT_METRES = 25;
const RECENT_DAYS = 90;
const [SOME_WORDS, SAME_WORDS] = [0.2, 0.5];
const MOST_MATCHES = 10;

export interface Problem {
  readonly description: string;
  readonly category?: Category | undefined;
  readonly address: string;
  readonly point?: Point | undefined;
}

/** A report that exists already, in the room or at the city. */
export interface Known extends Problem {
  readonly id: string;
  readonly source: 'room' | 'city';
  /** The city's name for its service. */
  readonly service?: string | undefined;
  /** Its tracking number and the city's latest word, if it was read from the city. */
  readonly number?: string;
  readonly note?: string;
  readonly at?: number | undefined;
  readonly isClosed: boolean;
  /** It did not reach the city, and is listed only for its backers. */
  readonly isStopped?: boolean;
}

const GRADES = ['likely', 'possible', 'unlikely'] as const;
export type Grade = (typeof GRADES)[number];

export interface Match {
  readonly known: Known;
  readonly grade: Grade;
  /** None if one of the two has only an address. */
  readonly metres: number | undefined;
  readonly closeness: Closeness;
  /** None if either has no category. */
  readonly isSameCategory: boolean | undefined;
  readonly likeness: number;
  readonly days: number | undefined;
}

/** The reports within 300 m or at the same address, the likeliest first, and ten at most. */
export function duplicatesOf(problem: Problem, others: Iterable<Known>, now: number): Match[] {
  const wording = wordingApartFrom(problem.address, problem.description);
  const closenessOf = closenessTo(problem.address);
  const best: Match[] = [];
  for (const known of others) {
    if (known.isStopped) continue;
    const metres = problem.point && known.point && metresIfNear(problem.point, known.point);
    const closeness = metres === undefined ? closenessOf(known.address) : undefined;
    if (metres === undefined ? !closeness : metres > NEARBY_METRES) continue;
    best.push(compare(problem, wording, { known, metres, closeness }, now));
    best.sort(byLikelihood).splice(MOST_MATCHES);
  }
  return best;
}

function metresIfNear(from: Point, to: Point): number {
  const isFar = Math.abs(from.lat - to.lat) * METRES_PER_DEGREE > NEARBY_METRES;
  return isFar ? Infinity : metresBetween(from, to);
}

function byLikelihood(a: Match, b: Match): number {
  return (
    GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) ||
    b.likeness - a.likeness ||
    (a.metres ?? 0) - (b.metres ?? 0)
  );
}

function compare(
  problem: Problem,
  wording: Wording,
  { known, metres, closeness }: Pick<Match, 'known' | 'metres' | 'closeness'>,
  now: number,
): Match {
  const categories = [problem.category, known.category];
  const signs = {
    known,
    metres,
    closeness,
    isSameCategory: categories.some((each) => !each || each === 'other')
      ? undefined
      : problem.category === known.category,
    // Many reports to a city have no words of their own.
    likeness: likeness(
      wording,
      wordingApartFrom(known.address, known.description || (known.service ?? '')),
    ),
    days: known.at === undefined ? undefined : Math.max(0, Math.floor((now - known.at) / DAY)),
  };
  return { ...signs, grade: gradeOf(signs) };
}

function gradeOf({
  known,
  metres = CLOSE_METRES,
  isSameCategory,
  likeness: words,
  days = 0,
}: Omit<Match, 'grade'>): Grade {
  const isClose = metres <= CLOSE_METRES;
  const isSameSpot = metres <= SAME_SPOT_METRES;
  const isStrong =
    (isClose && words >= SAME_WORDS) || (isSameSpot && isSameCategory && words >= SOME_WORDS);
  // What was mended, or reported long ago, may well be broken anew.
  if (isStrong && !known.isClosed && days <= RECENT_DAYS) return 'likely';
  const isHinted = isClose
    ? isSameCategory || words >= SOME_WORDS
    : isSameCategory && words >= SOME_WORDS;
  return isHinted || words >= SAME_WORDS || (isSameSpot && isSameCategory === undefined)
    ? 'possible'
    : 'unlikely';
}

/** Distance, category, wording and age, as far as each is known. */
export function reasonsFor({
  known,
  metres,
  closeness,
  isSameCategory,
  likeness: words,
  days,
}: Match): Phrase[] {
  return [
    metres !== undefined && say('{distance} away', { distance: { metres } }),
    closeness === 'address' && say('same address'),
    closeness === 'street' && say('same street'),
    isSameCategory !== undefined &&
      (isSameCategory ? say('same category') : say('another category')),
    words >= SAME_WORDS
      ? say('much the same words')
      : words >= SOME_WORDS
        ? say('some of the same words')
        : say('other words'),
    days !== undefined &&
      (days === 0
        ? say('under a day old')
        : say('{count} day old|{count} days old', { count: days })),
    known.isClosed && say('already closed'),
  ].filter((reason) => reason !== false);
}

export function nearTo(
  point: Point,
  others: readonly Known[],
  metres = NEARBY_METRES,
): { known: Known; metres: number }[] {
  return others
    .map((known) => ({ known, metres: known.point ? metresBetween(point, known.point) : Infinity }))
    .filter((each) => each.metres <= metres)
    .sort((a, b) => a.metres - b.metres);
}
