import {
  bundled,
  isLoose,
  type Parcel,
  parcelOf,
  unbundled,
} from '@parley/domain/records/bundle.ts';
import type { RecordId } from '@parley/domain/records/ids.ts';
import { sealedSizeOf, type SealingKey } from '@parley/domain/records/sealing.ts';
import { readRecord, type SignedRecord } from '@parley/domain/records/signed-record.ts';
import { readSlot, type SlotOwner, type SlotRecord } from '@parley/domain/records/slot-record.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { Host } from '../../sync/channel.ts';
import { openSealedChannel, type SealedChannel } from './sealed-channel.ts';

export type RoomRecord = SignedRecord | SlotRecord;

/** The room at the address of one of its keys. */
export interface RoomChannel extends SealedChannel<RoomRecord> {
  readonly records: ReadonlyMap<RecordId, RoomRecord>;
  /** The small records that are in no bundle: how many, and their sealed size. */
  readonly loose: { readonly count: number; readonly bytes: number };
  addBundled(records: readonly RoomRecord[]): Promise<Result<void>>;
  /** Gives it another reader, who then need not load and verify its records again. */
  handOver(owners: readonly SlotOwner[], listener: RoomListener): void;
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

/** A bundle is let in whole or not at all. */
async function readParcel(
  bytes: Uint8Array,
  owners: readonly SlotOwner[] | undefined,
): Promise<Parcel<RoomRecord> | undefined> {
  const parts = await unbundled(bytes);
  const records = parts && (await Promise.all(parts.map((part) => readRoomRecord(part, owners))));
  return records?.every((record) => record !== undefined) ? { bytes, records } : undefined;
}

export async function openRoomChannel(
  host: Host,
  key: SealingKey,
  owners: readonly SlotOwner[] | undefined,
  listener: RoomListener,
): Promise<Result<RoomChannel>> {
  const records = new Map<RecordId, RoomRecord>();
  let reader = { owners, listener };
  const loose = { count: 0, bytes: 0 };
  const opened = await openSealedChannel<Parcel<RoomRecord>>(host, {
    key,
    read: (bytes) => readParcel(bytes, reader.owners),
    onItems(parcels) {
      for (const { bytes } of parcels.filter(isLoose)) {
        loose.count += 1;
        loose.bytes += sealedSizeOf(bytes);
      }
      const arrived = recordsIn(parcels);
      for (const record of arrived) records.set(record.id, record);
      reader.listener.onRecords(arrived, key);
    },
    onStatus: () => reader.listener.onStatus(),
  });
  if (!opened.ok) return opened;
  const channel = opened.value;
  return ok({
    ...channel,
    records,
    loose,
    add: (added, how) => channel.add(added.map(parcelOf), how),
    addBundled: async (added) => channel.add(await bundled(added)),
    outbox: async () => recordsIn(await channel.outbox()),
    handOver(newOwners, newListener) {
      channel.setConnected(false);
      reader = { owners: newOwners, listener: newListener };
    },
  });
}

const recordsIn = (parcels: readonly Parcel<RoomRecord>[]): RoomRecord[] =>
  parcels.flatMap(({ records }) => records);
