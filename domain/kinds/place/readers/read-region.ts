import timeZoneAt from '@photostructure/tz-lookup';
import { decompress, isGzip } from '../../../files/decompress.ts';
import { readJsonLists } from '../../../files/json.ts';
import { MAX_FILE_BYTES, MAX_PBF_BYTES, tooLarge } from '../../../files/limits.ts';
import { openText } from '../../../files/text.ts';
import { rootOf } from '../../../files/xml.ts';
import { filesInZip, isZip, unzipped } from '../../../files/zip.ts';
import { hasPosition } from '../../../geo/point.ts';
import { boundsOf, cornersOf, type Bounds } from '../../../geo/bounds.ts';
import { ok, refuse, type Refusal, type Result } from '../../../result.ts';
import { openTable } from '../../../tables/source.ts';
import { say } from '../../../words/phrase.ts';
import { DEFAULT_CATEGORIES, typesIn } from '../categories.ts';
import { PACK_LIMITS } from '../../../region/pack/format.ts';
import { isPack, readPack } from '../../../region/pack/read-pack.ts';
import type { Region } from '../../../region/region.ts';
import { EntryList } from './entry-list.ts';
import type { Findings, Request, Skipped } from './findings.ts';
import { readFeature, wrongProjection } from './geojson.ts';
import { readGpx, readKml } from './kml-gpx.ts';
import { findingsInList, type Entry } from './list.ts';
import { dayIn, fieldsOf } from './loose-json.ts';
import { OsmData } from './osm-data.ts';
import { findingsIn, tagsToKeep } from './osm-findings.ts';
import { isPbf, readOsmPbf } from './osm-pbf.ts';
import { readOsmXml } from './osm-xml.ts';
import { addOverpassElement, readOverpassNotes } from './overpass.ts';
import { readPlaceTable, type TableOptions } from './place-table.ts';

