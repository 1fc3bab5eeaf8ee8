import type { KindRules } from '@parley/domain/decision/base.ts';
import type { Result } from '@parley/domain/result.ts';
import { awaitedFor, openOffer } from '@parley/domain/room/going-on/offers.ts';
import { isFaithful, offerToGoOn } from '@parley/domain/room/going-on/sum-up.ts';
import type { Body } from '@parley/domain/room/ledger.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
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

/** Whether the open offer's summary is what this device's own records give. */
export function agreesWithOffer(room: RoomView): boolean {
  const offer = openOffer(room.ledger.roster, NOW);
  if (offer && !checked.has(offer.by))
    checked.set(offer.by, isFaithful(offer, room.ledger, kindsIn(room)));
  return !!offer && checked.get(offer.by)!;
}

/** A person's device confirms a summary by itself, and the last to do so takes the room on. */
export function dueToGoOn(room: RoomView, isLive: boolean, now: number): Body[] {
  const { roster, records } = room.ledger;
  const offer = openOffer(roster, NOW);
  if (!offer) return [];
  const awaited = awaitedFor(roster, offer, NOW);
  const said = (type: string): Body[] => [{ type, offer: offer.by.id } as Body];
  if (awaited.includes(room.self)) return agreesWithOffer(room) ? said('summary.confirmed') : [];
  const last = records.at(-1)!;
  const isOwnTurn = last.member === room.self || Math.abs(now - last.at) >= TURN_MS;
  return awaited.length === 0 && isLive && isOwnTurn ? said('room.continued') : [];
}
