import { readDay, weekdayOf } from '../../../calendar/days.ts';
import { groupBy } from '../../../grouping.ts';
import type { Span } from '../../../language/sentences/marks.ts';
import type { Window, WindowRule } from '../shapes.ts';
import type { Surroundings } from './days.ts';
import { hoursAmong } from './hours.ts';
import { piecesOf } from './pieces.ts';
import { hasHours, hoursAround, sparing } from './sparing.ts';
import {
  has,
  isGuessed,
  namesTime,
  statementsOf,
  type Stance,
  type Statement,
} from './statements.ts';

/** One need, or words that are none. */
export interface HeardNeed extends Span {
  /** The likeliest first. With none, it is a question for people, or an aside. */
  readonly readings: readonly WindowRule[];
  readonly sure: boolean;
  readonly wish: boolean;
  readonly aside: boolean;
  /** It allows its times besides others: "I can also do Monday", "actually Monday is fine". */
  readonly isAdding?: boolean;
}

/** A statement's days and hours, each with its readings. */
interface When {
  readonly days?: readonly Window[] | undefined;
  readonly hours?: readonly Window[] | undefined;
  readonly sure: boolean;
}

const MOST_READINGS = 3;
const UNLESS = /^(?:unless|außer|es sei)/i;
const CORRECTION = /\b(?:actually|now|doch)\b/i;

export function needsIn(text: string, around: Surroundings): HeardNeed[] {
  const pieces = piecesOf(text, around);
  const statements = statementsOf(pieces);
  const exception = statements.find(
    ({ joint }, at) =>
      joint === 'except' &&
      at > 0 &&
      namesTime(statements[at - 1]!) &&
      statements[at - 1]!.stance.is !== 'for',
  );
  const turn = exception
    ? pieces.findLastIndex(({ is, start }) => is === 'except' && start < exception.start)
    : pieces.findIndex(({ is }) => is === 'if');
  if (turn < 0) return needsAmong(statements, around, CORRECTION.test(text));

  // "No weekends except Sunday" and "not Tuesday, unless it rains" are only ever offered.
  const [main, rest] = [pieces.slice(0, turn), pieces.slice(turn + 1)].map((part) =>
    needsAmong(statementsOf(part), around).filter(({ readings }) => readings.length > 0),
  ) as [HeardNeed[], HeardNeed[]];
  const word = text.slice(pieces[turn]!.start, pieces[turn]!.end);
  const isException = exception !== undefined || UNLESS.test(word);
  const [rule, spared] = [main, rest].map((needs) =>
    needs.length === 1 ? needs[0]!.readings[0] : undefined,
  );
  const readings = !rule
    ? []
    : rest.length === 0
      ? [rule]
      : isException && spared
        ? sparing(rule, spared)
        : [];
  const wish = (isException && rest.length === 0) || (main[0]?.wish ?? false);
  return [{ start: 0, end: text.length, readings, sure: false, wish, aside: false }];
}

function needsAmong(
  statements: readonly Statement[],
  around: Surroundings,
  isCorrection = false,
): HeardNeed[] {
  const isReason = (at: number): boolean =>
    statements[at]!.joint === 'because' ||
    statements[at + 1]?.joint === 'so' ||
    (!!statements[at + 1]?.continues && isReason(at + 1));
  const hasPoint = statements.some((each, at) => namesTime(each) && !isReason(at));
  const needs: HeardNeed[] = [];
  const groups: Statement[][] = [];
  const hasVeto = statements.some((each) => namesTime(each) && each.stance.is !== 'for');
  const hasWish = statements.some((each) => namesTime(each) && each.stance.wish);
  for (const [at, each] of statements.entries()) {
    const aside =
      hasPoint && isReason(at)
        ? !namesTime(each) || !each.stance.sure || has(each, 'busy')
        : isAside(each, hasPoint);
    // "Afternoons if possible, but mornings are fine" asks for no morning.
    const isConceded =
      hasWish &&
      each.stance.is === 'for' &&
      !each.stance.wish &&
      has(each, 'fine', 'also') &&
      !has(each, 'only');
    if (aside || isConceded || !namesTime(each)) {
      needs.push({
        start: each.start,
        end: each.end,
        readings: [],
        sure: false,
        wish: each.stance.wish,
        aside: aside || isConceded,
      });
      continue;
    }
    // Beside what does not work, "I can do Friday" need not mean only Friday.
    const isOffer =
      hasVeto &&
      each.stance.is === 'for' &&
      has(each, 'can') &&
      has(each, 'days') &&
      !has(each, 'only');
    // "Not Monday, but I could move things".
    const next = statements[at + 1];
    const isTakenBack =
      (next?.joint === 'but' || next?.joint === 'yet') && !namesTime(next) && !each.stance.wish;
    const statement =
      isOffer || isTakenBack ? { ...each, stance: { ...each.stance, sure: false } } : each;
    const group = groups.findLast((other) =>
      belongTogether(other, statement, other === groups.at(-1)),
    );
    if (group) group.push(statement);
    else groups.push([statement]);
  }
  // Among several needs, it is not known which one a correction is about.
  const corrects = isCorrection && groups.length === 1;
  return [...needs, ...groups.map((group) => needOf(group, around, corrects))].sort(
    (a, b) => a.start - b.start,
  );
}

