import { expect, test } from 'vitest';
import { dayOf } from './days.ts';
import { writeIcs } from './write-ics.ts';

const start = Date.parse('2027-01-08T18:00Z');
const dinner = { uid: 'a@parley', title: 'Dinner', when: { start, end: start + 7_200_000 } };
const linesOf = (event) => writeIcs([event], start).replaceAll('\r\n ', '').split('\r\n');

test('dinner has its times in UTC and a reminder to leave', () => {
  expect(linesOf({ ...dinner, reminder: { minutesBefore: 12.2, text: 'Leave' } })).toEqual(
    expect.arrayContaining([
      'DTSTART:20270108T180000Z',
      'DTEND:20270108T200000Z',
      'TRIGGER:-PT13M',
    ]),
  );
});

test('a whole day ends on the next', () => {
  const day = dayOf(2027, 1, 31);
  expect(linesOf({ ...dinner, when: { firstDay: day, lastDay: day } })).toContain(
    'DTEND;VALUE=DATE:20270201',
  );
});

test("users' text cannot add a line", () => {
  const lines = linesOf({ ...dinner, title: 'a;b,\\\rEND:VEVENT', url: 'https://a.test/\r\nX:y' });
  expect(lines).toContain('SUMMARY:a\\;b\\,\\\\\\nEND:VEVENT');
  expect(lines).toContain('URL:https://a.test/X:y');
  expect(linesOf({ ...dinner, url: 'javascript:alert(1)' }).join()).not.toContain('URL');
});

test('long lines fold at 75 bytes, between characters', () => {
  const title = '🍕ä'.repeat(60);
  for (const line of writeIcs([{ ...dinner, title }], start).split('\r\n')) {
    expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
    expect(line.isWellFormed()).toBe(true);
  }
  expect(linesOf({ ...dinner, title })).toContain(`SUMMARY:${title}`);
});

test('an event ends after it starts, whatever its times say', () => {
  for (const end of [start, start - 60_000])
    expect(linesOf({ ...dinner, when: { start, end, floating: true } })).toEqual(
      expect.arrayContaining(['DTSTART:20270108T180000', 'DTEND:20270108T190000']),
    );
});

test('a position keeps its decimals', () => {
  expect(linesOf({ ...dinner, point: { lat: 1e-7, lon: -8.5 } })).toContain(
    'GEO:0.000000;-8.500000',
  );
});
