import type { Kind } from '../decision/kind.ts';
import { lockAgreement, reopenDecision, setPart, setReady } from './consent/agreement.ts';
import type { AnyCommand } from './command.ts';
import { openDecision, showDecision } from './decisions.ts';
import { allowMore, delegate, stepUp } from './needs/disclosure.ts';
import { likeOption, ruleOutOption } from './marks.ts';
import { answerNeed, setNeedAside, setNeedRequired, withdrawNeed } from './needs/need-changes.ts';
import { stateNeed } from './needs/state-need.ts';
import { respondToOffer } from './needs/offers.ts';
import {
  goAheadUnscreened,
  passOver,
  proposeOption,
  respondToProposal,
  withdrawProposal,
} from './consent/proposals.ts';
import {
  getActivity,
  inspectOptions,
  listFacets,
  listOffers,
  listOptions,
  previewWithoutNeed,
} from './reading.ts';
import { screenOptions } from './needs/screening.ts';
import { syncSession } from './sync-session.ts';

export const CORE_COMMANDS: readonly AnyCommand[] = [
  syncSession,
  listFacets,
  listOptions,
  inspectOptions,
  stateNeed,
  setNeedAside,
  withdrawNeed,
  previewWithoutNeed,
  screenOptions,
  stepUp,
  likeOption,
  ruleOutOption,
  listOffers,
  respondToOffer,
  proposeOption,
  respondToProposal,
  setReady,
  lockAgreement,
  getActivity,
  showDecision,
  setNeedRequired,
  answerNeed,
  allowMore,
  delegate,
  withdrawProposal,
  passOver,
  goAheadUnscreened,
  setPart,
  reopenDecision,
  openDecision,
];

/** Every command there is while a decision of this kind is in view. */
export async function commandsFor(kind: Kind): Promise<readonly AnyCommand[]> {
  const core = CORE_COMMANDS.map((command) =>
    kind.pageOnly?.includes(command.name) ? { ...command, tool: undefined } : command,
  );
  return [...core, ...(await kind.commands())];
}
