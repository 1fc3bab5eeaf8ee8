import type { SlotKey } from '@parley/domain/records/ids.ts';
import type { SlotRecord } from '@parley/domain/records/slot-record.ts';
import { isSlot, type RoomChannel } from './room-channel.ts';

export async function unsentSlotsIn(channel: RoomChannel): Promise<Map<SlotKey, unknown>> {
  const waiting = (await channel.outbox()).filter(isSlot).filter(({ own }) => own);
  const ids = new Set(waiting.map(({ id }) => id));
  const sent = new Map<SlotKey, SlotRecord | undefined>(waiting.map(({ key }) => [key, undefined]));
  for (const record of channel.records.values()) {
    if (!isSlot(record) || !sent.has(record.key) || ids.has(record.id)) continue;
    if (record.counter > (sent.get(record.key)?.counter ?? 0)) sent.set(record.key, record);
  }
  return new Map([...sent].map(([key, record]) => [key, record?.shown ?? null]));
}
