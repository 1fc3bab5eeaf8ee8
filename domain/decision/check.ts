import type { Verdict } from '../eligibility/verdicts.ts';
import type { Phrase } from '../words/phrase.ts';

/** One of a kind's own tests of a plan. */
export interface Check {
  readonly name: string;
  readonly verdict: Verdict;
  /** For one that does not work, how to mend it. */
  readonly message: Phrase;
}
