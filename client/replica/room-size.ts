import { sealedSizeOf } from '@parley/domain/records/sealing.ts';
import { refuse, type Refusal } from '@parley/domain/result.ts';
import { isLeaving } from '@parley/domain/room/going-on/offers.ts';
import type { Roster } from '@parley/domain/room/membership/roster.ts';
import { ROOM_LIMITS } from '@parley/domain/wire/limits.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { RoomChannel, RoomRecord } from './channels/room-channel.ts';
import type { Fill } from './replica.ts';

/** Parts of the limits. A keeper holds twice the limits. */
const NEARLY_FULL = 0.75;
const WHILE_GOING_ON = 1.5;

function partUsed({ usage, records }: RoomChannel, more: readonly RoomRecord[]): number {
  const bytes = more.reduce((sum, record) => sum + sealedSizeOf(record.bytes), usage.bytes);
  return Math.max((records.size + more.length) / ROOM_LIMITS.records, bytes / ROOM_LIMITS.bytes);
}

/** So that nobody has to wait for the others before they can settle up. */
function partAllowed({ key }: RoomChannel, roster: Roster): number {
  return isLeaving(roster, key.id) ? WHILE_GOING_ON : 1;
}

export function fillOf(channel: RoomChannel, roster: Roster): Fill {
  const used = partUsed(channel, []);
  if (used < NEARLY_FULL) return 'ample';
  return used < partAllowed(channel, roster) ? 'nearly-full' : 'full';
}

export function refusalOfSize(
  channel: RoomChannel,
  roster: Roster,
  records: readonly RoomRecord[],
): Refusal | undefined {
  if (partUsed(channel, records) <= partAllowed(channel, roster)) return undefined;
  return refuse(
    'room_full',
    say('This room is full: it holds 20,000 changes or 64 MB. Its page says how to go on.'),
  );
}
