import type { Bounds } from '../../../geo/bounds.ts';
import { hasPosition } from '../../../geo/point.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import type { PlaceType } from '../categories.ts';
import type { Region } from '../../../region/region.ts';

export interface Request {
  /** What counts as a place. */
  readonly types: readonly PlaceType[];
  readonly bounds?: Bounds;
  readonly onProgress?: (share: number) => void;
}

/** What one format's reader finds in a file. */
export interface Findings extends Partial<Omit<Region, 'source'>> {
  readonly places: Region['places'];
  readonly skips: Skips;
  readonly isOpenStreetMap: boolean;
  readonly date?: string | undefined;
}

export type SkipReason = keyof typeof REASONS;

export interface Skipped {
  readonly reason: SkipReason;
  readonly count: number;
  readonly message: Phrase;
  /** For a table, the first few rows that it concerns. */
  readonly rows?: readonly number[];
  /** For a list without rows, what the first few are called. */
  readonly names?: readonly string[];
}

const REASONS = {
  unnamed: (count: number) => say('{count} has no name.|{count} have no name.', { count }),
  no_position: (count: number) =>
    say(
      '{count} has missing or unreadable coordinates.|{count} have missing or unreadable coordinates.',
      { count },
    ),
  swapped: (count: number) =>
    say(
      '{count} seems to have latitude and longitude swapped.|{count} seem to have latitude and longitude swapped.',
      { count },
    ),
  duplicate: (count: number) =>
    say('{count} repeats an earlier place.|{count} repeat an earlier place.', { count }),
  other_type: (count: number) =>
    say(
      '{count} is not a sort of place being looked for.|{count} are not a sort of place being looked for.',
      { count },
    ),
};

const ROWS_NAMED = 10;
const NAMES_SHOWN = 3;
const LONGEST_NAME = 60;

/** Counts what is left out, and why. */
export class Skips {
  readonly #tallies = new Map<SkipReason, { count: number; rows: number[]; names: string[] }>();

  add(reason: SkipReason, row?: number, name?: string): void {
    const tally = this.#tallies.get(reason) ?? { count: 0, rows: [], names: [] };
    this.#tallies.set(reason, tally);
    if (++tally.count <= ROWS_NAMED && row !== undefined) tally.rows.push(row);
    if (name && tally.names.length < NAMES_SHOWN) tally.names.push(name.slice(0, LONGEST_NAME));
  }

  addMany(reason: SkipReason, count: number): void {
    const tally = this.#tallies.get(reason) ?? { count: 0, rows: [], names: [] };
    this.#tallies.set(reason, { ...tally, count: tally.count + count });
  }

  list(): Skipped[] {
    return (Object.keys(REASONS) as SkipReason[]).flatMap((reason): Skipped[] => {
      const { count, rows = [], names = [] } = this.#tallies.get(reason) ?? { count: 0 };
      if (count === 0) return [];
      const cause = REASONS[reason](count);
      if (rows.length === 0 && names.length > 0) {
        const message = say('{cause} It is {names}.|{cause} Among them: {names}.', {
          cause,
          count,
          names,
        });
        return [{ reason, count, message, names }];
      }
      if (rows.length === 0) return [{ reason, count, message: cause }];
      const values = { cause, count: rows.length, rows: rows.map(String) };
      const message =
        count > rows.length
          ? say('{cause} The first are rows {rows}.', values)
          : say('{cause} See row {rows}.|{cause} See rows {rows}.', values);
      return [{ reason, count, message, rows }];
    });
  }
}

/** Says which places were kept without a position, if any. */
export function noteOnPositions(places: Region['places']): Phrase | undefined {
  const names = places.flatMap((place) => (hasPosition(place) ? [] : place.name));
  if (names.length === 0) return undefined;
  return say(
    '{count} has no position: {names}. It is listed, but unverified for distance and travel.|{count} have no position, such as {names}. They are listed, but unverified for distance and travel.',
    { count: names.length, names: names.slice(0, NAMES_SHOWN) },
  );
}
