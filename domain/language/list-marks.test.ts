import { expect, test } from 'vitest';
import { areNumbered, withoutListMark } from './list-marks.ts';

test.each(['- ', '– ', '* ', '· ', '•', '◦\t', '☐ ', '☑️ ', '- [x] ', '[ ] ', '12. ', '3) [X] '])(
  '“%s” is no part of a line',
  (mark) => expect(withoutListMark(`${mark}Luigi’s`)).toBe('Luigi’s'),
);

test.each(['-5 °C', '*NSYNC', '1.5 l milk', '2001. A year', '[REC]'])('“%s” stays whole', (line) =>
  expect(withoutListMark(line)).toBe(line),
);

test('lines are numbered only if they count up', () => {
  expect(areNumbered(['1. Up', 'a note', '2. Heat'])).toBe(true);
  expect(areNumbered(['1. FC Köln', '1. FC Union'])).toBe(false);
  expect(areNumbered(['Up'])).toBe(false);
});
