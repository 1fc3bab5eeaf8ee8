import { digestOf } from '../../records/digest.ts';
import { say } from '../../words/phrase.ts';
import type { Process } from '../process.ts';
import type { KindTypes } from '../scene.ts';
import { awaitedForAgreement, stepToAgreement } from './to-agreement.ts';

interface Plans<T extends KindTypes> extends Pick<Process<T>, 'hasBallots' | 'judge' | 'check'> {
  /** The proposals, by id, that this one revises. They are no longer open while it stands. */
  revises(content: T['content']): readonly string[];
}

/** The group settles on one plan, which needs and checks judge as a whole. */
export function agreePlan<T extends KindTypes>({ revises, ...judging }: Plans<T>): Process<T> {
  return {
    ...judging,
    settles: true,
    digestOf: ({ decision, content, terms }, { round, needs, earlier }) =>
      digestOf([decision, round, content, terms, needs, undefined, earlier]),
    stillOpen(proposals) {
      const revised = new Set(proposals.flatMap(({ content }) => revises(content)));
      return proposals.filter(({ id }) => !revised.has(id));
    },
    awaited: awaitedForAgreement,
    nextStep: (decision) => stepToAgreement(decision, say('Make a proposal')),
  };
}
