import * as v from 'valibot';
import { isOnEarth } from '../../../geo/point.ts';
import { ok, type Result } from '../../../result.ts';
import { CityIdSchema } from '../../../wire/open311.ts';
import { plain } from '../../../words/plain.ts';
import type { Known } from '../duplicates.ts';
import { categoryIn, type Category } from '../wording/categories.ts';
import { readAnswer, UNREADABLE, withoutMarkup } from './read-answer.ts';

export interface Service {
  readonly code: string;
  readonly name: string;
  readonly keywords: string;
  readonly hasAttributes: boolean;
  /** It answers a post with neither a number nor a token. */
  readonly isBlackbox: boolean;
}

/** Something that the city asks about a report to one of its services. */
export interface Attribute {
  readonly code: string;
  readonly label: string;
  /** A `note` is only to be read. */
  readonly type: 'note' | 'text' | 'number' | 'datetime' | 'one' | 'many';
  readonly isRequired: boolean;
  readonly choices: readonly { readonly key: string; readonly name: string }[];
}

export interface CityReport extends Known {
  readonly number: string;
  readonly note: string;
}

/** One row of the answer to a post or to a token. Any of it may be empty. */
export interface Reply extends CityReport {
  readonly token: string;
  readonly notice: string;
}

// Servers differ in which fields are numbers, texts, null or left out.
const Scalar = v.pipe(
  v.union([v.string(), v.number(), v.boolean()]),
  v.transform((value) => String(value).trim()),
);
const textUpTo = (length: number) =>
  v.fallback(
    v.pipe(
      Scalar,
      v.transform((text) => text.slice(0, length)),
    ),
    '',
  );
const noteUpTo = (length: number) =>
  v.pipe(
    textUpTo(8 * length),
    v.transform((html) => withoutMarkup(html).slice(0, length)),
  );
const fields = <Entries extends Record<string, v.GenericSchema<unknown, unknown>>>(
  entries: Entries,
) =>
  v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((given) =>
      Object.fromEntries(Object.keys(entries).map((name) => [name, given[name]])),
    ),
    v.object(entries),
  );
const Id = v.pipe(Scalar, CityIdSchema);
const Short = textUpTo(200);
const isTrue = (word: string): boolean => /^(true|1|yes)$/i.test(word);

const ServiceRow = fields({
  service_code: Id,
  service_name: Short,
  keywords: Short,
  metadata: Short,
  type: Short,
});
const ChoiceRow = fields({ key: v.pipe(Short, v.nonEmpty()), name: Short });
const AttributeRow = fields({
  code: v.pipe(Id, v.regex(/^[^[\]]+$/)),
  variable: Short,
  datatype: Short,
  required: Short,
  order: Short,
  description: noteUpTo(300),
  values: v.unknown(),
});
const REQUEST_FIELDS = {
  status: Short,
  status_notes: noteUpTo(500),
  status_note: noteUpTo(500),
  service_name: Short,
  description: textUpTo(1000),
  requested_datetime: Short,
  address: Short,
  address_string: Short,
  lat: Short,
  long: Short,
};
const RequestRow = fields({ ...REQUEST_FIELDS, service_request_id: Id });
const ReplyRow = fields({
  ...REQUEST_FIELDS,
  service_request_id: v.fallback(Id, ''),
  token: v.fallback(Id, ''),
  service_notice: noteUpTo(500),
});
const ErrorRow = fields({ code: Short, description: noteUpTo(500) });

/** A row that does not fit is left out, so that one bad row does not hide the rest. */
function rowsOf<Row>(list: unknown, schema: v.GenericSchema<unknown, Row>): Row[] {
  return (Array.isArray(list) ? list : []).flatMap((row) => {
    const parsed = v.safeParse(schema, row);
    return parsed.success ? [parsed.output] : [];
  });
}

/** Some servers wrap a JSON list in an object under its XML name, or give one row bare. */
function listIn(value: unknown, name: string): unknown[] {
  if (Array.isArray(value)) return value;
  const wrapped = (value as Record<string, unknown> | null)?.[name];
  return Array.isArray(wrapped) ? wrapped : [value];
}

