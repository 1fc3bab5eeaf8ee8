import { refuse, type Refusal } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';

export const MOST_EVENTS = 75_000;
export const LONGEST_WINDOW_DAYS = 3660;

/** Days and times looked at: for one series, and for all of a file's together. */
export const MOST_STEPS = { series: 500_000, file: 10_000_000 } as const;

export function tooManyEvents(): Refusal {
  return refuse(
    'too_many_events',
    say('This calendar holds more than {limit} events. Export a shorter stretch of it.', {
      limit: MOST_EVENTS,
    }),
  );
}
