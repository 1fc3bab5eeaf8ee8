import { isOvertaken } from '../../../decision/edits.ts';
import type { Counted, Ledger } from '../../../room/ledger.ts';
import type { Grid } from '../grid/grid.ts';
import type { Answer, MarksEdit } from '../shapes.ts';
import { answerOf, marksOf, NO, runsIn, unanswered, UNANSWERED, type Marks } from './marks.ts';

const OTHER = { hours: 'days', days: 'hours' } as const;

/** The cells that differ from what their editor saw. */
export function paintedOver(seen: Marks, marks: Marks, grid: Grid): Answer {
  return answerOf(
    marks.map((mark, cell) => (mark === seen[cell] ? UNANSWERED : mark)),
    grid,
  );
}

/** Some cells as noes, which is how an editor says what it has shown. */
export function noesAt(cells: Iterable<number>, grid: Grid): Answer {
  const marks = unanswered(grid);
  for (const cell of cells) marks[cell] = NO;
  return answerOf(marks, grid);
}

/**
 * What is rubbed out is a no. So are the blanks that were `shown`, but only in an edit that answers
 * for new times: to change an old mark says nothing of a week that was added since. Such a no never
 * replaces a mark made on another device.
 */
export function editOnPage(seen: Marks, marks: Marks, grid: Grid, shown?: Answer): MarksEdit {
  const finished = marks.map((mark, cell) =>
    mark === UNANSWERED && seen[cell] !== mark ? NO : mark,
  );
  const painted = paintedOver(seen, finished, grid);
  const answersMore = finished.some(
    (mark, cell) => mark !== UNANSWERED && seen[cell] === UNANSWERED,
  );
  if (!answersMore) return { painted };
  const inSight = shown && marksOf(shown, grid);
  const blanks = [...finished.keys()].filter(
    (cell) => finished[cell] === UNANSWERED && inSight?.[cell] !== UNANSWERED,
  );
  return { painted, beneath: noesAt(blanks, grid) };
}

/** An answer as it is being painted. What the grid does not show, or shows coarsely, stays. */
export function withMarks(answer: Answer | undefined, marks: Marks, grid: Grid): Answer {
  const { unit } = grid.times;
  const before = marksOf(answer, grid);
  const letters = new Map(lettersOf(answer, unit));
  const changed = [...marks.keys()].filter((cell) => marks[cell] !== before[cell]);
  for (const [at] of lettersOf(noesAt(changed, grid), unit)) letters.delete(at);
  return answerFrom(
    new Map([...letters, ...lettersOf(paintedOver(before, marks, grid), unit)]),
    unit,
    lettersOf(answer, OTHER[unit]),
  );
}

/** The same edit, made so that marks by the hour outlast an answer in whole days, and the reverse. */
export function besideOtherUnit(edit: MarksEdit): MarksEdit {
  return { ...edit, keepsOtherUnit: true };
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
  const kept = edit.keepsOtherUnit || before?.otherRuns ? before : undefined;
  const others = [kept, painted].flatMap((each) => lettersOf(each, OTHER[unit]));
  return answerFrom(letters, unit, others);
}

function answerFrom(
  letters: ReadonlyMap<number, string>,
  unit: Answer['unit'],
  others: readonly [number, string][],
): Answer {
  const otherRuns = runsFrom(new Map(others));
  return { unit, runs: runsFrom(letters), ...(otherRuns.length > 0 && { otherRuns }) };
}

function runsFrom(letters: ReadonlyMap<number, string>): Answer['runs'] {
  const runs: Answer['runs'] = [];
  for (const [at, letter] of [...letters].sort(([a], [b]) => a - b)) {
    if (letters.has(at - 1)) runs.at(-1)![1] += letter;
    else runs.push([at, letter]);
  }
  return runs;
}

function lettersOf(answer: Answer | undefined, unit: Answer['unit']): [number, string][] {
  return runsIn(answer, unit).flatMap(([first, letters]) =>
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
