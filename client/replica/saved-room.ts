import {
  idSchema,
  type InvitationId,
  type KeyId,
  type MemberId,
  type RecordId,
  type RoomId,
} from '@parley/domain/records/ids.ts';
import { SECRET_BYTES } from '@parley/domain/records/keys.ts';
import { bytesSchema } from '@parley/domain/records/plain-value.ts';
import type { SealingKey } from '@parley/domain/records/sealing.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { equalFlat } from 'lib0/array';
import * as v from 'valibot';
import type { Vault } from '../sync/channel.ts';

const PREFIX = 'room/';
const secretSchema = v.pipe(bytesSchema, v.length(SECRET_BYTES));

export const heldSecretSchema = v.object({
  readers: v.union([v.picklist(['person', 'agents']), idSchema<InvitationId>()]),
  generation: v.union([v.literal('first'), idSchema<KeyId>()]),
  secret: secretSchema,
});
export type HeldSecret = v.InferOutput<typeof heldSecretSchema>;

export const savedRoomSchema = v.object({
  version: v.literal(1),
  room: idSchema<RoomId>(),
  title: v.string(),
  member: idSchema<MemberId>(),
  /** A device has other keys in every room, so nobody can follow it from one to the next. */
  deviceSecret: secretSchema,
  /** The member's first secret. An agent has one of its own here. */
  memberSecret: secretSchema,
  laterSecrets: v.optional(v.array(heldSecretSchema)),
  /** The link that it came in by. */
  linkSecret: v.optional(bytesSchema),
  /** The record that it came in by, saved with the keys so that neither exists without the other. */
  entry: bytesSchema,
  /** Every room key at whose address it still holds records. */
  keys: v.array(secretSchema),
  /** The offer of the summary that it last went on from. */
  followed: v.optional(idSchema<RecordId>()),
  /** The mailboxes whose notice the keeper has acknowledged. */
  told: v.array(v.string()),
  /** The letters with the newest key that the keeper has acknowledged. */
  posted: v.optional(v.array(v.string())),
  /** When it last filled every mailbox of the room. */
  filledAt: v.optional(v.number()),
  isShutOut: v.boolean(),
  openedAt: v.number(),
});

/** What a device keeps about a room outside the room. */
export type SavedRoom = v.InferOutput<typeof savedRoomSchema>;

function asSavedRoom(value: unknown): SavedRoom | undefined {
  return v.is(savedRoomSchema, value) ? value : undefined;
}

export async function loadRoom(vault: Vault, room: RoomId): Promise<SavedRoom | undefined> {
  return asSavedRoom(await vault.get(PREFIX + room));
}

export async function loadRooms(vault: Vault, roomPrefix = ''): Promise<SavedRoom[]> {
  const names = await vault.names(PREFIX + roomPrefix);
  const values = await Promise.all(names.map((name) => vault.get(name)));
  return values.flatMap((value) => asSavedRoom(value) ?? []);
}

/**
 * Whether a room on this device, other than `except`, holds the key. Records are stored by address
 * alone, and whoever knows a room's key can name it in a letter, a link or a file of another room.
 */
export async function isKeyHeld(vault: Vault, key: SealingKey, except?: RoomId): Promise<boolean> {
  return (await loadRooms(vault)).some(
    ({ room, keys }) => room !== except && keys.some((secret) => equalFlat(secret, key.secret)),
  );
}

export function saveRoom<Saved extends SavedRoom | undefined>(
  vault: Vault,
  room: RoomId,
  change: (old: SavedRoom | undefined) => Saved,
): Promise<Result<Saved>> {
  return vault.update(PREFIX + room, (old) => change(asSavedRoom(old)));
}

/** Changes nothing if another tab has erased the room. */
export function amendRoom(
  vault: Vault,
  room: RoomId,
  change: (old: SavedRoom) => Partial<SavedRoom>,
): Promise<Result<SavedRoom | undefined>> {
  return saveRoom(vault, room, (old) => old && { ...old, ...change(old) });
}

/** Deletes every value whose name ends in the room's id, whichever part of the app saved it. */
export async function forgetRoom(vault: Vault, room: RoomId): Promise<Result<void>> {
  for (const name of (await vault.names('')).filter((each) => each.endsWith(`/${room}`))) {
    const deleted = await vault.update(name, () => undefined);
    if (!deleted.ok) return deleted;
  }
  return ok(undefined);
}
