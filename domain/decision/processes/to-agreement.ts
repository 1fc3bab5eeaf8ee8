import type { MemberId } from '../../records/ids.ts';
import { currentRoster } from '../../room/decisions/consent.ts';
import type { DecisionState, NextStep, ProposalView } from '../../view/decision-state.ts';
import { say, type Phrase } from '../../words/phrase.ts';

/** The open proposal that is closest to being agreed. */
export function leadingProposal({ proposals }: DecisionState): ProposalView | undefined {
  const progress = ({ consent }: ProposalView): number =>
    consent.approvals.size - (consent.objections.size > 0 ? Infinity : 0);
  return proposals
    .filter((proposal) => proposal.stage !== 'closed' && progress(proposal) >= 0)
    .sort((a, b) => progress(b) - progress(a))[0];
}

export function awaitedForAgreement(decision: DecisionState): readonly MemberId[] {
  if (decision.agreement) return [];
  const { ready, parts } = decision.folded;
  const leading = leadingProposal(decision);
  if (leading) return leading.stage === 'screening' ? [] : leading.consent.awaited;
  return currentRoster(decision.scene.ledger).members.filter(
    (member) => !ready.has(member) && (parts.get(member) ?? 'in') === 'in',
  );
}

export function stepToAgreement(decision: DecisionState, propose: Phrase): NextStep {
  const { ledger, self } = decision.scene;
  const { agreement, proposals, asks, offers, situation, needs, folded } = decision;
  if (agreement)
    return {
      step: 'arrive',
      words: say('It’s settled: {proposal}', { proposal: agreement.proposed.label }),
    };

  const approved = proposals.find(({ stage }) => stage === 'approved');
  if (approved)
    return {
      step: 'lock',
      proposal: approved,
      words: say('{proposal} is approved. Settle on it', { proposal: approved.label }),
    };
  if (asks.length > 0)
    return { step: 'allow', words: say('Your private need is asked for one more answer') };

  const leading = leadingProposal(decision);
  if (leading?.stage === 'approving' && leading.consent.awaited.includes(self)) {
    return {
      step: 'approve',
      proposal: leading,
      words: say('Answer the proposal: {proposal}', { proposal: leading.label }),
    };
  }
  if (offers.length > 0)
    return { step: 'offer', words: say('Nothing works yet. A change of yours could help') };
  if (leading) {
    const awaitsAgent = leading.answers.some(
      ({ need, answer }) => need.mine && answer === 'unscreened',
    );
    const words = awaitsAgent
      ? say('Your agent has yet to answer for {proposal}', { proposal: leading.label })
      : leading.stage === 'screening'
        ? say('A private need has yet to answer for {proposal}', { proposal: leading.label })
        : say('The others have yet to answer on {proposal}', { proposal: leading.label });
    return { step: 'wait', proposal: leading, words };
  }
  if (currentRoster(ledger).members.length === 1)
    return { step: 'invite', words: say('Send the link to the others') };

  const hasSpoken =
    folded.ready.has(self) || needs.some((need) => need.mine && need.source.from !== 'terms');
  if (!hasSpoken) return { step: 'state', words: say('Say what you need, or that you are ready') };
  if (situation === 'impasse' || situation === 'stuck')
    return { step: 'wait', words: say('Nothing works for everyone yet') };
  return {
    step: 'propose',
    words: propose,
  };
}
