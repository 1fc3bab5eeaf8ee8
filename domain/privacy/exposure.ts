import { nameOf } from '../view/activity.ts';
import type { DecisionState, ProposalView } from '../view/decision-state.ts';
import { say, type Phrase } from '../words/phrase.ts';
import { awaitedForDraw, FIRST_BATCH } from './draw.ts';
import type { MemberId } from '../records/ids.ts';

/** In a pair, nothing can hide whose a private word is. */
export function pairWarning({
  scene: { ledger, self, takingPart },
}: DecisionState): Phrase | undefined {
  const [other, ...more] = takingPart.filter((member) => member !== self);
  if (more.length > 0) return undefined;
  if (other === undefined)
    return say('If only one other person joins, they will know that this is yours.');
  return say('While it is just you two, {name} will know that this is yours.', {
    name: nameOf(ledger, other),
  });
}

/** Said before a no goes into a ballot, where too few may answer to hide it among. */
export function ballotWarning(decision: DecisionState, proposal: ProposalView): Phrase | undefined {
  const { poll, proposer, consent } = proposal;
  const besidesProposer = (members: readonly string[]): number =>
    new Set([...members, decision.scene.self].filter((member) => member !== proposer)).size;
  if (answersLate(decision, proposal))
    return say(
      'The others’ ballots have been opened already, so they will know that the no is yours.',
    );
  if (besidesProposer(poll?.voters ?? []) >= FIRST_BATCH) return undefined;
  return (
    pairWarning(decision) ??
    (besidesProposer(consent.required) < FIRST_BATCH
      ? say('With so few of you, the others may well tell that the no is yours.')
      : say(
          'If the group goes ahead before three have answered, they may tell that the no is yours.',
        ))
  );
}

/** The group went ahead without this member, or everyone who was there had answered when they joined. */
function answersLate(
  { scene: { ledger, self } }: DecisionState,
  { poll, consent }: ProposalView,
): boolean {
  if (!poll || poll.voters.includes(self) || consent.approvals.size === 0) return false;
  const cameAfterAll = (member: MemberId): boolean =>
    [...consent.approvals.values()].every((approval) =>
      ledger.sees(ledger.members.get(member)!.joinedBy, approval),
    );
  return (
    poll.outcome !== 'sealed' || (poll.voters.length > 1 && consent.awaited.every(cameAfterAll))
  );
}

/** Said before a quiet need is stated. */
export function quietWarning(decision: DecisionState): Phrase | undefined {
  const isOnRecord = decision.proposals.some(
    ({ ballot, poll, consent }) => ballot && !poll && consent.approvals.has(decision.scene.self),
  );
  return isOnRecord
    ? say(
        'If it is against what you approved in the open round, that approval is taken back, by name.',
      )
    : pairWarning(decision);
}

/** Said before a need's effect is shown at once, and not with a draw. */
export function showingWarning(decision: DecisionState): Phrase {
  return (
    pairWarning(decision) ??
    say('It shows while you are here, so the others may tell that it is yours.')
  );
}

/** Whether enough members are still to come for a quiet need stated now to enter the shortlist. */
export function isDrawToCome({ folded, scene }: DecisionState): boolean {
  const toCome = scene.takingPart.filter((member) => !folded.everReady.has(member));
  return toCome.length >= awaitedForDraw(folded);
}
