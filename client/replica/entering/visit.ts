import type { DeviceId, InvitationId, MemberId, RoomId } from '@parley/domain/records/ids.ts';
import { type Identity, identityOf, SECRET_BYTES } from '@parley/domain/records/keys.ts';
import { type Link, readLink } from '@parley/domain/records/link.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { MAX_PARENTS, signRecord } from '@parley/domain/records/signed-record.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import type { Ledger, Member } from '@parley/domain/room/ledger.ts';
import { MAX_NAME_LENGTH, readMembershipBody } from '@parley/domain/room/membership/bodies.ts';
import { invitationEnded, isPairing, refusalOf } from '@parley/domain/room/membership/rights.ts';
import { type Invitation, NOW } from '@parley/domain/room/membership/roster.ts';
import { ROOM_LIMITS } from '@parley/domain/wire/limits.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { Device } from '../device.ts';
import { pairingKeyOf } from './invitations.ts';
import { type Find, KeySearch } from '../keys/key-search.ts';
import { type Mailbox, openMailbox } from '../keys/mailbox.ts';
import { openReplica } from '../open-replica.ts';
import type { Replica } from '../replica.ts';
import { openRoomChannel, type RoomChannel } from '../channels/room-channel.ts';
import { isKeyHeld, loadRoom, loadRooms, type SavedRoom, saveRoom } from '../saved-room.ts';
import { isCredible } from '../standing.ts';
import { refusalOfSize } from '../room-size.ts';
import { badName } from '../writing.ts';

const PATIENCE_MS = 15_000;

/** A room as the holder of a link sees it, before coming in. */
export interface Visit {
  readonly room: RoomId;
  readonly title: string;
  readonly ledger: Ledger;
  /** Those in the room now. */
  readonly members: readonly Member[];
  readonly organiser: MemberId;
  readonly admits: Invitation['admits'];
  /** Whether the link is for a connector. */
  readonly isConnector: boolean;
  /** The members whose connector reads the room. */
  readonly connectorOwners: readonly Member[];
  /** Whom a one-person link is for. */
  readonly label: string;
  /** Who made the link. A pairing link adds a device to this member. */
  readonly inviter: Member;
  /** A link that works once and has been used can still ask for a seat back. */
  readonly isSpent: boolean;
  /** A pairing link needs no name. After a refusal, the visit is still open. */
  join(who: { name: string }): Promise<Result<Replica>>;
  /** Gives a replica that is `waiting` until another member confirms. */
  askForSeat(member: MemberId): Promise<Result<Replica>>;
  /** Walks away, and leaves nothing on the device. */
  close(): Promise<void>;
}

interface Doorstep extends Find {
  readonly link: Link;
  readonly key: Identity<InvitationId>;
  readonly invitation: Invitation;
  readonly mailbox: Mailbox;
}

export async function openVisit(device: Device, text: string): Promise<Result<Visit>> {
  const link = readLink(text);
  if (!link.ok) return link;
  const found = await findRoom(device, link.value);
  if (!found.ok) return found;
  const doorstep = found.value;
  const { invitation, channel, membership } = doorstep;
  const { title, members, roster } = membership.ledger;
  const { room } = roster.history;
  const newcomer = { label: (device.label ?? '').slice(0, MAX_NAME_LENGTH) };
  const inviter = members.get(invitation.madeBy.member)!;

  return ok({
    room,
    title,
    ledger: membership.ledger,
    members: [...members.values()].filter(({ goneBy }) => !goneBy),
    organiser: membership.ledger.organiser,
    admits: invitation.admits,
    isConnector: invitation.isConnector ?? false,
    connectorOwners: roster.connectorOwners().map((id) => members.get(id)!),
    label: invitation.label,
    inviter,
    isSpent: roster.isSpent(invitation, NOW),
    async join({ name }) {
      if (isPairing(invitation))
        return enter(device, doorstep, { type: 'device.added', ...newcomer }, inviter.id);
      if (roster.present(NOW).length >= ROOM_LIMITS.members)
        return refuse('too_many_members', say('This room is full: it holds 300 people.'));
      return enter(device, doorstep, { type: 'member.joined', name, ...newcomer, rules: 2 });
    },
    askForSeat: (member) => enter(device, doorstep, { type: 'seat.asked', ...newcomer }, member),
    close: () => release(device, doorstep.link, [channel, doorstep.mailbox]),
  });
}

/** Erases what a visit fetched, unless another tab has come into the room meanwhile. */
async function release(
  { host }: Device,
  { roomPrefix }: Link,
  channels: readonly Pick<RoomChannel, 'close' | 'erase'>[],
): Promise<void> {
  const isInRoom = (await loadRooms(host.vault, roomPrefix)).length > 0;
  for (const channel of channels) await channel[isInRoom ? 'close' : 'erase']();
}

