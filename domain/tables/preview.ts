import { groupBy } from '../grouping.ts';
import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { say, type Phrase, type PhraseValue } from '../words/phrase.ts';
import { plain } from '../words/plain.ts';
import type { Fields } from './fields.ts';
import type { Cell, Doubt, Importer, Mapped, Named, Row } from './importer.ts';
import type { Line } from './lines.ts';
import { isMoney } from './looks.ts';
import { columnsOf, NOT_READ, type Chosen, type Column } from './mapping.ts';
import type { Source } from './source.ts';
import { NO_ROWS, tableIn, type Layout, type Table } from './table.ts';
import { matched, type Match } from './updating.ts';

/** All that a person has said in the preview. Rows go by their numbers. */
export interface Answers extends Layout {
  readonly columns?: Chosen;
  readonly mended?: Readonly<Record<number, readonly string[]>>;
  readonly skipped?: readonly number[];
  /** Rows that were passed over, and are items after all. */
  readonly kept?: readonly number[];
  /** Rows that are new, though they resemble a known item. */
  readonly apart?: readonly number[];
}

export interface ReadRow<Item> extends Match<Item> {
  readonly line: Line;
}

export interface BadRow {
  readonly line: Line;
  readonly problem: Refusal;
  /** What it may have meant, likeliest first. */
  readonly readings: readonly Mend[];
}

export interface Mend {
  readonly label: PhraseValue;
  /** The row's cells as they would then be. */
  readonly cells: readonly string[];
  /** The same for rows in which it replaces the same words, so that one tap mends them all. */
  readonly change: string;
}

export interface Preview<Item> {
  readonly columns: readonly Column[];
  /** The required fields that have no column. Until they do, no row is read. */
  readonly missing: readonly string[];
  readonly rows: readonly ReadRow<Item>[];
  readonly badRows: readonly BadRow[];
  /** Totals, headings and repeats. */
  readonly passedOver: readonly Line[];
  readonly remarks: readonly Phrase[];
}

/** With its cells as the table has them, if a person has changed any. */
type MendedLine = Line & { readonly written?: readonly string[] };

const NO_CELL: Cell = { position: -1, header: '', text: '' };
const NO_ITEM = refuse('bad_row', say('It adds nothing to the other rows.'));
const TOTAL = /^((sub ?|grand )?totals?( balance)?|sum|summe|gesamt(summe|bilanz)?)$/;

export interface Reading<Item> {
  readonly table: Table;
  readonly preview: Preview<Item>;
}

/** What importing would give, under these answers. */
export function readTable<Item extends Named, Name extends string>(
  source: Source,
  importer: Importer<Item, Name>,
  answers: Answers = {},
): Result<Reading<Item>> {
  const table = tableIn(source, importer.fields, answers);
  if (!table.ok) return table;
  const preview = previewOf(table.value, importer, answers);
  return preview.ok ? ok({ table: table.value, preview: preview.value }) : preview;
}

export function previewOf<Item extends Named, Name extends string>(
  table: Table,
  importer: Importer<Item, Name>,
  answers: Answers = {},
): Result<Preview<Item>> {
  const { fields, mostRows, updating } = importer;
  const names = Object.keys(fields) as Name[];
  const columns = columnsOf(table, fields, answers.columns);
  const byField = groupBy(columns, ({ field }) => field);
  const missing = names.filter((name) => fields[name].isRequired && !byField.has(name));
  if (missing.length > 0)
    return ok({ columns, missing, rows: [], badRows: [], passedOver: [], remarks: [] });

  const skipped = new Set(answers.skipped);
  const kept = new Set(answers.kept);
  const mended = table.lines.map((line): MendedLine => {
    const cells = answers.mended?.[line.number];
    return cells ? { number: line.number, cells, merged: line.merged, written: line.cells } : line;
  });
  const all = mended.filter(({ number }) => !skipped.has(number));
  const isAside = (line: Line): boolean =>
    !kept.has(line.number) &&
    (line.isHeading ||
      // The first row has nothing above it to add up.
      (!importer.hasNoSums &&
        line.number !== table.lines[0]!.number &&
        isTotal(line, byField.get('name')?.[0])));
  const [lines, passedOver] = [all.filter((line) => !isAside(line)), all.filter(isAside)];
  if (table.lines.length === 0) return NO_ROWS;
  if (lines.length > mostRows)
    return refuse(
      'too_many_rows',
      say('This table can have at most {limit} rows.', { limit: mostRows }),
    );

  const mapped = mappedFrom<Name>(table.headers, lines, byField, kept);
  const read = importer.reader(mapped);
  const good = new Map<Item, Line>();
  const badRows: BadRow[] = [];
  const unseen = importer.carriesDates ? mended.filter(({ number }) => skipped.has(number)) : [];
  const skippedRows = [...mappedFrom<Name>(table.headers, unseen, byField, kept).rows];
  for (const [at, line] of lines.entries()) {
    while (skippedRows[0] && skippedRows[0].number < line.number) read(skippedRows.shift()!);
    const item = line.fault ?? read(mapped.rows[at]!);
    if (!item.ok) badRows.push({ line, problem: item, readings: readingsOf(item, line) });
    else if (item.value) good.set(item.value, line);
    else if (kept.has(line.number)) badRows.push({ line, problem: NO_ITEM, readings: [] });
    else passedOver.push(line);
  }

  const items = [...good.keys()];
  const apart = new Set(items.filter((item) => answers.apart?.includes(good.get(item)!.number)));
  const matches = updating
    ? matched(items, mapped, updating, apart)
    : items.map((item) => ({ item }));
  return ok({
    columns,
    missing,
    rows: matches.map((match, at) => ({ ...match, line: good.get(items[at]!)! })),
    badRows,
    passedOver: passedOver.sort((a, b) => a.number - b.number),
    remarks: importer.remarks?.(matches.map(({ item }) => item)) ?? [],
  });
}

