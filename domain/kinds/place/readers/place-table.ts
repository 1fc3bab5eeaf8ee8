import { MAX_ROWS, MAX_VALUES } from '../../../files/limits.ts';
import { isOnEarth, type Point } from '../../../geo/point.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { LINK, NO_NAME } from '../../../tables/cells.ts';
import { mentions, type Field, type Fields } from '../../../tables/fields.ts';
import type { Cell, Importer, Named, Row } from '../../../tables/importer.ts';
import { namesTotal, previewOf, type Answers } from '../../../tables/preview.ts';
import { CURRENCY } from '../../../tables/prices.ts';
import type { Source } from '../../../tables/source.ts';
import { tableIn, type Table } from '../../../tables/table.ts';
import { unitIn } from '../../../tables/units.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { FEATURES } from '../facts/features.ts';
import { HEADERS, keyForHeader, spellings } from './columns.ts';
import { LIST_TOO_LONG } from './entry-list.ts';
import { readDegrees, readPosition } from './coordinates.ts';
import { crossReader } from './crosses.ts';
import { featureHeaded } from './feature-headers.ts';
import { positionOf, UNREADABLE, type Entry } from './list.ts';
import { labelOf, readMapLink } from './map-links.ts';
import { nameIn } from './names.ts';
import { areNames, isPastedList, pastedPlaces } from './pasted-places.ts';

export interface TableOptions {
  /** What a person said in the preview. */
  readonly answers?: Answers;
  /** Is told if the file turns out to be a table. */
  readonly onTable?: (table: Table) => void;
}

const headed = (label: Phrase, headers: readonly string[]): Field => ({
  label,
  headers: headers.join(', '),
});
const isDegrees = (cell: string): boolean => /^-?\d{1,3}[.,]\d{4,}$/.test(cell);
const isMapLink = (cell: string): boolean => readMapLink(cell) !== undefined;
const isPosition = (cell: string): boolean =>
  /(\d[.,]\d{2}|°).*[\s,;].*(\d[.,]\d{2}|°)/.test(cell) && isUsable(readPosition(cell));

/** By the OpenStreetMap key that each fills. */
const TAGS: Fields = {
  category: headed(say('Sort of place'), HEADERS.category),
  cuisine: headed(say('Cuisine'), HEADERS.cuisine),
  price: headed(say('Price'), HEADERS.price),
  opening_hours: headed(say('Opening hours'), HEADERS.opening_hours),
  'addr:full': headed(say('Address'), HEADERS['addr:full']),
  website: { ...headed(LINK.label, HEADERS.website), fits: isMapLink, isEvident: true },
  ...Object.fromEntries(
    FEATURES.map(({ key, label, words }) => [
      key,
      {
        ...headed(label, [key, ...spellings(label, words)]),
        mentioned: (header: string) => featureHeaded(header) === key,
      },
    ]),
  ),
};

const FIELDS: Fields = {
  name: { ...headed(say('Name'), HEADERS.name), mentioned: mentions('name'), isRequired: true },
  lat: { ...headed(say('Latitude'), HEADERS.lat), fits: isDegrees },
  lon: { ...headed(say('Longitude'), HEADERS.lon), fits: isDegrees },
  position: { ...headed(say('Position'), HEADERS.position), fits: isPosition, isEvident: true },
  ...TAGS,
  currency: CURRENCY,
  id: { label: say('Id'), headers: 'id', takesMany: true },
  fact: { label: say('Another fact'), headers: '', takesMany: true, takesRest: 'all' },
};

const NO_POSITION = refuse(
  'bad_position',
  say('A position is a latitude and a longitude, like 60.17, 24.94.'),
);

/** For the preview, where a row without a name or with a bad position can be mended. */
export const PLACE_LIST: Importer<Entry & Named> = {
  fields: FIELDS,
  mostRows: MAX_ROWS,
  hasNoSums: true,
  reader({ rows }) {
    const entryOf = entryReader(rows);
    return (row) => {
      const entry = entryOf(row);
      if (!entry) return ok(undefined);
      if (!entry.name) return NO_NAME;
      return !entry.position || isUsable(entry.position) ? ok(entry) : NO_POSITION;
    };
  },
  describe: (entry) => [
    positionInWords(positionOf(entry)),
    ...[...entry.properties]
      .slice(1, 4)
      .map(([header, value]) => `${header}: ${value.slice(0, 60)}`),
  ],
};

/** Every row that was not skipped. Which of them are places is judged as for any list. */
export function readPlaceTable(
  source: Source,
  { answers, onTable }: TableOptions,
): Result<Entry[]> {
  const table = tableOrListIn(source, answers);
  if (!table.ok) return table;
  // Two cells of each row are its position.
  const values = table.value.lines.reduce(
    (sum, { cells }) => sum + cells.filter(Boolean).length - 2,
    0,
  );
  if (values > MAX_VALUES) return LIST_TOO_LONG;
  onTable?.(table.value);
  const everyRow: typeof PLACE_LIST = {
    ...PLACE_LIST,
    reader({ rows }) {
      const entryOf = entryReader(rows);
      return (row) => ok(entryOf(row));
    },
  };
  const preview = previewOf(table.value, everyRow, answers);
  if (!preview.ok) return preview;

  const { columns, rows, badRows } = preview.value;
  const has = (name: string): boolean => columns.some(({ field }) => field === name);
  const hasHalfAPosition = !has('position') && (has('lat') || has('lon'));
  const missing = ['name', ...(hasHalfAPosition ? ['lat', 'lon'] : [])].filter(
    (name) => !has(name),
  );
  if (missing.length > 0)
    return refuse(
      'column_missing',
      say('Read as a table, this file has no header row with a column for {columns}.', {
        columns: missing.map((name) => FIELDS[name]!.headers.split(',')[0]!),
      }),
    );
  // With its cells out of step, a row has no position to trust.
  const unread = badRows.map(({ line }) => ({
    row: line.number,
    position: UNREADABLE,
    properties: new Map([['name', line.cells.join(' ')]]),
  }));
  return ok([...rows.map(({ item }) => item), ...unread].sort((a, b) => a.row! - b.row!));
}

