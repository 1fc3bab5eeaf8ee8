import { instantNamed } from '@parley/domain/calendar/iso-moment.ts';
import { isTimeZone } from '@parley/domain/calendar/zones.ts';
import { readCalendar, unknownZone } from '@parley/domain/kinds/time/calendar/read-calendar.ts';
import {
  describeMarkedFree,
  describeUnread,
} from '@parley/domain/kinds/time/calendar/unreadable.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { render } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { GivenFile, Report } from './report.ts';

interface CalendarOptions {
  readonly from?: string;
  readonly to?: string;
  readonly zone?: string;
}

export function isCalendar({ name, bytes }: GivenFile, { from, to }: CalendarOptions): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 64));
  return (
    (from ?? to) !== undefined ||
    /\.i(?:cs|fb|cal)$/i.test(name) ||
    /^\s*BEGIN:VCALENDAR/i.test(start)
  );
}

export async function readBusyTimes(
  { bytes }: GivenFile,
  options: CalendarOptions,
): Promise<Result<Report>> {
  const { zone = Intl.DateTimeFormat().resolvedOptions().timeZone } = options;
  if (!isTimeZone(zone)) return unknownZone(zone);
  const from = instantNamed(options.from ?? '', zone, 'start');
  const to = instantNamed(options.to ?? '', zone, 'start');
  if (Number.isNaN(from + to)) {
    return refuse(
      'usage',
      say('A calendar needs --from and --to, each such as 2027-03-01 or 2027-03-01T08:00:00Z.'),
    );
  }
  const read = await readCalendar(bytes, { from, to, zone });
  if (!read.ok) return read;

  const busy = read.value.busy.map((period) =>
    period.map((instant) => new Date(instant).toISOString().replace('.000', '')),
  );
  const skipped = read.value.unread.map((event) => render(describeUnread(event)));
  const { wholeDaysMarkedFree } = read.value;
  const passedOver =
    wholeDaysMarkedFree > 0 ? [render(describeMarkedFree(wholeDaysMarkedFree))] : [];
  const heading = render(say('{count} busy period|{count} busy periods', { count: busy.length }));
  return ok({
    json: {
      kind: 'calendar',
      busy,
      ...(skipped.length > 0 && { skipped }),
      ...(wholeDaysMarkedFree > 0 && { wholeDaysMarkedFree }),
    },
    lines: [heading, ...busy.map((period) => `  ${period.join('  ')}`), ...passedOver, ...skipped],
  });
}