function isAside(statement: Statement, hasPoint: boolean): boolean {
  if (has(statement, 'needless')) return true;
  if (namesTime(statement)) return false;
  if (has(statement, 'easy')) return true;
  const isDemand = has(statement, 'not', 'without', 'must', 'only', 'wish');
  if (!has(statement, 'unknown')) return hasPoint || !(isDemand || has(statement, 'busy', 'hedge'));
  return hasPoint && !isDemand;
}

/** Days that someone can make add up, since "only Monday" and "only Friday" would leave none. */
function belongTogether(group: readonly Statement[], next: Statement, isLast: boolean): boolean {
  const { stance } = group[0]!;
  if (stance.is !== next.stance.is || stance.wish !== next.stance.wish) return false;
  if (isLast && (next.continues || next.joint === 'or')) return true;
  if (stance.is !== 'for' || (next.joint === 'but' && has(next, 'only'))) return false;
  return group.some((each) => has(each, 'days'))
    ? has(next, 'days')
    : isLast && !has(next, 'days') && !has(next, 'hours');
}

function needOf(group: readonly Statement[], around: Surroundings, corrects: boolean): HeardNeed {
  const { stance } = group[0]!;
  const own = group.map((each) => whenOf(each, around));
  const whens = withSharedParts(group, own);
  // "Monday or Tuesday morning" may also be all of Monday.
  const last = group.at(-1)!;
  const isLoose = stance.is === 'against' && (last.joint === 'or' || has(last, 'part'));
  const mayBeApart = isLoose && !own[0]!.hours && !!whens[0]!.hours;
  const lists = [whens, ...(mayBeApart ? [own] : [])].flatMap(windowsOf);
  const limited = group.length === 1 ? limitOnDays(group[0]!, lists) : [];
  const readings = [
    ...limited,
    ...typesFor(stance).flatMap((type) => lists.map((windows) => ({ type, windows }))),
  ];
  return {
    start: group[0]!.start,
    end: group.at(-1)!.end,
    readings: readings.slice(0, MOST_READINGS),
    sure:
      readings.length === 1 &&
      group.every((each) => each.stance.sure) &&
      whens.every(({ sure }) => sure),
    wish: stance.wish,
    aside: false,
    isAdding:
      stance.is === 'for' &&
      !stance.wish &&
      readings.length === 1 &&
      whens.every(({ sure }) => sure) &&
      group.some((each) => has(each, 'also') || (corrects && has(each, 'fine', 'can'))) &&
      !group.some(isGuessed) &&
      !group.some((each) => has(each, 'only', 'unknown', 'hedge', 'if', 'busy', 'not')),
  };
}

/** The windows of all statements together, once for each reading. */
function windowsOf(whens: readonly When[]): Window[][] {
  const choices = whens.map(({ days = [{}], hours = [{}] }) =>
    days.flatMap((day) => hours.map((hour) => ({ ...day, ...hour }))),
  );
  const count = choices.some(({ length }) => length === 0)
    ? 0
    : Math.max(...choices.map(({ length }) => length));
  return Array.from({ length: count }, (_, nth) =>
    merged(choices.map((each) => each[nth] ?? each[0]!)),
  );
}

function typesFor({ is }: Stance): WindowRule['type'][] {
  return is === 'open' ? ['not', 'only'] : is === 'for' ? ['only'] : ['not'];
}

