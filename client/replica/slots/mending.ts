import type { SlotRecord } from '@parley/domain/records/slot-record.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { OwnSlot } from '@parley/domain/room/membership/own-slots.ts';
import { safeGenerations } from '@parley/domain/room/membership/secrets.ts';
import { sharingOf } from '@parley/domain/room/membership/slot-readers.ts';
import { isSlot, type RoomChannel } from '../channels/room-channel.ts';
import type { RoomCopy } from '../room-copy.ts';
import { seedOf, signSlots, type SlotDraft, writeSlotRecords } from './slot-writing.ts';

/** What waits here under a secret that someone dropped still holds is written again, and never sent. */
export async function resealUnsent(copy: RoomCopy, into: RoomChannel): Promise<Result<unknown>> {
  const { roster, slots, self, channels } = copy;
  const safe: string[] = safeGenerations(roster, roster.deviceOf(self.entry)!);
  const older = [...channels.values()].filter((channel) => channel !== into);
  const waiting = (await Promise.all(older.map((channel) => channel.outbox()))).flat();
  const stale = waiting
    .filter(isSlot)
    .filter(({ id, own }) => own?.device === self.entry.device && slots.has(id))
    .filter(({ id, own }) => !into.records.has(id) && !safe.includes(own!.owner.generation))
    .sort((a, b) => a.counter - b.counter);
  if (stale.length === 0) return ok(undefined);

  const drafts = stale.map((record) => draftOf(copy, record));
  slots.forget(stale);
  // They take the place of others, so a full room does not refuse them.
  const signed = await signSlots(copy, drafts);
  const written = signed.ok ? await into.add(signed.value, 'addUnlinked') : signed;
  if (!written.ok) slots.add(stale);
  return written;
}

/** A need keeps its key, which is its id. Any other goes where the other devices would look for it. */
function draftOf({ roster, self, slots }: RoomCopy, { own, shown }: SlotRecord): SlotDraft {
  const { name, kept, seed } = own!;
  if (sharingOf(name) !== 'chosen') return { name, shown, kept };
  const readers = slots.own(roster).get(name)?.[0]?.readers;
  const devices = [...roster.seats.get(self.entry.member)!.devices.values()];
  const agent = devices.find((it) => it.role === 'agent' && it.invitation === readers);
  return { name, shown, kept, seed, agent: agent?.id ?? null };
}

/** Leaves one live slot of each name, and undoes a version that is not this member's word. */
export function mendSlots(copy: RoomCopy): Promise<Result<unknown>> {
  const drafts = [...copy.slots.own(copy.roster).values()].flatMap(([first, ...others]) => [
    ...(isOverwritten(first!) ? [lastWordIn(first!)] : []),
    ...others
      .filter(({ newest }) => newest.shown !== null)
      .map((slot) => ({ ...lastWordIn(slot), shown: null })),
  ]);
  return writeSlotRecords(copy, drafts);
}

/** One that does not open may be under a secret that is still on its way. */
function isOverwritten({ newest, versions }: OwnSlot): boolean {
  return newest !== versions.at(-1)!.record && (newest.own !== undefined || !newest.isSealed);
}

function lastWordIn(slot: OwnSlot): SlotDraft {
  const { record, own } = slot.versions.at(-1)!;
  return { name: slot.name, shown: record.shown, kept: own.kept, seed: seedOf(slot) };
}
