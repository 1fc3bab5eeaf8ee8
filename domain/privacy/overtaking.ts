import { verdictAt } from '../eligibility/verdicts.ts';
import { refuse } from '../result.ts';
import { DecisionBodySchema, type DecisionBody } from '../room/decisions/bodies.ts';
import { parseOnce } from '../room/decisions/parse-once.ts';
import type { Body } from '../room/ledger.ts';
import type { DecisionView, RoomView } from '../view/room-view.ts';
import { say } from '../words/phrase.ts';

export const PRIVATE_WORD_UNSENT = refuse(
  'private_word_unsent',
  say(
    'This relies on something private of yours that has yet to reach the others, so it would give you away. Try again once that is sent.',
  ),
);

/**
 * Whether one of these signed records is possible only in the room as this member sees it. Whoever
 * answers a nameless proposal early, or proposes what a need's row still rules out, made that.
 */
export function overtakes(records: readonly Body[], own: RoomView, others: RoomView): boolean {
  return records.some((record) => {
    const body = parseOnce(DecisionBodySchema, record);
    const [mine, theirs] = [own, others].map(
      ({ decisions }) => decisions.find(({ id }) => id === body?.decision)?.view,
    );
    return body && mine && theirs && isPossibleIn(mine, body) && !isPossibleIn(theirs, body);
  });
}

function isPossibleIn(
  { kind, options, verdicts, proposals }: DecisionView,
  body: DecisionBody,
): boolean {
  if (body.type === 'proposal.make') {
    const option =
      kind.process.picks && options.positionOf(kind.process.picks.optionOf(body.content));
    return option === undefined || verdictAt(verdicts, option) !== 'out';
  }
  if (!('proposal' in body)) return true;
  const stage = proposals.find(({ id }) => id === body.proposal)?.stage;
  return body.type === 'proposal.approve'
    ? stage !== undefined && stage !== 'closed'
    : stage !== undefined;
}
