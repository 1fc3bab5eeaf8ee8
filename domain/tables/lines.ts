import Papa from 'papaparse';
import { MAX_COLUMNS, MAX_ROWS } from '../files/limits.ts';
import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';

/** A row as it stands in the file. */
export interface Line {
  /** As a spreadsheet counts, from 1, titles and blank rows included. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Why its cells may not be under the right headers. */
  readonly fault?: Refusal;
  /** By position, its blank cells that lie under a merged one. */
  readonly merged?: Merged | undefined;
  /** It looks like a heading, and is passed over until a person brings it back. */
  readonly isHeading?: boolean | undefined;
}

/** `from` is the column in which the text stands. */
export type Merged = Readonly<Record<number, { readonly text: string; readonly from: number }>>;

export const HEADER_WITHIN_ROWS = 50;
const LONGEST_LINE = 1_000_000;

export const TOO_BIG = refuse(
  'table_too_large',
  say('A table can have at most {rows} rows, {columns} columns and {length} characters a line.', {
    length: LONGEST_LINE,
    rows: MAX_ROWS,
    columns: MAX_COLUMNS,
  }),
);
const STRAY_QUOTE = refuse('bad_row', say('It has a quotation mark that is not closed.'));

/** Splits CSV or TSV. */
export function linesIn(written: string, delimiter: string): Result<Line[]> {
  const text = written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (hasEndlessLine(text)) return TOO_BIG;
  const format = { delimiter, newline: '\n', fastMode: false } as const;
  const lines: Line[] = [];
  let isTooBig = false;
  let start = 0;

  function add(cells: readonly string[], fault?: Refusal): void {
    lines.push({ number: lines.length + 1, cells: cells.map(cleanCell), fault });
    isTooBig ||= cells.length > MAX_COLUMNS || lines.length > MAX_ROWS + HEADER_WITHIN_ROWS;
  }

  /** A stray quotation mark swallows the rows after it, so those are split one by one. */
  function addEach(swallowed: string): void {
    for (const line of swallowed.replace(/\n$/, '').split('\n', 2 * MAX_ROWS)) {
      const { data, errors } = Papa.parse<string[]>(line, format);
      if (errors.length > 0) add(line.split(delimiter), STRAY_QUOTE);
      else add(data[0] ?? []);
    }
  }

  Papa.parse<string[]>(text, {
    ...format,
    step({ data, errors, meta }, parser) {
      if (errors.length > 0) addEach(text.slice(start, meta.cursor));
      else add(data);
      start = meta.cursor;
      if (isTooBig) parser.abort();
    },
  });
  return isTooBig ? TOO_BIG : ok(lines);
}

export function linesOf(
  rows: readonly (readonly string[])[],
  merged?: ReadonlyMap<number, Merged>,
): Result<Line[]> {
  if (rows.length > MAX_ROWS + HEADER_WITHIN_ROWS || rows.some((row) => row.length > MAX_COLUMNS))
    return TOO_BIG;
  return ok(
    rows.map((row, at) => ({
      number: at + 1,
      cells: Array.from(row, cleanCell),
      merged: merged?.get(at),
    })),
  );
}

/** Such a line would be split into cells before its width could be refused. */
function hasEndlessLine(text: string): boolean {
  for (let start = 0; start + LONGEST_LINE < text.length;) {
    const lastBreak = text.lastIndexOf('\n', start + LONGEST_LINE);
    if (lastBreak < start) return true;
    start = lastBreak + 1;
  }
  return false;
}

/** Drops what cannot be seen, and the apostrophe that keeps text from passing for a formula. */
export function cleanCell(cell = ''): string {
  return cell
    .replace(/\p{Cc}\[[\d;]*m|[\0\u00AD\u200B\u2060\uFEFF]/gu, '')
    .trim()
    .replace(/^'(?=[=+\-@])/, '')
    .normalize();
}
