import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import { valueOf, type Goal, type Model, type Sum } from '@parley/domain/solving/model.ts';
import { NO_SOLUTION, OUT_OF_TIME, solverFailed } from '@parley/domain/solving/solve.ts';
import type { Solution } from '@parley/domain/solving/solve.ts';
import type { Highs, ModelData } from 'highs';

export interface Progress {
  /** From 0. */
  readonly goal: number;
  readonly goals: number;
  /** How many better answers it has found so far. */
  readonly found: number;
}

/** How far a later goal may take an earlier one from its best: rounding, and no more. */
const SLACK = 1e-5;
const FEASIBLE = 2;

/** By default HiGHS stops near the best, and takes 0.999999 of a costly item for all of it. */
const EXACT = { output_flag: false, mip_rel_gap: 0, mip_feasibility_tolerance: 1e-8 };

export function optionsFor(effort: Goal['effort']): Record<string, number | boolean> {
  return effort ? { ...EXACT, mip_rel_gap: effort.gap, mip_max_nodes: effort.nodes } : EXACT;
}

/** Solves goal after goal. It blocks its thread. */
export function runHighs(
  highs: Highs,
  model: Model,
  seconds: number,
  onProgress: (progress: Progress) => void = () => {},
): Result<Solution> {
  const goals: readonly Goal[] = model.goals.length > 0 ? model.goals : [{ seek: 'most', sum: [] }];
  const isHopeless = model.constraints.some(
    ({ sum, atLeast = 0, atMost = 0 }) => sum.length === 0 && (atLeast > 0 || atMost < 0),
  );
  if (isHopeless) return NO_SOLUTION;
  if (model.variables.length === 0) return ok({ values: [], goalsProven: model.goals.length });

  const { modelStatus, callbackType } = highs.constants;
  const deadline = performance.now() + seconds * 1000;
  const last = model.variables.length - 1;
  return highs.withModel(dataOf(model), (solver): Result<Solution> => {
    let values: number[] | undefined;
    let found = 0;
    for (const [goal, { seek, sum, effort }] of goals.entries()) {
      const report = (): void => onProgress({ goal, goals: goals.length, found });
      report();
      solver.zeroAllClocks();
      solver.options.set({
        ...optionsFor(effort),
        time_limit: Math.max(0, deadline - performance.now()) / 1000,
      });
      solver.changeColsCost({ kind: 'range', from: 0, to: last }, costsOf(model, { seek, sum }));
      if (values) solver.setSolution({ colValue: values });
      const { modelStatus: status } = solver.run({
        [callbackType.mipImprovingSolution]: () => void (found++, report()),
      });

      if (solver.info.get('primal_solution_status') === FEASIBLE) {
        values = Array.from(solver.getSolution().colValue, (value, variable) =>
          model.variables[variable]!.whole ? Math.abs(Math.round(value)) : value,
        );
      }
      if (!values) return refusalFor(status, highs);
      if (status !== modelStatus.optimal) return ok({ values, goalsProven: goal });
      const best = valueOf(sum, values);
      if (seek === 'most') solver.addRow(best - SLACK, Infinity, entriesOf(sum));
      else solver.addRow(-Infinity, best + SLACK, entriesOf(sum));
    }
    return ok({ values: values!, goalsProven: model.goals.length });
  });
}

/** Only a proof is “no solution”. Every variable is bounded, so no model is unbounded. */
function refusalFor(status: number, { constants: { modelStatus } }: Highs): Refusal {
  if (status === modelStatus.timeLimit) return OUT_OF_TIME;
  if (status === modelStatus.infeasible || status === modelStatus.unboundedOrInfeasible)
    return NO_SOLUTION;
  const name = Object.entries(modelStatus).find(([, code]) => code === status)?.[0];
  return solverFailed(name ?? String(status));
}

/** The model without its goals. */
export function dataOf({ variables, constraints }: Model): ModelData {
  const [numCols, numRows] = [variables.length, constraints.length];
  const starts = [0];
  for (const { sum } of constraints) starts.push(starts.at(-1)! + sum.length);
  return {
    numCols,
    numRows,
    colCost: new Float64Array(numCols),
    colLower: new Float64Array(numCols),
    colUpper: variables.map(({ atMost }) => atMost),
    integrality: Int32Array.from(variables, ({ whole }) => Number(whole)),
    rowLower: constraints.map(({ atLeast = -Infinity }) => atLeast),
    rowUpper: constraints.map(({ atMost = Infinity }) => atMost),
    matrix: {
      format: 'csr',
      numRows,
      numCols,
      starts,
      ...entriesOf(constraints.flatMap(({ sum }) => sum)),
    },
  };
}

/** HiGHS minimises. */
export function costsOf({ variables }: Model, { seek, sum }: Goal): Float64Array {
  const costs = new Float64Array(variables.length);
  for (const [factor, variable] of sum) costs[variable] = seek === 'most' ? -factor : factor;
  return costs;
}

function entriesOf(sum: Sum): { indices: number[]; values: number[] } {
  return { indices: sum.map(([, variable]) => variable), values: sum.map(([factor]) => factor) };
}
