import type { Grid } from '../grid/grid.ts';
import type { Answer, Entry } from '../shapes.ts';
import type { Guest } from '../terms.ts';
import { besideOtherUnit, editOnPage, withEdit } from './edits.ts';
import { marksOf, UNANSWERED } from './marks.ts';

/** What saves a guest whom their editor saw as `seen`. With nothing marked, they have not answered. */
export function guestEntry(
  id: string,
  seen: Guest | undefined,
  { name, answer }: Guest,
  grid: Grid,
  shown?: Answer,
): Entry {
  const [before, marks] = [marksOf(seen?.answer, grid), marksOf(answer, grid)];
  const isBlank = (cells: Uint8Array): boolean => cells.every((mark) => mark === UNANSWERED);
  if (isBlank(marks) && !isBlank(before)) return { type: 'guest', id, name };
  const edit = isBlank(marks) ? {} : editOnPage(before, marks, grid, shown);
  if (!seen) return { type: 'guest', id, name, answer: withEdit(undefined, edit) };
  return {
    type: 'guest-edit',
    id,
    ...(name !== seen.name && { name }),
    marks: besideOtherUnit(edit),
  };
}
