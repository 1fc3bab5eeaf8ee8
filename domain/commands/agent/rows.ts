import { awaitedForDraw } from '../../privacy/draw.ts';
import type { MemberId } from '../../records/ids.ts';
import { nameOf } from '../../view/activity.ts';
import type { NeedView, ProposalView } from '../../view/decision-state.ts';
import type { DecisionView, RoomView } from '../../view/room-view.ts';
import type { Reply } from '../command.ts';
import { forAgent } from '../for-agent.ts';

const MOST_NAMES = 8;
const MOST_NOTES = 3;
const LONGEST_NOTE = 200;

export function namesOf({ ledger }: RoomView, members: readonly MemberId[]): string[] {
  const names = members.slice(0, MOST_NAMES).map((member) => nameOf(ledger, member));
  return members.length > MOST_NAMES ? [...names, `${members.length - MOST_NAMES} more`] : names;
}

/** The one row that every room has, whether or not it has a quiet need. */
export function drawRow({ draw, folded, scene }: DecisionView): Reply {
  const isAnyoneLeft = scene.takingPart.some((member) => !folded.ready.has(member));
  return {
    ruleOut: draw?.record.band,
    drawnAfter: isAnyoneLeft ? `${awaitedForDraw(folded)} more set_ready` : undefined,
  };
}

export function needRow(room: RoomView, need: NeedView): Reply {
  const isShared = need.rung === 'shared';
  return {
    id: need.id,
    text: forAgent(need.label, room),
    visibility: isShared ? 'shared' : need.test?.by === 'agent' ? 'agent' : 'private',
    owner: need.mine ? 'you' : need.owner && nameOf(room.ledger, need.owner),
    ...(!isShared && { rung: need.rung }),
    cost: need.cost,
    ...(need.isQuestion && { toAsk: true }),
    ...(!need.required && { required: false }),
    ...(need.aside && { aside: true }),
  };
}

export function proposalRow(room: RoomView, proposal: ProposalView): Reply {
  const { id, label, proposer, note, stage, verdict, consent, poll, deadline } = proposal;
  function notesOf(notes: ReadonlyMap<MemberId, string>): string[] | undefined {
    const told = [...notes]
      .slice(0, MOST_NOTES)
      .map(([member, words]) => `${nameOf(room.ledger, member)}: ${words.slice(0, LONGEST_NOTE)}`);
    return told.length > 0 ? told : undefined;
  }
  return {
    id,
    proposal: forAgent(label, room),
    by: proposer ? nameOf(room.ledger, proposer) : 'anonymous',
    note: note || undefined,
    stage,
    verdict,
    awaited: namesOf(room, consent.awaited),
    ...(poll?.outcome === 'no' && { ballots: 'no' }),
    ...(deadline && { deadline: new Date(deadline.at).toJSON() }),
    objections: notesOf(consent.objections),
    recommendations: notesOf(proposal.recommendations),
  };
}
