import { DAY } from '../../../calendar/days.ts';
import type { Period } from '../../../calendar/periods.ts';
import type { Instant, WallTime } from '../../../calendar/zones.ts';
import { say } from '../../../words/phrase.ts';
import { fixedClock, type Clock } from './clocks.ts';
import {
  isDeclinedByOwner,
  propertiesOf,
  textOf,
  type Component,
  type Property,
} from './components.ts';
import { readRule } from './recurrence-rule.ts';
import { repeats, type Spend } from './recurrence.ts';
import { Unreadable } from './unreadable.ts';
import { readLength, readTime, type Length } from './values.ts';

/** What the events of one file are read against. */
export interface Reading {
  readonly from: Instant;
  readonly to: Instant;
  /** For whole days, and for times that name no zone. */
  readonly viewer: Clock;
  clockNamed(zone: string): Clock;
  readonly spend: Spend;
}

interface Moment {
  readonly wall: WallTime;
  readonly isDate: boolean;
  readonly clock: Clock;
}

/** No zone's clocks are further from UTC than this. */
const SLACK = DAY;
const UTC = fixedClock(0);

/** The times that an event takes up near the window. `changes` are its changed occurrences. */
export function periodsOfEvent(
  event: Component,
  changes: readonly Component[],
  reading: Reading,
  counts: (event: Component) => boolean = isBusy,
): Period[] {
  reading.spend(changes.length);
  const onwards = changes.filter(changesAllLater);
  if (!counts(event) && onwards.length === 0) return [];
  const start = startOf(event, reading);
  const isSingle =
    event.lines.has('RECURRENCE-ID') || !(event.lines.has('RRULE') || event.lines.has('RDATE'));
  if (isSingle && isFarOff(event, start, reading)) return [];

  const length = lengthOf(event, start, reading);
  if (event.lines.has('RECURRENCE-ID')) return [periodFrom(start, length)];

  // "This and all later ones" cuts a series into stretches, each moved as its first was.
  const stretches = [
    { since: -Infinity, shift: 0, length, busy: counts(event) },
    ...onwards.map((change) => {
      const [replaced] = momentsOf(change, 'RECURRENCE-ID', reading, start.clock);
      const moved = startOf(change, reading);
      const since = instantAt(replaced!);
      const shift =
        moved.clock === replaced!.clock ? moved.wall - replaced!.wall : instantAt(moved) - since;
      return { since, shift, length: lengthOf(change, moved, reading), busy: counts(change) };
    }),
  ].sort((a, b) => a.since - b.since);
  const exceptions = [
    ...momentsOf(event, 'EXDATE', reading, start.clock),
    ...changes.flatMap((change) => momentsOf(change, 'RECURRENCE-ID', reading, start.clock)),
  ];
  const isLeftOut = among(exceptions, start, reading);

  return stretches.flatMap(({ since, shift, length: lasting, busy }, position) => {
    const until = stretches[position + 1]?.since ?? Infinity;
    const from = reading.from - shift - lasting.days * DAY - lasting.exact - SLACK;
    return (busy ? occurrencesOf(event, start, from, reading.to - shift + SLACK, reading) : [])
      .filter((each) => instantAt(each) >= since && instantAt(each) < until && !isLeftOut(each))
      .map((each) => each.period ?? periodFrom({ ...each, wall: each.wall + shift }, lasting));
  });
}

export function periodsOfFreeBusy(list: Component, reading: Reading): Period[] {
  return propertiesOf(list, 'FREEBUSY')
    .filter(({ parameters }) => String(parameters.fbtype).toUpperCase() !== 'FREE')
    .flatMap((property) =>
      valuesOf(property).map((value) => readPeriod(value, property, reading, UTC)),
    );
}

/** Whether a later version of its series no longer has the occurrence that this one changed. */
export function wasDropped(change: Component, series: Component, reading: Reading): boolean {
  if (isCancelled(series)) return true;
  const start = startOf(series, reading);
  const replaced = momentsOf(change, 'RECURRENCE-ID', reading, start.clock);
  const isReplaced = among(replaced, start, reading);
  const isDeleted = among(momentsOf(series, 'EXDATE', reading, start.clock), start, reading);
  return replaced.every(({ wall }) =>
    occurrencesOf(series, start, wall - 2 * SLACK, wall + 2 * SLACK, reading).every(
      (each) => !isReplaced(each) || isDeleted(each),
    ),
  );
}

/** Calendars mark whole days as free unless told otherwise, be it a birthday or a week away. */
export function isWholeDayMarkedFree(event: Component): boolean {
  const isWholeDay = /^[\d-]{8,10}$/.test(textOf(event, 'DTSTART'));
  return isWholeDay && isMarkedFree(event) && isAttended(event);
}

function isBusy(event: Component): boolean {
  return isAttended(event) && !isMarkedFree(event);
}

function isAttended(event: Component): boolean {
  return !isCancelled(event) && !isDeclinedByOwner(event);
}

function isCancelled(event: Component): boolean {
  return /^CANCELL?ED$/i.test(textOf(event, 'STATUS'));
}

function isMarkedFree(event: Component): boolean {
  const says = (name: string): string => textOf(event, name).toUpperCase();
  return says('TRANSP')
    ? says('TRANSP') === 'TRANSPARENT'
    : says('X-MICROSOFT-CDO-BUSYSTATUS') === 'FREE';
}

function changesAllLater(change: Component): boolean {
  return /RANGE=THISANDFUTURE/i.test(change.lines.get('RECURRENCE-ID')![0]!);
}

