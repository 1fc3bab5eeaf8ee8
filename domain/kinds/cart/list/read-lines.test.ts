import { expect, test } from 'vitest';
import { readTable } from '../../../tables/preview.ts';
import { linesImporter } from './read-lines.ts';

function read(quantity: string) {
  const text = `name\tquantity\nFlour\t${quantity}`;
  const reading = readTable({ text }, linesImporter('EUR'), { hasHeader: true });
  if (!reading.ok) throw new Error(reading.code);
  const { rows, badRows } = reading.value.preview;
  return rows[0]?.item.quantity ?? badRows[0]?.problem.code;
}

test('a quantity is a count, and never the number of a size', () => {
  expect(['', '2', '3x', '× 4', '5 pcs', '6 Stück'].map(read)).toEqual([1, 2, 3, 4, 5, 6]);
  for (const size of ['500 g', '250ml', '2 kg', '3 tbsp', '1/2', '2-3'])
    expect(read(size), size).toBe('bad_item');
});
