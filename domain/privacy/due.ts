import type { BodyOf } from '../room/decisions/bodies.ts';
import { together, type Writes } from '../room/writes.ts';
import type { DecisionView } from '../view/room-view.ts';
import { ballotsDue } from './ballots/casting.ts';
import { closingsDue } from './ballots/closings.ts';
import { drawDue } from './draw.ts';
import { likeName } from './shown.ts';

/** How long the others leave a chore to whoever acted last, so that it is not done many times. */
const TURN_MS = 15_000;

export interface Due extends Required<Writes> {
  /** When more will be due, if nothing else happens. */
  readonly nextAt: number;
}

/** What a person's device owes a decision that goes by ballots. Live: it has heard all there is. */
export function dueToBallots(decision: DecisionView, isLive: boolean, now: number): Due {
  if (decision.agreement || !decision.kind.process.hasBallots)
    return { ...together([]), nextAt: Infinity };
  const own = [...ballotsDue(decision, isLive), ...likesDue(decision)];
  if (own.length > 0 || !isLive) return { ...together(own), nextAt: Infinity };

  const deadlines = decision.proposals.flatMap(({ id, deadline, stage }) =>
    deadline && !deadline.hasPassed && stage !== 'closed'
      ? [{ proposal: id, at: deadline.at }]
      : [],
  );
  const records = deadlines
    .filter(({ at }) => at <= now)
    .map(({ proposal }): BodyOf<'proposal.time-up'> => ({
      type: 'proposal.time-up',
      decision: decision.id,
      proposal,
    }));

  const draws = decision.kind.process.picks ? drawDue(decision) : [];
  const last = decision.folded.accepted.at(-1)!;
  const isOwnTurn = last.member === decision.scene.self || Math.abs(now - last.at) >= TURN_MS;
  const waits = [
    ...deadlines.map(({ at }) => at).filter((at) => at > now),
    ...(draws.length > 0 && !isOwnTurn ? [last.at + TURN_MS] : []),
  ];
  return {
    ...together([{ records }, ...closingsDue(decision), ...(isOwnTurn ? draws : [])]),
    nextAt: Math.min(...waits),
  };
}

/** Nobody else can tell that a nameless like is of someone who has counted themselves out. */
function likesDue({ id, likes, scene }: DecisionView): Writes[] {
  if (scene.takingPart.includes(scene.self)) return [];
  return [...likes].flatMap(([option, { mine }]) =>
    mine === 'private'
      ? [{ slots: [{ name: likeName(id, option), shown: null, kept: null }] }]
      : [],
  );
}
