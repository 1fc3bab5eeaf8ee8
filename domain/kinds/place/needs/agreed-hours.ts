import { DAY, MINUTE, type Day } from '../../../calendar/days.ts';
import { dayAt, offsetAt } from '../../../calendar/zones.ts';
import type { Givens } from '../../../decision/scene.ts';
import type { PlaceScene } from '../scene.ts';
import { localTime, zoneOf } from './local-time.ts';
import type { OpenRule } from '../hours/open-schema.ts';

/** A day and a stretch of it. */
export interface When {
  readonly day: Day;
  /** Minutes past that day's midnight. */
  readonly from?: number;
  readonly to?: number;
}

export function openRuleFor({ day, from, to }: When): OpenRule {
  const { date, time } = localTime(day, from ?? 0);
  return {
    type: 'open',
    date,
    ...(from !== undefined && { from: time }),
    ...(to !== undefined && { to: localTime(0, to).time }),
  };
}

export function agreedDay({ start, wholeDays }: NonNullable<Givens['time']>, zone: string): number {
  return wholeDays?.firstDay ?? dayAt(start, zone);
}

/** The need to be open at the time that the room agreed on, by the places' own clocks. */
export function agreedHours({ world, givens: { time, clocks } }: PlaceScene): OpenRule | undefined {
  if (!time) return undefined;
  const zone = zoneOf(world.region);
  if (time.wholeDays) {
    const { firstDay, lastDay } = time.wholeDays;
    const rule = openRuleFor({ day: firstDay });
    return lastDay > firstDay ? { ...rule, days: lastDay - firstDay + 1 } : rule;
  }
  if (time.end - time.start > DAY) return undefined;
  const shown = clocks?.zone === zone ? clocks.offsets : zone;
  const minutesAt = (instant: number): number =>
    Math.floor((instant + offsetAt(instant, shown)) / MINUTE);
  return openRuleFor({ day: 0, from: minutesAt(time.start), to: minutesAt(time.end) });
}
