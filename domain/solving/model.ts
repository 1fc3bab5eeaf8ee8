/** A position among a model's variables, and among a solution's values. */
export type Variable = number;

export type Term = readonly [factor: number, variable: Variable];
export type Sum = readonly Term[];

export interface Range {
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface Goal {
  readonly seek: 'most' | 'least';
  /** Values less than 0.00001 apart count as equal, so scale fractions up. */
  readonly sum: Sum;
  /** For a last goal that needs no proof: stop this near the best, or after so many branches. */
  readonly effort?: { readonly gap: number; readonly nodes: number };
}

/** An integer linear model, as plain data that can be handed to a worker. */
export interface Model {
  readonly variables: readonly { readonly atMost: number; readonly whole: boolean }[];
  readonly constraints: readonly (Range & { readonly sum: Sum })[];
  /** In order of importance: a later goal only chooses among the best for the earlier ones. */
  readonly goals: readonly Goal[];
}

export interface ModelDraft {
  /** 1 for yes, 0 for no. */
  choice(): Variable;
  /** A whole number from 0. */
  count(atMost: number): Variable;
  /** Any number from 0. */
  amount(atMost: number): Variable;
  require(sum: Sum, range: Range): void;
  finish(goals: readonly Goal[]): Model;
}

export function draftModel(): ModelDraft {
  const variables: Model['variables'][number][] = [];
  const constraints: Model['constraints'][number][] = [];
  const add = (atMost: number, whole: boolean): Variable => variables.push({ atMost, whole }) - 1;
  return {
    choice: () => add(1, true),
    count: (atMost) => add(atMost, true),
    amount: (atMost) => add(atMost, false),
    require: (sum, range) => void constraints.push({ sum: merged(sum), ...range }),
    finish: (goals) => ({
      variables,
      constraints,
      goals: goals.map((goal) => ({ ...goal, sum: merged(goal.sum) })),
    }),
  };
}

export function sumOf(variables: readonly Variable[], factor = 1): Sum {
  return variables.map((variable) => [factor, variable]);
}

export function valueOf(sum: Sum, values: readonly number[]): number {
  return sum.reduce((total, [factor, variable]) => total + factor * values[variable]!, 0);
}

/** Solvers want each variable once. */
function merged(sum: Sum): Sum {
  const factors = new Map<Variable, number>();
  for (const [factor, variable] of sum)
    factors.set(variable, (factors.get(variable) ?? 0) + factor);
  const terms: Term[] = [];
  for (const [variable, factor] of factors) if (factor !== 0) terms.push([factor, variable]);
  return terms;
}
