import type { Verdict, Verdicts } from '../eligibility/verdicts.ts';
import type { Disclosure } from '../privacy/effect.ts';
import type { MemberId } from '../records/ids.ts';
import type { DecisionBody } from '../room/decisions/bodies.ts';
import type { Proposal, SharedNeed } from '../room/decisions/decision.ts';
import type { Body, Counted } from '../room/ledger.ts';
import type { DecisionState, NeedView, NextStep, ProposalView } from '../view/decision-state.ts';
import type { Phrase } from '../words/phrase.ts';
import type { ProcessRules } from './base.ts';
import type { Check } from './check.ts';
import type { Eventually, KindTypes, Scene } from './scene.ts';

/** How a proposal and the option that it picks lead to each other. */
export interface Picks<T extends KindTypes> {
  contentFor(option: string, scene: Scene<T>): T['content'];
  optionOf(content: T['content']): string;
}

/** How a decision gets from proposals to a result. A kind makes one in `processes/`. */
export interface Process<T extends KindTypes> extends ProcessRules<T> {
  /** Those of this round's proposals that are still to be shown and answered. */
  stillOpen<Made extends Proposal<T['content']>>(
    proposals: readonly Made[],
    terms: T['terms'],
  ): Made[];
  /** The ids of the only signed proposals that can be open, where the kind's fold knows them. */
  pendingIn?(terms: T['terms']): readonly string[];
  /** Whom the group awaits. It goes by signed records alone, so it never points at a private need. */
  awaited(decision: DecisionState<T>): readonly MemberId[];
  nextStep(decision: DecisionState<T>): NextStep;

  readonly picks?: Picks<T>;
  /** What a rule of `owner`'s says of a proposal that is more than one option. */
  judge?(
    rule: T['rule'],
    content: T['content'],
    scene: Scene<T>,
    owner: MemberId,
  ): Eventually<Verdict>;
  /** A proposal that one of these rules out cannot be approved. */
  check?(
    content: T['content'],
    scene: Scene<T>,
    needs: readonly SharedNeed<T['rule']>[],
  ): readonly Check[];
  /** Amends the core's view of an open proposal with what the kind's own fold found. */
  review?(
    proposal: ProposalView<T>,
    scene: Scene<T>,
    needs: readonly NeedView<T>[],
  ): ProposalView<T>;
  /** Its line in the trail, in place of the core's. */
  describeRecord?(record: Counted<DecisionBody>, scene: Scene<T>): Phrase | undefined;
  /** Amends what one of this member's private needs tells the room. It must keep to the budget. */
  disclose?(usual: Disclosure, verdicts: Verdicts, decision: DecisionState<T>): Disclosure;
  /** Records that this device should now sign by itself. Once written, they must be due no more. */
  recordsDue?(decision: DecisionState<T>): readonly Body[];
}
