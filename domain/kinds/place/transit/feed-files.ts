import Papa from 'papaparse';
import type { ZipEntry } from 'unzipit';
import { existingDay, type Day } from '../../../calendar/days.ts';
import { tooLarge } from '../../../files/limits.ts';
import { refuse, type Refusal } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { LONGEST_SERVICE_DAYS, TIMETABLE_LIMITS } from './timetable.ts';

/** A city's stop_times.txt is larger than memory allows, so it is read as it is unzipped. */
export const MAX_UNZIPPED_BYTES = 1_000_000_000;
const MAX_ROW_LENGTH = 100_000;
const MAX_SQUEEZE = 200;

/** Carries a refusal out through the parser's callbacks. */
export class FeedRefused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

/** The row that is being read. A cell that is not what GTFS says ends the reading. */
export class FeedRow {
  readonly #file: string;
  columns?: ReadonlyMap<string, number>;
  cells: readonly string[] = [];
  number = 0;

  constructor(file: string) {
    this.#file = file;
  }

  text(column: string): string {
    return this.cells[this.columns!.get(column) ?? -1]?.trim() ?? '';
  }

  name(column: string): string {
    return this.text(column).slice(0, TIMETABLE_LIMITS.nameLength).normalize();
  }

  amount(column: string, most: number): number {
    const amount = Number(this.text(column).replace(',', '.').replace('−', '-') || Number.NaN);
    return Math.abs(amount) <= most ? amount : this.refuse(column);
  }

  day(column: string): Day {
    const [, year, month, date] =
      /^(2\d{3}|19[7-9]\d|9999)-?(\d\d)-?(\d\d)$/.exec(this.text(column)) ?? [];
    return existingDay(Number(year), Number(month), Number(date)) ?? this.refuse(column);
  }

  /** Nothing for an empty cell. */
  seconds(column: string): number | undefined {
    const text = this.text(column);
    if (!text) return undefined;
    const [, hours, minutes, seconds = 0] = /^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? [];
    const total = (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);
    return total <= LONGEST_SERVICE_DAYS * 86_400 ? total : this.refuse(column);
  }

  refuse(column: string): never {
    const message = say('{file}, row {row}: “{text}” is not a valid {column}.', {
      file: this.#file,
      row: String(this.number),
      text: this.name(column),
      column,
    });
    throw new FeedRefused(refuse('bad_row', message));
  }
}

export interface FeedZip {
  readonly files: readonly ZipEntry[];
  readonly size: number;
}

export interface FeedTable {
  readonly file: string;
  readonly columns: readonly string[];
  /** The header needs only one of the columns. */
  readonly isAnyEnough?: boolean;
  readonly optional?: boolean;
  readonly onProgress?: (share: number) => void;
}

export async function eachRow(
  zip: FeedZip,
  table: FeedTable,
  visit: (row: FeedRow) => void,
): Promise<void> {
  const { file, columns } = table;
  const row = new FeedRow(file);
  let delimiter: string | undefined;
  let pending = '';

  const readRows = (lines: string): void => {
    // Feeds that went through a spreadsheet have its separator, and sometimes a title.
    delimiter ??= new RegExp(`([,;\t|])[" ]*${columns[0]}|${columns[0]}[" ]*([,;\t|])`, 'i')
      .exec(lines)
      ?.slice(1)
      .join('');
    for (const cells of Papa.parse<string[]>(lines, { delimiter: delimiter ?? ',', newline: '\n' })
      .data) {
      row.number++;
      row.cells = cells;
      if (!row.columns) row.columns = headerIn(cells, table);
      else if (cells.some((cell) => cell.trim())) visit(row);
    }
  };
  const found = await unzipText(zip, table, (text, isLast) => {
    pending = (pending + text).replace(isLast ? /\r\n?/g : /\r\n|\r(?!$)/g, '\n');
    const end = isLast ? pending.length : endOfRows(pending);
    if (end >= 0) readRows(pending.slice(0, end));
    pending = pending.slice(end + 1);
    if (pending.length > MAX_ROW_LENGTH) throw new FeedRefused(notAFeed(file));
  });

  if (row.columns || (table.optional && (!found || row.number <= 2))) return;
  const message = say('{file} needs a header row that names {columns}.', { file, columns });
  throw new FeedRefused(found ? refuse('column_missing', message) : notAFeed(file));
}

export function notAFeed(file: string): Refusal {
  return refuse(
    'not_a_feed',
    say('This is not a whole GTFS feed: it should be a zip file with a readable {file}.', { file }),
  );
}

function headerIn(
  cells: readonly string[],
  { columns, isAnyEnough }: FeedTable,
): Map<string, number> | undefined {
  const header = new Map(
    cells.map((cell, at) => [cell.replaceAll('"', '').trim().toLowerCase(), at]),
  );
  const found = columns.filter((column) => header.has(column));
  return found.length >= (isAnyEnough ? 1 : columns.length) ? header : undefined;
}

/** The last line break that is not inside a quoted cell. */
function endOfRows(text: string): number {
  const end = text.lastIndexOf('\n');
  const open = /(?:^|[,;\t|\n])"(?:[^",;\t|\n][^"]*)?$/.exec(text.slice(0, Math.max(0, end)));
  return open ? text.lastIndexOf('\n', open.index) : end;
}

async function unzipText(
  zip: FeedZip,
  { file, onProgress }: FeedTable,
  onText: (text: string, isLast: boolean) => void,
): Promise<boolean> {
  const entry = zip.files.find(({ name }) => name.split(/[/\\]/).at(-1)!.toLowerCase() === file);
  if (!entry) return false;
  const most = Math.min(MAX_UNZIPPED_BYTES, Math.max(zip.size * MAX_SQUEEZE, 10_000_000));
  if (entry.size > most) throw new FeedRefused(tooLarge(most));
  const damaged = (): never => {
    throw new FeedRefused(notAFeed(file));
  };
  const reader = (await entry.stream().catch(damaged)).getReader();
  const next = () => reader.read().catch(damaged);
  const decoder = new TextDecoder();
  let [bytes, percent] = [0, 0];
  for (let part = await next(); !part.done; part = await next()) {
    onText(decoder.decode(part.value, { stream: true }), false);
    bytes += part.value.length;
    if (bytes > entry.size) damaged();
    if (bytes * 100 >= entry.size * (percent + 1)) {
      percent = Math.floor((bytes * 100) / entry.size);
      onProgress?.(percent / 100);
    }
  }
  onText(decoder.decode(), true);
  return true;
}
