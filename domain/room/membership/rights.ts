import type { DeviceId, InvitationId, MemberId } from '../../records/ids.ts';
import { refuse, type Refusal } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import { awaitedFor, offerOf, openOffer } from '../going-on/offers.ts';
import type { BodyOf, MembershipBody } from './bodies.ts';
import type { Invitation, Roster, Viewpoint } from './roster.ts';

/** A membership record, or one that is about to be made. */
export interface Act {
  readonly member: MemberId;
  readonly device: DeviceId;
  readonly invitation?: InvitationId | undefined;
  readonly at: number;
  readonly body: MembershipBody;
  readonly knows: Viewpoint;
}

type Entry = BodyOf<'member.joined' | 'device.added' | 'seat.asked'>;

/** Chores, which are all that a stand-in may do about who is in the room. */
const CHORES = /^(key\.|invitation\.expired)/;

export const shutOut = (): Refusal =>
  refuse('shut_out', say('This device is not in the room, so it can change nothing.'));
export const personOnly = (): Refusal =>
  refuse('person_only', say('Only a person can do that, on their own page.'));
export const invitationEnded = (): Refusal =>
  refuse('invitation_ended', say('This link no longer works. Ask someone for a new one.'));
export const standInOnly = (): Refusal =>
  refuse(
    'stand_in',
    say('This device only stands in so far, and cannot do that. “People” says what comes next.'),
  );
const noSuchMember = (): Refusal =>
  refuse('no_such_member', say('That is not one of the other people in the room.'));
export const wrongLink = (): Refusal =>
  refuse('wrong_link', say('This link was made for something else.'));
const nothingToChange = (): Refusal =>
  refuse('nothing_to_change', say('That has already been settled.'));

export function isEntry(body: MembershipBody): body is Entry {
  return ['member.joined', 'device.added', 'seat.asked'].includes(body.type);
}

export function isPairing({ admits }: Pick<Invitation, 'admits'>): boolean {
  return admits === 'own-device' || admits === 'own-agent';
}

export function needsOrganiser(roster: Roster, { body, member, knows }: Act): boolean {
  if (body.type === 'invitation.made') return !isPairing(body) && roster.isDoorClosed(knows);
  if (body.type === 'invitation.revoked')
    return roster.invitations.get(body.invitation)?.madeBy.member !== member;
  if (body.type === 'seat.settled' || body.type === 'seat.undone') return body.member !== member;
  return /^(door\.|connectors\.|member\.removed|organiser\.named|passkey\.required|room\.upgraded)/.test(
    body.type,
  );
}

/**
 * Whether one member took the role from this one with nobody's backing, as in a pair. That rests on
 * the taker's clock alone, so it never lets anyone shut them out. Version 1 had no such rule.
 */
export function wasReplacedByOne(roster: Roster, member: MemberId, knows: Viewpoint): boolean {
  const replaced = roster.replacedOrganiser(knows);
  if (replaced?.value !== member) return false;
  const { id, member: taker } = replaced.by;
  return roster.history.versionAt(id) > 1 && roster.backersOf(taker, roster.pastOf(id)).length < 2;
}

/** Whose devices an act would all shut out. */
export function oustedBy({ body, member }: Act): MemberId | undefined {
  const isAimed = body.type === 'member.removed' || body.type === 'seat.settled';
  return isAimed && body.member !== member ? body.member : undefined;
}

