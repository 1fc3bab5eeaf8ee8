import { refuse, type Refusal, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import type { Model } from './model.ts';

/** Only a proposal: whatever is made of it must still pass the kind's plain rules. */
export interface Solution {
  /** By variable. Those of whole variables are whole. */
  readonly values: readonly number[];
  /** How many of the goals, from the first, are proven to be at their best. */
  readonly goalsProven: number;
}

/** When its time is up, it gives the best that it has found. */
export type Solve = (model: Model, limits?: { seconds?: number }) => Promise<Result<Solution>>;

/** Lets the page answer taps and paint, between the parts of building a large model. */
export type GiveWay = () => Promise<void>;

export const DEFAULT_SECONDS = 30;

export const NO_SOLUTION = refuse('no_solution', say('Nothing meets every requirement.'));
export const OUT_OF_TIME = refuse(
  'out_of_time',
  say('The search found nothing in the time it had. Fewer options would speed it up.'),
);
export const CANCELLED = refuse('cancelled', say('The search was stopped. Nothing has changed.'));

/** It says nothing about whether there is a solution. */
export function solverFailed(cause: string): Refusal {
  return refuse('solver_failed', say('The search stopped: {cause}. Try again.', { cause }));
}
