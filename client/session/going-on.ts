import type { KindRules } from '@parley/domain/decision/base.ts';
import type { Result } from '@parley/domain/result.ts';
import { awaitedFor, offerAwaiting, openOffer } from '@parley/domain/room/going-on/offers.ts';
import { isFaithful, offerToGoOn } from '@parley/domain/room/going-on/sum-up.ts';
import type { Body } from '@parley/domain/room/ledger.ts';
import { NOW, type SummaryOffer } from '@parley/domain/room/membership/roster.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import type { Replica } from '../replica/replica.ts';

/** Whoever wrote last goes first, or every device that is online would move the room at once. */
const TURN_MS = 60_000;

/** A check folds the whole room, and its answer never changes. */
const checked = new WeakMap<object, boolean>();

function kindsIn({ decisions }: RoomView): Map<string, KindRules> {
  return new Map(decisions.flatMap(({ view }) => (view ? [[view.kind.name, view.kind]] : [])));
}

export function offerSummary(replica: Replica, room: RoomView): Promise<Result<unknown>> {
  return replica.append(offerToGoOn(room.ledger, kindsIn(room)));
}

/** Whether the summary that awaits this member is what this device's own records give. */
export function agreesWithOffer(room: RoomView): boolean {
  const offer = offerAwaiting(room.ledger.roster, room.self);
  if (offer && !checked.has(offer.by))
    checked.set(offer.by, isFaithful(offer, room.ledger, kindsIn(room)));
  return !!offer && checked.get(offer.by)!;
}

/** A person's device confirms a summary by itself, and the last to do so takes the room on. */
export function dueToGoOn(room: RoomView, isLive: boolean, now: number): Body[] {
  const { roster, records } = room.ledger;
  const said = (type: string, { by }: SummaryOffer): Body[] => [{ type, offer: by.id } as Body];
  const awaiting = offerAwaiting(roster, room.self);
  if (awaiting && agreesWithOffer(room)) return said('summary.confirmed', awaiting);
  const offer = openOffer(roster, NOW);
  if (!offer || awaitedFor(roster, offer, NOW).length > 0) return [];
  const last = records.at(-1)!;
  const isOwnTurn = last.member === room.self || Math.abs(now - last.at) >= TURN_MS;
  return isLive && isOwnTurn ? said('room.continued', offer) : [];
}
