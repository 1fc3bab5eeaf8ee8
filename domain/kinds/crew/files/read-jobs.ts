import { MINUTE } from '../../../calendar/days.ts';
import { dayAt } from '../../../calendar/zones.ts';
import { numberAt } from '../../../language/readers/number.ts';
import { quantityAt, readMinutes } from '../../../language/readers/quantity.ts';
import { tokensOf, wholly } from '../../../language/tokens.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import {
  checked,
  NO_NAME,
  numberReader,
  oneLine,
  pointOf,
  POSITION,
  tickReader,
} from '../../../tables/cells.ts';
import { NO_DATE } from '../../../tables/days.ts';
import { mentions, type Fields } from '../../../tables/fields.ts';
import {
  instead,
  type Cell,
  type Importer,
  type Mapped,
  type Row,
} from '../../../tables/importer.ts';
import { isCount, isTick } from '../../../tables/looks.ts';
import { isWhen, namesDay } from '../../../tables/stretches.ts';
import { timesReader, type TimeCells, type Times } from '../../../tables/times.ts';
import { keptFrom } from '../../../tables/updating.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { JobSchema, MOST, type Job, type Span } from '../shapes.ts';
import { needsInWords, spanInWords } from '../wording.ts';
import { askAboutBlank } from './blanks.ts';
import { askYesOrNo, skillsReader, thingsIn } from './read-lists.ts';
import { spanOn, type Calendar } from './read-times.ts';

const headsLength = mentions('minutes|hours|duration|length|minuten|stunden|dauer');
const headsGroup = mentions(
  'crew|team|size|hands|workers?|stewards?|min\\w*|max\\w*|leute|besetzung',
);

const FIELDS = {
  name: {
    label: say('Job'),
    headers: 'job, task, role, name, title, job name, activity, what, aufgabe, was, shift, schicht',
    isRequired: true,
  },
  date: {
    label: say('Date'),
    headers: 'date, day, datum, tag',
    fits: (cell) => isWhen(cell) && namesDay(cell),
    takesMany: true,
  },
  length: {
    label: say('Duration'),
    headers: 'minutes, hours, duration, length, minuten, stunden, dauer',
    // “Hours” heads lengths in one sheet, and ranges such as 9-12 in another.
    fits: (cell, header) => headsLength(header) && !/[-–—]/.test(cell),
    insists: true,
  },
  start: {
    label: say('Start'),
    headers:
      'start, starts, start time, start date, begin, from, time, times, time slot, shift time, when, hours, shift, beginn, von, zeit, uhrzeit, wann',
    fits: isWhen,
    takesMany: true,
  },
  end: {
    label: say('End'),
    headers: 'end, ends, end time, end date, finish, until, to, ende, bis',
    fits: isWhen,
    takesMany: true,
  },
  place: { label: say('Place'), headers: 'place, location, where, venue, ort, wo' },
  people: {
    label: say('People needed'),
    headers:
      'people, volunteers, needed, required, helpers, how many, headcount, slots, spots, count, staff, personen, helfer, anzahl',
    mentioned: mentions(
      'people|persons|volunteers?|helpers?|staff|personen|helfer\\w*',
      'names?|notes?|signed|lead',
    ),
    fits: looksLikePeople,
  },
  essential: {
    label: say('Essential'),
    headers:
      'essential, is essential, critical, mandatory, must have, vital, unverzichtbar, pflicht',
    mentioned: mentions('essential|unverzichtbar', 'not|non|nicht|skills?|equipment|gear|things'),
  },
  skills: {
    label: say('Skills'),
    headers: 'requires, qualifications, kenntnisse',
    mentioned: mentions('skills?|licen[cs]es?|fuhrerschein'),
    fits: isTick,
    takesMany: true,
  },
  things: {
    label: say('Things'),
    headers: 'things, resources, equipment, gear, needs, material, ausrüstung',
  },
  ...POSITION,
} satisfies Fields;
type Name = keyof typeof FIELDS;

export function jobsImporter(calendar: Calendar, known: readonly Job[] = []): Importer<Job, Name> {
  const { zone } = calendar;
  return {
    fields: FIELDS,
    mostRows: MOST.jobs,
    carriesDates: true,
    reader: (table) => jobReader(table, calendar, known),
    describe: (job) => [
      spanInWords(job.when, zone),
      ...(job.where ? [job.where.name] : []),
      ...needsInWords(job),
    ],
    updating: {
      known,
      identityOf,
      likenessesOf: ({ name, when }) => [
        [plain(name), when && dayAt(when.start, zone)],
        plain(name),
      ],
      kept: (before, table, job) => ({
        ...(!countsPeople(table) && { people: before.people }),
        ...keptFrom(before, table, {
          when: ['date', 'start', 'end'],
          essential: ['essential'],
          skills: ['skills'],
          things: ['things'],
          ...(plain(job.where?.name ?? '') === plain(before.where?.name ?? '')
            ? { where: ['lat', 'lon'] }
            : { where: ['place', 'lat', 'lon'] }),
        }),
      }),
    },
  };
}

