import { decimalMarkOf, readingsOf } from '../language/number.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import type { Table } from './table.ts';

/** A column's numbers, row by row, with `undefined` for an empty cell. */
export function readNumbers<Name extends string>(
  table: Table<Name>,
  name: Name,
): Result<(number | undefined)[]> {
  const mark = decimalMarkOf(table.rows.map((row) => row.cells[name]));
  const numbers: (number | undefined)[] = [];
  for (const row of table.rows) {
    const text = row.cells[name];
    const readings = readingsOf(text, mark);
    if (text && readings.length !== 1) {
      const values = { row: `${row.number}`, column: table.headers[name]!, text };
      return refuse(
        'bad_number',
        readings.length === 0
          ? say('Row {row}: “{text}” under “{column}” is not a number.', values)
          : say(
              'Row {row}: “{text}” under “{column}” could have decimals or thousands. Write it without a thousands separator, or with two decimals.',
              values,
            ),
      );
    }
    numbers.push(readings[0]);
  }
  return ok(numbers);
}
