import type { GenericSchema } from 'valibot';
import type { Context, Outcome } from '../commands/command.ts';
import type { Verdicts } from '../eligibility/verdicts.ts';
import type { Effect, KeptNeed } from '../privacy/effect.ts';
import type { Result } from '../result.ts';
import type { DecisionBody } from '../room/decisions/bodies.ts';
import type { Body, Counted } from '../room/ledger.ts';
import type { DecisionView, NeedView, ProposalView } from '../view/room-view.ts';
import type { Phrase } from '../words/phrase.ts';
import type { KindTypes, Scene } from './kind.ts';

export interface Response {
  readonly response: 'approve' | 'object' | 'recommend' | 'retract';
  readonly note: string;
  /** It fits `counterOffer`, and comes only with an objection. */
  readonly counter?: unknown;
}

export interface Disclosure {
  readonly kept: KeptNeed;
  readonly shown: Effect;
}

/**
 * A decision that is never settled as a whole: each of its many proposals is approved by itself,
 * no agreement is made, and needs speak of options only.
 */
export interface Piecemeal<T extends KindTypes> {
  /** This member's one next step. */
  nextStep(decision: DecisionView<T>): Phrase;
  /** Whether a proposal is still to be shown and answered. Without it, all are. */
  isOpen?(content: T['content'], terms: T['terms']): boolean;
  /** Amends the core's view of an open proposal with what the kind's own fold found. */
  review?(
    proposal: ProposalView<T>,
    scene: Scene<T>,
    needs: readonly NeedView<T>[],
  ): ProposalView<T>;
  /** Its line in the trail, in place of the core's. */
  describeRecord?(record: Counted<DecisionBody>, scene: Scene<T>): Phrase | undefined;

  /** What an objection can offer instead. `respond` makes a proposal of it. */
  readonly counterOffer?: GenericSchema;
  /** Runs for `respond_to_proposal`. `usual` does what the core would, staging included. */
  respond?(
    context: Context<T>,
    proposal: ProposalView<T>,
    response: Response,
    usual: () => Promise<Result<Outcome>>,
  ): Promise<Result<Outcome>>;

  /** Amends what one of this member's private needs tells the room. It must keep to the budget. */
  disclose?(usual: Disclosure, verdicts: Verdicts, decision: DecisionView<T>): Disclosure;
  /** Records that this device should now sign by itself. Once written, they must be due no more. */
  recordsDue?(decision: DecisionView<T>): readonly Body[];
}
