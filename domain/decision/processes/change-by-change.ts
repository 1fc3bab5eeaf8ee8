import { digestOf } from '../../records/digest.ts';
import type { MemberId } from '../../records/ids.ts';
import type { DecisionState } from '../../view/decision-state.ts';
import type { Phrase } from '../../words/phrase.ts';
import type { Proposed } from '../base.ts';
import type { Process } from '../process.ts';
import type { KindTypes } from '../scene.ts';

interface Changes<T extends KindTypes> extends Pick<
  Process<T>,
  'pendingIn' | 'review' | 'describeRecord' | 'disclose' | 'recordsDue'
> {
  /** Whether a proposal is still to be shown and answered. */
  isOpen(content: T['content'], terms: T['terms']): boolean;
  /** This member's one next step. */
  nextStep(decision: DecisionState<T>): Phrase;
}

/** A change stands by itself, so that its kind's fold can check an approval of it. */
export function digestOfChange({ decision, content, terms }: Proposed): string {
  return digestOf([decision, content, terms]);
}

/** Each of many proposals is approved by itself, and the decision is never settled as a whole. */
export function changeByChange<T extends KindTypes>({
  isOpen,
  nextStep,
  ...own
}: Changes<T>): Process<T> {
  const awaited = ({ proposals }: DecisionState<T>): MemberId[] => [
    ...new Set(proposals.flatMap(({ consent }) => consent.awaited)),
  ];
  return {
    ...own,
    settles: false,
    hasBallots: false,
    digestOf: digestOfChange,
    stillOpen: (proposals, terms) => proposals.filter(({ content }) => isOpen(content, terms)),
    awaited,
    nextStep: (decision) => ({
      step: awaited(decision).includes(decision.scene.self) ? 'approve' : 'wait',
      words: nextStep(decision),
    }),
  };
}