/** What must be said about the columns before the rows can be trusted. */
export function openQuestions({ columns, missing }: Preview<unknown>, fields: Fields): Phrase[] {
  return [
    ...missing.map((name) =>
      say('No column is read as “{field}”.', { field: fields[name]!.label }),
    ),
    ...columns.flatMap(({ question }) => question?.message ?? []),
  ];
}

export function problemIn({ line, problem }: BadRow): Phrase {
  return say('Row {row}: {problem}', { row: `${line.number}`, problem: problem.message });
}

export function noteOnPassing({ number, cells }: Line): Phrase {
  const text = cells.filter(Boolean).join(' · ').slice(0, 80);
  return say('Row {row} is passed over: {text}', { row: `${number}`, text });
}

function mappedFrom<Name extends string>(
  headers: readonly string[],
  lines: readonly MendedLine[],
  byField: ReadonlyMap<string, readonly Column[]>,
  kept: ReadonlySet<number>,
): Mapped<Name> {
  function rowOf({ number, cells, merged, written }: MendedLine): Row<Name> {
    const all = (name: string): Cell[] =>
      (byField.get(name) ?? []).map(({ position }, _, columns) => {
        const own = { position, header: headers[position]!, text: cells[position] ?? '' };
        if (written && own.text && !written[position]) return { ...own, isFilledIn: true };
        const source = own.text ? undefined : merged?.[position];
        // A “yes” across two days holds for both, but a heading across the table is no price.
        const holds = source && columns.some((column) => column.position === source.from);
        return holds ? { ...own, text: source.text, isMerged: true } : own;
      });
    function cell(name: Name): Cell {
      const found = all(name);
      return found.find(({ text }) => text) ?? found[0] ?? NO_CELL;
    }
    return { number, isKept: kept.has(number), cell, all, unread: () => all(NOT_READ) };
  }
  const found = [...byField].map(([name, [first]]) => [name, headers[first!.position]]);
  return { headers: Object.fromEntries(found), rows: lines.map(rowOf) };
}

export function namesTotal(label: string): boolean {
  return label.length <= 20 && TOTAL.test(plain(label));
}

/** The row of sums that people put under a table has no other words. */
function isTotal({ cells }: Line, name: Column | undefined): boolean {
  const label = cells[name?.position ?? -1] || cells.find(Boolean) || '';
  if (!namesTotal(label)) return false;
  return cells.every((cell) => cell === label || !/\p{L}{4}/u.test(cell) || isMoney(cell, ''));
}

function readingsOf(problem: Refusal | Doubt, line: Line): BadRow['readings'] {
  return ('suggestions' in problem ? problem.suggestions : []).map((suggestion) => {
    const { label, cells: changed, isForAllBlanks, alike } = suggestion;
    const cells = [...line.cells];
    for (const { position, text } of changed) cells[position] = text;
    const before = changed.map(({ position }) => line.cells[position] ?? '');
    return {
      label,
      cells: Array.from(cells, (cell) => cell ?? ''),
      change:
        alike ??
        JSON.stringify([changed, isForAllBlanks || before.every(Boolean) ? before : line.number]),
    };
  });
}
