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
  return offer.takenBy.length > 0 && unaskedBy(roster, offer).length === 0;
}

function unaskedBy(roster: Roster, offer: SummaryOffer): MemberId[] {
  const cameAfter = (member: MemberId): boolean =>
    offer.takenBy.some(({ id }) => roster.history.sees(roster.seats.get(member)!.joinedBy, id));
  return awaitedFor(roster, offer, NOW).filter((member) => !cameAfter(member));
}

/** The open one, or one that the room went on by just as this member joined. */
export function offerAwaiting(roster: Roster, member: MemberId): SummaryOffer | undefined {
  const taken = roster.offers.findLast(({ takenBy }) => takenBy.length > 0);
  return [taken, openOffer(roster, NOW)].findLast(
    (offer) => offer && unaskedBy(roster, offer).includes(member),
  );
}

/** Whether the room is about to leave this key's address behind, and with it what fills it. */
export function isLeaving(roster: Roster, key: KeyId): boolean {
  const change = roster.keys[roster.serials.get(key) ?? 0]!;
  return openOffer(roster, NOW) !== undefined || !roster.hasGoneOnBy(change.by.id);
}

export function offerOf({ offers }: Roster, id: RecordId | undefined): SummaryOffer | undefined {
  return offers.find(({ by }) => by.id === id);
}
