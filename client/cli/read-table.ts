import { ok, refuse, type Result } from '@parley/domain/result.ts';
import type { Fields } from '@parley/domain/tables/fields.ts';
import type { Importer, Named } from '@parley/domain/tables/importer.ts';
import { NOT_READ, type Chosen, type Column } from '@parley/domain/tables/mapping.ts';
import {
  noteOnPassing,
  openQuestions,
  problemIn,
  readTable,
  type Answers,
} from '@parley/domain/tables/preview.ts';
import type { Source } from '@parley/domain/tables/source.ts';
import { tableIn, type Table } from '@parley/domain/tables/table.ts';
import { render, spell } from '@parley/domain/words/language.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import type { Report } from './report.ts';

export interface TableFlags {
  readonly column?: readonly string[];
  readonly sheet?: string;
}

const NONE = 'none';
const PROBLEMS_NAMED = 20;

/** The page's preview, as a report. An open question refuses it, as its rows could be untrue. */
export function reportOn<Item extends Named>(
  source: Source,
  importer: Importer<Item>,
  flags: TableFlags,
  { jsonOf, ...heading }: { kind: string; currency?: string; jsonOf?(item: Item): object },
): Result<Report> {
  const answers = answersIn(flags, source, importer.fields);
  const read = answers.ok ? readTable(source, importer, answers.value) : answers;
  if (!read.ok) return read;
  const {
    table: { sheet, sheets },
    preview,
  } = read.value;
  const questions = openQuestions(preview, importer.fields);
  if (questions.length > 0)
    return refuse('column_unknown', onLines([...questions, howToAnswer(importer.fields)]));

  const { columns, rows, badRows, passedOver, remarks } = preview;
  const isOther = ({ field }: Column): boolean => importer.fields[field]?.takesRest !== undefined;
  const labelOf = ({ field }: Column): Phrase => importer.fields[field]?.label ?? say('Not read');
  return ok({
    json: {
      ...heading,
      sheet,
      rows: rows.map(({ item }) => ({ ...(jsonOf?.(item) ?? item), id: undefined })),
      columns: columns.map(({ title, field }) => ({ header: spell(title), field: field || null })),
      otherColumns: columns
        .filter((column) => column.field === NOT_READ || isOther(column))
        .map(({ title }) => spell(title)),
      problems: badRows.map(({ line, problem, readings }) => ({
        row: line.number,
        code: problem.code,
        message: render(problem.message),
        readings: readings.map(({ label }) => spell(label)),
      })),
      passedOver: passedOver.map(({ number, cells }) => ({ row: number, cells })),
      remarks: remarks.map((remark) => render(remark)),
    },
    lines: [
      ...rows.map(({ item }) =>
        [item.name, ...importer.describe(item)].map((part) => spell(part)).join(' · '),
      ),
      ...[...passedOver.map(noteOnPassing), ...remarks].map((remark) => render(remark)),
      '',
      ...(sheets.length > 1 ? [`Sheet: ${sheet} (of ${sheets.join(', ')})`] : []),
      ...columns.map((column) => `${spell(column.title)}: ${render(labelOf(column))}`),
    ],
    trouble:
      badRows.length > 0
        ? refuse(badRows[0]!.problem.code, onLines(badRows.slice(0, PROBLEMS_NAMED).map(problemIn)))
        : undefined,
  });
}

/** The flags, as a person would have answered in the preview. */
export function answersIn(
  { sheet, column = [] }: TableFlags,
  source: Source,
  fields: Fields,
): Result<Answers> {
  const table = tableIn(source, fields, { sheet });
  if (!table.ok) return table;
  if (sheet !== undefined && sheet !== table.value.sheet)
    return refuse('usage', say('This file has no sheet “{name}”.', { name: sheet }));
  const columns = chosenBy(column, table.value, fields);
  return columns.ok ? ok({ sheet, columns: columns.value }) : columns;
}

/** `--column "Who=name"` goes by the header, and `--column 2=name` by the place, from 1. */
function chosenBy(flags: readonly string[], table: Table, fields: Fields): Result<Chosen> {
  const chosen: Record<number, string> = {};
  for (const flag of flags) {
    const [, header = '', field = ''] = /^(.*)=([^=]*)$/s.exec(flag) ?? [];
    const position = table.headers.includes(header)
      ? table.headers.indexOf(header)
      : Number(header) - 1;
    if (!(position in table.headers) || !(field === NONE || Object.hasOwn(fields, field)))
      return refuse(
        'usage',
        onLines([say('“{flag}” names no column and field.', { flag }), howToAnswer(fields)]),
      );
    chosen[position] = field === NONE ? NOT_READ : field;
  }
  return ok(chosen);
}

function howToAnswer(fields: Fields): Phrase {
  return say('Say what a column is with --column "HEADER=FIELD". The fields are {fields}.', {
    fields: [...Object.keys(fields), NONE],
  });
}

function onLines(phrases: readonly Phrase[]): Phrase {
  return say('{text}', { text: phrases.map((phrase) => render(phrase)).join('\n') });
}
