import { readDay } from '../../../calendar/days.ts';
import { isTimeZone, offsetsAround, type Clocks, type Offsets } from '../../../calendar/zones.ts';

/** A zone's offsets, by date. */
export type ZoneOffsets = Readonly<Record<string, Offsets>>;

/** By zone. Engines carry different time-zone data, so all go by what the room has on record. */
export type RecordedOffsets = ReadonlyMap<string, ZoneOffsets>;

/** From this device's own data, which may not know the zone. */
export function offsetsOn(dates: readonly string[], zone: string): ZoneOffsets {
  const known = isTimeZone(zone) ? dates : [];
  return Object.fromEntries(known.map((date) => [date, offsetsAround(readDay(date)!, zone)]));
}

/** Until a date's offsets are on record, a device goes by its own data, if it has any. */
export function clocksOn(
  date: string,
  zone: string,
  recorded: RecordedOffsets,
): Clocks | undefined {
  return recorded.get(zone)?.[date] ?? (isTimeZone(zone) ? zone : undefined);
}
