import { DAY, MINUTE, writeDay, type Day } from '../../../calendar/days.ts';
import { DATE, daysInWords } from '../../../calendar/wording.ts';
import type { Instant } from '../../../calendar/zones.ts';
import { say, type Phrase, type Quantity } from '../../../words/phrase.ts';
import { SLOT_ID } from '../shapes.ts';

/** Whole days have no zone, so they are the same dates for everyone. */
export type TimeSlot =
  | { readonly start: Instant; readonly end: Instant }
  | { readonly firstDay: Day; readonly lastDay: Day };

export function idOfSlot(slot: TimeSlot): string {
  if ('firstDay' in slot) return `${writeDay(slot.firstDay)}/P${slot.lastDay - slot.firstDay + 1}D`;
  return `${new Date(slot.start).toISOString().slice(0, 16)}Z/PT${(slot.end - slot.start) / MINUTE}M`;
}

export function slotOfId(id: string): TimeSlot {
  const [, date, time = '00:00', minutes, days] = SLOT_ID.exec(id)!;
  const start = Date.parse(`${date}T${time}Z`);
  if (days) return { firstDay: start / DAY, lastDay: start / DAY + Number(days) - 1 };
  return { start, end: start + Number(minutes) * MINUTE };
}

const CLOCK = { hour: 'numeric', minute: '2-digit' } as const;

export function clockInWords(minutes: number): Quantity {
  return { instant: minutes * MINUTE, format: { ...CLOCK, timeZone: 'UTC' } };
}

/** Monday is 0. */
export function weekdayInWords(weekday: number, width: 'long' | 'short' = 'long'): Quantity {
  return { instant: (4 + weekday) * DAY, format: { weekday: width, timeZone: 'UTC' } };
}

/** It names no zone, so each device spells it in its own. */
export function instantInWords(instant: Instant): Quantity {
  return { instant, format: { ...DATE, ...CLOCK } };
}

export function describeSlot(slot: TimeSlot): Phrase {
  if ('start' in slot) {
    return say('{start}–{end}', {
      start: instantInWords(slot.start),
      end: { instant: slot.end, format: CLOCK },
    });
  }
  return daysInWords(slot);
}
