import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDay, writeDay } from '../../../calendar/days.ts';
import { instantOn } from '../../../calendar/zones.ts';
import { easterOf, holidaysOf } from './holidays.ts';
import { opennessDuring, visitBetween } from './openness.ts';
import { readSchedule } from './read-schedule.ts';

const timeZone = 'Europe/Berlin';
const FRIDAY = '2027-01-08';

function during(value, day, from, to, country = 'DE-BE') {
  const schedule = readSchedule(value);
  if (!schedule) return 'unread';
  const [start, end] = [from, to].map((hour) => instantOn(readDay(day), hour * 60, timeZone));
  const locality = {
    timeZone,
    holidays: holidaysOf({ country }),
    centre: { lat: 52.5, lon: 13.4 },
  };
  return opennessDuring(schedule, visitBetween(start, end, timeZone), locality);
}

test.each([
  ['24/7', 19, 30, 'open'],
  ['Mo-Fr 10:00-22:00', 19, 22, 'open'],
  ['Mo-Fr 10:00-21:59', 19, 22, 'closed'],
  ['Sa-Th 10:00-22:00', 19, 22, 'closed'],
  ['Mo-Su 10:00-22:00; Fr 10:00-15:00', 19, 22, 'closed'],
  ['Mo-Su 10:00-20:00, Fr 20:00-23:00', 19, 22, 'open'],
  ['Mo-Su 10:00-23:00; Fr 20:00-21:00 off', 19, 22, 'closed'],
  ['Mo-Su 10:00-23:00; Fr 15:00-17:00 off', 19, 22, 'open'],
  ['Fr 18:00-03:00; Sa 12:00-20:00', 23, 26, 'open'],
  ['Fr 18:00-26:00; Sa off', 23, 26, 'open'],
  ['Mo-Su 18:00-03:00; Fr off', 25, 26, 'closed'],
  ['Mo-Su 00:00-23:59', 23, 25, 'open'],
  ['Fr 18:00+', 19, 22, 'unknown'],
  ['Fr 18:00+', 17, 19, 'closed'],
  ['Fr 11:00-22:00+', 19, 22, 'open'],
  ['Fr 11:00-22:00+', 19, 23, 'unknown'],
  ['Fr 18:00-23:00 "if it is dry"', 19, 22, 'unknown'],
  ['Mo-Fr 08:00-18:00 || "by appointment"', 19, 22, 'unknown'],
  ['Mo-Fr 08:00-23:00; "by appointment"', 19, 22, 'open'],
  ['Mo-Fr 11:00-15:00; Mo-Fr 18:00-22:00', 12, 13, 'unknown'],
  ['Nov-Mar', 19, 22, 'unknown'],
  ['Apr-Oct: 10:00-23:00', 19, 22, 'closed'],
  ['10:00-23:00; Dec 24-Jan 10 off', 19, 22, 'closed'],
  ['10:00-23:00; Jan 1,8 off', 19, 22, 'closed'],
  ['10:00-23:00; 2026 Jan 8 off', 19, 22, 'open'],
  ['Oct Su[-1]-Mar Su[-1] 10:00-23:00', 19, 22, 'open'],
  ['Fr[2] 10:00-23:00', 19, 22, 'open'],
  ['Fr[1,-1] 10:00-23:00', 19, 22, 'closed'],
  ['week 02-52/2 10:00-23:00', 19, 22, 'closed'],
  ['10:00-23:00; SH off', 19, 22, 'unknown'],
  ['sunrise-sunset', 10, 15, 'open'],
  ['sunrise-sunset', 10, 17, 'closed'],
  ['17:00-sunset', 19, 22, 'closed'],
  ['Di – So 9.30 - 23 Uhr', 19, 22, 'open'],
  ['Mon-Fri 9am-10:30pm', 19, 22, 'open'],
  ['Mo-Fr 9-5', 19, 22, 'unread'],
  ['Mo-Fr 5-11pm', 19, 22, 'unread'],
  ['Mo-Fr 9:00-5:00', 19, 22, 'unread'],
  ['Mo-Fr 5:00–10:00 PM', 10, 12, 'unread'],
  ['Tu-Sa 19:00-18:00+', 9, 10, 'unread'],
  ['Mo-Su 12:00-10:00', 3, 4, 'unread'],
  ['Mo-Su 06:00-05:00', 3, 4, 'open'],
  ['Th-Sa 23:00-10:00+', 8, 9, 'open'],
  ['Mo-Fr 18:00-2:00', 19, 22, 'open'],
  ['Mo-Fr 8:80-14:80', 19, 22, 'unread'],
  ['10:00-23:00 Fr', 19, 22, 'unread'],
  ['ask at the bar', 19, 22, 'unread'],
])('%s on a Friday from %d to %d is %s', (value, from, to, expected) => {
  expect(during(value, FRIDAY, from, to)).toBe(expected);
});

test('a bar that closes at two is open until three on the night the clocks go forward', () => {
  expect(during('18:00-02:00', '2027-03-27', 23, 27)).toBe('open');
  expect(during('18:00-02:00', '2027-03-20', 23, 27)).toBe('closed');
});

test("Women's Day closes a café in Berlin, not in Aachen, and perhaps elsewhere", () => {
  const on = (country, day = '2027-03-08') => during('10:00-23:00; PH off', day, 19, 22, country);
  expect(['DE-BE', 'DE-NW', 'DE', 'XX'].map((country) => on(country))).toEqual([
    'closed',
    'open',
    'unknown',
    'unknown',
  ]);
  expect(on('DE', '2027-03-09')).toBe('open');
});

test('unknown holidays do not matter where the hours are the same', () => {
  expect(during('10:00-23:00; PH 12:00-22:00', FRIDAY, 19, 22, 'XX')).toBe('open');
});

test('holidays are known around the world, but only for the years of the table', () => {
  const on = (region, day) => ['no', 'maybe', 'yes'][holidaysOf(region)(readDay(day))];
  expect(on({ timeZone: 'Asia/Tokyo' }, '2027-02-11')).toBe('yes');
  expect(on({ timeZone: 'Europe/Helsinki' }, '2027-12-06')).toBe('yes');
  expect(on({ timeZone: 'Europe/Berlin' }, '2027-10-03')).toBe('yes');
  expect(on({ country: 'GB-ENG' }, '2027-12-28')).toBe('yes');
  expect(on({ country: 'DE-BY' }, '2027-08-15')).toBe('maybe');
  expect(on({ country: 'EG' }, '2027-03-08')).toBe('maybe');
  expect(on({ country: 'EG' }, '2027-02-02')).toBe('no');
  for (const day of ['2060-12-25', '2060-02-03', '2020-02-03'])
    expect(on({ country: 'FI' }, day)).toBe('maybe');
});

test('Easter is where the almanac has it', () => {
  expect([1981, 2027, 2038, 2049].map((year) => writeDay(easterOf(year)))).toEqual([
    '1981-04-19',
    '2027-03-28',
    '2038-04-25',
    '2049-04-18',
  ]);
});

test('no jumble of words throws', () => {
  const pieces =
    'Mo|Su|PH|SH|Jan|easter|week|2027|31|10:00|48:00|sunset|-|,|;|:|+|[1]|[-5]|"|off|24/7| |+9 days';
  const value = fc.array(fc.constantFrom(...pieces.split('|'), '||'), { maxLength: 9 });
  fc.assert(
    fc.property(value, (parts) => {
      expect(during(parts.join(''), FRIDAY, 23, 25)).toMatch(/^(open|closed|unknown|unread)$/);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
