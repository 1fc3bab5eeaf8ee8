import type { DeviceId, MemberId, RoomId } from '@parley/domain/records/ids.ts';
import { identityOf, SECRET_BYTES } from '@parley/domain/records/keys.ts';
import { readLink } from '@parley/domain/records/link.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { signRecord } from '@parley/domain/records/signed-record.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { MAX_NAME_LENGTH, readMembershipBody } from '@parley/domain/room/membership/bodies.ts';
import type { Device } from './device.ts';
import { roomUnknown } from './room-copy.ts';
import { openReplica } from './open-replica.ts';
import type { Replica } from './replica.ts';
import { amendRoom, loadRoom, loadRooms, type SavedRoom, saveRoom } from './saved-room.ts';
import type { Visit } from './entering/visit.ts';
import { badName } from './writing.ts';
import { openVisit } from './entering/visit.ts';

export interface RoomSummary {
  readonly room: RoomId;
  readonly title: string;
  readonly openedAt: number;
  readonly isShutOut: boolean;
}

export async function createRoom(
  device: Device,
  { name, title }: { name: string; title: string },
): Promise<Result<Replica>> {
  const { chance, host, label = '' } = device;
  const deviceSecret = chance.randomBytes(SECRET_BYTES);
  const identity = await identityOf<DeviceId>(deviceSecret);
  const key = await sealingKeyOf(chance.randomBytes(SECRET_BYTES));
  const opening = {
    title,
    name,
    key: key.id,
    box: identity.box,
    label: label.slice(0, MAX_NAME_LENGTH),
  };
  const body = readMembershipBody({ type: 'room.opened', ...opening });
  if (body?.type !== 'room.opened') return badName();

  const member = identity.id as string as MemberId;
  const at = chance.now();
  const entry = await signRecord({ member, parents: [], at, throughAgent: false, body }, identity);
  const room = entry.id as string as RoomId;
  const saved = await saveRoom(host.vault, room, (): SavedRoom => ({
    version: 1,
    room,
    title: body.title,
    member,
    deviceSecret,
    memberSecret: chance.randomBytes(SECRET_BYTES),
    entry: entry.bytes,
    keys: [key.secret],
    told: [],
    isShutOut: false,
    openedAt: at,
  }));
  return saved.ok ? openReplica(device, saved.value) : saved;
}

/** Needs no network. */
export async function reopenRoom(device: Device, room: RoomId): Promise<Result<Replica>> {
  const { vault } = device.host;
  const saved = await loadRoom(vault, room);
  if (!saved) return roomUnknown();
  // A full store must not keep anyone from reading, so a failure here is let pass.
  await amendRoom(vault, room, () => ({ openedAt: device.chance.now() }));
  const opened = await openReplica(device, saved);
  const isDamaged = !opened.ok && opened.code === 'room_damaged';
  if (isDamaged) await amendRoom(vault, room, () => ({ isShutOut: true }));
  return opened;
}

/** The one last opened comes first. */
export async function listRooms({ host }: Device): Promise<RoomSummary[]> {
  return (await loadRooms(host.vault))
    .map(({ room, title, openedAt, isShutOut }) => ({ room, title, openedAt, isShutOut }))
    .sort((a, b) => b.openedAt - a.openedAt);
}

/** The room that a link leads to, if this device is in it already. Needs no network. */
export async function roomOfLink(
  device: Device,
  link: string,
): Promise<Result<RoomId | undefined>> {
  const read = readLink(link);
  if (!read.ok) return read;
  const saved = await loadRooms(device.host.vault, read.value.roomPrefix);
  return ok(saved.find(({ isShutOut }) => !isShutOut)?.room);
}

/** Looks into a room before joining it. `link` is a whole link or its fragment. */
export async function visitRoom(device: Device, link: string): Promise<Result<Visit>> {
  return openVisit(device, link);
}

/** Joins or pairs by a link, or reopens its room if this device is in it already. */
export async function joinRoom(
  device: Device,
  link: string,
  { name = '' }: { name?: string } = {},
): Promise<Result<Replica>> {
  const known = await roomOfLink(device, link);
  if (!known.ok) return known;
  if (known.value) return reopenRoom(device, known.value);
  const visit = await visitRoom(device, link);
  if (!visit.ok) return visit;
  const joined = await visit.value.join({ name });
  if (!joined.ok) await visit.value.close();
  return joined;
}
