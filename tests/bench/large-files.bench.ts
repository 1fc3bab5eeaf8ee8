// Each format at its limits, through the built `parley read` (a feed through its reader). The figure
// is the peak of the whole process, with the 256 MB heap that Node takes in a container of 512 MB.
// ONLY=pbf runs the files with that in their name.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import * as limits from '@parley/domain/files/limits.ts';
import { MOST_EVENTS } from '@parley/domain/kinds/time/calendar/limits.ts';
import { MAX_CALLS } from '@parley/domain/kinds/place/transit/feed-trips.ts';
import { MAX_WORKBOOK_BYTES } from '@parley/domain/tables/workbook.ts';
import { zipSync } from 'fflate';
import { lacks, sharedData } from '../support/shared-data.ts';
import * as invented from './large-files/invented.ts';
import { tilePbf } from './large-files/tile-pbf.ts';
import { report } from './measure.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const tiled = (name: string, bytes: number) =>
  tilePbf(readFileSync(sharedData(`places/${name}.osm.pbf`)), bytes);
const zipped = (name: string, bytes: Uint8Array) => zipSync({ [name]: bytes }, { level: 1 });

const PLACES = 100_000;
const bytes = limits.MAX_FILE_BYTES;
const values = limits.MAX_VALUES / PLACES;
const lists = invented.listsOf(
  { bytes, count: PLACES },
  values,
  limits.MAX_VALUES_LENGTH / limits.MAX_VALUES - 1,
);
const streets = { bytes, count: 235_000 };
const calendar = () => invented.calendar({ bytes: limits.MAX_CALENDAR_BYTES, count: MOST_EVENTS });

const FILES: Record<string, () => Uint8Array> = {
  'aachen-35.pbf': () => tiled('aachen', 36e6),
  'monaco-35.pbf': () => tiled('monaco', 36e6),
  'monaco-most.pbf': () => tiled('monaco', limits.MAX_PBF_BYTES),
  'overpass.json': () => invented.overpass(streets),
  'overpass.json.gz': () => gzipSync(invented.overpass(streets), { level: 1 }),
  'streets.osm': () => invented.osmXml({ bytes }),
  'places.geojson': lists.geoJson,
  'places.geojson.gz': () => gzipSync(lists.geoJson(), { level: 1 }),
  'places.kml': lists.kml,
  'places.kmz': () => zipped('doc.kml', lists.kml()),
  'track.gpx': () => invented.gpx(bytes),
  'places.csv': invented.listsOf({ bytes: limits.MAX_TABLE_BYTES, count: PLACES }, values, 0).csv,
  'long-cells.csv': invented.listsOf({ bytes: limits.MAX_TABLE_BYTES, count: PLACES }, values, 20)
    .csv,
  'places.xlsx': () => invented.workbook(MAX_WORKBOOK_BYTES, values),
  'calendar.ics': calendar,
  'calendar.zip': () => zipped('a.ics', calendar()),
  'gtfs.zip': () => invented.feed(bytes, MAX_CALLS),
};

function commandFor(name: string, path: string) {
  if (name === 'gtfs.zip') return ['--import', 'tsx', here('large-files/read-feed.ts'), path];
  const window = name.startsWith('calendar') ? ['--from', '2027-03-01', '--to', '2027-04-01'] : [];
  return [here('../../dist/node/parley.js'), 'read', path, ...window];
}

if (!lacks('large files') && !lacks('large files', '/proc', existsSync('/proc/self/status'))) {
  const folder = mkdtempSync(join(tmpdir(), 'parley-'));
  for (const [name, make] of Object.entries(FILES)) {
    if (!name.includes(process.env.ONLY ?? '')) continue;
    const [path, file] = [join(folder, name), make()];
    writeFileSync(path, file);
    const flags = ['--max-old-space-size=256', '--import', here('large-files/peak.js')];
    const { status, stderr } = spawnSync(process.execPath, [...flags, ...commandFor(name, path)], {
      encoding: 'utf8',
    });
    const peak = (Number(/VmHWM:\s*(\d+)/.exec(stderr)?.[1]) * 1024) / 1e6;
    const measured = status === 0 ? `${peak.toFixed(0)} MB` : `not read: ${stderr.slice(0, 200)}`;
    const work = `Reading ${name} of ${(file.length / 1e6).toFixed(0)} MB, peak memory`;
    report(work, measured, 'at most 512 MB', status === 0 && peak <= 512);
  }
  rmSync(folder, { recursive: true });
}
