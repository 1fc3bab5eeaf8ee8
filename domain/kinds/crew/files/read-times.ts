import { MINUTES_PER_DAY, type Day } from '../../../calendar/days.ts';
import { instantOn } from '../../../calendar/zones.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import type { Planned } from '../../../tables/days.ts';
import type { Times } from '../../../tables/times.ts';
import { say } from '../../../words/phrase.ts';
import type { Span } from '../shapes.ts';

/** What a crew's times are read by. */
export interface Calendar extends Planned {
  readonly zone: string;
}

/** Without hours it is all day. An end that is before the start is on the next day. */
export function spanOn(
  day: Day,
  { from = 0, to = MINUTES_PER_DAY, lastDay }: Omit<Times, 'day'>,
  zone: string,
): Result<Span> {
  const start = instantOn(day, from, zone);
  const end = instantOn(lastDay ?? day + Number(to < from || to === 0), to, zone);
  return start < end
    ? ok({ start, end })
    : refuse('bad_time', say('It does not end after it starts.'));
}
