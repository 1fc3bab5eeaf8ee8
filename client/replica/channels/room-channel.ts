import type { RecordId } from '@parley/domain/records/ids.ts';
import type { SealingKey } from '@parley/domain/records/sealing.ts';
import { readRecord, type SignedRecord } from '@parley/domain/records/signed-record.ts';
import { readSlot, type SlotOwner, type SlotRecord } from '@parley/domain/records/slot-record.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { Host } from '../../sync/channel.ts';
import { openSealedChannel, type SealedChannel } from './sealed-channel.ts';

export type RoomRecord = SignedRecord | SlotRecord;

/** The room at the address of one of its keys. */
export interface RoomChannel extends SealedChannel<RoomRecord> {
  readonly records: ReadonlyMap<RecordId, RoomRecord>;
}

export interface RoomListener {
  onRecords(records: readonly RoomRecord[], key: SealingKey): void;
  onStatus(): void;
}

export const isSigned = (record: RoomRecord): record is SignedRecord => 'parents' in record;
export const isSlot = (record: RoomRecord): record is SlotRecord => 'counter' in record;

export async function readRoomRecord(
  bytes: Uint8Array,
  owners: readonly SlotOwner[] = [],
): Promise<RoomRecord | undefined> {
  return (await readRecord(bytes)) ?? readSlot(bytes, ...owners);
}

export async function openRoomChannel(
  host: Host,
  key: SealingKey,
  owners: readonly SlotOwner[] | undefined,
  listener: RoomListener,
): Promise<Result<RoomChannel>> {
  const records = new Map<RecordId, RoomRecord>();
  const channel = await openSealedChannel<RoomRecord>(host, {
    key,
    read: (bytes) => readRoomRecord(bytes, owners),
    onItems(items) {
      for (const record of items) records.set(record.id, record);
      listener.onRecords(items, key);
    },
    onStatus: () => listener.onStatus(),
  });
  return channel.ok ? ok({ ...channel.value, records }) : channel;
}
