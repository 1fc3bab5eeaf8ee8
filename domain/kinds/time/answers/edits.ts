import { isOvertaken } from '../../../decision/edits.ts';
import type { Counted, Ledger } from '../../../room/ledger.ts';
import type { Grid } from '../grid/grid.ts';
import type { Answer, MarksEdit } from '../shapes.ts';
import { answerOf, NO, UNANSWERED, type Marks } from './marks.ts';

/** The cells that differ from what their editor saw. */
export function paintedOver(seen: Marks, marks: Marks, grid: Grid): Answer {
  return answerOf(
    marks.map((mark, cell) => (mark === seen[cell] ? UNANSWERED : mark)),
    grid,
  );
}

/** On the page a blank is a no, but one that never replaces a mark made on another device. */
export function editOnPage(seen: Marks, marks: Marks, grid: Grid): MarksEdit {
  const isBlank = (cell: number): boolean => marks[cell] === UNANSWERED;
  const finished = marks.map((mark, cell) => (isBlank(cell) && seen[cell] !== mark ? NO : mark));
  return {
    painted: paintedOver(seen, finished, grid),
    beneath: answerOf(
      finished.map((mark) => (mark === UNANSWERED ? NO : UNANSWERED)),
      grid,
    ),
  };
}

/** Every fold meets each edit again, and what was worked out from an answer is kept by identity. */
const results = new WeakMap<MarksEdit, { before?: Answer; after?: Answer }>();

export function withEdit(before: Answer | undefined, edit: MarksEdit): Answer | undefined {
  const known = results.get(edit);
  if (known && known.before === before) return known.after;
  const after = edited(before, edit);
  results.set(edit, { before, after });
  return after;
}

function edited(before: Answer | undefined, edit: MarksEdit): Answer | undefined {
  const { painted, beneath, freed } = edit;
  const unit = (painted ?? beneath ?? freed)?.unit;
  if (!unit) return before;
  const letters = new Map([beneath, before, painted].flatMap((each) => lettersOf(each, unit)));
  for (const [at] of lettersOf(freed, unit)) if (letters.get(at) === 'n') letters.set(at, 'm');

  const runs: Answer['runs'] = [];
  for (const [at, letter] of [...letters].sort(([a], [b]) => a - b)) {
    if (letters.has(at - 1)) runs.at(-1)![1] += letter;
    else runs.push([at, letter]);
  }
  return { unit, runs };
}

function lettersOf(answer: Answer | undefined, unit: Answer['unit']): [number, string][] {
  return (answer?.unit === unit ? answer.runs : []).flatMap(([first, letters]) =>
    Array.from(letters, (letter, step): [number, string] => [first + step, letter]),
  );
}

/** One person's records, with the later of any two that were made apart coming last. */
export function inOrderMade<Made extends Counted<unknown>>(
  records: readonly Made[],
  ledger: Ledger,
): Made[] {
  const ordered: Made[] = [];
  for (const record of records) {
    const after = ordered.findLastIndex((other) => !isOvertaken(record, other, ledger));
    ordered.splice(after + 1, 0, record);
  }
  return ordered;
}
