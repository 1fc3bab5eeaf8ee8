import type { CellValue, Sheet as Worksheet } from 'hucre';
import { MAX_ROWS, tooLarge } from '../files/limits.ts';
import { filesInZip } from '../files/zip.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { namesDay } from './stretches.ts';

export interface Sheet {
  readonly name: string;
  readonly cells: readonly (readonly string[])[];
}

/** Once unzipped. A workbook is held in memory whole, at many times this size. */
export const MAX_WORKBOOK_BYTES = 32_000_000;

const DAMAGED = refuse(
  'file_damaged',
  say('This workbook is damaged or cut short. Save it again, as .xlsx or CSV.'),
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
    const { sheets } = await readXlsx(bytes, {
      readStyles: true,
      maxRows: 2 * MAX_ROWS,
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
    });
    return ok(sheets.map((sheet) => ({ name: sheet.name, cells: cellsOf(sheet) })));
  } catch {
    return DAMAGED;
  }
}

function cellsOf({ rows, cells, merges = [] }: Worksheet): string[][] {
  const texts = rows.map((row, down) =>
    row
      .slice(0, row.findLastIndex((value) => value !== null) + 1)
      .map((value, across) => textOf(value, cells?.get(`${down},${across}`)?.style?.numFmt)),
  );
  // A cell that is merged over several rows holds for each of them. A date is left to the rule
  // for dates that are written once, which knows about midnight.
  for (const { startRow, endRow, startCol } of merges) {
    const text = texts[startRow]?.[startCol] ?? '';
    if (!namesDay(text))
      for (const row of texts.slice(startRow + 1, endRow + 1)) row[startCol] = text;
  }
  return texts;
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
