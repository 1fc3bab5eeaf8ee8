import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf, nextWeekday, readDay, weekdayOf, writeDay } from './days.ts';
import { dayAt, instantOf, instantOn, isTimeZone, offsetsAround, wallTimeAt } from './zones.ts';

const utc = (day, minutes, zone) => new Date(instantOn(readDay(day), minutes, zone)).toISOString();

test('a time that the clocks skip falls after the change', () => {
  expect(utc('2027-03-28', 150, 'Europe/Berlin')).toBe('2027-03-28T01:30:00.000Z');
  expect(utc('2027-03-28', 240, 'Europe/Berlin')).toBe('2027-03-28T02:00:00.000Z');
});

test('a time that happens twice means the first', () => {
  expect(utc('2027-10-31', 150, 'Europe/Berlin')).toBe('2027-10-31T00:30:00.000Z');
  expect(utc('2027-11-07', 90, 'America/New_York')).toBe('2027-11-07T05:30:00.000Z');
});

test('it is already tomorrow in Auckland', () => {
  expect(writeDay(dayAt(Date.parse('2027-01-01T12:00Z'), 'Pacific/Auckland'))).toBe('2027-01-02');
});

test('every instant is found again from what the clocks show', () => {
  const zones = fc.constantFrom('Europe/Berlin', 'Australia/Lord_Howe', 'Asia/Kathmandu', 'UTC');
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2e12 }), zones, (instant, zone) => {
      const shown = wallTimeAt(instant, zone);
      expect(wallTimeAt(instantOf(shown, zone), zone)).toBe(shown);
      expect(instantOf(shown, zone)).toBeLessThanOrEqual(instant);
    }),
    { seed: 1 },
  );
});

test('only IANA names are time zones', () => {
  expect(['Europe/Helsinki', 'Mars/Olympus', '', '+01:00'].filter(isTimeZone)).toHaveLength(1);
});

test('days know their weekday, and 30 February is not one', () => {
  expect(weekdayOf(dayOf(2027, 1, 1))).toBe(4);
  expect(writeDay(nextWeekday(dayOf(2027, 1, 1), 0))).toBe('2027-01-04');
  expect(readDay('2027-02-30')).toBeUndefined();
});

test('places a date’s hours by its offsets just as by its zone, around every change in a year', () => {
  const zones = ['Europe/Berlin', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Chatham'];
  for (const zone of zones) {
    const changing = Array.from({ length: 365 }, (_, step) => 20_819 + step).filter(
      (day) => offsetsAround(day, zone).length > 1,
    );
    expect(changing).toHaveLength(8);
    for (const day of changing) {
      const offsets = offsetsAround(day, zone);
      for (let minutes = 0; minutes <= 48 * 60; minutes += 30)
        expect(instantOn(day, minutes, offsets)).toBe(instantOn(day, minutes, zone));
    }
  }
});
