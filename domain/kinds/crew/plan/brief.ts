import { setIfUndefined } from 'lib0/map';
import { oncePer } from '../../../once-per.ts';
import { hasPosition } from '../../../geo/point.ts';
import { DAY, MINUTE, type Day } from '../../../calendar/days.ts';
import { dayAt } from '../../../calendar/zones.ts';
import { metresBetween } from '../../../geo/point.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import type { MemberId } from '../../../records/ids.ts';
import { plain } from '../../../words/plain.ts';
import type { Givens } from '../../../decision/scene.ts';
import { typeKey, type Job, type Resource, type Settings } from '../shapes.ts';
import type { Span, Spot } from '../shapes.ts';
import { memberOf, type Hours, type Terms } from '../terms.ts';
import type { CrewScene } from '../types.ts';

/** So many volunteers, or so many things of one type. */
export interface Demand {
  readonly type?: string;
  readonly count: number;
  readonly capacity?: number;
}

/** A job with its time and place filled in from what the room agreed. */
export interface Shift extends Job {
  /** Its place in the order of time. */
  readonly position: number;
  readonly minutes: number;
  /** What it uses of anyone's most hours: nothing, if it was part of an earlier event. */
  readonly countedMinutes: number;
  /** It is over, and others are to come. Who was on it is history, and its open places lack nothing. */
  readonly isHistory: boolean;
  /** By `typeKey`. */
  readonly demands: ReadonlyMap<string, Demand>;
  readonly skillKeys: readonly string[];
}

/** A resource with what has been said of it since it was entered. */
export interface Stock extends Resource {
  readonly typeKey: string;
  readonly skillKeys: readonly string[];
  readonly isOut: boolean;
  /** For the organiser: which times a volunteer with private hours can do, by `spanKey`. */
  readonly fits?: ReadonlyMap<string, boolean>;
}

/** All that plans are checked and searched by, as far as this device may know it. */
export interface Brief extends Pick<Terms, 'settings' | 'answers' | 'takes'> {
  readonly venue?: Spot;
  /** In the order of time. */
  readonly jobs: ReadonlyMap<string, Shift>;
  readonly resources: ReadonlyMap<string, Stock>;
}

type Stated = Pick<Terms, 'settings' | 'jobs' | 'resources' | 'out' | 'answers' | 'takes'>;

export function briefFrom(
  { settings, jobs, resources, out, answers, takes }: Stated,
  { time, venue: agreed }: Givens = {},
  hoursOf: (id: string) => Pick<Stock, 'available' | 'fits'> = () => ({}),
  now = 0,
): Brief {
  const point = agreed && hasPosition(agreed) ? { lat: agreed.lat, lon: agreed.lon } : undefined;
  const venue = agreed ? { name: agreed.name, point } : settings.venue;
  const usualTime = time && !time.wholeDays ? { start: time.start, end: time.end } : undefined;
  // A position given once holds for every job at a place of that name.
  const spots = [...[...jobs.values()].map(({ where }) => where), venue];
  const points = new Map(spots.flatMap((at) => (at?.point ? [[plain(at.name), at.point]] : [])));
  const located = (spot?: Spot): Spot | undefined =>
    spot && { ...spot, point: spot.point ?? points.get(plain(spot.name)) };

  // If all are over, as when someone tries last year's sheet, they can still be planned.
  const goesOn = [...jobs.values()].some(({ when }) => !isOver({ when: when ?? usualTime }, now));
  const eventStart = eventStartAmong(
    [...jobs.values()].flatMap(({ when }) => when ?? usualTime ?? []),
    now,
  );
  const shifts = [...jobs.values()]
    .map((job) => ({ ...job, when: job.when ?? usualTime, where: located(job.where ?? venue) }))
    .sort((a, b) => (a.when?.start ?? Infinity) - (b.when?.start ?? Infinity) || 0)
    .map((job, position): Shift => {
      const demands: Demand[] = [...(job.people > 0 ? [{ count: job.people }] : []), ...job.things];
      const minutes = job.when ? Math.round((job.when.end - job.when.start) / MINUTE) : 0;
      return {
        ...job,
        position,
        isHistory: goesOn && isOver(job, now),
        minutes,
        countedMinutes: isOver(job, eventStart) ? 0 : minutes,
        demands: new Map(demands.map((demand) => [typeKey(demand.type), demand])),
        skillKeys: job.skills.map(skillKey),
      };
    });
  const stock = [...resources.values()].map((resource): Stock => ({
    ...resource,
    ...hoursOf(resource.id),
    typeKey: typeKey(resource.type),
    skillKeys: resource.skills.map(skillKey),
    isOut: out.has(resource.id),
  }));
  return { settings, answers, takes, venue, jobs: byId(shifts), resources: byId(stock) };
}

/** So long without a job parts one event from the next. */
const BREAK = 3 * DAY;

