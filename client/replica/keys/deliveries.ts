import type { DeviceId } from '@parley/domain/records/ids.ts';
import type { KeyLetter, Letter } from '@parley/domain/records/letters.ts';
import type { SignedRecord } from '@parley/domain/records/signed-record.ts';
import { type Invitation, NOW, type Roster } from '@parley/domain/room/membership/roster.ts';
import { setIfUndefined } from 'lib0/map';

export interface Delivery {
  readonly box: string;
  readonly letter: Letter;
  /** A mailbox that stays open is filled again at once if the keeper forgets it. */
  readonly staysOpen?: boolean;
  /** It goes to the spare mailbox that this device shares with the reader. */
  readonly isSpare?: boolean;
  /** It falls to another device, so this one only looks whether it has been done. */
  readonly isOthers?: boolean;
}

/** Each open mailbox is a small database. */
const MOST_LEFT_OPEN = 4;
const MOST_TURNED_AWAY = 16;
const NOTICES_LEFT_OPEN = 4;
/** As many devices as fit in one letter. */
const MOST_LISTED = 2000;

function notice(box: string, record: SignedRecord, admitted: DeviceId[] = []): Delivery {
  return { box, letter: { type: 'notice', record, admitted } };
}

const devicesOf = (uses: Invitation['uses']): DeviceId[] => uses.map(({ device }) => device);

/** What a member's device owes to the mailboxes of the room, the most pressing first. */
export function owedByMember(roster: Roster, letter: KeyLetter, entry: SignedRecord): Delivery[] {
  const { history, cuts } = roster;
  const devices = [...roster.seats.values()].flatMap((seat) => [...seat.devices.values()]);
  const isBehind = devices.filter(
    (it) => it.id !== entry.device && it.seenUnder < letter.serial && roster.isIn(it, NOW),
  );

  const admitted = new Map<unknown, DeviceId[]>();
  for (const { id, invitation } of devices)
    setIfUndefined(admitted, invitation, (): DeviceId[] => []).push(id);

  const latestCuts = new Set(cuts.filter(({ member }) => member).slice(-NOTICES_LEFT_OPEN));
  const notices = [
    ...devices.flatMap((device) => {
      const cut = roster.cutsOf(device)[0];
      return cut ? { ...notice(device.box, cut.by), staysOpen: latestCuts.has(cut) } : [];
    }),
    ...[...roster.invitations.values()].flatMap((invitation) => {
      const cut = roster.endOf(invitation, NOW);
      return cut
        ? notice(invitation.box, cut.by, admitted.get(invitation.id)?.slice(0, MOST_LISTED))
        : [];
    }),
    ...roster.turnedAway.slice(-MOST_TURNED_AWAY).flatMap(({ box, record }) => {
      const unaware = cuts.filter(
        ({ by, reason }) => reason !== 'missed' && !history.sees(by.id, record.id),
      );
      const cut = unaware.findLast(({ isOrganisers }) => isOrganisers) ?? unaware.at(-1);
      return cut && !devices.some((it) => it.box === box) ? notice(box, cut.by) : [];
    }),
  ];

  // The key's maker delivers all that it knew to be due. Any other link falls to its own maker.
  const change = roster.keys.at(-1)!.by;
  const isOthers = change.device !== entry.device;
  const links = roster.liveInvitations().toReversed();

  return [
    ...isBehind.map(({ box }, at) => ({ box, letter, isOthers, staysOpen: at < MOST_LEFT_OPEN })),
    ...links.map(({ id, box, madeBy }, at) => ({
      box,
      letter,
      isOthers: history.sees(change.id, madeBy.id) ? isOthers : madeBy.device !== entry.device,
      // The mailbox of its own link is open on this device anyway.
      staysOpen: at < MOST_LEFT_OPEN || id === entry.invitation,
    })),
    // Those who were there at the time have told whoever was shut out before this device came.
    ...notices
      .filter(({ letter: it }) => it.type === 'notice' && !history.sees(entry.id, it.record.id))
      .map((it) => ({ ...it, isOthers })),
    // The key's maker does not wait for a flood, which may bury a letter after it was delivered.
    ...(isOthers ? [] : isBehind).map(({ box }) => ({
      box,
      letter,
      isSpare: true,
    })),
  ];
}

/** The room may never have heard of the links that a shut-out device made, so it ends them itself. */
export function owedByOutsider(roster: Roster, cut: SignedRecord, entry: SignedRecord): Delivery[] {
  const isSeenByCut = ({ id }: SignedRecord): boolean =>
    cut.parents.some((parent) => parent === id || roster.history.sees(parent, id));
  return roster
    .liveInvitations()
    .filter(({ madeBy }) => madeBy.device === entry.device && !isSeenByCut(madeBy))
    .map(({ box, uses }) => notice(box, cut, devicesOf(uses.filter(isSeenByCut))));
}
