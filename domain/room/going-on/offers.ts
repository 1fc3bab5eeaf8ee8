// A room goes on in three steps: one member offers a summary, every member's device checks it
// against its own records and confirms it, and the last of them says that the room goes on.
import type { KeyId, MemberId, RecordId } from '../../records/ids.ts';
import { NOW, type Roster, type SummaryOffer, type Viewpoint } from '../membership/roster.ts';

/** The latest offer, unless the room has gone on by it, or by one that it had not seen. */
export function openOffer({ offers, history }: Roster, knows: Viewpoint): SummaryOffer | undefined {
  const offer = offers.findLast(({ by }) => knows(by.id));
  const isOvertaken = ({ takenBy }: SummaryOffer): boolean =>
    takenBy.some(({ id }) => knows(id)) &&
    !takenBy.some(({ id }) => history.sees(offer!.by.id, id));
  return offer && !offers.some(isOvertaken) ? offer : undefined;
}

/** Those in the room who have yet to confirm it. */
export function awaitedFor(roster: Roster, offer: SummaryOffer, knows: Viewpoint): MemberId[] {
  const confirmed = new Set(
    offer.confirmedBy.filter(({ id }) => knows(id)).map(({ member }) => member),
  );
  return roster.present(knows).flatMap(({ id }) => (confirmed.has(id) ? [] : id));
}

/**
 * Whether everyone who is in the room now confirmed it or came after it. So one that is dated back
 * to a smaller room gains nothing.
 */
export function isUnanimous(roster: Roster, offer: SummaryOffer): boolean {
  const cameAfter = (member: MemberId): boolean =>
    offer.takenBy.some(({ id }) => roster.history.sees(roster.seats.get(member)!.joinedBy, id));
  return offer.takenBy.length > 0 && awaitedFor(roster, offer, NOW).every(cameAfter);
}

/** Whether the room is about to leave this key's address behind, and with it what fills it. */
export function isLeaving(roster: Roster, key: KeyId): boolean {
  const change = roster.keys[roster.serials.get(key) ?? 0]!;
  return openOffer(roster, NOW) !== undefined || !roster.hasGoneOnBy(change.by.id);
}

export function offerOf({ offers }: Roster, id: RecordId | undefined): SummaryOffer | undefined {
  return offers.find(({ by }) => by.id === id);
}
