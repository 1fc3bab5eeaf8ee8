import type { MemberId } from '../../records/ids.ts';
import { currentRoster } from '../../room/decisions/consent.ts';
import type { DecisionState, NextStep, ProposalView } from '../../view/decision-state.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import type { Scene } from '../scene.ts';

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
  // Nobody may learn whose ballot is missing, so all who answered are awaited alike.
  if (leading?.poll?.outcome === 'uneven') return leading.poll.voters;
  return (
    leading?.consent.awaited ??
    decision.scene.takingPart.filter(
      (member) => !ready.has(member) && parts.get(member) !== 'follows',
    )
  );
}

/** Those whose approval is needed may settle, and so may the organiser. */
export function maySettle({ ledger, self }: Scene, { consent }: ProposalView): boolean {
  return self === ledger.organiser || consent.required.includes(self);
}

export function stepToAgreement(decision: DecisionState, propose: Phrase): NextStep {
  const { agreement, proposals, asks, offers, folded, scene } = decision;
  const about = (
    step: NextStep['step'],
    proposal: ProposalView,
    words: (values: { proposal: Phrase }) => Phrase,
  ): NextStep => ({ step, proposal, words: words({ proposal: proposal.label }) });
  if (agreement)
    return {
      step: 'arrive',
      words: say('It’s settled: {proposal}', { proposal: agreement.proposed.label }),
    };

  const approved = proposals.find((each) => each.stage === 'approved' && maySettle(scene, each));
  if (approved)
    return about('lock', approved, (values) => say('{proposal} is approved. Settle on it', values));

  const leading = leadingProposal(decision);
  const asked =
    proposals.find((each) => isAskedAgain(each, scene.self)) ??
    (leading?.consent.awaited.includes(scene.self) ? leading : undefined);
  if (asked)
    return about('approve', asked, (values) => say('Answer the proposal: {proposal}', values));
  if (!scene.takingPart.includes(scene.self)) return { step: 'wait', words: say('You are out') };
  if (asks.length > 0)
    return { step: 'allow', words: say('Your private need is asked for one more answer') };
  if (leading?.stage === 'screening')
    return about('wait', leading, (values) =>
      say('The ballots on {proposal} are on their way', values),
    );
  if (leading)
    return about('wait', leading, (values) =>
      say('The others have yet to answer on {proposal}', values),
    );

  // While something else may suit everyone, nobody is pressed to give way.
  if (offers.length > 0 && isDeadlocked(decision))
    return { step: 'offer', words: say('A change of yours could help') };
  if (currentRoster(scene.ledger).members.length === 1)
    return { step: 'invite', words: say('Send the link to the others') };
  // The same for everyone, whatever they have stated.
  if (!folded.ready.has(scene.self))
    return { step: 'state', words: say('Say what you need, if anything') };
  if (isDeadlocked(decision)) return { step: 'wait', words: say('Nothing works for everyone yet') };
  const last = proposals.at(-1);
  return {
    step: 'propose',
    words:
      last?.poll?.outcome === 'no'
        ? say('{proposal} is ruled out. Propose another', { proposal: last.label })
        : propose,
  };
}

export function isDeadlocked({ situation }: DecisionState): boolean {
  return situation === 'impasse' || situation === 'stuck';
}

/** A need that came after this member's answer cannot say whether the proposal works. */
export function isAskedAgain({ stage, ballot, poll }: ProposalView, self: MemberId): boolean {
  return stage !== 'closed' && ballot?.vote === 'blank' && !!poll?.voters.includes(self);
}
