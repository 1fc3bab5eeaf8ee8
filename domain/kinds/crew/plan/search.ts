import { ok, refuse, type Result } from '../../../result.ts';
import type { GiveWay, Solve } from '../../../solving/solve.ts';
import { say } from '../../../words/phrase.ts';
import { keyOf, type Assignment } from '../shapes.ts';
import type { Brief } from './brief.ts';
import { candidatesIn, type Candidate } from './candidates.ts';
import { failuresIn, review } from './checks.ts';
import { modelOf } from './model.ts';
import { targetsOf, type Start } from './targets.ts';

const MOST_CANDIDATES = 50_000;

export interface Found {
  readonly assignments: Assignment[];
  /** No plan is better by any goal but the last, which is even hours and short ways. */
  readonly proven: boolean;
  /** It did not try to fill the places that were open before. */
  readonly isMending?: boolean;
}

export async function findPlan(
  brief: Brief,
  start: Start,
  solve: Solve,
  giveWay?: GiveWay,
): Promise<Result<Found>> {
  const candidates = await candidatesIn(brief, start.rota, giveWay);
  const short = new Set(shortJobsOf(brief, start));
  // Most gaps close without anyone moving. That search is far smaller, and no plan beats it.
  const near = candidates.filter(({ job, held }) => held > 0 || short.has(job));
  let found = await chooseAmong(near, brief, start, solve, giveWay);
  if (found.ok && near.length < candidates.length && !isIdeal(found.value, near, brief, start))
    found = await chooseAmong(candidates, brief, start, solve, giveWay);
  const [failure] = found.ok ? failuresIn(review(brief, found.value.assignments)) : [];
  return failure ? refuse('checks_failed', failure.message) : found;
}

function shortJobsOf(brief: Brief, start: Start): string[] {
  return targetsOf(brief, start).flatMap(({ job, held, wanted }) => (held < wanted ? job.id : []));
}

/** Every wanted place is filled, and all that could stay has stayed. */
function isIdeal(
  { assignments }: Found,
  candidates: readonly Candidate[],
  brief: Brief,
  start: Start,
): boolean {
  const counts = new Map(assignments.map((each) => [keyOf(each), each.count]));
  const reached = targetsOf(brief, { rota: assignments });
  return (
    targetsOf(brief, start).every(({ wanted }, at) => reached[at]!.held >= wanted) &&
    candidates.every((each) => each.held === 0 || counts.get(keyOf(each)) === each.held)
  );
}

export async function chooseAmong(
  candidates: readonly Candidate[],
  brief: Brief,
  start: Start,
  solve: Solve,
  giveWay?: GiveWay,
): Promise<Result<Found>> {
  if (candidates.length > MOST_CANDIDATES) {
    const values = { count: candidates.length, limit: MOST_CANDIDATES };
    return refuse(
      'too_many_choices',
      say(
        'There are {count} ways to pair a job with someone, and a search takes {limit}. Give each day a decision of its own.',
        values,
      ),
    );
  }
  const { model, mainGoals } = await modelOf(brief, start, candidates, giveWay);
  const solved = await solve(model);
  if (!solved.ok) return solved;
  const { values, goalsProven } = solved.value;
  const assignments = candidates.flatMap(({ job, resource }, at) =>
    values[at] ? [{ job, resource, count: values[at] }] : [],
  );
  return ok({ assignments, proven: goalsProven >= mainGoals, isMending: start.isMending });
}
