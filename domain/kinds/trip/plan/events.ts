import { MINUTE } from '../../../calendar/days.ts';
import type { CalendarEvent } from '../../../calendar/write-ics.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import { dayIn } from '../catalogue/item.ts';
import { placeInWords } from './days.ts';
import type { SharedPlan } from './plan-link.ts';
import { placeOnTrip } from './timetable.ts';

/** Times stay on the local clock, as on a ticket. An item with no date spans the whole trip. */
export function eventsOf({ edition, title, settings, items }: SharedPlan): CalendarEvent[] {
  const trip = edition?.trip ?? [title, settings.firstDay];
  return items.map((item, at) => {
    const { name, start, end, point, link } = item;
    const { isTimed, arriveBy, leaveFrom } = placeOnTrip(item, settings);
    const days = {
      firstDay: dayIn(start ?? settings.firstDay),
      lastDay: dayIn(end ?? start ?? settings.lastDay),
    };
    // Neither its time nor its place is part of what names it, so that a calendar moves it.
    const namesakes = items.slice(0, at).filter((other) => other.name === name).length;
    return {
      uid: `${shortDigestOf([trip, name, namesakes])}@parley`,
      sequence: edition?.sequence,
      title: name,
      when: isTimed ? { start: arriveBy * MINUTE, end: leaveFrom * MINUTE, floating: true } : days,
      description: title,
      location: placeInWords(item) || undefined,
      point,
      url: link,
    };
  });
}
