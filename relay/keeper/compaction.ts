/**
 * Only compaction takes deleted bytes off the disk, and it rewrites their neighbours too. Rooms
 * lie scattered by their hashed names, so compacting each one would rewrite most of the store.
 * Instead a cursor goes round the names, this many bytes on for each byte that is forgotten.
 */
const PACE = 8;

/** The letters of `storedName`, in the order of their bytes. */
const LETTERS = '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';

export interface Stretch {
  /** The starts of rooms' names. */
  readonly from: string;
  readonly to: string;
}

/** `cursor` runs from 0 to 1, and so does `forgotten`, as a share of the store's bytes. */
export function nextCompaction(
  cursor: number,
  forgotten: number,
): { stretches: Stretch[]; cursor: number } {
  const end = cursor + Math.min(1, PACE * forgotten);
  const stretches = [{ from: nameAt(cursor), to: nameAt(end) }];
  if (end > 1) stretches.push({ from: '', to: nameAt(end - 1) });
  return { stretches, cursor: end % 1 };
}

function nameAt(share: number): string {
  if (share >= 1) return '~';
  const { length } = LETTERS;
  return [1, 2, 3].map((place) => LETTERS[Math.floor(share * length ** place) % length]).join('');
}
