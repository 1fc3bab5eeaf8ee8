import { MAX_ROWS, MAX_VALUES, MAX_VALUES_LENGTH } from '../../../files/limits.ts';
import { refuse, type Refusal } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import type { Entry } from './list.ts';

export const LIST_TOO_LONG = refuse(
  'table_too_large',
  say(
    'A list can have at most {rows} entries, with {values} values and {length} characters in all.',
    {
      rows: MAX_ROWS,
      values: MAX_VALUES,
      length: MAX_VALUES_LENGTH,
    },
  ),
);

/** Gathers a file's features, placemarks or waypoints, and refuses as soon as there are too many. */
export class EntryList {
  readonly entries: Entry[] = [];
  #values = 0;
  #length = 0;

  add(entry: Entry): Refusal | undefined {
    this.entries.push(entry);
    this.#values += entry.properties.size;
    for (const value of entry.properties.values()) this.#length += value.length;
    const fits =
      this.entries.length <= MAX_ROWS &&
      this.#values <= MAX_VALUES &&
      this.#length <= MAX_VALUES_LENGTH;
    return fits ? undefined : LIST_TOO_LONG;
  }
}
