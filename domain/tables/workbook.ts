import type { CellValue, MergeRange, Sheet as Worksheet } from 'hucre';
import { MAX_COLUMNS, MAX_ROWS, tooLarge } from '../files/limits.ts';
import { filesInZip, unzipped } from '../files/zip.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { cellsSpannedBy, MAX_WORKBOOK_CELLS } from './extent.ts';
import { cleanCell, type Merged } from './lines.ts';
import { namesDay } from './stretches.ts';

export interface Sheet {
  readonly name: string;
  readonly cells: readonly (readonly string[])[];
  /** By row, from 0. */
  readonly merged?: ReadonlyMap<number, Merged>;
}

/** Once unzipped. A workbook is held in memory whole, at many times this size. */
export const MAX_WORKBOOK_BYTES = 32_000_000;

const DAMAGED = refuse(
  'file_damaged',
  say('This workbook is damaged or cut short. Save it again, as .xlsx or CSV.'),
);

const TOO_WIDE = refuse(
  'table_too_large',
  say(
    'The sheets of this workbook span more than {limit} cells. Copy the table into a new workbook, or save it as CSV.',
    { limit: MAX_WORKBOOK_CELLS },
  ),
);

/** The visible sheets of an .xlsx file, with each cell as text that reads only one way. */
export async function readWorkbook(bytes: Uint8Array): Promise<Result<Sheet[]>> {
  const [files, { readXlsx }] = await Promise.all([filesInZip(bytes), import('./xlsx.ts')]);
  if (!files.ok) return DAMAGED;
  const entries = files.value;
  try {
    if (!entries.some(({ name }) => name === 'xl/workbook.xml'))
      return refuse(
        'file_unsupported',
        say('This zip file is not an Excel workbook. Save the table as .xlsx or CSV.'),
      );
    // The reader stops each part at the size that it declares, unless that is 0.
    if (entries.some(({ size }) => size === 0)) return DAMAGED;
    if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_WORKBOOK_BYTES)
      return tooLarge(MAX_WORKBOOK_BYTES);
    const parts = await unzipped(entries);
    if (!parts.ok) return DAMAGED;
    const spanned = cellsSpannedBy(parts.value.map((part) => new TextDecoder().decode(part)));
    if (Number.isNaN(spanned)) return DAMAGED;
    if (spanned > MAX_WORKBOOK_CELLS) return TOO_WIDE;
    const { sheets } = await readXlsx(bytes, {
      readStyles: true,
      maxRows: 2 * MAX_ROWS,
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
    });
    return sheets.some(hasOverlaps) ? DAMAGED : ok(sheets.map(sheetOf));
  } catch {
    return DAMAGED;
  }
}

/** Cut to the sheet's own rows and columns. */
function mergesOf({ rows, merges = [] }: Worksheet): MergeRange[] {
  const width = Math.min(rows[0]?.length ?? 0, MAX_COLUMNS);
  return merges
    .map((merge) => ({
      ...merge,
      endRow: Math.min(merge.endRow, rows.length - 1),
      endCol: Math.min(merge.endCol, width - 1),
    }))
    .filter(({ startRow, endRow, startCol, endCol }) => startRow <= endRow && startCol <= endCol);
}

/** Merges that cover more cells than there are. No spreadsheet writes that, and it is slow to read. */
function hasOverlaps(sheet: Worksheet): boolean {
  const covered = mergesOf(sheet).reduce(
    (sum, each) => sum + (each.endRow - each.startRow + 1) * (each.endCol - each.startCol + 1),
    0,
  );
  return covered > sheet.rows.length * (sheet.rows[0]?.length ?? 0);
}

function sheetOf(sheet: Worksheet): Sheet {
  const { name, rows, cells } = sheet;
  const texts = rows.map((row, down) =>
    row
      .slice(0, row.findLastIndex((value) => value !== null) + 1)
      .map((value, across) => textOf(value, cells?.get(`${down},${across}`)?.style?.numFmt)),
  );
  const merged = new Map<number, Merged>();
  for (const { startRow, endRow, startCol: from, endCol } of mergesOf(sheet)) {
    const source = { text: cleanCell(texts[startRow]?.[from]), from };
    if (!source.text) continue;
    // A date is left to the rule for dates that are written once, which knows about midnight.
    const lastRow = namesDay(source.text) ? startRow : endRow;
    // Words hold for each row. A number may be one price for all of them, so its reader is told.
    const isWords = !/\d/.test(source.text);
    for (let row = startRow; row <= lastRow; row++) {
      if (isWords) texts[row]![from] = source.text;
      const under: Record<number, Merged[number]> = merged.get(row) ?? {};
      for (let column = from; column <= endCol; column++) under[column] = source;
      merged.set(row, under);
    }
  }
  return { name, cells: texts, merged };
}

function textOf(value: CellValue, format = ''): string {
  if (value instanceof Date) return momentOf(value);
  if (typeof value !== 'number') return String(value ?? '');
  // A fourth decimal keeps 1.799 from passing for thousands.
  const digits = String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
  // A currency or a unit is often only in the format: `0.00 [$Kč-405]`, `0 "kg"`.
  const unit = /\[\$([^\]-]+)|"\s*([\p{L}\p{Sc}][^"]*)"|(?<!\[)(\p{Sc})/u.exec(
    format.split(';')[0]!.replace(/_./g, ''),
  );
  return unit ? `${digits} ${unit[1] ?? unit[2] ?? unit[3]}` : digits;
}

function momentOf(value: Date): string {
  const written = new Date(Math.round(value.getTime() / 60_000) * 60_000).toISOString();
  const [date, time] = [written.slice(0, 10), written.slice(11, 16)];
  // A time alone is stored on the day from which spreadsheets count.
  if (value.getUTCFullYear() <= 1904)
    return date === '1900-01-01' && time === '00:00' ? '24:00' : time;
  return time === '00:00' ? date : `${date} ${time}`;
}
