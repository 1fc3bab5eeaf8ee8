import { expect, test } from 'vitest';
import { previewed } from '../../../../tests/support/tables.ts';
import { dayOf } from '../../../calendar/days.ts';
import { daysFrom } from '../../../tables/days.ts';
import { render } from '../../../words/language.ts';
import { catalogueImporter } from './read-catalogue.ts';

const trip = catalogueImporter('EUR', { days: daysFrom(dayOf(2027, 5, 15), dayOf(2027, 5, 17)) });
const byDay = (stay = '') => `Day,Time,What,Category,Cost
Sat 15 May,9:30,Train,Train,4
Sun 16 May,10:00,Surf,Activity,35-40
${stay},,Casa,Airbnb,120
,2pm,Boat,Tour,30`;
const casaOn = (day) => ({ mended: { 4: [day, '', 'Casa', 'Airbnb', '120'] } });

test.each([
  ['a stay is mended', byDay(), casaOn('15-17 May')],
  ['a row is given another day', byDay(), casaOn('17 May')],
  ['a stay began earlier', byDay('15-17 May'), {}],
  ['the row with the date is skipped', byDay(), { skipped: [3] }],
])('a row stays under its day when %s', (_, text, answers) =>
  expect(previewed(text, trip, answers).rows.at(-1).item.start).toBe('2027-05-16T14:00'),
);

const priced = (type, price, note = '') =>
  `Name,Type,Price,Notes,Nights\nA,${type},${price},"${note}",2`;

test.each([
  [
    'activity',
    'per person, book ahead',
    [
      [1200, 'person'],
      [1200, 'group'],
    ],
  ],
  [
    'activity',
    'each',
    [
      [1200, 'person'],
      [1200, 'group'],
    ],
  ],
  [
    'Airbnb',
    'price is per night',
    [
      [2400, 'group'],
      [1200, 'group'],
    ],
  ],
  [
    'Airbnb',
    'pppn',
    [
      [2400, 'person'],
      [1200, 'group'],
    ],
  ],
])('a bare price for an %s beside the note %j is asked about', (type, note, expected) => {
  const text = priced(type, 12, note);
  const items = previewed(text, trip).badRows[0].readings.map(
    ({ cells }) => previewed(text, trip, { mended: { 2: cells } }).rows[0].item,
  );
  expect(items.map(({ price, per }) => [price, per])).toEqual(expected);
});

test.each([
  ['activity', '20', 'open daily, closed Mon', 2000],
  ['activity', '20 pp', 'one bag per person', 2000],
  ['activity', '200 total', '', 20_000],
  ['Airbnb', '200 total', '', 20_000],
])('an %s for %j with the note %j is not', (type, price, note, amount) =>
  expect(previewed(priced(type, price, note), trip).rows[0].item.price).toBe(amount),
);

test('a rate is quoted as it was written', () => {
  const [{ problem }] = previewed(priced('transport', '3 each way'), trip).badRows;
  expect(render(problem.message)).toMatch(/^“3 each way” is a rate/);
});
