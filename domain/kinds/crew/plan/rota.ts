import { setIfUndefined } from 'lib0/map';
import { oncePer } from '../../../once-per.ts';
import type { ProposalView } from '../../../view/decision-state.ts';
import { keyOf, type Assignment, type Pair, type Plan } from '../shapes.ts';
import type { CrewTypes, CrewView } from '../types.ts';
import { briefIn, type Brief } from './brief.ts';
import { hasWithdrawn, review, type Review } from './checks.ts';

/** Who does what: a plan without what has been removed since, and with the places taken since. */
export function rotaOf(brief: Brief, plan: Plan | undefined): Assignment[] {
  let rota = (plan?.assignments ?? [])
    .map(([job, resource, count]) => ({ job, resource, count }))
    .filter(({ job, resource }) => brief.jobs.has(job) && brief.resources.has(resource));
  for (const { job, resource } of takesSince(brief, plan)) {
    const [shift, taker] = [brief.jobs.get(job), brief.resources.get(resource)];
    const team = rota.filter(
      (each) => each.job === job && !brief.resources.get(each.resource)?.type,
    );
    if (!shift || !taker || taker.type || (taker.isOut && !shift.isHistory)) continue;
    if (team.some((each) => each.resource === resource)) continue;
    // Of two who take the last place while apart, the first in causal order has it.
    const gone = team.filter((each) =>
      hasWithdrawn(brief, shift, brief.resources.get(each.resource)!),
    );
    if (team.length - gone.length >= shift.people) continue;
    if (team.length >= shift.people) rota = rota.filter((each) => each !== gone[0]);
    rota.push({ job, resource, count: 1 });
  }
  return rota;
}

const reviewsByPlan = oncePer<Brief, Map<Plan | undefined, Review>>(() => new Map());

/** A view needs it for the proposal, for the agreement and for the page. */
export function reviewOfPlan(brief: Brief, plan: Plan | undefined): Review {
  return setIfUndefined(reviewsByPlan(brief), plan, () => review(brief, rotaOf(brief, plan)));
}

function takesSince({ takes }: Brief, plan: Plan | undefined): Pair[] {
  const known = new Set(plan?.takes);
  return [...takes.values()].filter(({ id }) => !known.has(id));
}

/** It stays in force while its repair is being decided. */
export function committedPlan({ folded }: CrewView): Plan | undefined {
  return folded.agreements.findLast((round) => round.length > 0)?.[0]!.content as Plan | undefined;
}

/** Any member can sign a proposal, but only the organiser's takes the place of the plan in view. */
export function stagedPlan(decision: CrewView): ProposalView<CrewTypes> | undefined {
  const { agreement, proposals, scene } = decision;
  const own = proposals.findLast(({ proposer }) => proposer === scene.ledger.organiser);
  return agreement ? undefined : (own ?? proposals.find(({ stage }) => stage === 'approved'));
}

export function rotaInForce(decision: CrewView): Assignment[] {
  return rotaOf(briefIn(decision.scene), committedPlan(decision));
}

/** The one that the organiser is working on. */
export function planInView(decision: CrewView): Plan | undefined {
  return stagedPlan(decision)?.content ?? committedPlan(decision);
}

export function rotaInView(decision: CrewView): Assignment[] {
  return rotaOf(briefIn(decision.scene), planInView(decision));
}

/** An assignment whose count differs is in both. */
export function changesBetween(
  before: readonly Assignment[],
  after: readonly Assignment[],
): { added: Assignment[]; removed: Assignment[] } {
  const without = (all: readonly Assignment[], others: readonly Assignment[]): Assignment[] => {
    const counts = new Map(others.map((each) => [keyOf(each), each.count]));
    return all.filter((each) => counts.get(keyOf(each)) !== each.count);
  };
  return { added: without(after, before), removed: without(before, after) };
}
