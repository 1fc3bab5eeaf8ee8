import { expect, test } from 'vitest';
import { ENGLISH } from '../../../words/language.ts';
import { priceIn } from '../facts/amounts.ts';
import { keyForHeader } from '../readers/columns.ts';
import { findingsInList } from '../readers/list.ts';
import { readPlaceTable } from '../readers/place-table.ts';
import { sceneAlone } from '../scene-alone.ts';
import { townOf } from '../travel/test-town.ts';
import { understand } from './understand.ts';

const LIST = `Name,Closed on,Ruhetag,District,Best for,Disabled access,Price
Luna,Monday,Montag,Old Town,Friday evening,no,~20
Sol,Sunday,Dienstag,Harbour,lunch,yes,30+`;
const entries: any = readPlaceTable({ text: LIST }, {});
const { places, columns } = findingsInList(entries.value, { types: [] } as any);
const scene = sceneAlone({ ...townOf(), timeZone: 'Europe/Berlin', places, columns });

function heard(text) {
  const now = Date.parse('2027-01-01T10:00Z');
  const needs: any = understand(text, { language: ENGLISH, now, visibility: 'shared' }, scene);
  return needs.value
    .filter(({ aside }) => !aside)
    .map(({ rule, suggestions }) =>
      rule ? Object.values(rule).join(' ') : `offers ${suggestions?.[0]}`,
    )
    .join('; ');
}

test.each([
  ['open Monday at 7pm', 'open 2027-01-04 19:00'],
  ['Montag um 19 Uhr geöffnet', 'open 2027-01-04 19:00'],
  ['open Friday evening', 'offers Open on Friday from 19:00 to 22:00'],
  ['in Old Town', 'offers District: Old Town'],
  ['district: Harbour', 'choice District harbour true'],
  ['not closed on Monday', 'choice Closed on monday false'],
  ['max 50 € zu viert', 'offers Price at most €12.50'],
  ['cheap', 'offers Price at most 24'],
  ['somewhere we can sit outside', 'feature outdoor_seating true'],
  ['no Thai, Chinese is fine', 'offers Anything but Thai'],
  ['no sushi, pizza is ok', 'offers No sushi'],
  ['keine Pizza, Sushi ist ok', 'offers No pizza'],
  ['60€ for the four of us', 'offers Price at most €15.00'],
])('beside a list’s own values, %j is heard as %j', (text, expected) =>
  expect(heard(text)).toBe(expected),
);

test('a column of ticks fills the feature that it names', () =>
  expect(places.map(({ tags }) => tags.get('wheelchair'))).toEqual(['no', 'yes']));

test.each([
  ['Vegan options', 'diet:vegan'],
  ['Gluten free options', 'diet:gluten_free'],
  ['Veggie options?', 'diet:vegetarian'],
  ['Is it wheelchair accessible?', 'wheelchair'],
  ['Vegane Gerichte', 'diet:vegan'],
  ['Hunde erlaubt', 'dog'],
])('%j heads %s', (header, key) => expect(keyForHeader(header)).toBe(key));

test.each(['Vegan only', 'No dogs', 'Stairs', 'Smoke free', 'Wifi password', 'Lift', 'Pizza'])(
  '%j stays a column of its own',
  (header) => expect(keyForHeader(header)).toBe(header),
);

test.each([
  ['~20', { least: 16, most: 24 }],
  ['ca. 20 €', { least: 16, most: 24, currency: 'EUR' }],
  ['30+', { least: 30, most: Infinity }],
  ['ab 12,50', { least: 12.5, most: Infinity }],
  ['15pp', { least: 15, most: 15 }],
  ['£15 per person', { least: 15, most: 15, currency: 'GBP' }],
  ['under 10', { least: 0, most: 10 }],
  ['10-20 €', { least: 10, most: 20, currency: 'EUR' }],
  ['40 per hour', undefined],
  ['€€', undefined],
])('the price %j', (text, amount) => expect(priceIn(text)).toEqual(amount));
