import fc from 'fast-check';
import { expect, it } from 'vitest';
import { answerAt } from '../../../eligibility/verdicts.ts';
import { gridOf } from './grid.ts';
import { answerOf, marksOf, unanswered, windowOf, withCalendar } from '../answers/marks.ts';
import { looserWindows, windowsStayWithin, windowVerdicts } from '../needs/windows.ts';

const hours = (dates, from, to, more = {}) =>
  gridOf({
    unit: 'hours',
    zone: 'Europe/Berlin',
    dates,
    from: from * 60,
    to: to * 60,
    minutes: 60,
    step: 60,
    ...more,
  });
const idsOf = ({ options }) =>
  Array.from({ length: options.size }, (_, option) => options.idAt(option));
function passed(rule, grid) {
  const verdicts = windowVerdicts(rule, grid);
  return idsOf(grid).filter((_, option) => answerAt(verdicts, option) === 'works');
}

it('keeps 16:00 at 16:00 across a clock change', () => {
  expect(idsOf(hours(['2027-03-23', '2027-03-30'], 16, 17))).toEqual([
    '2027-03-23T15:00Z/PT60M',
    '2027-03-30T14:00Z/PT60M',
  ]);
});

it('has 23 and 25 hours on the days that the clocks change, and can run past midnight', () => {
  expect(hours(['2027-03-28'], 0, 24).cells).toHaveLength(23);
  expect(hours(['2027-10-31'], 0, 24).cells).toHaveLength(25);
  expect(idsOf(hours(['2027-01-01'], 23, 1, { minutes: 120 }))).toEqual([
    '2027-01-01T22:00Z/PT120M',
  ]);
});

it('makes stays only of dates that follow each other, busy by each viewer’s own midnight', () => {
  const grid = gridOf({
    unit: 'days',
    zone: 'UTC',
    dates: ['2027-05-01', '2027-05-02', '2027-05-04'],
    days: 2,
  });
  expect(idsOf(grid)).toEqual(['2027-05-01/P2D']);
  const evening = [[Date.parse('2027-05-01T17:00Z'), Date.parse('2027-05-01T21:00Z')]];
  expect([...withCalendar(unanswered(grid), evening, grid, 'Europe/Berlin')]).toEqual([0, 3, 3]);
  expect([...withCalendar(unanswered(grid), evening, grid, 'Asia/Tokyo')]).toEqual([3, 0, 3]);
  const noon = Date.parse('2027-05-01T12:00Z');
  const dayWith = (minutes) =>
    withCalendar(unanswered(grid), [[noon, noon + minutes * 60_000]], grid, 'UTC')[0];
  expect([15, 59, 60, 239, 240].map(dayWith)).toEqual([3, 3, 2, 2, 0]);
  expect(windowOf(grid, 'Asia/Tokyo').from).toBe(Date.parse('2027-04-30T15:00Z'));
});

it('reads an answer back, and takes the worst of its marks when the cells grow', () => {
  const [fine, coarse] = [30, 60].map((step) =>
    hours(['2027-01-05', '2027-01-06'], 9, 11, { step }),
  );
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 8, maxLength: 8, max: 3 }), (marks) => {
      const answer = answerOf(marks, fine);
      expect(marksOf(answer, fine)).toEqual(marks);
      expect([...marksOf(answer, coarse)]).toEqual(
        [0, 2, 4, 6].map((at) => Math.min(marks[at], marks[at + 1])),
      );
    }),
    { seed: 15 },
  );
});

it('judges a need on its owner’s clocks', () => {
  const grid = hours(['2027-01-05'], 15, 18);
  expect(
    passed({ type: 'only', windows: [{ from: 660 }], zone: 'America/New_York' }, grid),
  ).toEqual(['2027-01-05T16:00Z/PT60M']);
  expect(passed({ type: 'not', windows: [{ weekdays: [2] }], zone: 'Asia/Tokyo' }, grid)).toEqual([
    '2027-01-05T14:00Z/PT60M',
  ]);
});

it('loosens a need only in ways that lose no slot, and knows which stay within a bound', () => {
  const grid = hours(['2027-01-05', '2027-01-06'], 0, 24);
  const minute = fc.option(
    fc.nat(48).map((half) => half * 30),
    { nil: undefined },
  );
  const window = fc.record({
    weekdays: fc.constantFrom(undefined, [1], [1, 2]),
    from: minute,
    to: minute,
  });
  fc.assert(
    fc.property(fc.constantFrom('only', 'not'), window, (type, only) => {
      const rule = { type, windows: [only] };
      for (const looser of looserWindows(rule)) {
        const now = passed(looser, grid);
        expect(passed(rule, grid).filter((id) => !now.includes(id))).toEqual([]);
        expect([windowsStayWithin(rule, looser), windowsStayWithin(looser, rule)]).toEqual([
          true,
          false,
        ]);
      }
    }),
    { seed: 30, numRuns: 40 },
  );
});
