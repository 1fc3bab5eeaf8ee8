import { ok, refuse, type Result } from '../../../result.ts';
import { LINK, linkIn, NO_NAME, oneLine, pointOf, POSITION } from '../../../tables/cells.ts';
import type { Importer, Named, Row } from '../../../tables/importer.ts';
import { say } from '../../../words/phrase.ts';
import { PLACE_TYPES } from '../categories.ts';
import { placeIdFor } from '../place-id.ts';
import { MOST_ADDED_PLACES } from '../terms.ts';

type Name = 'name' | 'lat' | 'lon' | 'type' | 'cuisine' | 'address' | 'website';

type Details = Record<'lat' | 'lon', number> &
  Record<'type' | 'cuisine' | 'address' | 'website', string>;

export interface AddedPlace extends Named {
  readonly place: Pick<Named, 'name'> & Partial<Details>;
}

/** Places as a member adds them by hand, so with no facts that would have to be attested. */
export const ADDED_PLACES: Importer<AddedPlace, Name> = {
  fields: {
    name: { label: say('Name'), headers: 'name', isRequired: true },
    ...POSITION,
    type: { label: say('Sort of place'), headers: 'type, category' },
    cuisine: { label: say('Cuisine'), headers: 'cuisine' },
    address: { label: say('Address'), headers: 'address' },
    website: LINK,
  },
  mostRows: MOST_ADDED_PLACES,
  hasNoSums: true,
  reader() {
    const seen = new Set<string>();
    return (row) => {
      const read = placeIn(row);
      if (!read.ok) return read;
      const { name, place } = read.value;
      const id = placeIdFor(name.toLowerCase(), place);
      if (seen.has(id)) return ok(undefined);
      seen.add(id);
      return read;
    };
  },
  describe: ({ place: { lat, lon, type, cuisine, address, website } }) => [
    ...[type, cuisine, address, website].flatMap((fact) => fact ?? []),
    lat === undefined ? say('Not on the map') : `${lat.toFixed(4)}, ${lon!.toFixed(4)}`,
  ],
};

function placeIn(row: Row<Name>): Result<AddedPlace> {
  const [name, written, cuisine, address] = (['name', 'type', 'cuisine', 'address'] as const).map(
    (field) => oneLine(row.cell(field)),
  );
  const type = written?.toLowerCase().replaceAll(' ', '_');
  const types = PLACE_TYPES.map(({ value }) => value);
  const point = pointOf(row);
  if (!name) return NO_NAME;
  if (!point.ok) return point;
  if (type && !types.includes(type))
    return refuse('bad_row', say('The sorts of place are {types}.', { types }));
  const website = linkIn(row.cell('website'));
  const place = { name, ...point.value, type, cuisine, address, website };
  return ok({ id: `${row.number}`, name, place });
}
