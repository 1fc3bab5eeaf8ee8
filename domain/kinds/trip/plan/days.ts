import { DAY, MINUTE, MINUTES_PER_DAY, type Day } from '../../../calendar/days.ts';
import { dayInWords, daysInWords } from '../../../calendar/wording.ts';
import { say, type Phrase, type Quantity } from '../../../words/phrase.ts';
import { dayIn, hasTime, minuteOf, type Item } from '../catalogue/item.ts';
import type { Settings } from '../terms.ts';
import { placeOnTrip } from './timetable.ts';

export interface PlanDay {
  /** None for the items that have no date. */
  readonly day: Day | undefined;
  /** In order. The night's lodging comes last, on each day that it is slept in. */
  readonly items: readonly Item[];
}

export function dayByDay(plan: readonly Item[], settings: Settings): PlanDay[] {
  const days = new Map<Day | undefined, { item: Item; minute: number }[]>();
  for (let day = dayIn(settings.firstDay); day <= dayIn(settings.lastDay); day++) days.set(day, []);
  const add = (day: Day | undefined, item: Item, minute: number): void =>
    void days.set(day, [...(days.get(day) ?? []), { item, minute }]);

  for (const item of plan) {
    const nights = item.type === 'lodging' ? placeOnTrip(item, settings).nights : [];
    for (const night of nights) add(night, item, (night + 2) * MINUTES_PER_DAY);
    if (nights.length > 0) continue;
    add(item.start ? dayIn(item.start) : undefined, item, item.start ? minuteOf(item.start) : 0);
  }
  return [...days]
    .sort(([a = Infinity], [b = Infinity]) => a - b)
    .map(([day, rows]) => ({
      day,
      items: rows.sort((a, b) => a.minute - b.minute).map(({ item }) => item),
    }));
}

export function datesInWords({
  firstDay,
  lastDay,
}: Pick<Settings, 'firstDay' | 'lastDay'>): Phrase {
  return daysInWords({ firstDay: dayIn(firstDay), lastDay: dayIn(lastDay) });
}

export function clockInWords(moment: string): Quantity {
  const instant = (minuteOf(moment) * MINUTE) % DAY;
  return { instant, format: { timeStyle: 'short', timeZone: 'UTC' } };
}

/** "Fri 14 May, 09:30–11:00", or "Fri 14 May to Sun 16 May". */
export function timesInWords({ start, end }: Item): Phrase {
  if (!start) return say('Any day');
  const inFull = (moment: string): Phrase | Quantity => {
    const day = dayInWords(dayIn(moment));
    return hasTime(moment) ? say('{day}, {time}', { day, time: clockInWords(moment) }) : day;
  };
  const from = inFull(start);
  if (end && dayIn(end) !== dayIn(start)) return say('{from} to {to}', { from, to: inFull(end) });
  return hasTime(end)
    ? say('{from}–{to}', { from, to: clockInWords(end!) })
    : say('{from}', { from });
}

export function placeInWords({ place, to }: Item): string {
  return to ? `${place ?? '?'} → ${to}` : (place ?? '');
}
