import type { ProposalView } from '../../../view/decision-state.ts';
import { shiftNewsIn, type ShiftNews } from '../news.ts';
import { isVolunteer, keyOf, type Assignment, type Job } from '../shapes.ts';
import type { CrewTypes, CrewView } from '../types.ts';
import { briefIn, volunteersOf, type Brief, type Shift, type Stock } from './brief.ts';
import type { Fault, Review } from './checks.ts';
import { confirmationOf, isYes, type Confirmation } from './confirmations.ts';
import { grouped } from './grouped.ts';
import { changesBetween, committedPlan, planInView, reviewOfPlan } from './rota.ts';
import { rotaInForce, rotaInView, stagedPlan } from './rota.ts';

/** An assignment as people see it. */
export interface Posting extends Assignment {
  readonly id: string;
  readonly shift: Shift;
  readonly stock: Stock;
  /** `proposed` is only in the staged plan, and `leaving` only in the one in force. */
  readonly standing: 'firm' | 'proposed' | 'leaving';
  readonly fault?: Fault;
  /** For a volunteer, once it is in force. */
  readonly confirmation?: Confirmation;
}

/** The plan in force and the staged one, side by side. */
export interface Overview {
  readonly brief: Brief;
  readonly staged?: ProposalView<CrewTypes>;
  readonly inForce: readonly Assignment[];
  readonly inView: readonly Assignment[];
  /** Of the plan in view. */
  readonly review: Review;
  /** In the order of time. */
  readonly postings: readonly Posting[];
  readonly byJob: ReadonlyMap<string, readonly Posting[]>;
  readonly byResource: ReadonlyMap<string, readonly Posting[]>;
  /** By volunteer. */
  readonly news: ReadonlyMap<string, readonly ShiftNews[]>;
  /** Those whom this member speaks for. */
  readonly own: readonly Stock[];
}

const overviews = new WeakMap<CrewView, Overview>();

export function overviewOf(decision: CrewView): Overview {
  if (!overviews.has(decision)) overviews.set(decision, survey(decision));
  return overviews.get(decision)!;
}

function survey(decision: CrewView): Overview {
  const { scene } = decision;
  const [brief, staged] = [briefIn(scene), stagedPlan(decision)];
  const [inForce, inView] = [rotaInForce(decision), rotaInView(decision)];
  const reviewed = reviewOfPlan(brief, planInView(decision));
  const faultsInForce = reviewOfPlan(brief, committedPlan(decision)).faults;
  const { added, removed } = changesBetween(inForce, inView);

  /** Two devices, or a job that moves back, can bring a yes for two shifts at once. One counts. */
  function confirmationInForce(each: Assignment): Confirmation {
    const isClash = ['double_booking', 'timing'].includes(
      faultsInForce.get(keyOf(each))?.check ?? '',
    );
    return isClash ? 'silent' : confirmationOf(brief, each);
  }

  function posting(each: Assignment, standing: Posting['standing']): Posting[] {
    const [shift, stock] = [brief.jobs.get(each.job), brief.resources.get(each.resource)];
    if (!shift || !stock) return [];
    const fault = (standing === 'leaving' ? faultsInForce : reviewed.faults).get(keyOf(each));
    const confirmation =
      isVolunteer(stock) && standing !== 'proposed' ? confirmationInForce(each) : undefined;
    return [
      { ...each, id: `${keyOf(each)} ${each.count}`, shift, stock, standing, fault, confirmation },
    ];
  }
  const isNew = new Set(added);
  const postings = [
    ...inView.flatMap((each) => posting(each, isNew.has(each) ? 'proposed' : 'firm')),
    ...removed.flatMap((each) => posting(each, 'leaving')),
  ].sort(
    (a, b) =>
      a.shift.position - b.shift.position ||
      Number(isVolunteer(b.stock)) - Number(isVolunteer(a.stock)),
  );

  return {
    brief,
    staged,
    inForce,
    inView,
    review: reviewed,
    postings,
    byJob: grouped(postings, 'job'),
    byResource: grouped(postings, 'resource'),
    news: grouped(shiftNewsIn(scene, inForce), 'resource'),
    own: volunteersOf(scene, scene.self),
  };
}

/** A volunteer's shifts in the plan in force, with those that they have turned down. */
export function shiftsOf({ byResource }: Overview, resource: string): Posting[] {
  return (byResource.get(resource) ?? []).filter(({ standing }) => standing !== 'proposed');
}

export const isConfirmed = ({ confirmation }: Posting): boolean => isYes(confirmation);

/** Those that were taken from them, and that they have yet to hear of. */
export function shiftsOff({ news }: Overview, resource: string): ShiftNews[] {
  return (news.get(resource) ?? []).filter(({ change }) => change === 'off');
}

/** The shift as they knew it, if it has moved since. */
export function movedFrom({ news }: Overview, { job, resource }: Posting): Job | undefined {
  return news.get(resource)?.find((each) => each.job === job && each.change === 'moved')?.as;
}
