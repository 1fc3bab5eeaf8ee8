import * as v from 'valibot';
import { writeDay } from '../../../calendar/days.ts';
import { dayAt, type Instant } from '../../../calendar/zones.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { gridOf, type Grid } from './grid.ts';
import { MOST_DATES, TimesSchema, type Times } from '../shapes.ts';

/** The next seven days, from morning to evening, for an hour. */
export function usualTimes(now: Instant, zone: string): Extract<Times, { unit: 'hours' }> {
  const dates = Array.from({ length: 7 }, (_, step) => writeDay(dayAt(now, zone) + 1 + step));
  return { unit: 'hours', zone, dates, from: 9 * 60, to: 21 * 60, minutes: 60, step: 60 };
}

/** The grid of what an organiser wants to ask, if it holds any slot. */
export function checkedGrid(times: Times): Result<Grid> {
  if (times.dates.length === 0) return refuse('no_dates', say('Choose at least one date.'));
  if (times.dates.length > MOST_DATES) {
    return refuse(
      'too_many_dates',
      say('At most {limit} dates can be asked about.', { limit: MOST_DATES }),
    );
  }
  if (!v.is(TimesSchema, times))
    return refuse(
      'invalid_input',
      say('Hours and lengths go in steps of 15 minutes, up to a day.'),
    );
  const grid = gridOf(times);
  if (grid.slots.length > 0) return ok(grid);
  return refuse(
    'no_slots',
    times.unit === 'days'
      ? say('No {count} of these dates follow each other. Add dates, or shorten it.', {
          count: times.days,
        })
      : say('It does not fit into these hours. Widen them, or shorten it.'),
  );
}