function readList<Row>(
  body: string,
  name: string,
  schema: v.GenericSchema<unknown, Row>,
): Result<Row[]> {
  const answer = readAnswer(body);
  if (!answer.ok) return answer;
  const list = listIn(answer.value, name);
  const rows = rowsOf(list, schema);
  return rows.length === 0 && list.length > 0 ? UNREADABLE : ok(rows);
}

export function readServices(body: string): Result<Service[]> {
  const rows = readList(body, 'services', ServiceRow);
  if (!rows.ok) return rows;
  return ok(
    rows.value.map(({ service_code: code, service_name: name, keywords, metadata, type }) => ({
      code,
      name: name || code,
      keywords,
      hasAttributes: isTrue(metadata),
      isBlackbox: type.toLowerCase() === 'blackbox',
    })),
  );
}

const TYPES = new Map<string, Attribute['type']>([
  ['number', 'number'],
  ['datetime', 'datetime'],
  ['singlevaluelist', 'one'],
  ['multivaluelist', 'many'],
]);

export function readAttributes(body: string): Result<Attribute[]> {
  const definition = readList(
    body,
    'service_definition',
    v.object({ attributes: v.nullable(v.array(v.unknown())) }),
  );
  if (!definition.ok) return definition;
  const rows = rowsOf(definition.value[0]?.attributes, AttributeRow);
  return ok(
    rows
      .sort((a, b) => Number(a.order) - Number(b.order) || 0)
      .map(({ code, variable, datatype, required, description, values }) => {
        const choices = rowsOf(values, ChoiceRow).map(({ key, name }) => ({
          key,
          name: name || key,
        }));
        const named = TYPES.get(datatype.toLowerCase()) ?? 'text';
        const lacksChoices = (named === 'one' || named === 'many') && choices.length === 0;
        const type = variable && !isTrue(variable) ? 'note' : lacksChoices ? 'text' : named;
        return {
          code,
          label: description || code,
          type,
          isRequired: type !== 'note' && isTrue(required),
          choices,
        };
      }),
  );
}

/** The specification has `open` and `closed` alone. Servers have many more. */
const CLOSED =
  /^(?:closed|fixed|resolved|completed|processed|rejected|archived|cancell?ed|duplicate|no further action|not (?:councils responsibility|responsible)|unable to fix|internal referral)\b/;

function reportIn(
  row: v.InferOutput<typeof RequestRow>,
  categoryOf: (service: string) => Category | undefined,
): CityReport {
  const { service_request_id: number, service_name: service, description } = row;
  const point = { lat: Number(row.lat || NaN), lon: Number(row.long || NaN) };
  const status = plain(row.status);
  return {
    id: `city:${number}`,
    source: 'city',
    number,
    service,
    description,
    category: categoryOf(service) ?? categoryIn(description),
    address: row.address || row.address_string,
    // Servers write 0, 0 for a report that has no position.
    point: isOnEarth(point) && (point.lat || point.lon) ? point : undefined,
    at: Date.parse(row.requested_datetime) || undefined,
    isClosed: CLOSED.test(status),
    // “Fixed” and “duplicate” both close a report, and mean different things to its author.
    note:
      row.status_notes ||
      row.status_note ||
      (/^(?:open|closed)$/.test(status) ? '' : row.status.replaceAll('_', ' ')),
  };
}

export function readRequests(body: string): Result<CityReport[]> {
  const rows = readList(body, 'service_requests', RequestRow);
  if (!rows.ok) return rows;
  const byService = new Map<string, Category | undefined>();
  function categoryOf(service: string): Category | undefined {
    if (!byService.has(service)) byService.set(service, categoryIn(service));
    return byService.get(service);
  }
  return ok(rows.value.map((row) => reportIn(row, categoryOf)));
}

export function readReplies(body: string): Result<Reply[]> {
  const rows = readList(body, 'service_requests', ReplyRow);
  if (!rows.ok) return rows;
  return ok(
    rows.value.map((row) => ({
      ...reportIn(row, () => 'other'),
      token: row.token,
      notice: row.service_notice,
    })),
  );
}

/** The city's own account of what went wrong. A proxy's page is none. */
export function readError(body: string): { code: number; reason: string } | undefined {
  const rows = readList(body, 'errors', ErrorRow);
  const errors = rows.ok ? rows.value.filter(({ description }) => description) : [];
  const reason = errors.map(({ description }) => description).join(' ');
  return errors[0] && { code: Number(errors[0].code), reason: reason.slice(0, 500) };
}