/** Why an act does not count, judged by what its author knew. The fold and the writer both ask. */
export function refusalOf(roster: Roster, act: Act): Refusal | undefined {
  const { body, member, knows } = act;
  if (body.type === 'room.opened') return roster.seats.size > 0 ? nothingToChange() : undefined;
  if (isEntry(body)) return refusalOfEntry(roster, act, body);

  const device = roster.deviceOf(act);
  if (!device || !roster.isIn(device, knows)) return shutOut();
  if (device.role === 'agent' && body.type !== 'key.seen') return personOnly();
  if (roster.isStandIn(act, knows) && !CHORES.test(body.type)) return standInOnly();
  if (needsOrganiser(roster, act) && roster.organiser(knows) !== member)
    return body.type === 'invitation.made'
      ? refuse('door_closed', say('The door is closed, so only the organiser can invite someone.'))
      : refuse('organiser_only', say('Only the organiser can do that.'));
  const ousted = oustedBy(act);
  if (ousted && wasReplacedByOne(roster, ousted, knows))
    return refuse(
      'replaced_by_one',
      say(
        'One person alone took over from them, so they cannot be shut out. Go ahead without them, or open a new room.',
      ),
    );

  switch (body.type) {
    case 'invitation.made':
      if (roster.invitations.has(body.invitation)) return nothingToChange();
      if (body.isConnector && body.admits !== 'own-agent') return wrongLink();
      if (body.isConnector && roster.forbidsConnectors(knows))
        return refuse(
          'connectors_forbidden',
          say('The organiser does not allow chat assistants in this room.'),
        );
      return body.admits === 'anyone' && roster.isDoorClosed(knows)
        ? refuse('door_closed', say('The door is closed, so a link can be for one person only.'))
        : undefined;
    case 'invitation.revoked':
    case 'invitation.expired': {
      const invitation = liveInvitation(roster, body.invitation, knows);
      if (!invitation) return invitationEnded();
      return body.type === 'invitation.expired' && act.at < invitation.expiresAt
        ? refuse('not_expired', say('That link has not expired yet.'))
        : undefined;
    }
    case 'door.closed':
    case 'door.opened':
      return roster.isDoorClosed(knows) === (body.type === 'door.closed')
        ? nothingToChange()
        : undefined;
    case 'connectors.forbidden':
    case 'connectors.allowed':
      return roster.forbidsConnectors(knows) === (body.type === 'connectors.forbidden')
        ? nothingToChange()
        : undefined;
    case 'member.removed':
    case 'organiser.named':
    case 'organiser.backed':
      return body.member !== member && roster.isPresent(body.member, knows)
        ? undefined
        : noSuchMember();
    case 'organiser.replaced':
      if (roster.organiser(knows) === member) return nothingToChange();
      return isBackedByMajority(roster, member, knows)
        ? undefined
        : refuse('too_few_backers', say('More than half of the others have to back you first.'));
    case 'organiser.returned':
      return roster.replacedOrganiser(knows)?.value === member ? undefined : nothingToChange();
    case 'device.dropped': {
      const dropped = roster.deviceOf({ member, device: body.device });
      return dropped && dropped !== device && roster.isIn(dropped, knows)
        ? undefined
        : refuse('no_such_device', say('That is not one of your other devices.'));
    }
    case 'seat.confirmed':
    case 'seat.declined': {
      const request = roster.seatRequests.get(body.request);
      if (!request || !knows(body.request) || request.answeredBy.some(({ id }) => knows(id)))
        return nothingToChange();
      if (body.type === 'seat.declined') return undefined;
      if (!liveInvitation(roster, request.record.invitation, knows)) return invitationEnded();
      const asker = request.record.member;
      return asker !== member && roster.isPresent(asker, knows) ? undefined : noSuchMember();
    }
    case 'seat.settled':
    case 'seat.undone':
      return roster.isStandIn(body, knows) && roster.isIn(roster.deviceOf(body)!, knows)
        ? undefined
        : nothingToChange();
    case 'summary.confirmed':
      return offerOf(roster, body.offer) && knows(body.offer) ? undefined : nothingToChange();
    case 'room.continued': {
      const offer = openOffer(roster, knows);
      if (offer?.by.id !== body.offer) return nothingToChange();
      return awaitedFor(roster, offer, knows).length === 0
        ? undefined
        : refuse('not_confirmed', say('Everyone has to open the room once first.'));
    }
    case 'key.changed':
      return roster.serials.has(body.key) ? nothingToChange() : undefined;
    default:
      return undefined;
  }
}

/** More than half of the members, the organiser aside. */
export function isMajority(backers: number, members: number): boolean {
  return 2 * backers > members - 1;
}

export function isBackedByMajority(roster: Roster, candidate: MemberId, knows: Viewpoint): boolean {
  return isMajority(roster.backersOf(candidate, knows).length, roster.present(knows).length);
}

function liveInvitation(
  roster: Roster,
  id: InvitationId | undefined,
  knows: Viewpoint,
): Invitation | undefined {
  const invitation = id && roster.invitations.get(id);
  const isLive = invitation && knows(invitation.madeBy.id) && !roster.endOf(invitation, knows);
  return isLive ? invitation : undefined;
}

function refusalOfEntry(roster: Roster, act: Act, body: Entry): Refusal | undefined {
  const { member, knows } = act;
  const invitation = liveInvitation(roster, act.invitation, knows);
  if (!invitation) return invitationEnded();
  if (isPairing(invitation) !== (body.type === 'device.added')) return wrongLink();
  if (roster.deviceOf(act)?.addedBy.some(({ id }) => knows(id))) return nothingToChange();
  if (body.type === 'seat.asked')
    return roster.isPresent(member, knows) ? undefined : noSuchMember();

  // A member's id is the key of their first device, so nobody can join as another.
  const rightful = body.type === 'member.joined' ? act.device : invitation.madeBy.member;
  if (member !== rightful) return wrongLink();
  return roster.isSpent(invitation, knows)
    ? refuse('invitation_used', say('This link works once, and has been used. Ask for a new one.'))
    : undefined;
}
