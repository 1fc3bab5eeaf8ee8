import { ok } from '../../../result.ts';
import { tickReader } from '../../../tables/cells.ts';
import type { Fields } from '../../../tables/fields.ts';
import type { Importer, Named } from '../../../tables/importer.ts';
import { say } from '../../../words/phrase.ts';
import type { Resource } from '../shapes.ts';
import { availableInWords } from '../wording.ts';
import { availabilityReader } from './read-availability.ts';
import type { Calendar } from './read-times.ts';
import { VOLUNTEERS, type Name } from './resource-fields.ts';

export interface Hours extends Named, Pick<Resource, 'available'> {
  readonly isPrivate: boolean;
}

/** One volunteer's own hours, in one row. */
export function hoursImporter(
  calendar: Calendar,
  { id, name }: Named,
): Importer<Hours, Name | 'private'> {
  const fields: Fields = {
    available: { ...VOLUNTEERS.available, isRequired: true },
    private: { label: say('Private'), headers: 'private' },
  };
  return {
    fields: fields as Fields<Name | 'private'>,
    mostRows: 1,
    reader: (table) => (row) => {
      const available = availabilityReader(table, calendar)(row);
      const isPrivate = tickReader([])(row.cell('private'));
      if (!available.ok) return available;
      if (!isPrivate.ok) return isPrivate;
      return ok({ id, name, available: available.value, isPrivate: isPrivate.value ?? false });
    },
    describe: ({ available, isPrivate }) => [
      availableInWords(available, calendar.zone),
      isPrivate ? say('Private') : say('Everyone reads it, with your name.'),
    ],
  };
}
