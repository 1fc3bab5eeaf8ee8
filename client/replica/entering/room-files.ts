import { bytesSchema, decodePlain } from '@parley/domain/records/plain-value.ts';
import { roomFileDamaged, unlockRoomFile } from '@parley/domain/records/room-file.ts';
import { MAX_PLAINTEXT_BYTES, sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { HeldRecords } from '@parley/domain/room/held-records.ts';
import { KEEPER_LIMITS } from '@parley/domain/wire/limits.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import type { Device } from '../device.ts';
import { openReplica } from '../open-replica.ts';
import type { Replica } from '../replica.ts';
import {
  isSigned,
  isSlot,
  openRoomChannel,
  readRoomRecord,
  type RoomRecord,
} from '../channels/room-channel.ts';
import { loadRoom, savedRoomSchema, saveRoom } from '../saved-room.ts';
import { mapInBatches } from '../channels/sealed-channel.ts';

const contentSchema = v.object({
  saved: v.pipe(
    savedRoomSchema,
    v.check(({ keys }) => keys.length === 1),
  ),
  records: v.pipe(
    v.array(v.pipe(bytesSchema, v.maxLength(MAX_PLAINTEXT_BYTES))),
    v.maxLength(KEEPER_LIMITS.records),
  ),
});

/** Makes this device the one that wrote the file. It needs no server, and loses nothing saved here. */
export async function openRoomFile(
  device: Device,
  file: Uint8Array,
  passphrase: string,
): Promise<Result<Replica>> {
  const unlocked = await unlockRoomFile(file, passphrase);
  if (!unlocked.ok) return unlocked;
  const content = decodePlain(contentSchema, unlocked.value);
  if (!content) return roomFileDamaged();
  const { saved } = content;
  const read = await mapInBatches(content.records, (bytes) => readRoomRecord(bytes, undefined));
  const records = read.filter((record) => record !== undefined);
  const held = new HeldRecords(saved.room, saved.followed);
  held.add(records.filter(isSigned));
  if (records.length < read.length || !held.fold()) return roomFileDamaged();

  const { vault } = device.host;
  const here = await loadRoom(vault, saved.room);
  if (here && !here.isShutOut && here.member !== saved.member)
    return refuse('other_seat', say('This device is in that room already, as someone else.'));
  const stored = await store(device, saved.keys[0]!, records);
  if (!stored.ok) return stored;

  const merged = await saveRoom(vault, saved.room, (old) => ({
    ...(old && !old.isShutOut ? old : saved),
    keys: [...(old?.keys ?? []), ...saved.keys],
    openedAt: device.chance.now(),
  }));
  return merged.ok ? openReplica(device, merged.value) : merged;
}

async function store(
  { host }: Device,
  secret: Uint8Array,
  records: readonly RoomRecord[],
): Promise<Result<void>> {
  const key = await sealingKeyOf(secret);
  const opened = await openRoomChannel(host, key, undefined, { onRecords() {}, onStatus() {} });
  if (!opened.ok) return opened;
  const channel = opened.value;
  const signed = await channel.add(records.filter(isSigned));
  const stored = signed.ok ? await channel.add(records.filter(isSlot), 'addUnlinked') : signed;
  await channel.close();
  return stored;
}