/** Names and links, one to a line, become a table so that they get the same preview. */
function tableOrListIn(source: Source, answers?: Answers): Result<Table> {
  const table = tableIn(source, FIELDS, answers);
  if (!table.ok || !('text' in source) || !isPastedList(source.text, table.value)) return table;
  const places = pastedPlaces(source.text);
  if (!areNames(places))
    return refuse(
      'no_places',
      say('This is no list of places. Give one name or map link to a line.'),
    );
  return ok({
    headers: [
      'Name',
      'Link',
      'Coordinates',
      ...(places.some(({ address }) => address) ? ['Address'] : []),
    ],
    headerRow: 0,
    isHeaderKnown: true,
    lines: places.map(({ number, name, link, position, address, isHeading }) => ({
      number,
      isHeading,
      cells: [name, link, position, ...(address ? [address] : [])],
    })),
    sheets: [],
  });
}

function positionInWords(position: Point | undefined): Phrase | string {
  return position
    ? `${position.lat.toFixed(4)}, ${position.lon.toFixed(4)}`
    : say('Not on the map');
}

/** A row of sums gives no entry. */
function entryReader(rows: readonly Row[]): (row: Row) => (Entry & Named) | undefined {
  const keys = new Map<string, string>();
  const settled = crossReader(rows);
  // Where other rows name their currency, a price without one could be in any.
  const unnamed = rows.some((row) => row.cell('currency').text) ? '?' : '';
  const unitOf = (cell: Cell, row: Row): string =>
    row.cell('currency').text || unitIn(cell.header) || unnamed;
  const factsIn = (row: Row): Cell[] => [
    ...TAG_KEYS.flatMap((key) =>
      row.all(key).map((cell) => asTag(key, settled(cell), unitOf(cell, row), keys)),
    ),
    ...row.all('id'),
    ...row.all('fact').map(settled),
  ];
  const entryOf = (row: Row): Entry & Named => entryIn(row, factsIn(row));
  return (row) => (isSum(row, rows, entryOf) ? undefined : entryOf(row));
}

/** A place can be called “Total”, but not last and with no latitude or the sum of the others'. */
function isSum(row: Row, rows: readonly Row[], entryOf: (row: Row) => Entry): boolean {
  if (row.isKept || row !== rows.at(-1) || !namesTotal(row.cell('name').text)) return false;
  const [own, ...others] = rows.toReversed().map((each) => entryOf(each).position?.lat ?? 0);
  return !own || Math.abs(others.reduce((sum, lat) => sum + lat, 0) - own) < 1e-3;
}

function isUsable(position: Point | undefined): boolean {
  return position !== undefined && isOnEarth(position);
}

function entryIn(row: Row, cells: readonly Cell[]): Entry & Named {
  const [written, lat, lon, both] = ['name', 'lat', 'lon', 'position'].map(
    (field) => row.cell(field).text,
  ) as [string, string, string, string];
  const others = cells
    .filter(({ header, text }) => header && text)
    .sort((a, b) => a.position - b.position)
    .filter(({ header }) => header !== 'name');
  const facts = new Map(others.map(({ header, text }) => [header, text]));
  const link = [written, both, ...facts.values()].map(readMapLink).find(Boolean);
  const name = (!isMapLink(written) && written) || nameIn(facts) || (link ? labelOf(link) : '');
  if (link?.href && !row.cell('website').text && [written, both].some(isMapLink))
    facts.set('website', link.href);
  if (link?.address && !row.cell('addr:full').text) facts.set('addr:full', link.address);
  const position =
    lat || lon
      ? { lat: readDegrees(lat), lon: readDegrees(lon) }
      : both && !isMapLink(both)
        ? (readPosition(both) ?? UNREADABLE)
        : link?.position;
  return {
    id: `${row.number}`,
    name,
    row: row.number,
    position,
    properties: new Map([['name', name], ...facts]),
  };
}

const TAG_KEYS = Object.keys(TAGS);

/** A list's reader goes by headers, so a column that a person assigned is given its key for one. */
function asTag(key: string, cell: Cell, unit: string, keysByHeader: Map<string, string>): Cell {
  if (!keysByHeader.has(cell.header)) keysByHeader.set(cell.header, keyForHeader(cell.header));
  const isBarePrice = key === 'price' && /^\d[\d.,\s–-]*$/.test(cell.text);
  return {
    ...cell,
    header: keysByHeader.get(cell.header) === key ? cell.header : key,
    text: isBarePrice && unit ? `${cell.text} ${unit}` : cell.text,
  };
}
