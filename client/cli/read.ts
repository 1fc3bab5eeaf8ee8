import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { MAX_FILE_BYTES } from '@parley/domain/files/limits.ts';
import { CATEGORIES } from '@parley/domain/kinds/place/categories.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { isCalendar, readBusyTimes } from './read-calendar.ts';
import { isList, readList } from './read-lists.ts';
import { readPlaces } from './read-places.ts';
import type { GivenFile } from './report.ts';

const HELP = `Usage: parley read FILE [options]

Prints what Parley reads from a file, with the same readers as the page.

  --json            Print one JSON object
  -h, --help        Print this

Places (OpenStreetMap PBF or XML, Overpass JSON, GeoJSON, .xlsx, CSV, TSV, KML, KMZ, GPX,
Google Takeout, or names and map links; gzipped or not):
  --need TEXT       Apply a need, such as "vegan" or "no pizza". Can be repeated
  --look-for NAME   One of ${CATEGORIES.map(({ id }) => id).join(', ')}. Can be repeated (default: food)
  --language TAG    The language of the needs, such as de (default: en)

Calendars (iCalendar, or a zip of them), for the times that are busy:
  --from ISO        The start, such as 2027-03-01 or 2027-03-01T08:00:00Z
  --to ISO          The end, which is not included
  --zone NAME       For whole days and times without a zone (default: this computer's)

Other tables (.xlsx, CSV, TSV), with --zone as above:
  --crew WHAT       jobs, volunteers or things
  --trip            A trip's catalogue
  --cart            A cart's catalogue, or an export from Splitwise
  --currency CODE   That of the trip or cart (default: EUR)
  --day DATE        A day of the event, for times without a date. Can be repeated

Any table:
  --column H=FIELD  Read the column with header H as that field, or as none. Can be repeated
  --sheet NAME      The sheet of a workbook (default: the one whose headers fit best)`;

const OPTIONS = {
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  need: { type: 'string', multiple: true },
  'look-for': { type: 'string', multiple: true },
  language: { type: 'string' },
  from: { type: 'string' },
  to: { type: 'string' },
  zone: { type: 'string' },
  crew: { type: 'string' },
  trip: { type: 'boolean' },
  cart: { type: 'boolean' },
  currency: { type: 'string' },
  column: { type: 'string', multiple: true },
  sheet: { type: 'string' },
  day: { type: 'string', multiple: true },
} as const;

export async function run(args: string[]): Promise<Result<string> & { output?: string }> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return ok(HELP);
  if (positionals.length !== 1)
    return refuse(
      'usage',
      say('parley read takes one file. parley read --help lists the options.'),
    );

  const file = await load(positionals[0]!);
  if (!file.ok) return file;
  const report = isList(values)
    ? await readList(file.value, values)
    : isCalendar(file.value, values)
      ? await readBusyTimes(file.value, values)
      : await readPlaces(file.value, values);
  if (!report.ok) return report;
  const { json, lines, trouble } = report.value;
  const output = values.json ? JSON.stringify(json) : lines.join('\n');
  return trouble ? { ...trouble, output } : ok(output);
}

async function load(path: string): Promise<Result<GivenFile>> {
  try {
    return ok({
      name: basename(path),
      bytes: await bytesAt(path),
    });
  } catch (error) {
    return refuse(
      'file_unreadable',
      say('{path} cannot be opened: {cause}', { path, cause: (error as Error).message }),
    );
  }
}

/** Stops one byte past the limit, which is enough for a reader to refuse it. */
async function bytesAt(path: string): Promise<Uint8Array> {
  // A pipe does not tell its length, and the part that is never filled takes no memory.
  const bytes = Buffer.alloc(MAX_FILE_BYTES + 1);
  const file = await open(path);
  let length = 0;
  try {
    for (let read = -1; read !== 0; length += read)
      read = (await file.read(bytes, length, bytes.length - length)).bytesRead;
  } finally {
    await file.close();
  }
  return bytes.subarray(0, length);
}