/** When the event that is under way, or comes next, begins. If all is over, it is all one event. */
function eventStartAmong(spans: readonly Span[], now: number): number {
  const ahead = spans.filter(({ end }) => end > now);
  if (ahead.length === 0) return -Infinity;
  return spans
    .toSorted((a, b) => b.end - a.end)
    .reduce(
      (first, { start, end }) => (first - end < BREAK ? Math.min(first, start) : first),
      Math.min(...ahead.map(({ start }) => start)),
    );
}

const briefs = new WeakMap<CrewScene, Brief>();

export function briefIn(scene: CrewScene): Brief {
  const { terms, world, ledger, self, givens, now } = scene;
  function hoursOf(id: string): Pick<Stock, 'available' | 'fits'> {
    const said = terms.hours.get(id);
    if (!said?.isPrivate) return openHours(said);
    const own = world.secrets.hours.get(id);
    if (own || ledger.organiser !== self) return { available: own?.value };
    return { available: undefined, fits: new Map(world.secrets.fits.get(id)?.value) };
  }
  if (!briefs.has(scene)) briefs.set(scene, briefFrom(terms, givens, hoursOf, now));
  return briefs.get(scene)!;
}

/** As every member knows it. */
export function openBriefIn({ terms, givens, now }: CrewScene): Brief {
  return briefFrom(terms, givens, (id) => openHours(terms.hours.get(id)), now);
}

function openHours(said: Hours | undefined): Pick<Stock, 'available'> {
  return said ? { available: said.isPrivate ? undefined : said.available } : {};
}

/** The days that the room agreed on and those that have jobs, in order. */
export function eventDays({ terms, givens: { time } }: CrewScene): Day[] {
  const { zone } = terms.settings;
  const days = new Set<Day>();
  for (const { when } of terms.jobs.values()) if (when) days.add(dayAt(when.start, zone));
  if (time) {
    const start = dayAt(time.start, zone);
    const { firstDay, lastDay } = time.wholeDays ?? { firstDay: start, lastDay: start };
    for (let day = firstDay; day <= lastDay; day++) days.add(day);
  }
  return [...days].sort((a, b) => a - b);
}

/** Those whom a member speaks for: themself, and perhaps their child. */
export function volunteersOf(scene: CrewScene, member: MemberId): Stock[] {
  return [...briefIn(scene).resources.values()].filter(
    ({ id }) => memberOf(scene.terms.ties.get(id), scene.ledger) === member,
  );
}

/** “C” and “C+E” are two licences, but “First-aid” and “first aid” are one skill. */
export const skillKey = (skill: string): string =>
  plain(skill.replaceAll('+', ' plus ')).replace('license', 'licence').replaceAll(' ', '') || skill;

export const spanKey = ({ start, end }: Span): string => `${start} ${end}`;

/** Every view asks for the stamp of every assignment, and a job's time outlasts the views. */
const stampsByPlace = oncePer<Span, Map<string | undefined, string>>(() => new Map());

/** A confirmation holds for one time and place. */
export function stampOf({ when, where }: Shift): string {
  const stamp = (): string => shortDigestOf([when, where?.name]);
  return when ? setIfUndefined(stampsByPlace(when), where?.name, stamp) : stamp();
}

export const isOver = ({ when }: Pick<Job, 'when'>, now: number): boolean =>
  !!when && when.end <= now;

/** Spans that touch count as one. */
export function liesWithin({ start, end }: Span, spans: readonly Span[]): boolean {
  let reached = start;
  for (const span of spans.toSorted((a, b) => a.start - b.start))
    if (span.start <= reached) reached = Math.max(reached, span.end);
  return reached >= end;
}

export function travelMinutes({ where: from }: Shift, { where: to }: Shift, by: Settings): number {
  if (from?.point && to?.point)
    return Math.ceil((metresBetween(from.point, to.point) * 0.06) / by.kilometresAnHour);
  const isSame = from?.name === to?.name || plain(from?.name ?? '') === plain(to?.name ?? '');
  return isSame ? 0 : by.transferMinutes;
}

/** Why one person cannot do both jobs, if they cannot. */
export function clashOf(a: Shift, b: Shift, settings: Settings): 'overlap' | 'travel' | undefined {
  if (!a.when || !b.when) return undefined;
  const gap = Math.max(a.when.start - b.when.end, b.when.start - a.when.end);
  if (gap < 0) return 'overlap';
  return gap < travelMinutes(a, b, settings) * MINUTE ? 'travel' : undefined;
}

export function metresTo({ where }: Shift, { base }: Stock): number | undefined {
  return base && where?.point && Math.round(metresBetween(base, where.point));
}

export function byId<Item extends { readonly id: string }>(
  items: readonly Item[],
): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

/** Every skill and licence that a job or a thing asks for, once. */
export function skillsAskedIn({ jobs, resources }: Brief): string[] {
  const asking = [...jobs.values(), ...[...resources.values()].filter(({ type }) => type)];
  return [
    ...new Map(
      asking.flatMap(({ skills }) => skills.map((skill) => [skillKey(skill), skill])),
    ).values(),
  ];
}
