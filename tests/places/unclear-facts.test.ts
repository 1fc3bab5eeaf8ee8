import { readPlaces } from '@parley/client/cli/read-places.ts';
import { expect, test } from 'vitest';

async function countsFor(column, values, need) {
  const rows = values.map((value, at) => `Inn ${at},50.1,8.2${at},${value}`);
  const bytes = new TextEncoder().encode([`Name,Latitude,Longitude,${column}`, ...rows].join('\n'));
  const { json } = ((await readPlaces({ name: 'inns.csv', bytes }, { need: [need] })) as any).value;
  return [json.works, json.unverified, json.out];
}

test.each([
  ['Wheelchair', ['✗', '✓'], [1, 0, 1]],
  ['Wheelchair', ['✘', 'yes'], [1, 0, 1]],
  ['Wheelchair,Vegan', ['✗,✓'], [0, 0, 1]],
  ['Wheelchair', ['x', '✓'], [1, 1, 0]],
  ['Wheelchair', ['x', ''], [1, 1, 0]],
  ['Wheelchair,Floor', ['✗,1'], [0, 1, 0]],
  ['Sauna boat', ['✗', '✓'], [1, 0, 1]],
])('a cross under %s is read by the rest of %j', async (column, values, counts) =>
  expect(await countsFor(column, values, column.split(',')[0])).toEqual(counts),
);

test.each([
  ['an unclear fact', ['Mo-Fr 20:00-17:00+'], [0, 1, 0]],
  ['one unclear fact in a longer list', ['ask us', '', '', '', '', ''], [0, 6, 0]],
  ['a very short list', ['', ''], [0, 2, 0]],
])('%s stays unverified', async (_, values, counts) =>
  expect(await countsFor('Opening hours', values, 'open Thursday 09:00 to 10:00')).toEqual(counts),
);
