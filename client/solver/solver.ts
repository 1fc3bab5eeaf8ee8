import type { Result } from '@parley/domain/result.ts';
import { CANCELLED, DEFAULT_SECONDS, solverFailed } from '@parley/domain/solving/solve.ts';
import type { Solution, Solve } from '@parley/domain/solving/solve.ts';
import type { Report, Task } from './messages.ts';
import type { Progress } from './run-highs.ts';
import { openThread, type Thread } from './thread.ts';

/** `loading` lasts until the worker has HiGHS, which it fetches on the first search. */
export type SolverState = 'idle' | 'loading' | Progress;

/** The device's one solver. Searches take turns, whether a person or their agent began them. */
export interface Solver {
  readonly solve: Solve;
  state(): SolverState;
  subscribe(listener: () => void): () => void;
  /** Ends the search under way, and those that wait, with `cancelled`. */
  cancel(): void;
}

interface Search {
  readonly task: Task;
  settle(result: Result<Solution>): void;
}

function createSolver(): Solver {
  const searches: Search[] = [];
  const listeners = new Set<() => void>();
  let thread: Thread | undefined;
  let state: SolverState = 'idle';

  function announce(next: SolverState): void {
    state = next;
    for (const listener of listeners) listener();
  }

  function startNext(): void {
    announce(searches[0] ? 'loading' : 'idle');
    if (!searches[0]) return thread?.rest();
    // A thread that was ended may still have reports on their way.
    const current: Thread = (thread ??= openThread((report) => current === thread && hear(report)));
    current.start(searches[0].task);
  }

  function hear(report: Report): void {
    if ('note' in report) return announce(report.note);
    if ('failure' in report) return abandon(solverFailed(report.failure));
    searches.shift()?.settle(report.result);
    startNext();
  }

  /** HiGHS hears no message while it runs, so the only way to stop it is to end its thread. */
  function abandon(result: Result<Solution>): void {
    thread?.end();
    thread = undefined;
    for (const search of searches.splice(0)) search.settle(result);
    announce('idle');
  }

  return {
    solve: (model, { seconds = DEFAULT_SECONDS } = {}) =>
      new Promise((settle) => {
        if (searches.push({ task: { model, seconds }, settle }) === 1) startNext();
      }),
    state: () => state,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    cancel: () => abandon(CANCELLED),
  };
}

export const solver = createSolver();
