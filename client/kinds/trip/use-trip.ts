import { currentProposal } from '@parley/domain/kinds/trip/commands/reading.ts';
import { itemsOf, sharedBrief, type Brief } from '@parley/domain/kinds/trip/plan/brief.ts';
import type { Item } from '@parley/domain/kinds/trip/catalogue/item.ts';
import type { TripTypes } from '@parley/domain/kinds/trip/types.ts';
import { money, type Amount } from '@parley/domain/money/amount.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { createMemo } from 'solid-js';
import { tell } from '../../page/language.ts';
import { useDecision, type DecisionPage } from '../../page/decision/decision-context.ts';

export interface TripPage extends DecisionPage<TripTypes> {
  brief(): Brief;
  proposal(): ProposalView<TripTypes> | undefined;
  /** The items of that proposal. */
  plan(): readonly Item[];
  isOpen(): boolean;
  spell(amount: Amount): string;
}

export function useTrip(): TripPage {
  const page = useDecision<TripTypes>();
  const brief = createMemo(() => sharedBrief(page.decision()));
  const proposal = createMemo(() => currentProposal(page.decision()));
  return {
    ...page,
    brief,
    proposal,
    plan: createMemo(() => itemsOf(brief(), proposal()?.content.items ?? [])),
    isOpen: () => !page.decision().agreement,
    spell: (amount) => tell(money(amount, brief().settings.currency)),
  };
}
