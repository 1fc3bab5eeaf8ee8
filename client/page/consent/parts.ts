import type { MemberId } from '@parley/domain/records/ids.ts';
import type { DecisionState } from '@parley/domain/view/decision-state.ts';
import { say } from '@parley/domain/words/phrase.ts';

/** What each way of taking part means, told before it is chosen. */
export const PARTS = {
  in: say('The group waits for your answer.'),
  follows: say(
    'This device answers for you, by your needs, whenever the room is open on it. Until then you count as silent.',
  ),
  out: say(
    'You are not taking part this time. Nobody waits for you, and your needs stop counting.',
  ),
};

/** Of those without an answer, some chose to go with the group, and their device has yet to. */
export function splitSilent(
  { folded }: DecisionState,
  members: readonly MemberId[],
): { following: MemberId[]; silent: MemberId[] } {
  const follows = (member: MemberId): boolean => folded.parts.get(member) === 'follows';
  return { following: members.filter(follows), silent: members.filter((each) => !follows(each)) };
}
