import { DAY } from '../../../calendar/days.ts';
import { merged, type Period } from '../../../calendar/periods.ts';
import { isTimeZone, type Instant } from '../../../calendar/zones.ts';
import { MAX_CALENDAR_BYTES, tooLarge } from '../../../files/limits.ts';
import { filesInZip, isZip, unzipped } from '../../../files/zip.ts';
import { ok, refuse, type Refusal, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { clocksIn, ianaClock } from './clocks.ts';
import { readComponents, textOf, type Component } from './components.ts';
import {
  isWholeDayMarkedFree,
  periodsOfEvent,
  periodsOfFreeBusy,
  wasDropped,
  type Reading,
} from './events.ts';
import { LONGEST_WINDOW_DAYS, MOST_STEPS } from './limits.ts';
import { excerpt, Unreadable, type UnreadEvent } from './unreadable.ts';

export interface CalendarWindow {
  readonly from: Instant;
  /** Not included. */
  readonly to: Instant;
  /** The viewer's IANA zone, in which whole days and times without a zone are read. */
  readonly zone: string;
}

export interface Calendar {
  /** Cut to the window, merged and in order. */
  readonly busy: readonly Period[];
  /** Events that might take up time in the window, but could not be read. */
  readonly unread: readonly UnreadEvent[];
  /** How many whole-day events in the window are marked as free, and so were passed over. */
  readonly wholeDaysMarkedFree: number;
}

/** When an iCalendar file, or a zip of them as Google exports, says that its owner is busy. */
export async function readCalendar(
  bytes: Uint8Array,
  { from, to, zone }: CalendarWindow,
): Promise<Result<Calendar>> {
  if (!isTimeZone(zone)) return unknownZone(zone);
  if (!(from < to && to - from <= LONGEST_WINDOW_DAYS * DAY)) {
    return refuse(
      'invalid_window',
      say('The end must come after the start, by at most {limit} days.', {
        limit: LONGEST_WINDOW_DAYS,
      }),
    );
  }
  const files = await filesIn(bytes);
  if (!files.ok) return files;
  // Not strict: a line may be folded inside a character, and only titles are ever not ASCII.
  const components = readComponents(
    files.value.map((file) => new TextDecoder().decode(file)).join('\n'),
  );
  if (!components.ok) return components;

  const steps = { series: 0, file: 0 };
  const spend = (count: number): void => {
    steps.file += count;
    if ((steps.series += count) > MOST_STEPS.series)
      throw new Unreadable(say('It repeats too often to work out.'));
  };
  const reading: Reading = {
    from,
    to,
    spend,
    viewer: ianaClock(zone),
    clockNamed: clocksIn(components.value, spend),
  };
  const busy: Period[] = [];
  const unread: UnreadEvent[] = [];
  let wholeDaysMarkedFree = 0;
  const isInWindow = ([start, end]: Period): boolean => start < to && end > from;

  for (const { component, changes, laterSeries } of seriesIn(components.value)) {
    steps.series = 0;
    try {
      if (component.cutOff) throw new Unreadable(say('The file ends in the middle of it.'));
      const periodsIf = (counts?: (event: Component) => boolean): Period[] => {
        const periods = periodsOfEvent(component, changes, reading, counts).filter(isInWindow);
        return periods.length > 0 && laterSeries && wasDropped(component, laterSeries, reading)
          ? []
          : periods;
      };
      const periods =
        component.name === 'VEVENT' ? periodsIf() : periodsOfFreeBusy(component, reading);
      for (const [start, end] of merged(periods))
        busy.push([Math.max(start, from), Math.min(end, to)]);
      if (isWholeDayMarkedFree(component) && periodsIf(isWholeDayMarkedFree).length > 0)
        wholeDaysMarkedFree++;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const title = textOf(component, 'SUMMARY') || textOf(component, 'UID');
      unread.push({ title: excerpt(title), line: component.line, reason: error.reason });
    }
    if (steps.file > MOST_STEPS.file) {
      return refuse(
        'too_many_repeats',
        say('This calendar’s events repeat too often to work out. Export a shorter stretch of it.'),
      );
    }
  }
  return ok({ busy: merged(busy), unread, wholeDaysMarkedFree });
}

export function unknownZone(zone: string): Refusal {
  return refuse(
    'unknown_zone',
    say('“{zone}” is not a time zone. Give one such as Europe/Berlin.', { zone }),
  );
}

async function filesIn(bytes: Uint8Array): Promise<Result<Uint8Array[]>> {
  if (bytes.length > MAX_CALENDAR_BYTES) return tooLarge(MAX_CALENDAR_BYTES);
  if (!isZip(bytes)) return ok([bytes]);
  const files = await filesInZip(bytes);
  return files.ok
    ? unzipped(
        files.value.filter(({ name }) => /\.i(?:cs|fb)$/i.test(name)),
        MAX_CALENDAR_BYTES,
      )
    : files;
}

interface Version {
  readonly component: Component;
  readonly changes: readonly Component[];
  /** For a changed occurrence: its series, if that was edited since. */
  readonly laterSeries: Component | undefined;
}

/** Each event in its latest version, a series with the occurrences that were changed in it. */
function seriesIn(components: readonly Component[]): Version[] {
  const events = components
    .filter(({ name }) => name !== 'VTIMEZONE')
    .map((component) => {
      const uid = textOf(component, 'UID') || `line ${component.line}`;
      const occurrence = textOf(component, 'RECURRENCE-ID');
      if (!occurrence) component.lines.delete('RECURRENCE-ID');
      return {
        component,
        uid,
        occurrence,
        key: `${uid} ${occurrence}`,
        sequence: Number(textOf(component, 'SEQUENCE')) || 0,
      };
    });
  const newest = new Map<string, number>();
  for (const { key, sequence } of events)
    newest.set(key, Math.max(sequence, newest.get(key) ?? sequence));
  // Events that share an id and a sequence number all count: careless tools give all the same id.
  const current = events.filter(({ key, sequence }) => sequence === newest.get(key));

  const changes = new Map<string, Component[]>();
  for (const { component, uid, occurrence } of current) {
    if (occurrence && !changes.get(uid)?.push(component)) changes.set(uid, [component]);
  }
  const series = new Map(current.flatMap((each) => (each.occurrence ? [] : [[each.uid, each]])));
  return current.map(({ component, uid, occurrence, sequence }) => {
    const own = series.get(uid);
    return {
      component,
      changes: occurrence ? [] : (changes.get(uid) ?? []),
      laterSeries: own && own.sequence > sequence ? own.component : undefined,
    };
  });
}
