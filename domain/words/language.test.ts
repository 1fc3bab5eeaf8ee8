import { expect, test } from 'vitest';
import { render, spell } from './language.ts';
import { say } from './phrase.ts';

const german = {
  locale: 'de',
  translations: {
    '{count} room|{count} rooms': '{count} Raum|{count} Räume',
  },
};

test('a count picks the form and is spelled for the locale', () => {
  const rooms = (count) => say('{count} room|{count} rooms', { count });
  expect(render(rooms(1))).toBe('1 room');
  expect(render(rooms(2003))).toBe('2,003 rooms');
  expect(render(rooms(2003), german)).toBe('2.003 Räume');
});

test("users' text is never read as a template", () => {
  expect(render(say('{a} met {b}', { a: '{b}|$&', b: 'Bo' }))).toBe('{b}|$& met Bo');
});

test('money follows the decimals of its currency', () => {
  expect(spell({ minorUnits: 1250, currency: 'EUR' })).toBe('€12.50');
  expect(spell({ minorUnits: 1250, currency: 'JPY' })).toBe('¥1,250');
  expect(spell({ minorUnits: 1250, currency: 'KWD' })).toMatch(/1\.250$/);
});

test('a moment is spelled by its own format and locale, and one that no date can show is not', () => {
  const day = (instant, timeZone) => ({ instant, format: { weekday: 'long', timeZone } });
  expect(spell(day(0, 'UTC'))).toBe('Thursday');
  expect(spell(day(0, 'America/Lima'))).toBe('Wednesday');
  expect(spell(day(0, 'UTC'), german)).toBe('Donnerstag');
  expect([spell(day(1e300, 'UTC')), spell(day(NaN, 'UTC'))]).toEqual(['?', '?']);
});

test('a label in quotation marks is not quoted twice, and typed marks stay', () => {
  const withdraw = (need) => render(say('Withdraw “{need}”?', { need }));
  expect(withdraw(say('“{text}”', { text: 'quiet' }))).toBe('Withdraw “quiet”?');
  expect(withdraw('“quiet”')).toBe('Withdraw ““quiet””?');
});
