// What has changed for a volunteer since they last knew their shifts. It goes by signed records, so
// it shows on a new phone too, and the organiser sees who has yet to hear.
import type { PersonalNews } from '../../decision/kind.ts';
import { briefIn, isOver, stampOf, volunteersOf } from './plan/brief.ts';
import { confirmationOf } from './plan/confirmations.ts';
import { rotaInForce } from './plan/rota.ts';
import { keyOf, type Assignment } from './shapes.ts';
import { memberOf, type Entry, type Known } from './terms.ts';
import type { CrewScene, CrewView } from './types.ts';

export interface ShiftNews extends Known {
  readonly change: 'moved' | 'off';
}

export function shiftNewsIn(scene: CrewScene, inForce: readonly Assignment[]): ShiftNews[] {
  const brief = briefIn(scene);
  const held = new Set(inForce.map(keyOf));
  return [...scene.terms.known].flatMap(([key, known]): ShiftNews[] => {
    if (brief.resources.get(known.resource)!.isOut) return [];
    if (isOver(known.as, scene.now) && !held.has(key)) return [];
    if (!held.has(key)) return [{ ...known, change: 'off' }];
    const hasMoved = known.stamp !== stampOf(brief.jobs.get(known.job)!);
    return hasMoved ? [{ ...known, change: 'moved' }] : [];
  });
}

/** A volunteer's device notes the shifts that have reached it, so that a change shows even if they never answered. */
export function shownEntries(decision: CrewView): Entry[] {
  const { scene } = decision;
  const own = volunteersOf(scene, scene.self);
  if (own.length === 0) return [];
  const [brief, inForce] = [briefIn(scene), rotaInForce(decision)];
  const news = shiftNewsIn(scene, inForce);
  return own.flatMap(({ id: resource }): Entry[] => {
    const on = inForce
      .filter((each) => each.resource === resource && !scene.terms.known.has(keyOf(each)))
      .filter((each) => confirmationOf(brief, each) !== 'declined')
      .map(({ job }): [string, string] => [job, stampOf(brief.jobs.get(job)!)]);
    const off = news
      .filter((each) => each.resource === resource && each.change === 'off')
      .filter((each) => brief.answers.get(keyOf(each))?.isComing)
      .map(({ job }) => job);
    return on.length + off.length > 0 ? [{ type: 'shown', resource, on, off }] : [];
  });
}

/** Settling a plan tells everyone, but a job can move or go without that. */
export function newsToRing(decision: CrewView): PersonalNews[] {
  const { scene } = decision;
  if (scene.ledger.organiser !== scene.self) return [];
  return shiftNewsIn(scene, rotaInForce(decision)).flatMap((news) => {
    const member = memberOf(scene.terms.ties.get(news.resource), scene.ledger);
    const job = briefIn(scene).jobs.get(news.job);
    const isByEdit = news.change === 'moved' || !job;
    const key = [news.record, news.job, job && stampOf(job)].join(' ');
    return member && isByEdit ? { member, key } : [];
  });
}