export interface ReadOptions extends TableOptions {
  /** Shown as the source. The format is told from the content, never from this. */
  readonly name: string;
  /** Ids from `CATEGORIES`. Food and drink, unless given. */
  readonly categories?: readonly string[];
  /** The box that was asked for, where the file does not say. */
  readonly bounds?: Bounds;
  /** The reader's own time zone, for a list in which no place has a position. */
  readonly zone?: string;
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface Reading {
  readonly region: Region;
  readonly skipped: readonly Skipped[];
}

const OPENSTREETMAP_CREDIT = '© OpenStreetMap contributors, ODbL';

/** Reads any of the formats in docs/reference/place-files.md, gzipped or not. */
export async function readRegion(file: Uint8Array, options: ReadOptions): Promise<Result<Reading>> {
  const maxBytes = isPbf(file) ? MAX_PBF_BYTES : MAX_FILE_BYTES;
  if (file.length > maxBytes) return tooLarge(maxBytes);
  const bytes = await (isGzip(file)
    ? decompress(file, 'gzip')
    : isZip(file)
      ? mapInZip(file)
      : ok(file));
  if (!bytes.ok) return bytes;
  if (isPack(bytes.value)) {
    const region = await readPack(bytes.value);
    return region.ok ? ok({ region: region.value, skipped: [] }) : region;
  }
  const types = typesIn(options.categories ?? DEFAULT_CATEGORIES);
  const findings = await findingsInFile(bytes.value, { ...options, types });
  options.onProgress?.(1);
  return findings.ok ? readingOf(findings.value, options) : findings;
}

/** The KML of a KMZ. Any other zip is left whole, as it may be a workbook. */
async function mapInZip(zip: Uint8Array): Promise<Result<Uint8Array>> {
  const files = await filesInZip(zip);
  if (!files.ok) return files;
  // Beside the list that is meant, it can hold where its owner lives and works.
  if (files.value.some(({ name }) => name.startsWith('Takeout/')))
    return refuse(
      'file_unsupported',
      say(
        'This is a whole Google Takeout. Unzip it, and choose one list: Saved Places.json, or a CSV file.',
      ),
    );
  const maps = files.value.filter(({ name }) => /\.kml$/i.test(name));
  const main = maps.find(({ name }) => name === 'doc.kml') ?? maps[0];
  const contents = main ? await unzipped([main]) : ok([zip]);
  return contents.ok ? ok(contents.value[0]!) : contents;
}

async function findingsInFile(
  bytes: Uint8Array,
  request: Request & TableOptions,
): Promise<Result<Findings>> {
  const osm = new OsmData((element) => tagsToKeep(element, request));
  if (isPbf(bytes)) return fromOsm(await readOsmPbf(bytes, osm, request), request);
  const pieces = isZip(bytes) ? undefined : await openText(bytes);
  if (pieces?.ok) {
    const [start = ''] = unfenced(pieces.value());
    const text = unfenced(pieces.value(request.onProgress));
    if (start === '') return refuse('file_empty', say('This file is empty.'));
    if (/^(?:\{|\[\s*[[{\]])/.test(start)) return fromJson(text, osm, request);
    if (start.startsWith('<')) return fromXml(rootOf(start), text, osm, request);
  }
  const source = await openTable(bytes);
  return source.ok ? fromList(readPlaceTable(source.value, request), request) : source;
}

/** Text that was copied from a chat often has a fence around it. */
function* unfenced(pieces: Iterable<string>): Generator<string> {
  let held = '';
  for (const piece of pieces) {
    if (held) yield held;
    held = held ? piece : piece.trimStart().replace(/^```\w*\s*/, '');
  }
  yield held.trimEnd().replace(/```$/, '');
}

function fromXml(
  root: string | undefined,
  text: Iterable<string>,
  osm: OsmData,
  request: Request,
): Result<Findings> {
  if (root === 'osm') return fromOsm(readOsmXml(text, osm), request);
  if (root === 'kml') return fromList(readKml(text), request);
  return root === 'gpx' ? fromList(readGpx(text), request) : unknownFormat();
}

function fromJson(text: Iterable<string>, osm: OsmData, request: Request): Result<Findings> {
  const list = new EntryList();
  const json = readJsonLists(
    text,
    new Map([
      ['elements', (element: unknown) => addOverpassElement(element, osm)],
      ['features', (feature: unknown) => list.add(readFeature(feature))],
    ]),
  );
  if (!json.ok) return json;
  const document = fieldsOf(json.value);
  if (Array.isArray(document.elements)) return fromOsm(readOverpassNotes(document, osm), request);
  if (!Array.isArray(document.features) && document.type !== 'Feature') return unknownFormat();
  const entries = document.type === 'Feature' ? [readFeature(document)] : list.entries;
  const date = dayIn(document.timestamp);
  return wrongProjection(document) ?? ok({ ...findingsInList(entries, request), date });
}

function fromOsm(data: Result<OsmData>, request: Request): Result<Findings> {
  if (!data.ok) return data;
  data.value.countPoints();
  return data.value.refusal ?? ok(findingsIn(data.value, request));
}

function fromList(entries: Result<Entry[]>, request: Request): Result<Findings> {
  return entries.ok ? ok(findingsInList(entries.value, request)) : entries;
}

function readingOf(findings: Findings, { name, zone }: ReadOptions): Result<Reading> {
  const { skips, isOpenStreetMap, date, ...found } = findings;
  const { places } = found;
  const skipped = skips.list();
  if (places.length > PACK_LIMITS.places) {
    return refuse(
      'too_many_places',
      say('This file has {count} places, and a room holds at most {most}.', {
        count: places.length,
        most: PACK_LIMITS.places,
      }),
    );
  }
  if (places.length === 0) {
    const causes = skipped.map(({ message }) => message);
    const none = say('No places were found here.');
    return refuse(
      'no_places',
      causes.reduce((start, end) => say('{start} {end}', { start, end }), none),
    );
  }

  const pinned = places.filter(hasPosition);
  const middle = pinned.toSorted((a, b) => a.lon - b.lon)[pinned.length >> 1];
  const region: Region = {
    source: {
      name: name.slice(0, 200),
      ...(isOpenStreetMap && { credit: OPENSTREETMAP_CREDIT }),
      ...(date && { date }),
    },
    landmarks: [],
    network: { points: [], streets: [] },
    shapes: [],
    timeZone: middle ? timeZoneAt(middle.lat, middle.lon) : zone,
    ...found,
    ...(middle && {
      bounds: boundsOf([...pinned, ...(found.bounds ? cornersOf(found.bounds) : [])]),
    }),
  };
  return ok({ region, skipped });
}

function unknownFormat(): Refusal {
  return refuse(
    'file_unsupported',
    say(
      'Parley reads places from OpenStreetMap PBF or XML, Overpass JSON, GeoJSON, CSV, TSV, KML, KMZ and GPX. This file is none of them.',
    ),
  );
}