function whenOf({ pieces, stance }: Statement, around: Surroundings): When {
  const named = pieces.flatMap((piece) => (piece.is === 'days' ? [piece.readings] : []));
  const hours = hoursAmong(pieces, stance.is === 'against', around);
  const days = named.length > 0 ? named.reduce(narrowed) : undefined;
  return { days, hours: hours?.readings, sure: hours?.sure ?? true };
}

/** "Mon Tue Wed" lists days, and "Tuesday next week" picks one. */
function narrowed(ones: readonly Window[], others: readonly Window[]): Window[] {
  return ones.flatMap((one) =>
    others.flatMap((other) => {
      const [weekdays, dates] = [one.weekdays ?? other.weekdays, one.dates ?? other.dates];
      if (!weekdays || !dates) return merged([one, other]);
      const picked = dates.filter((date) => weekdays.includes(weekdayOf(readDay(date)!)));
      return picked.length > 0 ? [{ dates: picked }] : [];
    }),
  );
}

/** "Friday or Saturday evening" shares its hours, and "Friday morning or evening" its day. */
function withSharedParts(group: readonly Statement[], whens: readonly When[]): When[] {
  const shared = [...whens];
  const isOneDay = ({ days }: When): boolean =>
    (days?.[0]?.weekdays ?? days?.[0]?.dates)?.length === 1;
  const leadsWithDays = (at: number): boolean =>
    group[at]!.pieces.find((piece) => namesTime({ pieces: [piece] }))!.is === 'days';
  const takesHours = (at: number, from: number): boolean =>
    !shared[at]!.hours &&
    !has(group[at]!, 'allDay') &&
    isOneDay(shared[at]!) &&
    isOneDay(shared[from]!) &&
    group[Math.max(at, from)]!.continues;
  for (let at = 1; at < shared.length; at++) {
    const [before, when] = [shared[at - 1]!, shared[at]!];
    if (!when.days && before.days && before.hours) shared[at] = { ...when, days: before.days };
    else if (takesHours(at, at - 1) && (!leadsWithDays(at - 1) || !whens[at - 1]!.hours))
      shared[at] = { ...when, hours: before.hours };
  }
  for (let at = shared.length - 2; at >= 0; at--)
    if (takesHours(at, at + 1) && leadsWithDays(at + 1))
      shared[at] = { ...shared[at]!, hours: shared[at + 1]!.hours };
  return shared;
}

/** Days with the same hours make one window. Whole days come last, so that they read as whole. */
export function merged(windows: readonly Window[]): Window[] {
  const isDaily = ({ weekdays, dates }: Window): boolean => !weekdays && !dates;
  return [...groupBy(windows, (each) => `${each.from} ${each.to} ${isDaily(each)}`).values()]
    .map((alike) => {
      const weekdays = [...new Set(alike.flatMap((each) => each.weekdays ?? []))].sort();
      const dates = [...new Set(alike.flatMap((each) => each.dates ?? []))].sort();
      const { from, to } = alike[0]!;
      return {
        ...(weekdays.length > 0 && { weekdays }),
        ...(dates.length > 0 && { dates }),
        ...(from !== undefined && { from }),
        ...(to !== undefined && { to }),
      };
    })
    .sort((a, b) => Number(hasHours(b)) - Number(hasHours(a)));
}

/** "On Fridays I can only do mornings" more likely limits Fridays than rules out all other days. */
function limitOnDays({ pieces, stance }: Statement, lists: readonly Window[][]): WindowRule[] {
  const days = pieces.findIndex(({ is }) => is === 'days');
  const hours = pieces.findLastIndex(
    ({ is }) => is === 'hours' || is === 'part' || is === 'moment',
  );
  const between = { pieces: pieces.slice(days + 1, Math.max(hours, 0)) };
  const isOneWeek = hours < days && lists[0]?.[0]?.dates?.length === 7;
  const isTopic =
    isOneWeek || has(between, 'only', 'can', 'fine') || has({ pieces }, 'leaves', 'arrives');
  if (stance.is !== 'for' || days < 0 || hours < 0 || !isTopic || !lists[0]) return [];
  const { from, to, ...on } = lists[0][0]!;
  const windows = hoursAround({ from, to }).map((around) => ({ ...on, ...around }));
  return windows.length > 0 ? [{ type: 'not', windows }] : [];
}
