import * as v from 'valibot';
import { ok, refuse, type Result } from '../../result.ts';
import type { Importer, Named } from '../../tables/importer.ts';
import { NOT_READ } from '../../tables/mapping.ts';
import { readTable, type Answers, type BadRow } from '../../tables/preview.ts';
import type { Source } from '../../tables/source.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { inTurn } from '../../words/sentences.ts';

const MOST_ROWS = 200;
const MOST_COLUMNS = 30;
/** A request is one record. */
const MOST_CHARACTERS = 30_000;
const PROBLEMS_NAMED = 5;

const CellSchema = v.union([v.string(), v.number(), v.boolean(), v.array(v.string()), v.null()]);
type Cell = v.InferOutput<typeof CellSchema>;
type Row = Record<string, Cell>;

const headersOf = (rows: readonly Row[]): string[] => [...new Set(rows.flatMap(Object.keys))];

export const RowsSchema = v.pipe(
  v.array(v.record(v.string(), CellSchema)),
  v.minLength(1),
  v.maxLength(MOST_ROWS),
  v.description('An object for each row, from a column’s name to its value.'),
  v.check(
    (rows) => JSON.stringify(rows).length <= MOST_CHARACTERS,
    `at most ${MOST_CHARACTERS} characters: send the rest in another call`,
  ),
  v.check((rows) => headersOf(rows).length <= MOST_COLUMNS, `at most ${MOST_COLUMNS} columns`),
);

/** An agent's rows as a sheet, so that they take the same way in as a person's table. */
export function tableOf(rows: readonly Row[]): Source {
  const headers = headersOf(rows);
  const cells = rows.map((row) => headers.map((header) => textOf(row[header])));
  return { sheets: [{ name: '', cells: [headers, ...cells] }] };
}

function textOf(cell: Cell | undefined): string {
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return Array.isArray(cell) ? cell.join(', ') : String(cell ?? '');
}

/** All rows or none, unless a person has been through the preview and has `answers`. */
export function readRows<Item extends Named>(
  source: Source,
  importer: Importer<Item>,
  columnsInWords: string,
  answers?: Answers,
): Result<Item[]> {
  const read = readTable(source, importer, { hasHeader: true, ...answers });
  if (!read.ok) return read;
  const { columns, missing, rows, badRows } = read.value.preview;
  const unknown = columns.filter(({ field, question }) => question || field === NOT_READ);
  const faults = [
    ...missing.map((name) =>
      say('No column is read as “{field}”.', { field: importer.fields[name]!.label }),
    ),
    ...unknown.map(({ title }) => say('“{column}” is not a column here.', { column: title })),
  ];
  if (!answers && faults.length > 0) {
    const known = say('The columns are: {columns}', { columns: columnsInWords });
    return refuse('column_unknown', inTurn([...faults.slice(0, PROBLEMS_NAMED), known]));
  }
  if (!answers && badRows.length > 0)
    return refuse('bad_row', inTurn(badRows.map(problemIn), PROBLEMS_NAMED));
  return rows.length > 0
    ? ok(rows.map(({ item }) => item))
    : refuse('no_rows', say('This table has no rows.'));
}

function problemIn({ line, problem }: BadRow): Phrase {
  // The agent sent no row of headers.
  return say('Row {row}: {problem}', { row: `${line.number - 1}`, problem: problem.message });
}
