// The plainer things that a cell can hold.
import * as v from 'valibot';
import { pointIn } from '../files/positions.ts';
import type { Point } from '../geo/point.ts';
import { decimalMarkOf, numberAt, readingsOf } from '../language/readers/number.ts';
import { quantityAt } from '../language/readers/quantity.ts';
import { tokensOf, wholly } from '../language/tokens.ts';
import { isYes, readYesNo } from '../language/readers/yes-no.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { tagsIn } from '../words/text.ts';
import type { Field, Fields } from './fields.ts';
import { doubt, instead, type Cell, type Mapped, type Row } from './importer.ts';
import { isLink } from './looks.ts';

export const POSITION: Fields<'lat' | 'lon'> = {
  lat: { label: say('Latitude'), headers: 'lat, latitude, breite, breitengrad' },
  lon: { label: say('Longitude'), headers: 'lon, lng, long, longitude, länge, längengrad' },
};

export const LINK: Field = {
  label: say('Link'),
  headers: 'link, booking link, product link, url, website, buchungslink, webseite',
  fits: isLink,
  isEvident: true,
};

export const NO_NAME = refuse('bad_row', say('It has no name.'));

export function oneLine({ text }: Cell): string | undefined {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim() || undefined;
}

export function linkIn({ text }: Cell): string | undefined {
  return text.replace(/^[\w-]+(\.[\w-]+)*\.[a-z]{2,}(\/|$)/i, 'https://$&') || undefined;
}

export function pointOf(row: Row<'lat' | 'lon'>): Result<Point | undefined> {
  return pointIn({ lat: row.cell('lat').text, lon: row.cell('lon').text });
}

/** Whether 1.250 has decimals is settled by the rest of its column, or else asked. */
export function numberReader<Name extends string>(
  { rows }: Mapped<Name>,
  name: Name,
): (row: Row<Name>) => Result<number | undefined> {
  const mark = decimalMarkOf(rows.map((row) => row.cell(name).text));
  return (row) => {
    const cell = row.cell(name);
    const { text, header: column } = cell;
    if (!text) return ok(undefined);
    const readings = readingsOf(text, mark);
    if (readings.length === 1) return ok(readings[0]);
    const counted = wholly(text.slice(0, 80), quantityAt);
    if (counted?.readings.length === 1 && /^(people|nights|times)$/.test(counted.measure))
      return ok(counted.readings[0]);
    const tokens = tokensOf(text.slice(0, 80));
    const numbers = tokens.flatMap((_, at) => numberAt(tokens, at)?.readings ?? []);
    const message =
      readings.length === 0
        ? say('“{text}” under “{column}” is not a number.', { text, column })
        : say('“{text}” under “{column}” could have decimals or thousands.', { text, column });
    const written = (number: number): string =>
      `${number}`.replace(/\.\d{3}$/, '$&0').replace('.', mark ?? '.');
    return doubt(
      refuse('bad_number', message),
      numbers.slice(0, 3).map((number) => instead(cell, written(number), number)),
    );
  };
}

/** Yes or no, or nothing for other words. A cross is a no beside ticks, and alone is asked about. */
export function tickReader(all: readonly Cell[]): (cell: Cell) => Result<boolean | undefined> {
  const hasTicks = all.some(({ text }) => /[✓✔✅☑]/u.test(text));
  const hasYes = all.some(({ text }) => isYes(text.slice(0, 40)));
  return (cell) => {
    const readings = readYesNo(cell.text.slice(0, 40));
    if (readings.length === 0) return ok(undefined);
    if (readings.length > 1 && hasYes) return ok(false);
    const isClear = readings.length === 1 && !(hasTicks && /^x$/i.test(cell.text));
    if (isClear && readings[0] !== 'maybe') return ok(readings[0] === 'yes');
    const values = { text: cell.text, column: cell.header };
    return doubt(
      refuse('unsure_tick', say('Is “{text}” under “{column}” a yes or a no?', values)),
      [instead(cell, 'yes', say('Yes')), instead(cell, 'no', say('No'))],
    );
  };
}

/** Several in one cell, or a tick in a column that is named after its tag, such as “Vegan”. */
export function tagsReader({ rows }: Mapped<'tags'>): (row: Row<'tags'>) => Result<string[]> {
  const tickIn = tickReader(rows.flatMap((row) => row.all('tags')));
  return (row) => {
    const tags: string[] = [];
    for (const cell of row.all('tags')) {
      const tick = tickIn(cell);
      if (!tick.ok) return tick;
      if (tick.value !== false) tags.push(...tagsIn(tick.value ? cell.header : cell.text));
    }
    return ok([...new Set(tags)]);
  };
}

/** The item, if it is of its schema's form. `fields` name its parts. */
export function checked<Item>(
  schema: v.GenericSchema<unknown, Item>,
  draft: object,
  fields: Fields,
): Result<Item> {
  const parsed = v.safeParse(schema, draft);
  if (parsed.success) return ok(parsed.output);
  const key = String(parsed.issues[0].path?.[0].key ?? '');
  const field = fields[key]?.label ?? key;
  return refuse('bad_row', say('“{field}” is too long, or not of the right form.', { field }));
}
