import { digestOf } from '../../records/digest.ts';
import { say } from '../../words/phrase.ts';
import type { Picks, Process } from '../process.ts';
import type { KindTypes } from '../scene.ts';
import { awaitedForAgreement, stepToAgreement } from './to-agreement.ts';

/** The group settles on one of the options. */
export function pickOne<T extends KindTypes>(picks: Picks<T>): Process<T> {
  return {
    settles: true,
    hasBallots: true,
    picks,
    digestOf: ({ decision, content, terms }, { round, needs, vetoes, earlier }) =>
      digestOf([
        decision,
        round,
        content,
        terms,
        needs,
        vetoes.get(picks.optionOf(content)),
        earlier,
      ]),
    stillOpen: (proposals) => [...proposals],
    awaited: awaitedForAgreement,
    nextStep: (decision) => stepToAgreement(decision, say('Propose one from the shortlist')),
  };
}
