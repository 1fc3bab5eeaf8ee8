import type { Kind } from '../decision/kind.ts';
import { lockAgreement, reopenDecision, setPart, setReady } from './consent/agreement.ts';
import type { AnyCommand } from './command.ts';
import { openDecision, showDecision } from './decisions.ts';
import { allowMore, delegate, stepUp } from './needs/disclosure.ts';
import { likeOption, ruleOutOption } from './marks.ts';
import { answerNeed, setNeedAside, setNeedRequired, withdrawNeed } from './needs/need-changes.ts';
import { stateNeed } from './needs/state-need.ts';
import { respondToOffer } from './needs/offers.ts';
import { proposeOption, withdrawProposal } from './consent/proposals.ts';
import {
  getActivity,
  inspectOptions,
  listFacets,
  listOffers,
  listOptions,
  previewWithoutNeed,
} from './reading.ts';
import { screenOptions } from './needs/screening.ts';
import { syncSession, waitForChange } from './agent/sync-session.ts';
import { respondToProposal } from './consent/answering.ts';
import { callOpenRound, passOver, setDeadline } from './consent/going-ahead.ts';
import { tryNeed } from './needs/try-need.ts';

const IN_ANY_DECISION = [
  syncSession,
  waitForChange,
  getActivity,
  showDecision,
  openDecision,
  withdrawProposal,
  setPart,
];
const READING_OPTIONS = [
  listFacets,
  listOptions,
  inspectOptions,
  previewWithoutNeed,
  tryNeed,
  listOffers,
  setReady,
];
const OWN_NEEDS = [
  stateNeed,
  setNeedAside,
  withdrawNeed,
  screenOptions,
  stepUp,
  respondToOffer,
  setNeedRequired,
  answerNeed,
  allowMore,
  delegate,
];
const PICKING = [likeOption, ruleOutOption, proposeOption];
const SETTLING: readonly AnyCommand[] = [passOver, setDeadline, callOpenRound, reopenDecision];

function toolsIf(areTools: boolean, commands: readonly AnyCommand[]): readonly AnyCommand[] {
  return areTools ? commands : commands.map((command) => ({ ...command, tool: undefined }));
}

/** The core's commands that follow from a kind's capabilities and its process. */
export function coreCommandsFor({ options, needs, process }: Kind): AnyCommand[] {
  const { picks, settles } = process;
  return [
    IN_ANY_DECISION,
    options && [...READING_OPTIONS, ...toolsIf(!needs?.byHandOnly, OWN_NEEDS)],
    picks && PICKING,
    // A plan is settled by its kind's own tool, which knows what else to check and to say.
    settles && [...SETTLING, respondToProposal, ...toolsIf(!!picks, [lockAgreement])],
  ].flatMap((group): readonly AnyCommand[] => group || []);
}
