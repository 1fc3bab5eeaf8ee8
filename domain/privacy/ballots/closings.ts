import { proposalIdOf } from '../../room/decisions/consent.ts';
import { roundOf, type Decision } from '../../room/decisions/decision.ts';
import { parseOnce } from '../../room/decisions/parse-once.ts';
import type { Writes } from '../../room/writes.ts';
import type { DecisionState } from '../../view/decision-state.ts';
import type { Nameless, ShownOf } from '../shown.ts';

/** The latest word on each proposal of this round that has had a no. */
export function closingsIn(
  decision: Decision,
  closed: readonly Nameless<'closed'>[],
): DecisionState['closings'] {
  const round = roundOf(decision);
  const inTurn = closed.map(({ shown }) => shown).sort((a, b) => a.turn - b.turn);
  return new Map(
    inTurn.flatMap((shown) => {
      const content = parseOnce(decision.kind.schemas.content, shown.content);
      if (shown.round !== round || content === undefined) return [];
      return [[proposalIdOf(decision.id, round, content), { ...shown, content }]];
    }),
  );
}

/** A no is put on record, so that it outlasts any answer that is taken back. So is its lifting. */
export function closingsDue(decision: DecisionState): Writes[] {
  return decision.proposals.flatMap(({ id, round, content, poll }) => {
    const last = decision.closings.get(id);
    const isLifted = poll?.outcome !== 'no';
    if (!poll || isLifted === (last?.isLifted ?? true)) return [];
    const turn = last ? last.turn + 1 : 0;
    const shown: ShownOf<'closed'> = {
      type: 'closed',
      decision: decision.id,
      round,
      content,
      poll: poll.id,
      voters: poll.voters.length,
      turn,
      isLifted,
    };
    return [{ slots: [{ name: `closed ${id} ${turn}`, shown, kept: null }] }];
  });
}
