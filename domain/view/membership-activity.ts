import type { MemberId } from '../records/ids.ts';
import type { Counted, Ledger } from '../room/ledger.ts';
import { readMembershipBody } from '../room/membership/bodies.ts';
import { say, type Phrase } from '../words/phrase.ts';

/** A line of the trail for what a person did about who is in the room. Chores have none. */
export function describeMembership(record: Counted, ledger: Ledger): Phrase | undefined {
  const body = readMembershipBody(record.body);
  const { roster, members } = ledger;
  const named = (id: MemberId): { member: string } => ({ member: members.get(id)!.name });
  switch (body?.type) {
    case 'invitation.made':
      return body.admits === 'one-person' ? say('{who} made a link for one person') : undefined;
    case 'invitation.revoked':
      return say('{who} revoked a link');
    case 'door.closed':
      return say('{who} closed the door');
    case 'door.opened':
      return say('{who} opened the door');
    case 'connectors.forbidden':
      return say('{who} forbade chat assistants');
    case 'connectors.allowed':
      return say('{who} allowed chat assistants');
    case 'member.renamed':
      return say('{who} changed their name');
    case 'member.removed':
      return say('{who} removed {member}', named(body.member));
    case 'member.left':
      return say('{who} left');
    case 'device.added':
      if (roster.isConnector(roster.deviceOf(record)))
        return say('{who} let their chat assistant in');
      return record.role === 'agent' ? say('{who} paired an agent') : say('{who} added a device');
    case 'device.dropped':
      return roster.deviceOf({ member: record.member, device: body.device })!.role === 'agent'
        ? say('{who} revoked an agent')
        : say('{who} dropped a device');
    case 'seat.confirmed':
    case 'seat.declined': {
      const asker = named(roster.seatRequests.get(body.request)!.record.member);
      return body.type === 'seat.confirmed'
        ? say('{who} confirmed {member} on a new device', asker)
        : say('{who} declined a request for the seat of {member}', asker);
    }
    case 'seat.settled':
      return body.member === record.member
        ? say('{who} added a device')
        : say('{who} moved the seat of {member} to the new device', named(body.member));
    case 'seat.undone':
      return say('{who} shut out a device that stood in for {member}', named(body.member));
    case 'organiser.returned':
      return say('{who} is the organiser again');
    case 'organiser.named':
      return say('{who} made {member} the organiser', named(body.member));
    case 'organiser.backed':
      return say('{who} backs {member} as organiser', named(body.member));
    case 'organiser.replaced':
      return say('{who} took over as organiser');
    case 'summary.offered':
      return say('{who} began to make room');
    case 'room.continued':
      return say('Everyone’s device has checked the summary, and the room goes on from it');
    case 'passkey.required':
      return body.isRequired
        ? say('{who} made approvals need a passkey')
        : say('{who} stopped requiring passkeys');
    case 'passkey.added':
      return say('{who} made a passkey');
    default:
      return undefined;
  }
}
