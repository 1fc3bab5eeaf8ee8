import { solver } from '@parley/client/solver/solver.ts';
import { spendableIn, totalOf } from '@parley/domain/kinds/trip/plan/brief.ts';
import { evaluate, outcomeOf, summarise } from '@parley/domain/kinds/trip/plan/evaluation.ts';
import { fairnessOf } from '@parley/domain/kinds/trip/plan/fairness.ts';
import { leftOutOf } from '@parley/domain/kinds/trip/plan/wishes.ts';
import { findFairest } from '@parley/domain/kinds/trip/plan/search.ts';
import { SCENARIOS } from '@parley/fixtures/trip/scenarios.ts';
import { describe, expect, test } from 'vitest';
import { lacks } from '../support/shared-data.ts';
import { budgetsAsTrips } from './budgets.ts';
import { randomBrief } from './random-brief.ts';

const SMALL = { items: 12, travellers: 3, tags: 5, preferences: 3, contribution: 17_000 };

/** The worst-off is one of those who get something. */
function measured(brief, plan) {
  const leftOut = leftOutOf(plan, brief);
  const travellers = brief.travellers.filter((each) => !leftOut.includes(each));
  const { worst = 1 } = fairnessOf({ ...brief, travellers }, plan);
  return { ...outcomeOf(brief, plan), worst, leftOut: leftOut.length };
}

/** Every subset with one journey a leg, through the plain checks. It knows nothing of the model. */
function bruteForce(brief) {
  const passing = [];
  for (let subset = 1; subset < 2 ** brief.items.length; subset++) {
    const plan = brief.items.filter((_, at) => (subset >> at) & 1);
    const journeys = plan.filter(({ type }) => type === 'transport');
    if (journeys.length !== brief.settings.stops.length + 1) continue;
    if (totalOf(plan, brief.travellers) > spendableIn(brief)) continue;
    const outcome = outcomeOf(brief, plan);
    if (outcome.failed.length === 0) passing.push(measured(brief, plan));
  }
  const apart = (a, b) => (Math.abs(a - b) < 1e-9 ? 0 : a - b);
  return passing.sort(
    (a, b) =>
      a.leftOut - b.leftOut || apart(b.worst, a.worst) || apart(b.mean, a.mean) || a.cost - b.cost,
  )[0];
}

test('the solver agrees with brute force on the worst-off, the total and the cost', async () => {
  const seen = { solved: 0, impossible: 0, leftOut: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    const brief = randomBrief(seed, { ...SMALL, stops: 1 + (seed % 2) });
    const [best, found] = [bruteForce(brief), await findFairest(brief, solver.solve)];
    seen[best ? 'solved' : 'impossible']++;
    expect(found.code, `seed ${seed}`).toBe(best ? undefined : 'no_solution');
    if (!best) continue;
    seen.leftOut += best.leftOut;
    expect(found.value.proven).toBe(true);
    expect(measured(brief, found.value.items), `seed ${seed}`).toEqual({
      ...best,
      worst: expect.closeTo(best.worst, 9),
      mean: expect.closeTo(best.mean, 9),
    });
  }
  expect(seen.leftOut).toBeGreaterThan(0);
  expect(seen.solved).toBeGreaterThan(15);
  expect(seen.impossible).toBeGreaterThan(3);
});

test('a plan from a solver that is wrong is dropped by the plain checks', async () => {
  const takesAll = async ({ variables }) => ({
    ok: true,
    value: { values: variables.map(() => 1), goalsProven: 3 },
  });
  expect((await findFairest(SCENARIOS[0].brief, takesAll)).code).toBe('solver_failed');
});

test('in the evaluation, the solver always passes, whatever the order, and no script beats it', async () => {
  const trials = (await evaluate(SCENARIOS, solver.solve)).value;
  const [solved, greedy] = ['solver', 'greedy'].map((name) =>
    trials.filter(({ strategy }) => strategy === name),
  );
  expect(summarise(solved)).toMatchObject({ passed: 15, of: 15 });
  for (const [at, trial] of solved.entries()) {
    expect(trial.worst).toBeCloseTo(solved[at - (at % 3)].worst, 9);
    if (greedy[at].failed.length === 0) expect(greedy[at].worst).toBeLessThanOrEqual(trial.worst);
  }
});

describe.skipIf(lacks('budgets as trips'))('budgets as trips', () => {
  test('each reaches its optimum, at the least cost', async () => {
    for (const { brief, scoreOf, maxScore, minCostAtMaxScore } of budgetsAsTrips()) {
      const { items } = (await findFairest(brief, solver.solve)).value;
      expect([scoreOf(items), totalOf(items, brief.travellers)]).toEqual([
        maxScore,
        minCostAtMaxScore,
      ]);
    }
  });
});
