// Fifty invented calendars of 5,000 events each, against fifty of 500, for eight weeks at 15 minutes.
// Each is read from its bytes, laid over the grid and made an answer; then the answers are totalled.
// Events are spread over the two years up to the window's end, in three zones, and one in twenty is
// an endless series, so ten times the events is also ten times the occurrences in the window.
// Time is CPU time, the median of three turns each. Memory is what is alive at its fullest: one file's
// text and parsed events, beside all fifty results.
import { dayOf, writeDay } from '@parley/domain/calendar/days.ts';
import { attendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { readComponents } from '@parley/domain/kinds/time/calendar/components.ts';
import { readCalendar } from '@parley/domain/kinds/time/calendar/read-calendar.ts';
import { gridOf } from '@parley/domain/kinds/time/grid/grid.ts';
import {
  answerOf,
  unanswered,
  windowOf,
  withCalendar,
} from '@parley/domain/kinds/time/answers/marks.ts';
import { median, report, retained } from './measure.ts';

const ZONES = ['Europe/Berlin', 'America/New_York', 'W. Europe Standard Time'];
const RULES = ['FREQ=WEEKLY', 'FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH', 'FREQ=MONTHLY;BYDAY=2TU'];
const zone = ZONES[0];
const dates = Array.from({ length: 56 }, (_, day) => writeDay(dayOf(2027, 3, 1) + day));
const grid = gridOf({ unit: 'hours', zone, dates, from: 0, to: 1440, minutes: 60, step: 15 });
const window = windowOf(grid, zone);

function calendarOf(person: number, events: number) {
  let seed = person + 1;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const written = (time: number) => new Date(time).toISOString().replace(/[-:]|\..*/g, '');
  const lines = ['BEGIN:VCALENDAR'];
  for (let event = 0; event < events; event++) {
    const start = window.to - below(730 * 96) * 900_000;
    const where = `;TZID=${ZONES[below(3)]}:`;
    lines.push(
      'BEGIN:VEVENT',
      `UID:${person}-${event}`,
      `SUMMARY:Meeting ${event}`,
      'DESCRIPTION:An invented event',
    );
    lines.push(
      `DTSTART${where}${written(start)}`,
      `DTEND${where}${written(start + (1 + below(4)) * 900_000)}`,
    );
    if (event % 20 === 0) lines.push(`RRULE:${RULES[below(3)]}`);
    lines.push('END:VEVENT');
  }
  return new TextEncoder().encode([...lines, 'END:VCALENDAR'].join('\r\n'));
}

async function gather(files: Uint8Array[]) {
  const read = [];
  for (const file of files) {
    const calendar = await readCalendar(file, window);
    if (!calendar.ok || calendar.value.unread.length > 0)
      throw new Error('A calendar was not read.');
    read.push(calendar.value.busy);
  }
  const guests = new Map(
    read.map((busy, at) => [
      `${at}`,
      { name: `${at}`, answer: answerOf(withCalendar(unanswered(grid), busy, grid, zone), grid) },
    ]),
  );
  const scene = {
    world: grid,
    terms: { guests, optional: new Set(), answers: new Map() },
    takingPart: [],
  };
  return { read, guests, attendance: attendanceIn(scene as never) };
}

const sizes = [500, 5000].map((events) =>
  Array.from({ length: 50 }, (_, person) => calendarOf(person, events)),
);
await gather(sizes[0]);

// Before the timed turns, whose leftovers would be freed meanwhile and counted against it.
const megabytes: number[] = [];
for (const files of sizes) {
  const { bytes } = await retained(async () => [
    await gather(files),
    readComponents(new TextDecoder().decode(files[0])),
  ]);
  megabytes.push(bytes / 1e6);
}
const [small, large] = megabytes;
report(
  '50 calendars of 5,000 events against 500, memory',
  `${(large / small).toFixed(1)}× (${large.toFixed(1)} MB against ${small.toFixed(1)} MB)`,
  'at most 12×',
  large <= 12 * small,
);

const times = sizes.map((): number[] => []);
for (let turn = 0; turn < 3; turn++) {
  for (const [at, files] of sizes.entries()) {
    const before = process.cpuUsage();
    await gather(files);
    const { user, system } = process.cpuUsage(before);
    times[at].push((user + system) / 1000);
  }
}
const [few, many] = times.map(median);
report(
  '50 calendars of 5,000 events against 500, time',
  `${(many / few).toFixed(1)}× (${many.toFixed(0)} ms against ${few.toFixed(0)} ms)`,
  'at most 12×',
  many / few <= 12,
);
