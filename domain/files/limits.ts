import { refuse, type Refusal } from '../result.ts';
import { say } from '../words/phrase.ts';

const MEGABYTE = 1_000_000;

// A file at any of these limits is read within 512 MB of memory: see large-files.bench.ts.

/** As it is on disk, and again once it is decompressed. Formats that cost more have less. */
export const MAX_FILE_BYTES = 100 * MEGABYTE;
export const MAX_PBF_BYTES = 40 * MEGABYTE;
export const MAX_CALENDAR_BYTES = 50 * MEGABYTE;
export const MAX_TABLE_BYTES = 16 * MEGABYTE;
/** Characters of one feature, placemark or element, which is parsed whole. */
export const MAX_ENTRY_LENGTH = 24_000_000;
/** The properties of all entries of a list, and their characters. */
export const MAX_VALUES = 600_000;
export const MAX_VALUES_LENGTH = 12_000_000;
/** Brackets in JSON, elements in XML. */
export const MAX_NESTING = 64;
export const MAX_ROWS = 200_000;
export const MAX_COLUMNS = 200;

export function tooLarge(maxBytes: number): Refusal {
  const size = maxBytes / MEGABYTE;
  return refuse(
    'file_too_large',
    maxBytes < MAX_FILE_BYTES
      ? say(
          'This file holds more than {size} MB, which is the most that Parley reads of its sort.',
          { size },
        )
      : say('This file holds more than {size} MB, which is the most that Parley reads.', { size }),
  );
}

export function entryTooLong(): Refusal {
  return refuse(
    'file_too_large',
    say(
      'One entry of this file is longer than {length} characters, which is the most that Parley reads.',
      {
        length: MAX_ENTRY_LENGTH,
      },
    ),
  );
}

export function tooDeep(): Refusal {
  return refuse(
    'file_too_deep',
    say('This file is nested more than {depth} levels deep, which is the most that Parley reads.', {
      depth: MAX_NESTING,
    }),
  );
}
