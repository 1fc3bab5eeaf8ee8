import { seededRandom } from '@parley/domain/seeded-random.ts';
import { draftModel, sumOf } from '@parley/domain/solving/model.ts';
import loadHighs from 'highs';
import { expect, test } from 'vitest';
import { runHighs } from './run-highs.ts';
import { solver } from './solver.ts';

/** A market split problem: small to state, and far too hard to finish. */
function endless() {
  const random = seededRandom(1);
  const draft = draftModel();
  const choices = Array.from({ length: 60 }, draft.choice);
  const gaps = Array.from({ length: 7 }, () => {
    const sum = choices.map((choice) => [Math.floor(random() * 100), choice]);
    const half = Math.floor(sum.reduce((total, [factor]) => total + factor, 0) / 2);
    const gap = draft.count(half);
    draft.require([...sum, [1, gap]], { atLeast: half, atMost: half });
    return gap;
  });
  return draft.finish([{ seek: 'least', sum: sumOf(gaps) }]);
}

function twoOfThree() {
  const draft = draftModel();
  const [a, b, c] = Array.from({ length: 3 }, draft.choice);
  draft.require(sumOf([a, b, c]), { atMost: 2 });
  return draft.finish([
    { seek: 'most', sum: sumOf([a, b, c]) },
    { seek: 'least', sum: [...sumOf([a], 5), ...sumOf([b, c], 2)] },
  ]);
}

test('a later goal chooses among the best for the earlier one', async () => {
  expect((await solver.solve(twoOfThree())).value).toEqual({ values: [0, 1, 1], goalsProven: 2 });
});

test('what cannot be met has no solution, with or without variables', async () => {
  for (const count of [0, 2]) {
    const draft = draftModel();
    draft.require(sumOf(Array.from({ length: count }, draft.choice)), { atLeast: 3 });
    expect((await solver.solve(draft.finish([]))).code).toBe('no_solution');
  }
});

test('a search that ends without an answer or a proof is not called “no solution”', async () => {
  const { variables, constraints } = endless();
  // Without its gaps nothing is easy to find, and one branch proves nothing.
  const exact = variables.map((each) => (each.atMost > 1 ? { ...each, atMost: 0 } : each));
  const goals = [{ seek: 'most' as const, sum: [], effort: { gap: 0, nodes: 1 } }];
  const result = runHighs(await loadHighs(), { variables: exact, constraints, goals }, 30);
  expect(result.code).toBe('solver_failed');
});

test('when time is up, the best so far is not called proven', async () => {
  expect((await solver.solve(endless(), { seconds: 1 })).value.goalsProven).toBe(0);
});

test('a search reports progress, can be cancelled, and the next one works', async () => {
  const stop = solver.subscribe(() => solver.state().found > 0 && solver.cancel());
  expect((await solver.solve(endless())).code).toBe('cancelled');
  stop();
  expect(solver.state()).toBe('idle');
  expect((await solver.solve(twoOfThree())).ok).toBe(true);
});