async function findRoom(device: Device, link: Link): Promise<Result<Doorstep>> {
  const { host, chance, patienceMs = PATIENCE_MS } = device;
  const key = await identityOf<InvitationId>(link.secret);
  let wake = (): void => {};
  const onChange = (): void => wake();
  const opened = await openMailbox(host, key, onChange);
  if (!opened.ok) return opened;
  const mailbox = opened.value;
  const listener = { onRecords: onChange, onStatus: onChange };
  const search = new KeySearch(host.vault, (roomKey) =>
    openRoomChannel(host, roomKey, undefined, listener),
  );

  /** Gives nothing while there is still hope. */
  async function look(): Promise<Result<Doorstep> | undefined> {
    if (mailbox.isFlooded()) return invitationEnded();
    if (mailbox.status().link !== 'live') return undefined;
    const letters = mailbox.keyLetters.filter(({ room }) => room.startsWith(link.roomPrefix));
    const found = await search.advance(letters, undefined, ({ ledger }) =>
      ledger.roster.invitations.has(key.id),
    );
    if (!found.ok) return found;
    const { notices } = mailbox;
    if (!found.value)
      return notices.length > 0 && !search.isReading(letters) ? invitationEnded() : undefined;

    const { roster } = found.value.membership.ledger;
    const invitation = roster.invitations.get(key.id)!;
    const isEnded =
      roster.endOf(invitation, NOW) ||
      invitation.expiresAt <= chance.now() ||
      notices.some(({ record }) => isCredible(record, roster));
    if (!isEnded) return ok({ ...found.value, link, key, invitation, mailbox });
    await release(device, link, [found.value.channel]);
    return invitationEnded();
  }

  let outcome: Result<Doorstep> | undefined;
  while (!outcome) {
    // Patience runs out only when nothing at all happens, so a large room can take its time.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const hasNews = new Promise<boolean>((resolve) => {
      wake = () => resolve(true);
      timer = setTimeout(resolve, patienceMs, false);
    });
    outcome = (await look()) ?? ((await hasNews) ? undefined : notFound(mailbox));
    clearTimeout(timer);
  }
  const candidates = { close: () => search.end('close'), erase: () => search.end('erase') };
  await release(device, link, outcome.ok ? [candidates] : [candidates, mailbox]);
  return outcome;
}

function notFound(mailbox: Mailbox): Refusal {
  const { link, trouble } = mailbox.status();
  if (trouble) return trouble;
  return link === 'offline'
    ? refuse('offline', say('The server cannot be reached, and joining needs it once.'))
    : refuse(
        'room_not_found',
        say('The server does not have this room just now. It comes back when a member opens it.'),
      );
}

async function enter(
  device: Device,
  { link, key, invitation, channel, mailbox, membership }: Doorstep,
  said: { type: string; label: string; name?: string; rules?: number },
  seat?: MemberId,
): Promise<Result<Replica>> {
  const { chance, host } = device;
  const { roster, title } = membership.ledger;
  const { room } = roster.history;
  const deviceSecret = chance.randomBytes(SECRET_BYTES);
  const identity = await identityOf<DeviceId>(deviceSecret);
  const member = seat ?? (identity.id as string as MemberId);
  const unchecked = { ...said, box: identity.box };
  const body = readMembershipBody(unchecked);
  if (!body) return badName();

  const at = chance.now();
  if (invitation.expiresAt <= at) return invitationEnded();
  // A newcomer need not have seen everything, but must have seen their invitation.
  const isTooMany = membership.heads.length > MAX_PARENTS;
  const parents = isTooMany ? [invitation.madeBy.id] : membership.heads;
  const entry = await signRecord({ member, parents, at, throughAgent: false, body }, identity, key);
  const refusal =
    refusalOf(roster, { ...entry, body, knows: NOW }) ?? refusalOfSize(channel, roster, [entry]);
  if (refusal) return refusal;

  const sealedSecret = invitation.memberSecret;
  const memberSecret = isPairing(invitation)
    ? sealedSecret && (await (await pairingKeyOf(link.secret)).open(sealedSecret))
    : chance.randomBytes(SECRET_BYTES);
  if (memberSecret?.length !== SECRET_BYTES) return invitationEnded();

  const fresh: SavedRoom = {
    version: 1,
    room,
    title,
    member,
    deviceSecret,
    memberSecret,
    linkSecret: link.secret,
    entry: entry.bytes,
    keys: [channel.key.secret],
    followed: membership.ledger.summary?.offer,
    told: [],
    isShutOut: false,
    openedAt: at,
  };
  const before = await loadRoom(host.vault, room);
  // If another tab came in first, this one joins it. A seat that was shut out is replaced.
  const saved = await saveRoom(host.vault, room, (old) => (old && !old.isShutOut ? old : fresh));
  if (!saved.ok) return saved;
  const isOwnSeat = saved.value === fresh;
  if (!isOwnSeat) await channel.close();
  await mailbox.close();
  if (before?.isShutOut) await eraseKeys(device, before.keys);
  return openReplica(device, saved.value, isOwnSeat ? channel : undefined);
}

async function eraseKeys({ host }: Device, secrets: readonly Uint8Array[]): Promise<void> {
  for (const key of await Promise.all(secrets.map(sealingKeyOf))) {
    if (await isKeyHeld(host.vault, key)) continue;
    const old = await openRoomChannel(host, key, undefined, { onRecords() {}, onStatus() {} });
    if (old.ok) await old.value.erase();
  }
}
