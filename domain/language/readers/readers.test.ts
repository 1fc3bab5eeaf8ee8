import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountAt } from './amount.ts';
import { capAt } from './cap.ts';
import { clockAt, writeClock } from './clock.ts';
import { dateAt } from './date.ts';
import { hoursAt } from './hours.ts';
import { quantityAt, readMinutes } from './quantity.ts';
import { tokensOf, wholly } from '../tokens.ts';
import { weekdaysAt } from './weekdays.ts';
import { readYesNo } from './yes-no.ts';

const firstIn = (text, reader) => {
  const tokens = tokensOf(text);
  return tokens.map((_, at) => reader(tokens, at)).find(Boolean);
};

test.each([
  ['I’m gluten-free 👍🏽!', 'im gluten free 👍 !'],
  ['Größe: 12,50€, 7p.m.', 'grosse : 12,50 € , 7 pm'],
  ['Kaffee 3,- und 9-13', 'kaffee 3,- und 9 - 13'],
  ['2027-03-05T09:30', '2027-03-05 t 09:30'],
])('“%s” has the tokens “%s”', (text, words) => {
  expect(
    tokensOf(text)
      .map(({ word }) => word)
      .join(' '),
  ).toBe(words);
});

test.each([
  ['18:00', '18:00'],
  ['6.30 p.m.', '18:30'],
  ['18h30', '18:30'],
  ['18 Uhr 30', '18:30'],
  ['12am', '00:00'],
  ['09:30:00', '09:30'],
  ['730pm', '19:30'],
  ['noon', '12:00'],
  ['7', '07:00 19:00'],
  ['3:15', '15:15 03:15'],
  ['halb acht', '07:30 19:30'],
  ['half past seven in the evening', '19:30'],
  ['8 Uhr abends', '20:00'],
  ['25:00', ''],
  ['9:75', ''],
  ['14am', ''],
])('the clock “%s” is “%s”', (text, times) => {
  expect((wholly(text, clockAt)?.readings ?? []).map(writeClock).join(' ')).toBe(times);
});

test.each([
  ['9-13', '09:00-13:00'],
  ['7-21', '07:00-21:00'],
  ['2-5pm', '14:00-17:00'],
  ['11-1pm', '11:00-13:00'],
  ['9am to 5', '09:00-17:00'],
  ['22-2', '22:00-02:00'],
  ['8pm-12', '20:00-24:00'],
  ['von 10 bis 16 Uhr', '10:00-16:00'],
  ['9-5', '09:00-17:00 21:00-05:00'],
  ['between 2 and 4', '14:00-16:00 02:00-04:00'],
  ['after 6', '18:00- 06:00-'],
  ['7pm onwards', '19:00-'],
  ['bis spätestens 22 Uhr', '-22:00'],
  ['abends', '17:00-'],
])('the hours “%s” are “%s”', (text, spans) => {
  const write = (minutes) => (minutes === undefined ? '' : writeClock(minutes));
  expect(
    wholly(text, hoursAt)
      .readings.map(({ from, to }) => `${write(from)}-${write(to)}`)
      .join(' '),
  ).toBe(spans);
});

test.each([
  ['2027-03-05', '5 3 2027'],
  ['5.3.27', '5 3 2027'],
  ['5. 3. 2027', '5 3 2027'],
  ['Fr., 5.3.', '5 3 '],
  ['3/4/2027', '3 4 2027|4 3 2027'],
  ['15-May-27', '15 5 2027'],
  ['March 5th, 2027', '5 3 2027'],
  ['5th of March', '5 3 '],
  ['5. März', '5 3 '],
  ['30 Feb', undefined],
  ['5.10', undefined],
])('the date “%s” is “%s”', (text, dates) => {
  const write = ({ date, month, year }) => [date, month, year].join(' ');
  expect(wholly(text, dateAt)?.readings.map(write).join('|')).toBe(dates);
});

test.each([
  ['Mon-Wed', [0, 1, 2]],
  ['Fr bis So', [4, 5, 6]],
  ['nur am Do', [3]],
  ['So', [6]],
  ['unter der Woche', [0, 1, 2, 3, 4]],
  ['so we can do it', undefined],
  ['So I do', undefined],
])('“%s” names the weekdays %j', (text, weekdays) => {
  expect(firstIn(text, weekdaysAt)?.weekdays).toEqual(weekdays);
});

test.each([
  ['€90', [90], 'EUR'],
  ['twenty-five quid', [25], 'GBP'],
  ['3,-', [3], undefined],
  ['1.799€', [1.799, 1799], 'EUR'],
  ['fünfundzwanzig Euro', [25], 'EUR'],
  ['99p', [0.99], 'GBP'],
])('the amount “%s” is %j %s', (text, readings, currency) => {
  const amount = wholly(text, amountAt);
  expect([amount.readings, amount.currencies?.[0]]).toEqual([readings, currency]);
});

test.each([
  ['under 20 euros a head', 'most 20 person'],
  ['max. 30', 'most 30'],
  ['höchstens 25 €', 'most 25'],
  ['my budget is about 1,200', 'most 1200'],
  ['£15 tops', 'most 15'],
  ['more than 300', 'over 300'],
  ['10-20€ pro Nacht', 'about 20 night'],
  ['max 1.5k', 'most 1500'],
  ['max 1.799', 'most 1.799,1799'],
  ['under 2 hours', undefined],
  ['bis 18 Uhr', undefined],
  ['max 6 people', undefined],
  ['table for 12', undefined],
])('the cap in “%s” is “%s”', (text, meaning) => {
  const cap = firstIn(text, capAt);
  expect(cap && `${cap.bound} ${cap.amount.readings} ${cap.per ?? ''}`.trim()).toBe(meaning);
});

test.each([
  ['1h 30', '', 90],
  ['1,5 Std.', '', 90],
  ['90m', '', 90],
  ['1:30', '', 90],
  ['half an hour', '', 30],
  ['2', 'Length (h)', 120],
  ['2', 'Length', 'bad_time'],
  ['2 km', '', 'bad_time'],
])('“%s” under “%s” lasts %s', (text, header, minutes) => {
  const read = readMinutes(text, header);
  expect(read.ok ? read.value : read.code).toBe(minutes);
});

test.each([
  ['Ja!', 'yes'],
  ['✔️', 'yes'],
  ['1', 'yes'],
  ['FALSE', 'no'],
  ['(x)', 'maybe'],
  ['✗', 'no,yes'],
  ['yes but late', ''],
  ['', ''],
])('the cell “%s” answers “%s”', (text, answers) => expect(readYesNo(text).join()).toBe(answers));

test('no reader throws, or reads past the end', () => {
  const words = fc.constantFrom(
    ...'5 31 18:00 1.250 . - am pm h Uhr € max to March Mo so th half k /'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 6 }), fc.constantFrom('', ' '), (typed, gap) => {
      const tokens = tokensOf(typed.join(gap));
      for (const reader of [clockAt, hoursAt, dateAt, weekdaysAt, amountAt, quantityAt, capAt])
        expect(reader(tokens, 0)?.length ?? 0).toBeLessThanOrEqual(tokens.length);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
