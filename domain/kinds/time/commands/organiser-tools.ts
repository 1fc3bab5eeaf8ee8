import * as v from 'valibot';
import { instantNamed } from '../../../calendar/iso-moment.ts';
import { atStep, commandsOf, isUndecided, stage } from '../../../commands/command.ts';
import { entering } from '../../../decision/entries.ts';
import { ok, refuse } from '../../../result.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { inTurn } from '../../../words/sentences.ts';
import { attendanceIn } from '../answers/attendance.ts';
import { timesEntries } from '../grid/writes.ts';
import { hasPassed } from '../grid/past.ts';
import { checkedGrid } from '../grid/opening.ts';
import {
  DateSchema,
  InstantSchema,
  KnownZoneSchema,
  LONGEST_STAY_DAYS,
  MOST_DATES,
  QuorumSchema,
  STEPS,
  type Entry,
  type Times,
} from '../shapes.ts';
import type { TimeTypes } from '../types.ts';
import { instantInWords } from '../grid/slot.ts';
import { MomentSchema } from './availability-tools.ts';
import { isOrganising } from './organising.ts';
import { calendarFileOf } from '../grid/calendar-file.ts';

const timeCommand = commandsOf<TimeTypes>();

const ClockSchema = v.pipe(
  v.string(),
  v.regex(/^([01]\d|2[0-4]):(00|15|30|45)$/),
  v.description('Such as 09:00.'),
);
const minutesOf = (clock: string): number =>
  Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));

export const TimesInputSchema = v.strictObject({
  dates: v.pipe(v.array(DateSchema), v.maxLength(MOST_DATES)),
  hours: v.optional(
    v.pipe(
      v.strictObject({
        from: ClockSchema,
        to: ClockSchema,
        minutes: v.pipe(v.number(), v.description('How long it lasts.')),
        step: v.optional(v.picklist(STEPS), 30),
      }),
      v.description('Left out, whole days are asked about.'),
    ),
  ),
  days: v.optional(
    v.pipe(
      v.number(),
      v.integer(),
      v.minValue(1),
      v.maxValue(LONGEST_STAY_DAYS),
      v.description('How many whole days it lasts.'),
    ),
    1,
  ),
  zone: v.optional(v.pipe(KnownZoneSchema, v.description('Left out, it stays as it is.'))),
});

export function hoursFrom(
  hours: NonNullable<v.InferOutput<typeof TimesInputSchema>['hours']>,
): Omit<Extract<Times, { unit: 'hours' }>, 'zone' | 'dates'> {
  return { unit: 'hours', ...hours, from: minutesOf(hours.from), to: minutesOf(hours.to) };
}

export const setTimes = timeCommand({
  name: 'set_times',
  input: TimesInputSchema,
  tool: {
    description:
      'Set the dates to choose among, with hours and a length, or as whole days. Answers for times that stay are kept.',
    consequential: true,
    // While the dates are still the usual ones, and when none is left.
    isNext: (step, { decision: { scene } }) =>
      step === 'state' && (scene.terms.answers.size === 0 || hasPassed(scene)),
  },
  when: isOrganising,
  dependsOn: ({ decision }) => decision.options.edition,
  run({ decision, zone: ownZone }, { dates, hours, days, zone: named }) {
    const seen = decision.scene.terms.times;
    const zone = named ?? (seen.dates.length > 0 ? seen.zone : ownZone);
    const times: Times = hours
      ? { zone, dates, ...hoursFrom(hours) }
      : { unit: 'days', zone, dates, days };
    const grid = checkedGrid(times);
    return grid.ok ? entering({ decision }, timesEntries(times, seen)) : grid;
  },
});

export const setAttendance = timeCommand({
  name: 'set_attendance',
  input: v.strictObject({
    optional: v.optional(
      v.pipe(
        v.array(v.pipe(v.string(), v.maxLength(200))),
        v.maxLength(400),
        v.description('The names of all who are optional. Everyone else is required.'),
      ),
    ),
    quorum: v.optional(v.pipe(QuorumSchema, v.description('The fewest who must be able to come.'))),
    deadline: v.optional(v.nullable(MomentSchema)),
  }),
  tool: {
    description:
      'Ask your person to set who is optional, the quorum, or the deadline for answers (null for none). It is always staged, as it decides whose word counts.',
  },
  when: isOrganising,
  dependsOn: ({ decision: { scene } }) => [
    [...scene.terms.optional],
    scene.terms.quorum,
    scene.terms.deadline,
  ],
  run({ decision, caller, zone }, { optional, quorum, deadline }) {
    const { people } = attendanceIn(decision.scene);
    const stranger = optional?.find((name) => !people.some((person) => person.name === name));
    if (stranger !== undefined) {
      return refuse(
        'unknown_person',
        say('Nobody taking part is called “{name}”. Call get_availability.', { name: stranger }),
      );
    }
    const at = deadline && instantNamed(deadline, zone, 'end');
    if (at !== undefined && at !== null && !v.is(InstantSchema, at))
      return refuse('invalid_input', say('That deadline is not a time. Correct it.'));

    const changes = people
      .filter((person) => optional && optional.includes(person.name) !== person.optional)
      .map(({ id, name, optional: was }): [Entry, Phrase] => [
        { type: 'role', person: id, optional: !was },
        was ? say('Make {name} required?', { name }) : say('Make {name} optional?', { name }),
      ]);
    if (quorum !== undefined)
      changes.push([
        { type: 'quorum', least: quorum },
        say('Set the quorum to {count}?', { count: quorum }),
      ]);
    if (at === null) changes.push([{ type: 'deadline', at }, say('Leave answers open?')]);
    if (typeof at === 'number')
      changes.push([
        { type: 'deadline', at },
        say('Ask for answers by {time}?', { time: instantInWords(at) }),
      ]);

    if (caller === 'person' || changes.length === 0)
      return entering(
        { decision },
        changes.map(([entry]) => entry),
      );
    return stage(inTurn(changes.map(([, question]) => question)));
  },
});

export const exportCalendar = timeCommand({
  name: 'export_calendar',
  input: v.strictObject({}),
  tool: {
    description: 'The agreed time as the text of an iCalendar (.ics) file.',
    readOnly: true,
    untrustedContent: true,
    isNext: atStep('arrive'),
  },
  when: (views) => !isUndecided(views),
  async run({ decision, chance }) {
    return ok({ reply: () => ({ ics: calendarFileOf(decision, chance.now()) }) });
  },
});
