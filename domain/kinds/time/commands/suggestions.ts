import * as v from 'valibot';
import { readDay } from '../../../calendar/days.ts';
import { dayInWords } from '../../../calendar/wording.ts';
import { suggestingSettings } from '../../../commands/agent/suggest-settings.ts';
import { perform } from '../../../commands/perform.ts';
import { ok } from '../../../result.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { clockInWords } from '../grid/slot.ts';
import { timesEntries } from '../grid/writes.ts';
import type { Times } from '../shapes.ts';
import type { TimeTypes } from '../types.ts';
import { hoursFrom, TimesInputSchema } from './organiser-tools.ts';
import { isOrganising, organise } from './organising.ts';

const { dates, hours, days, zone } = TimesInputSchema.entries;

export const suggestTimeSettings = suggestingSettings<TimeTypes>()({
  input: v.strictObject({
    dates: v.optional(dates),
    hours: v.optional(v.pipe(hours.wrapped, v.description('To ask about times of day.'))),
    days: v.optional(days.wrapped),
    zone,
  }),
  when: isOrganising,
  async change(context, given) {
    const seen = context.decision.scene.terms.times;
    const when = { dates: given.dates ?? seen.dates, zone: given.zone ?? seen.zone };
    const times: Times = given.hours
      ? { ...when, ...hoursFrom(given.hours) }
      : given.days
        ? { ...when, unit: 'days', days: given.days }
        : { ...seen, ...when };
    return ok({
      lines: [
        given.dates &&
          say('Dates: {dates}.', { dates: given.dates.map((date) => dayInWords(readDay(date)!)) }),
        (given.hours || given.days !== undefined) && describeLength(times),
        given.zone && say('Time zone: {zone}.', { zone: given.zone }),
        times.unit !== seen.unit && say('Everyone will have to answer again.'),
      ],
      outcomes: [await perform(context, organise, { entries: timesEntries(times, seen) })],
    });
  },
});

function describeLength(times: Times): Phrase {
  if (times.unit === 'days')
    return say('It lasts {count} whole day.|It lasts {count} whole days.', { count: times.days });
  return say('It lasts {length}, between {from} and {to}, and can start every {step}.', {
    length: { minutes: times.minutes },
    from: clockInWords(times.from),
    to: clockInWords(times.to),
    step: { minutes: times.step },
  });
}
