import Papa from 'papaparse';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { headerKey, rankOf, type Fields } from './fields.ts';
import { cleanCell, HEADER_WITHIN_ROWS, linesIn, linesOf, type Line } from './lines.ts';
import type { Source } from './source.ts';
import type { Sheet } from './workbook.ts';

export interface Table {
  /** One for each column. Empty if it has none. */
  readonly headers: readonly string[];
  /** Its number, or 0 if the table starts with data. */
  readonly headerRow: number;
  /** Whether any header names a field. If none does, the header row is a guess. */
  readonly isHeaderKnown: boolean;
  readonly lines: readonly Line[];
  /** For a workbook, the sheet that was read and all that it has. */
  readonly sheet?: string;
  readonly sheets: readonly string[];
}

/** What a person can say about where the table is. */
export interface Layout {
  readonly sheet?: string;
  readonly hasHeader?: boolean;
}

type Grid = readonly (readonly string[])[];

const DELIMITERS = ['\t', ',', ';', '|'];
const HEADER_WITHIN_CHARACTERS = 1 << 16;
const LONGEST_HEADER = 300;
/** A blank row, the fence around a table that was copied from a chat, or a drawn line. */
const NO_DATA = /^(```\w*|[`~=_*:+\s-]{3,}|sep=.?|)$/;
export const NO_ROWS = refuse('no_rows', say('This table has no rows.'));

/** The separator, the sheet and the header row are those that name the most fields. */
export function tableIn(source: Source, fields: Fields, layout: Layout = {}): Result<Table> {
  if ('text' in source) {
    const delimiter = delimiterOf(source.text, fields);
    const lines = linesIn(source.text, delimiter);
    return lines.ok ? tableOf(lines.value, fields, layout, delimiter) : lines;
  }
  const filled = source.sheets.filter(({ cells }) => cells.some((row) => row.some(Boolean)));
  const merit = ({ cells }: Sheet): number => bestHeader(cells, fields).merit;
  const sheet = filled.find(({ name }) => name === layout.sheet) ?? best(filled, merit);
  if (!sheet) return NO_ROWS;
  const lines = linesOf(sheet.cells, sheet.merged);
  const table = lines.ok ? tableOf(lines.value, fields, layout) : lines;
  const sheets = filled.map(({ name }) => name);
  return table.ok ? ok({ ...table.value, sheet: sheet.name, sheets }) : table;
}

function tableOf(all: Line[], fields: Fields, layout: Layout, delimiter = ''): Result<Table> {
  const filled = all.filter(({ cells }) => !NO_DATA.test(cells.join('')));
  const grid = filled.slice(0, HEADER_WITHIN_ROWS).map(({ cells }) => cells);
  if (grid.length === 0) return NO_ROWS;
  const found = bestHeader(grid, fields);
  const isHeaderKnown = found.merit > 0;
  const hasHeader = layout.hasHeader ?? (isHeaderKnown || looksLikeHeader(grid));
  const at = hasHeader ? found.at : -1;
  const titles = grid[at] ?? [];
  const body = filled
    .slice(at + 1)
    .filter(({ cells }) => !hasHeader || titles.some((title, column) => title !== cells[column]));
  if (body.length === 0) return NO_ROWS;

  // In text, a cell beyond the header means a separator inside a cell.
  const isStrict = hasHeader && delimiter !== '';
  const width = isStrict
    ? titles.length
    : body.reduce((most, { cells }) => Math.max(most, cells.length), titles.length);
  const tooWide = refuse(
    'bad_row',
    say('It has more cells than the header. Text with “{separator}” in it needs quotation marks.', {
      separator: delimiter,
    }),
  );
  const headers = withGroups(titles, grid[at - 1]);
  return ok({
    headers: Array.from({ length: width }, (_, column) => headers[column] ?? ''),
    headerRow: filled[at]?.number ?? 0,
    isHeaderKnown,
    lines: body.map((line) =>
      line.cells.slice(width).some(Boolean) ? { ...line, fault: line.fault ?? tooWide } : line,
    ),
    sheets: [],
  });
}

function delimiterOf(text: string, fields: Fields): string {
  const start = text.slice(0, HEADER_WITHIN_CHARACTERS);
  return best(DELIMITERS, (delimiter) => {
    const { data } = Papa.parse<string[]>(start, {
      delimiter,
      preview: HEADER_WITHIN_ROWS,
      skipEmptyLines: true,
    });
    const { merit, at } = bestHeader(data, fields);
    const width = data[at]?.length ?? 0;
    const isEven = data.slice(at).every((row) => row.length === width);
    // Cells that were pasted are parted by tabs, whatever commas they hold.
    const parts = width > 1 && (merit > 0 || isEven || delimiter === '\t');
    return merit + Number(parts) / 2;
  })!;
}

function bestHeader(grid: Grid, fields: Fields): { at: number; merit: number } {
  const merits = grid.slice(0, HEADER_WITHIN_ROWS).map((row) => meritOf(row, fields));
  const merit = Math.max(0, ...merits);
  return { at: Math.max(0, merits.indexOf(merit)), merit };
}

function meritOf(row: readonly string[], fields: Fields): number {
  const titles = row
    .map(cleanCell)
    .filter((title) => title && title.length <= LONGEST_HEADER)
    .slice(0, LONGEST_HEADER);
  const keys = titles.map(headerKey);
  const all = Object.values(fields);
  const named = all.filter((field) => keys.some((key) => rankOf(key, field) >= 0));
  const merit = named.reduce((sum, { isRequired }) => sum + (isRequired ? 6 : 2), 0);
  // A cell of data can mention a field too, so alone that only counts in a question.
  const asked = titles.length > 1 ? titles.filter((title) => merit > 0 || title.includes('?')) : [];
  const isMentioned = (field: Fields[string]): boolean =>
    !named.includes(field) && asked.some((title) => field.mentioned?.(title));
  return all.filter(isMentioned).reduce((sum, { isRequired }) => sum + (isRequired ? 4 : 1), merit);
}

/** Words alone, above a column that has digits. */
function looksLikeHeader([first = [], ...others]: Grid): boolean {
  const hasDigits = (row: readonly string[]): boolean => row.some((cell) => /\d/.test(cell));
  return first.length > 1 && !hasDigits(first) && others.some(hasDigits);
}

/** Headers that repeat take the one above them, as “Morning” does under “Saturday” and “Sunday”. */
function withGroups(titles: readonly string[], above: readonly string[] = []): string[] {
  return titles.map((title, column) => {
    const repeats = title && titles.indexOf(title) !== titles.lastIndexOf(title);
    const group = repeats && above.filter(Boolean).length > 1;
    const whole = group ? `${above.slice(0, column + 1).findLast(Boolean) ?? ''} ${title}` : title;
    return whole.replace(/\s+/g, ' ').trim().slice(0, LONGEST_HEADER);
  });
}

/** The first of those with the most merit. */
function best<Each>(all: readonly Each[], meritOf: (each: Each) => number): Each | undefined {
  const merits = all.map(meritOf);
  return all[merits.indexOf(Math.max(...merits))];
}