function identityOf({ name, when, where }: Pick<Job, 'name' | 'when' | 'where'>): string {
  return shortDigestOf(['job', plain(name), when?.start, plain(where?.name ?? '')]).slice(0, 8);
}

function timeCellsOf(row: Row<Name>): TimeCells {
  return { date: row.all('date'), start: row.all('start'), end: row.all('end') };
}

/** “4”, “four” and “4 people”, or any number under a header such as “Crew”. */
function looksLikePeople(cell: string, header: string): boolean {
  if (isCount(cell) || wholly(cell, numberAt)?.inWords) return true;
  if (wholly(cell, quantityAt)?.measure === 'people') return true;
  const tokens = headsGroup(header) ? tokensOf(cell) : [];
  return tokens.some((_, at) => numberAt(tokens, at));
}

function countsPeople({ rows }: Mapped<Name>): boolean {
  return rows.some((row) => row.cell('people').text);
}

/** A blank among numbers keeps what is known of its job, or else is asked about. */
function peopleReader(
  table: Mapped<Name>,
): (row: Row<Name>, before: Job | undefined) => Result<number> {
  const numberIn = numberReader(table, 'people');
  const isCounted = countsPeople(table);
  return (row, before) => {
    const cell = row.cell('people');
    const spelled = wholly(cell.text.slice(0, 80), numberAt);
    const people = spelled?.inWords ? ok(spelled.readings[0]) : numberIn(row);
    if (!people.ok) return people;
    const count = people.value ?? before?.people ?? (isCounted ? undefined : 1);
    if (count !== undefined) return ok(count);
    return askAboutBlank(
      cell,
      ['1', '2', '3', '4'].map((text) => instead(cell, text)),
    );
  };
}

/** A tick, or the column's own word, such as “essential”. A blank is a no. */
function essentialReader({ rows }: Mapped<Name>): (row: Row<Name>) => Result<boolean> {
  const tickIn = tickReader(rows.map((row) => row.cell('essential')));
  return (row) => {
    const cell = row.cell('essential');
    if (!cell.text) return ok(false);
    const tick = plain(cell.text) === plain(cell.header) ? ok(true) : tickIn(cell);
    if (!tick.ok) return tick;
    return tick.value === undefined ? askYesOrNo(cell) : ok(tick.value);
  };
}

function jobReader(
  table: Mapped<Name>,
  calendar: Calendar,
  known: readonly Job[],
): (row: Row<Name>) => Result<Job> {
  const timesIn = timesReader(table.rows.map(timeCellsOf), calendar);
  const peopleIn = peopleReader(table);
  const knownByIdentity = new Map(known.map((job) => [identityOf(job), job]));
  const skillsOf = skillsReader(table);
  const essentialIn = essentialReader(table);

  return (row) => {
    // First, as even a bad row's date holds for those under it.
    const times = timesIn(timeCellsOf(row));
    const name = oneLine(row.cell('name'));
    if (!name) return NO_NAME;
    const when = times.ok ? whenOf(times.value, row, calendar) : times;
    const [skills, point] = [skillsOf(row), pointOf(row)];
    const things = thingsIn(row.cell('things').text);
    const essential = essentialIn(row);
    if (!when.ok) return when;
    if (!essential.ok) return essential;
    if (!skills.ok) return skills;
    if (!things.ok) return things;
    if (!point.ok) return point;
    const place = oneLine(row.cell('place'));
    const job = {
      name,
      when: when.value,
      where: place || point.value ? { name: place ?? name, point: point.value } : undefined,
      essential: essential.value || undefined,
      skills: skills.value,
      things: things.value,
    };
    const id = identityOf(job);
    const people = peopleIn(row, knownByIdentity.get(id));
    return people.ok ? checked(JobSchema, { id, ...job, people: people.value }, FIELDS) : people;
  };
}

function whenOf(times: Times, row: Row<Name>, { days, zone }: Calendar): Result<Span | undefined> {
  const { date, start, end } = timeCellsOf(row);
  if (![...date, ...start, ...end].some(({ text }) => /[^-–—]/.test(text))) return ok(undefined);
  const day = times.day ?? times.lastDay ?? (days.length === 1 ? days[0] : undefined);
  if (day === undefined) return NO_DATE;
  if (times.from === undefined) return NEEDS_BOTH;
  const span = spanOn(day, times, zone);
  return times.to !== undefined || !span.ok ? span : lasting(span.value.start, row.cell('length'));
}

const NEEDS_BOTH = refuse('bad_time', say('It needs both a start and an end.'));

function lasting(start: number, { text, header }: Cell): Result<Span> {
  const minutes = readMinutes(text, header);
  if (!minutes.ok) return minutes;
  return minutes.value ? ok({ start, end: start + minutes.value * MINUTE }) : NEEDS_BOTH;
}
