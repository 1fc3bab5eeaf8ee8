import type { Counted } from '../ledger.ts';

/** What a fold has made of the records so far. A fork shares nothing that either will change. */
export interface Forkable<State> {
  fork(): State;
}

/**
 * A state is kept at every `every` records among the last `within`. A record that was made apart
 * lands a little before the end, and one from a phone that was away for weeks further back.
 */
const KEPT = [
  { every: 16, within: 64 },
  { every: 256, within: 1024 },
];

function isKept(count: number, total: number): boolean {
  return KEPT.some(({ every, within }) => count % every === 0 && total - count <= within);
}

/** How many records two lists start with in common. It only compares references, so it is quick. */
export function sharedStart(records: readonly Counted[], before: readonly Counted[]): number {
  let same = 0;
  while (same < records.length && records[same] === before[same]) same++;
  return same;
}

/** Folds a list of records, going on from the last state whose records are still its start. */
export class ResumableFold<State extends Forkable<State>> {
  #records: readonly Counted[] = [];
  /** Oldest first. None is changed again, so a view that holds one stays as it was. */
  #states: { readonly count: number; readonly state: State }[] = [];

  run(
    records: readonly Counted[],
    start: () => State,
    take: (state: State, record: Counted) => void,
  ): State {
    const same = sharedStart(records, this.#records);
    const valid = this.#states.filter(({ count }) => count <= same);
    const last = valid.at(-1);
    if (last?.count === records.length) return last.state;

    const states = valid.filter(({ count }) => isKept(count, records.length));
    let state = last ? last.state.fork() : start();
    for (let count = (last?.count ?? 0) + 1; count <= records.length; count++) {
      take(state, records[count - 1]!);
      if (count === records.length || !isKept(count, records.length)) continue;
      states.push({ count, state });
      state = state.fork();
    }
    this.#states = [...states, { count: records.length, state }];
    this.#records = records;
    return state;
  }
}
