import { expect, test } from 'vitest';
import { imported } from '../../../tests/support/tables.ts';
import { choicesImporter } from './choice-table.ts';

const read = (text, answers?) =>
  imported(text, choicesImporter(), answers).value.flatMap(({ choices }) => choices);

test('a table gives names and links, whatever the column of links is called', () => {
  expect(read('Title,Year,More\nUp,2009,https://example.org/up\n"Me, Myself",2000,')).toEqual([
    { name: 'Up', link: 'https://example.org/up' },
    { name: 'Me, Myself' },
  ]);
});

test('a column without a header keeps its first row, unless the person says otherwise', () => {
  expect(read('Film\nUp')).toEqual([{ name: 'Film' }, { name: 'Up' }]);
  expect(read('Film\nUp', { hasHeader: true, columns: { 0: 'name' } })).toEqual([{ name: 'Up' }]);
});
