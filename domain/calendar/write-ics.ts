import ICAL from 'ical.js';
import type { Point } from '../geo/point.ts';
import { HOUR, writeDay, type Day } from './days.ts';
import type { Instant } from './zones.ts';
import { readUrl } from '../url.ts';

export interface CalendarEvent {
  /** Stays the same when the event changes, so that a calendar replaces it. */
  readonly uid: string;
  /** Rises each time the event changes. */
  readonly sequence?: number;
  readonly title: string;
  readonly when:
    // Floating times are wall times, which a calendar shows as they are in whatever zone it is in.
    | { readonly start: Instant; readonly end: Instant; readonly floating?: boolean }
    | { readonly firstDay: Day; readonly lastDay: Day };
  readonly description?: string;
  readonly location?: string;
  readonly point?: Point;
  /** Left out unless it is a web address. */
  readonly url?: string;
  readonly reminder?: { readonly minutesBefore: number; readonly text: string };
}

export const ICS_MEDIA_TYPE = 'text/calendar;charset=utf-8';

/** For an event with no end, or a flight west that lands before it left by the local clocks. */
const ASSUMED_LENGTH = HOUR;

// ical.js does not count the space that starts a folded line towards the standard's 75 bytes.
ICAL.foldLength = 74;

/** jCal (RFC 7265): a name, parameters, a type and a value. */
type Property = [name: string, parameters: object, type: string, value: unknown];
type Component = [name: string, properties: Property[], children: Component[]];

/** An RFC 5545 file. Times are in UTC, so every calendar shows them in its owner's zone. */
export function writeIcs(events: readonly CalendarEvent[], now: Instant): string {
  const about = [text('version', '2.0'), text('prodid', '-//Parley//Parley//EN')];
  return ICAL.stringify(['vcalendar', about, events.map((event) => componentOf(event, now))]);
}

function componentOf(event: CalendarEvent, now: Instant): Component {
  const { description, location, point, url, reminder } = event;
  const properties: Property[] = [
    text('uid', event.uid),
    ['sequence', {}, 'integer', event.sequence ?? 0],
    time('dtstamp', now),
    ...startAndEnd(event),
    text('summary', event.title),
  ];
  if (description) properties.push(text('description', description));
  if (location) properties.push(text('location', location));
  if (point) properties.push(['geo', {}, 'float', [point.lat.toFixed(6), point.lon.toFixed(6)]]);
  if (url && /^https?:/i.test(url) && readUrl(url))
    properties.push(['url', {}, 'uri', new URL(url).href]);
  return ['vevent', properties, reminder ? [alarmOf(reminder)] : []];
}

function startAndEnd({ when }: CalendarEvent): Property[] {
  if (!('start' in when)) {
    return [
      ['dtstart', {}, 'date', writeDay(when.firstDay)],
      ['dtend', {}, 'date', writeDay(Math.max(when.firstDay, when.lastDay) + 1)],
    ];
  }
  const { start, end, floating } = when;
  return [
    time('dtstart', start, floating),
    time('dtend', end > start ? end : start + ASSUMED_LENGTH, floating),
  ];
}

function alarmOf(reminder: NonNullable<CalendarEvent['reminder']>): Component {
  const before = `-PT${Math.max(0, Math.ceil(reminder.minutesBefore))}M`;
  return [
    'valarm',
    [
      text('action', 'DISPLAY'),
      text('description', reminder.text),
      ['trigger', {}, 'duration', before],
    ],
    [],
  ];
}

function time(name: string, instant: Instant, floating = false): Property {
  return [
    name,
    {},
    'date-time',
    new Date(instant).toISOString().slice(0, 19) + (floating ? '' : 'Z'),
  ];
}

/** ical.js escapes only a line feed, so other breaks become one first. */
function text(name: string, value: string): Property {
  const lines = value.split(/\r\n|[\r\n\u0085\u2028\u2029]/);
  return [name, {}, 'text', lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n')];
}
