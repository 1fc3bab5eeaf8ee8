import type { Notice } from '@parley/domain/records/letters.ts';
import { bytesSchema } from '@parley/domain/records/plain-value.ts';
import { type SignedRecord, signRecord } from '@parley/domain/records/signed-record.ts';
import { readSlot, signBareSlot, type SlotRecord } from '@parley/domain/records/slot-record.ts';
import { NOW, type Roster } from '@parley/domain/room/membership/roster.ts';
import * as v from 'valibot';
import type { Delivery } from '../keys/deliveries.ts';
import type { ShutOutReason } from '../replica.ts';
import type { RoomCopy } from '../room-copy.ts';
import { seedOf } from './slot-writing.ts';

/** As many as fit in one letter. */
const MOST_SLOTS = 400;
/** Any one of them passes it on. */
const MOST_TOLD = 16;

/** What speaks for one member. Draws, closings and proposals are the group's by now. */
const personalSchema = v.object({ type: v.picklist(['need', 'like', 'entry', 'ballot']) });
const farewellSchema = v.object({
  type: v.literal('slots.withdrawn'),
  slots: v.pipe(v.array(bytesSchema), v.maxLength(MOST_SLOTS)),
});

/**
 * Takes back the slots of a member who is gone. It goes by letter, because the others stop
 * listening at the old address as soon as they know.
 */
export async function farewellsOf(copy: RoomCopy, reason: ShutOutReason): Promise<Delivery[]> {
  const { roster, self, newest } = copy;
  const { member, body: entry } = self.entry;
  const isGone = reason === 'late' ? entry.type === 'member.joined' : /left|removed/.test(reason);
  const live = [...copy.slots.own(roster).values()]
    .flat()
    .filter((slot) => v.is(personalSchema, slot.newest.shown));
  if (!isGone || live.length === 0) return [];

  const slots = await Promise.all(
    live
      .slice(0, MOST_SLOTS)
      .map((slot) => signBareSlot(seedOf(slot), newest.key.id, slot.newest.counter + 1)),
  );
  const body = { type: 'slots.withdrawn', slots };
  const statement = { member, parents: [], at: 0, throughAgent: false, body };
  const letter = { type: 'notice', record: await signRecord(statement, self.identity) } as const;
  const lastHeard = new Set(
    roster.history
      .ordered()
      .toReversed()
      .flatMap((record) => roster.deviceOf(record) ?? []),
  );
  return [...lastHeard]
    .filter((device) => device.member !== member && roster.isIn(device, NOW))
    .slice(0, MOST_TOLD)
    .map(({ box }) => ({ box, letter: { ...letter, admitted: [] } }));
}

const withdrawalsIn = new WeakMap<SignedRecord, Promise<(SlotRecord | undefined)[]>>();

/** Those that have come by letter, and that the room has yet to see. */
export async function withdrawalsDue(
  { roster, slots }: RoomCopy,
  notices: readonly Notice[],
): Promise<SlotRecord[]> {
  const due = new Map<string, SlotRecord>();
  for (const { record } of notices) {
    if (!v.is(farewellSchema, record.body) || !isByOneGone(roster, record)) continue;
    if (!withdrawalsIn.has(record))
      withdrawalsIn.set(record, Promise.all(record.body.slots.map((bytes) => readSlot(bytes))));
    for (const slot of await withdrawalsIn.get(record)!) {
      const known = slot ? slots.counterOf(slot.key) : 0;
      if (slot?.shown === null && !slot.isSealed && known > 0 && slot.counter > known)
        due.set(slot.key, slot);
    }
  }
  return [...due.values()];
}

function isByOneGone(roster: Roster, author: SignedRecord): boolean {
  if (roster.isPresent(author.member, NOW)) return false;
  const isLate = roster.turnedAway.some(({ record }) => record.device === author.device);
  return isLate || roster.deviceOf(author) !== undefined;
}
