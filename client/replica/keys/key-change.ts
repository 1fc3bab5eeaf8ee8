import { SECRET_BYTES } from '@parley/domain/records/keys.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { readSlot, type SlotRecord, signBareSlot } from '@parley/domain/records/slot-record.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { NOW, type Roster } from '@parley/domain/room/membership/roster.ts';
import { SlotBook } from '@parley/domain/room/membership/slots.ts';
import { KEEPER_LIMITS } from '@parley/domain/wire/limits.ts';
import type { RoomCopy } from '../room-copy.ts';
import { isSlot, type RoomChannel, type RoomRecord } from '../channels/room-channel.ts';
import { mapInBatches } from '../channels/sealed-channel.ts';
import { fillOf } from '../room-size.ts';
import { resealUnsent } from '../slots/mending.ts';
import { seedOf } from '../slots/slot-writing.ts';

const byId = (a: RoomRecord, b: RoomRecord): number => (a.id < b.id ? -1 : 1);

/** About two seconds of a slow line. */
const LOOSE_BYTES = 400 * 1024;

/** With one channel left, all that arrives is at it, so only a new roster can make it lack more. */
const wholeUnder = new WeakMap<RoomChannel, Roster>();

/** Moves the room to a new key, and so to a new address. */
export async function changeKey(copy: RoomCopy): Promise<Result<unknown>> {
  const key = await sealingKeyOf(copy.device.chance.randomBytes(SECRET_BYTES));
  const opened = await copy.openChannel(key);
  if (!opened.ok) return opened;
  const body = { type: 'key.changed', key: key.id };
  const carried = [...(await slotsKnownToAll(copy)), ...copy.membership.carried()];
  const added = await opened.value.addBundled([...carried, ...(await copy.sign([body]))]);
  if (added.ok) return copy.adopt(opened.value);
  await opened.value.erase();
  return added;
}

/** What any member would carry. It is worked out as if none were own, so it sets none apart. */
async function slotsKnownToAll({ newest, self, roster }: RoomCopy): Promise<SlotRecord[]> {
  const unsent = new Set((await newest.outbox()).map(({ id }) => id));
  const sent = [...newest.records.values()].filter(isSlot).filter(({ id }) => !unsent.has(id));
  const book = new SlotBook(self.entry);
  book.add(sent.map((slot) => ({ ...slot, own: undefined })));
  return book.carried(roster).map(({ id }) => newest.records.get(id) as SlotRecord);
}

/**
 * Whether this device should change the key, only so that newcomers fetch the room in bundles. All
 * members then fetch it again, so it waits until half of the room is loose.
 */
export function isBundlingDue({ safe, roster, channels, self }: RoomCopy): boolean {
  if (!safe || safe.loose.bytes < Math.max(LOOSE_BYTES, safe.usage.bytes / 2)) return false;
  const { link, unkept } = safe.status();
  const newest = roster.liveInvitations().findLast((it) => !roster.isSpent(it, NOW));
  const isAtRest = link === 'live' && unkept === 0 && channels.size === 1;
  return isAtRest && newest?.madeBy.device === self.entry.device;
}

/**
 * Whether the room needs a new address to go on syncing. Members who wrote apart can outgrow the
 * keeper, and then a state vector, until their records are bundled. And anyone who knows the
 * address can fill the keeper with forgeries, but only a holder of the key learns the next one.
 */
export function isJammed(channel: RoomChannel, roster: Roster): boolean {
  if (channel.loose.count > KEEPER_LIMITS.records) return true;
  const { link, trouble } = channel.status();
  return link === 'live' && trouble?.code === 'room_full' && fillOf(channel, roster) !== 'full';
}

/** Brings over whatever the channel lacks, vouches for own slots, and lets go of older keys. */
export async function moveInto(copy: RoomCopy, channel: RoomChannel): Promise<Result<unknown>> {
  const { history, slots, self, channels } = copy;
  const isMissing = ({ id }: RoomRecord): boolean => !channel.records.has(id);
  const holdsMore = history.size + slots.size !== channel.records.size;
  const mayLack = channels.size > 1 || (holdsMore && wholeUnder.get(channel) !== copy.roster);

  // Only once it has caught up, so that each member sends just what the others could not.
  if (channel.status().link !== 'live') return ok(undefined);
  const signed = mayLack ? copy.membership.carried().filter(isMissing) : [];
  if (signed.length > 0) {
    const added = await channel.add(signed);
    if (!added.ok) return added;
  }

  const { roster, membership } = copy;
  if (roster.safeKey() !== channel.key.id) return ok(undefined);
  const isIn = roster.isPresent(self.entry.member, NOW) && roster.deviceOf(self.entry);
  const resealed = isIn && channels.size > 1 ? await resealUnsent(copy, channel) : undefined;
  if (resealed && !resealed.ok) return resealed;
  // Everyone's slots go the way that own ones must, and in an order that sets none apart.
  const carried = mayLack ? slots.carried(roster).filter(isMissing).sort(byId) : [];
  if (carried.length > 0) return channel.add(carried, 'addUnlinked');

  const vouchings = await mapInBatches(slots.unvouched(roster), async (slot) =>
    readSlot(await signBareSlot(seedOf(slot), channel.key.id, 0)),
  );
  if (vouchings.length > 0) return channel.add(vouchings as SlotRecord[], 'addUnlinked');

  if (copy.membership !== membership) return ok(undefined);
  wholeUnder.set(channel, roster);
  for (const old of channels.values()) {
    const retired = old === channel ? undefined : await copy.retire(old);
    if (retired && !retired.ok) return retired;
  }
  return ok(undefined);
}
