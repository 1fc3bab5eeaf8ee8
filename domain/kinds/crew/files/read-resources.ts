import { groupBy } from '../../../grouping.ts';
import { readMinutes } from '../../../language/readers/quantity.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { checked, NO_NAME, numberReader, oneLine, pointOf } from '../../../tables/cells.ts';
import type { Fields } from '../../../tables/fields.ts';
import type { Cell, Importer, Mapped, Row } from '../../../tables/importer.ts';
import { keptFrom } from '../../../tables/updating.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { isVolunteer, LONGEST, MOST, ResourceSchema, type Resource } from '../shapes.ts';
import { availableInWords, traitsInWords } from '../wording.ts';
import { WHEN_FIELDS } from './availability-gaps.ts';
import { availabilityReader } from './read-availability.ts';
import { skillsReader } from './read-lists.ts';
import type { Calendar } from './read-times.ts';
import { THINGS, VOLUNTEERS, type Name } from './resource-fields.ts';

/** A volunteer or a thing, with what only the organiser may read of its row. */
export type Signup = Resource & { readonly contact?: string | undefined };

type What = 'volunteers' | 'things';

const METRES_A_MILE = 1609.344;
const NAMES_SHOWN = 5;

export function resourcesImporter(
  what: What,
  calendar: Calendar,
  all: readonly Resource[] = [],
  contacts: ReadonlyMap<string, string> = new Map(),
): Importer<Signup, Name> {
  const isPeople = what === 'volunteers';
  const known = all.filter((each) => isVolunteer(each) === isPeople);
  return {
    fields: (isPeople ? VOLUNTEERS : THINGS) as Fields as Fields<Name>,
    mostRows: MOST.resources,
    reader: (table) => signupReader(table, what, calendar, known),
    describe: (each) => [...traitsInWords(each), availableInWords(each.available, calendar.zone)],
    remarks: (signups) => (isPeople ? [...namesakesAmong(signups), ...untimed(signups)] : []),
    updating: {
      known,
      identityOf: ({ name }) => idOf(what, name),
      kept: (before, table, { contact }) => ({
        ...keptFrom(before, table, {
          type: ['type'],
          quantity: ['quantity'],
          capacity: ['capacity'],
          skills: ['skills'],
          mostMinutes: ['hours'],
          mostMetres: ['distance'],
          base: ['lat', 'lon'],
        }),
        ...(table.rows.every(isSilentOnHours) && { available: before.available }),
        ...(contact !== undefined && {
          contact: withKnown(contact, contacts.get(before.id), table.rows[0]!.all('contact')),
        }),
      }),
    },
  };
}

function idOf(what: What, name: string): string {
  return shortDigestOf([what, plain(name) || name]).slice(0, 8);
}

function isSilentOnHours(row: Row<Name>): boolean {
  return [...WHEN_FIELDS, 'away' as const].every((name) => !row.cell(name).text);
}

function nameIn(row: Row<Name>): string {
  const parts = (['first', 'name', 'surname'] as const).map((part) => oneLine(row.cell(part)));
  return parts.filter(Boolean).join(' ');
}

function signupReader(
  table: Mapped<Name>,
  what: What,
  calendar: Calendar,
  known: readonly Resource[],
): (row: Row<Name>) => Result<Signup> {
  const availableIn = availabilityReader(table, calendar);
  const skillsOf = skillsReader(table);
  const quantityIn = numberReader(table, 'quantity');
  const capacityIn = numberReader(table, 'capacity');
  const distanceIn = numberReader(table, 'distance');

  const knownById = groupBy(known, ({ name }) => idOf(what, name));
  const rowsById = groupBy(table.rows, (row) => idOf(what, nameIn(row)));

  /** A blank erases no hours that are known. */
  function hoursOf(row: Row<Name>, id: string): Result<Resource['available']> {
    const read = availableIn(row);
    const [before, namesake] = knownById.get(id) ?? [];
    const isSame = before && !namesake && rowsById.get(id)!.length === 1;
    return !read.ok && isSame && isSilentOnHours(row) ? ok(before.available) : read;
  }

  return (row) => {
    const name = nameIn(row);
    if (!name) return NO_NAME;
    const [available, skills, base] = [hoursOf(row, idOf(what, name)), skillsOf(row), pointOf(row)];
    const [quantity, capacity, distance] = [quantityIn(row), capacityIn(row), distanceIn(row)];
    const most = readMinutes(row.cell('hours').text, row.cell('hours').header);
    const contact = contactIn(row.all('contact'));
    if (!available.ok) return available;
    if (!skills.ok) return skills;
    if (!base.ok) return base;
    if (!quantity.ok) return quantity;
    if (!capacity.ok) return capacity;
    if (!distance.ok) return distance;
    if (!most.ok) return most;
    if (!contact.ok) return contact;
    const draft = {
      id: idOf(what, name),
      name,
      type: what === 'things' ? (oneLine(row.cell('type')) ?? name) : undefined,
      quantity: quantity.value ?? 1,
      capacity: capacity.value,
      skills: skills.value,
      available: available.value,
      mostMinutes: most.value,
      base: base.value,
      mostMetres: distance.value && Math.round(distance.value * metresIn(row.cell('distance'))),
    };
    const resource = checked(ResourceSchema, draft, THINGS);
    return resource.ok ? ok({ ...resource.value, contact: contact.value }) : resource;
  };
}

function metresIn({ header, text }: Cell): number {
  const words = plain(`${header} ${text}`.replace(/\d/g, ' '));
  return /\bmi(les?)?\b/.test(words) ? METRES_A_MILE : /\bm\b/.test(words) ? 1 : 1000;
}

function contactIn(cells: readonly Cell[]): Result<string | undefined> {
  const contact = cells
    .filter(({ text }) => text)
    .map(({ header, text }) => (header ? `${header}: ${text}` : text))
    .join(' · ');
  if (contact.length <= LONGEST.contact) return ok(cells.length > 0 ? contact : undefined);
  return refuse(
    'bad_row',
    say('Its contact details and notes are over {limit} characters.', { limit: LONGEST.contact }),
  );
}

/** What was known under other headers stays. */
function withKnown(given: string, known = '', columns: readonly Cell[]): string {
  const kept = known
    .split(' · ')
    .filter((part) => !columns.some(({ header }) => part.startsWith(`${header}: `)));
  return [...new Set([...kept, ...given.split(' · ')])].filter(Boolean).join(' · ');
}

function untimed(signups: readonly Signup[]): Phrase[] {
  return signups.length > 0 && signups.every(({ available }) => !available)
    ? [say('No column says when they can help, so all count as available at any time.')]
    : [];
}

function namesakesAmong(signups: readonly Signup[]): Phrase[] {
  const names = [...groupBy(signups, ({ name }) => name)]
    .flatMap(([name, rows]) => (rows.length > 1 ? [name] : []))
    .slice(0, NAMES_SHOWN);
  if (names.length === 0) return [];
  return [
    say(
      'Each row is a person of its own, so these are there more than once: {names}. One row can hold several times, like “Sat 9-13; Sun”.',
      { names },
    ),
  ];
}
