import { say, type Phrase } from '../words/phrase.ts';
import { headerKey, rankOf, type Field, type Fields } from './fields.ts';
import { isWords, lookOf, mostFit, type Look } from './looks.ts';
import type { Table } from './table.ts';

export const NOT_READ = '';

export interface Column {
  /** From 0. */
  readonly position: number;
  /** Its header, or else its letter. */
  readonly title: string | Phrase;
  readonly samples: readonly string[];
  /** The field that it is read as, or `NOT_READ`. */
  readonly field: string;
  /** Until a person says what it is, nothing is imported. */
  readonly question?: { readonly message: Phrase; readonly likeliest: readonly string[] };
}

/** A person's choices, by the column's position. */
export type Chosen = Readonly<Record<number, string>>;

interface Candidate {
  readonly position: number;
  readonly header: string;
  readonly key: string;
  readonly values: readonly string[];
}

const VALUES_SAMPLED = 40;
const LONGEST_SAMPLE = 200;
const SAMPLES_SHOWN = 3;
const NOTES = /^(notes?|remarks?|comments?|notiz(en)?|(an|be)merkung(en)?|kommentare?)$/;
/** What a form or a program adds to its answers. */
const BOOKKEEPING =
  /^(id|#|no|nr|unnamed\d*|timestamp|zeitstempel|completiontime|fertigstellungszeit|lastmodifiedtime|zeitpunktderletztenanderung|submittedat|submissiondate|createdat)$/;

/** What each column is read as. Columns with no header and no value are left out. */
export function columnsOf(table: Table, fields: Fields, chosen: Chosen = {}): Column[] {
  const all = candidatesIn(table);
  const read = settled(all, table, fields, chosen);
  const entries = Object.entries(fields);
  const [restName = NOT_READ, rest] = entries.find(([, field]) => field.takesRest) ?? [];
  const taken = new Set(read.values());
  const wordy = all.find((each) => !read.has(each) && !lookOf(each) && mostFit(each, isWords));

  return all.map((column) => {
    const { position, header, values } = column;
    const title = header || say('Column {letter}', { letter: letterOf(position) });
    const shown = { position, title, samples: [...new Set(values)].slice(0, SAMPLES_SHOWN) };
    if (read.has(column)) return { ...shown, field: read.get(column)! };
    const likeliest = entries.flatMap(([name, { fits, takesMany }]) => {
      const isLikely = name === 'name' ? column === wordy : fits && mostFit(column, fits);
      return isLikely && (takesMany || !taken.has(name)) ? [name] : [];
    });
    const look = rest?.takesRest === 'all' ? undefined : lookOf(column);
    // An “ok” among the notes is no tick.
    if (look === 'ticks' && NOTES.test(column.key)) return { ...shown, field: restName };
    const question = { message: questionAbout(title, look), likeliest };
    return { ...shown, field: restName, ...((look || likeliest.length > 0) && { question }) };
  });
}

/** The columns that need no question: by a person's word, by their header, or by their values. */
function settled(
  all: readonly Candidate[],
  table: Table,
  fields: Fields,
  chosen: Chosen,
): Map<Candidate, string> {
  const read = new Map<Candidate, string>();
  const entries = Object.entries(fields);
  const unread = (): Candidate[] => all.filter((column) => !read.has(column));
  const overlap = (a: Candidate, b: Candidate): boolean =>
    table.lines.some(({ cells }) => cells[a.position] && cells[b.position]);

  function give(name: string, columns: readonly Candidate[]): void {
    const { takesMany, takesTurns, insists, fits } = fields[name]!;
    for (const column of columns) {
      if (insists && column.values.length > 0 && !mostFit(column, fits!)) continue;
      const rivals = all.filter((other) => read.get(other) === name);
      if (takesMany || rivals.every((rival) => takesTurns && !overlap(rival, column)))
        read.set(column, name);
    }
  }

  for (const column of all) {
    if (column.position in chosen) read.set(column, chosen[column.position]!);
    else if (isFormsOwnStart(column, all)) read.set(column, NOT_READ);
  }
  // A form can have an empty “Name” of its own, beside the “Your name” that it asked for.
  for (const isFilled of [true, false]) {
    const open = (): Candidate[] => unread().filter(({ values }) => values.length > 0 === isFilled);
    for (const [name, field] of entries) give(name, headedAs(field, open()));
    for (const column of open()) if (BOOKKEEPING.test(column.key)) read.set(column, NOT_READ);
    for (const [name, field] of entries) {
      const named = open().filter(({ header }) => field.mentioned?.(header));
      if (field.takesMany || field.takesTurns || named.length === 1) give(name, named);
    }
  }
  if (all.length === 1 && table.headerRow === 0) give('name', unread());
  for (const [name, { isEvident, fits }] of entries) {
    const fitting = isEvident ? unread().filter((column) => mostFit(column, fits!)) : [];
    if (fitting.length === 1) give(name, fitting);
  }
  return read;
}

function candidatesIn({ headers, lines }: Table): Candidate[] {
  return headers.flatMap((header, position) => {
    const values: string[] = [];
    for (const { cells } of lines)
      if (
        cells[position] &&
        values.push(cells[position].slice(0, LONGEST_SAMPLE)) === VALUES_SAMPLED
      )
        break;
    return header || values.length > 0 ? { position, header, key: headerKey(header), values } : [];
  });
}

function headedAs(field: Field, columns: readonly Candidate[]): Candidate[] {
  return columns
    .filter(({ key, header }) => rankOf(key, field) >= 0 && !field.doubts?.(header))
    .sort((a, b) => rankOf(a.key, field) - rankOf(b.key, field));
}

/** Beside a “Completion time”, the “Start time” is when someone began to fill in the form. */
function isFormsOwnStart({ key }: Candidate, all: readonly Candidate[]): boolean {
  const isTimedForm = all.some((each) => /^(completiontime|fertigstellungszeit)$/.test(each.key));
  return isTimedForm && /^(starttime|startzeit)$/.test(key);
}

function questionAbout(column: string | Phrase, look: Look | undefined): Phrase {
  if (look === 'times') return say('“{column}” holds dates or times. What are they?', { column });
  if (look === 'ticks') return say('“{column}” holds ticks. What do they say?', { column });
  if (look === 'money') return say('“{column}” holds money. What is it?', { column });
  return say('What is in “{column}”?', { column });
}

function letterOf(position: number): string {
  const last = String.fromCharCode(65 + (position % 26));
  return position < 26 ? last : letterOf(Math.floor(position / 26) - 1) + last;
}