/** Most of a calendar is long past, and needs no time zone to tell. */
function isFarOff(event: Component, start: Moment, reading: Reading): boolean {
  if (start.wall > reading.to + SLACK) return true;
  const [end] = momentsOf(event, 'DTEND', reading, start.clock);
  return end !== undefined && Math.max(start.wall, end.wall) < reading.from - 2 * SLACK;
}

function startOf(event: Component, reading: Reading): Moment {
  const name = event.lines.has('DTSTART') ? 'DTSTART' : 'RECURRENCE-ID';
  const [start] = momentsOf(event, name, reading, reading.viewer);
  if (!start) throw new Unreadable(say('It has no start.'));
  return start;
}

function lengthOf(event: Component, start: Moment, reading: Reading): Length {
  const [end] = momentsOf(event, 'DTEND', reading, start.clock);
  const [duration] = propertiesOf(event, 'DURATION');
  const length = !end
    ? readLength(duration?.value ?? 'PT0S')
    : start.isDate && end.isDate
      ? { days: (end.wall - start.wall) / DAY, exact: 0 }
      : { days: 0, exact: timeBetween(start, end) };
  if (length.days < 0 || length.exact < 0) throw new Unreadable(say('It ends before it starts.'));
  // A whole day often comes with no end, or with its own date as its end.
  return start.isDate && length.days + length.exact === 0 ? { days: 1, exact: 0 } : length;
}

/** A start that the clocks skip is moved on, which must not put it after its end. */
function timeBetween(start: Moment, end: Moment): number {
  const exact = instantAt(end) - instantAt(start);
  return exact <= 0 && start.clock === end.clock ? end.wall - start.wall : exact;
}

function occurrencesOf(
  event: Component,
  start: Moment,
  from: WallTime,
  to: WallTime,
  reading: Reading,
): (Moment & { period?: Period })[] {
  const walls = (name: string): WallTime[] =>
    propertiesOf(event, name).flatMap(({ value }) => {
      reading.spend(value.length);
      const rule = readRule(value);
      const { until } = rule;
      const last = until ? until.wall + (until.isDate ? DAY - 1 : 0) : Infinity;
      return repeats(rule, start.wall, from, Math.min(to, last + SLACK), reading.spend).filter(
        (wall) =>
          until?.offset === undefined || start.isDate
            ? wall <= last + roundingOf(start, until?.offset, last)
            : start.clock(wall) <= last - until.offset,
      );
    });
  const excluded = new Set(walls('EXRULE'));
  const byRule = [...new Set([start.wall, ...walls('RRULE')])].filter(
    (wall) => !excluded.has(wall),
  );

  const added = propertiesOf(event, 'RDATE').flatMap((property) =>
    valuesOf(property).map((value) => {
      reading.spend(1);
      const moment = readMoment(value.split('/')[0]!, property, reading, start.clock);
      if (value.includes('/'))
        return { ...moment, period: readPeriod(value, property, reading, start.clock) };
      return moment.isDate
        ? { ...start, wall: moment.wall + start.wall - midnightOf(start.wall) }
        : moment;
    }),
  );
  return [...byRule.map((wall) => ({ ...start, wall })), ...added].filter(
    (each) => 'period' in each || (each.wall >= from && each.wall <= to),
  );
}

/** Outlook ends a series of whole days at the author's last midnight, written in UTC. */
function roundingOf(start: Moment, offset: number | undefined, last: WallTime): number {
  return start.isDate && offset !== undefined && last % 60_000 === 0 ? DAY / 2 : 0;
}

/** Whether an occurrence is one of these. A date stands for any time on that date. */
function among(
  exceptions: readonly Moment[],
  start: Moment,
  reading: Reading,
): (occurrence: Moment) => boolean {
  const dates = new Set<WallTime>();
  const instants = new Set<Instant>();
  reading.spend(exceptions.length);
  for (const exception of exceptions) {
    if (exception.isDate) dates.add(exception.wall);
    // Written as a time, a whole day is its author's midnight, which is the nearest one.
    else if (start.isDate) dates.add(midnightOf(exception.wall + DAY / 2 - 1));
    else instants.add(instantAt(exception));
  }
  return (occurrence) =>
    dates.has(midnightOf(occurrence.wall)) || instants.has(instantAt(occurrence));
}

function momentsOf(event: Component, name: string, reading: Reading, otherwise: Clock): Moment[] {
  return propertiesOf(event, name).flatMap((property) =>
    valuesOf(property).map((value) => readMoment(value, property, reading, otherwise)),
  );
}

function valuesOf({ value }: Property): string[] {
  return value.split(',').filter((each) => each.trim() !== '');
}

function readMoment(
  value: string,
  { parameters: { tzid } }: Property,
  reading: Reading,
  otherwise: Clock,
): Moment {
  const { wall, isDate, offset } = readTime(value);
  if (isDate) return { wall, isDate, clock: reading.viewer };
  if (offset !== undefined) return { wall, isDate, clock: offset === 0 ? UTC : fixedClock(offset) };
  return { wall, isDate, clock: tzid ? reading.clockNamed(String(tzid)) : otherwise };
}

function readPeriod(value: string, property: Property, reading: Reading, otherwise: Clock): Period {
  const [first = '', second = ''] = value.split('/');
  const start = readMoment(first, property, reading, otherwise);
  if (/P/i.test(second)) return periodFrom(start, readLength(second));
  return [instantAt(start), instantAt(readMoment(second, property, reading, otherwise))];
}

function periodFrom({ wall, clock }: Moment, { days, exact }: Length): Period {
  return [clock(wall), clock(wall + days * DAY) + exact];
}

function instantAt({ wall, clock }: Moment): Instant {
  return clock(wall);
}

function midnightOf(wall: WallTime): WallTime {
  return Math.floor(wall / DAY) * DAY;
}
