import { writeIcs } from '../../../calendar/write-ics.ts';
import type { Instant } from '../../../calendar/zones.ts';
import type { DecisionView } from '../../../view/room-view.ts';
import type { TimeTypes } from '../types.ts';
import { slotOfId } from './slot.ts';

/** The agreed slot as iCalendar. After reopening, the new file replaces the old event. */
export function calendarFileOf(
  { id, title, round, agreement }: DecisionView<TimeTypes>,
  now: Instant,
): string {
  return writeIcs(
    [{ uid: `${id}@parley`, sequence: round, title, when: slotOfId(agreement!.content.slot) }],
    now,
  );
}
