import { LARGEST_AMOUNT, type Amount } from '../../../money/amount.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import type { Solve } from '../../../solving/solve.ts';
import { say } from '../../../words/phrase.ts';
import type { Item } from '../catalogue/item.ts';
import { spendableIn, type Brief } from './brief.ts';
import { checkPlan, failures } from './checks.ts';
import { modelOf, type TripModel } from './model.ts';

/** Limits for one search. They bind no other plan. */
export interface Narrowing {
  readonly mostCost?: Amount;
  readonly keep?: readonly string[];
  readonly without?: readonly string[];
}

export interface Found {
  readonly items: readonly Item[];
  /** No plan is fairer. */
  readonly proven: boolean;
}

export function isNarrowed({ mostCost, keep = [], without = [] }: Narrowing): boolean {
  return mostCost !== undefined || keep.length + without.length > 0;
}

export function narrowed(brief: Brief, { keep = [], without = [] }: Narrowing): Brief {
  return {
    ...brief,
    mustHaves: [...brief.mustHaves, ...keep.map((item) => ({ item }))],
    vetoes: [...brief.vetoes, ...without.map((item) => ({ item }))],
  };
}

export async function findFairest(
  brief: Brief,
  solve: Solve,
  narrowing: Narrowing = {},
): Promise<Result<Found>> {
  const mostCost = Math.min(spendableIn(brief), narrowing.mostCost ?? Infinity);
  const found = await search(modelOf(narrowed(brief, narrowing), 'fairest', mostCost), solve);
  if (!found.ok) return found;
  const ids = found.value.items.map(({ id }) => id);
  const [failed] = failures(
    checkPlan(brief, ids, { narrowed: isNarrowed(narrowing), proven: found.value.proven }),
  );
  if (!failed) return found;
  return refuse(
    'solver_failed',
    say('The plan that was found failed a check, so it was dropped: {check}', {
      check: failed.message,
    }),
  );
}

/** The cheapest plan that passes every check but those on money. */
export function findCheapest(brief: Brief, solve: Solve): Promise<Result<Found>> {
  return search(modelOf(brief, 'cheapest', LARGEST_AMOUNT * brief.travellers.length), solve);
}

async function search({ model, candidates }: TripModel, solve: Solve): Promise<Result<Found>> {
  const solved = await solve(model);
  if (!solved.ok) return solved;
  const { values, goalsProven } = solved.value;
  return ok({
    items: candidates.filter((_, at) => values[at] === 1),
    proven: goalsProven >= model.goals.length - 1,
  });
}
