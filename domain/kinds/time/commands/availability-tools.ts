import * as v from 'valibot';
import { DAY, writeDay } from '../../../calendar/days.ts';
import { instantNamed, ISO_MOMENT } from '../../../calendar/iso-moment.ts';
import { commandsOf, isUndecided, stage, type Views } from '../../../commands/command.ts';
import { CursorSchema, pageOf } from '../../../commands/paging.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import type { NextStep } from '../../../view/decision-state.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { inTurn } from '../../../words/sentences.ts';
import { attendanceIn } from '../answers/attendance.ts';
import { paintedOver } from '../answers/edits.ts';
import { exposureOfAnswer } from '../answers/exposure.ts';
import { leftToMark } from '../answers/left-to-mark.ts';
import { periodOfCell, spanOfCells, wallsOf, type Grid } from '../grid/grid.ts';
import { IF_NEED_BE, NO, unanswered, UNANSWERED, YES, type Marks } from '../answers/marks.ts';
import type { TimeTypes } from '../types.ts';
import { describeSlot } from '../grid/slot.ts';
import { giveAnswer } from './answering.ts';
import { ownGridIn } from '../answers/own-grid.ts';

const timeCommand = commandsOf<TimeTypes>();

const MARKS = { no: NO, if_need_be: IF_NEED_BE, yes: YES } as const;
const MARK_NAMES = ['no', 'unanswered', 'if_need_be', 'yes'];
const MOST_STRETCHES_SHOWN = 5;

export const MomentSchema = v.pipe(
  v.string(),
  v.regex(ISO_MOMENT),
  v.description(
    'ISO 8601. Without an offset, on your person’s clocks. A date alone is that whole day.',
  ),
);

function isToMark(step: NextStep['step'], { decision }: Views<TimeTypes>): boolean {
  return step === 'state' && leftToMark(decision.scene).length > 0;
}

/** Runs of neighbouring cells that have the same value. */
function stretchesOf(
  { cells, cellLength }: Grid,
  valueAt: (cell: number) => unknown,
): [first: number, last: number][] {
  const stretches: [number, number][] = [];
  cells.forEach((start, cell) => {
    if (cells[cell - 1] === start - cellLength && valueAt(cell - 1) === valueAt(cell))
      stretches.at(-1)![1] = cell;
    else stretches.push([cell, cell]);
  });
  return stretches;
}

export const getAvailability = timeCommand({
  name: 'get_availability',
  input: v.strictObject({ cursor: CursorSchema }),
  tool: {
    description:
      'The times asked about, on your person’s clocks, in stretches with how many said yes, if need be and no, and your person’s own mark. Also who has answered, who is optional, the quorum and the deadline. A private answer counts only for the slots that it has answered for.',
    readOnly: true,
    inChat: true,
    untrustedContent: true,
    isNext: isToMark,
    guide: ({ decision: { scene } }) => ({
      now: new Date(scene.now).toISOString(),
      pollZone: scene.terms.times.zone,
    }),
  },
  run({ decision: { scene }, zone }, { cursor }) {
    const { world: grid, terms } = scene;
    const { people, byCell, own } = attendanceIn(scene);
    const walls = wallsOf(grid, zone);
    const written = (wall: number): string =>
      grid.times.unit === 'days' ? writeDay(wall / DAY) : new Date(wall).toISOString().slice(0, 16);
    const said = (cell: number): string =>
      `yes ${byCell[YES][cell]}, if need be ${byCell[IF_NEED_BE][cell]}, no ${byCell[NO][cell]}, yours ${MARK_NAMES[own?.cells[cell] ?? 1]}`;
    const lastLength = grid.times.unit === 'days' ? 0 : grid.cellLength;

    const items = [
      ...people.map(({ name, optional, answered }) => ({
        name,
        answered,
        ...(optional && { optional }),
      })),
      ...stretchesOf(grid, said).map(
        ([first, last]) =>
          `${written(walls[first]!)}/${written(walls[last]! + lastLength)}: ${said(first)}`,
      ),
    ];
    const { rows, next } = pageOf(items, cursor, (item) => item, 1100);
    return ok({
      reply: () => ({
        zone,
        length: grid.times.unit === 'days' ? `P${grid.times.days}D` : `PT${grid.times.minutes}M`,
        quorum: terms.quorum,
        deadline: terms.deadline && new Date(terms.deadline).toISOString(),
        closed: terms.closed,
        people: rows.filter((row) => typeof row !== 'string'),
        times: rows.filter((row) => typeof row === 'string'),
        next,
      }),
    });
  },
});

const MarkSchema = v.picklist(['yes', 'if_need_be', 'no']);
const AvailabilitySchema = v.strictObject({
  visibility: v.pipe(
    v.picklist(['shared', 'private']),
    v.description(
      'private: the grid stays on their devices, which answer by name only for the best few slots that they can make, and for proposals.',
    ),
  ),
  times: v.optional(
    v.pipe(
      v.array(v.strictObject({ from: MomentSchema, to: MomentSchema, mark: MarkSchema })),
      v.maxLength(1000),
      v.description('Later ones paint over earlier ones.'),
    ),
    [],
  ),
  rest: v.optional(
    v.pipe(MarkSchema, v.description('For all other times. Left out, they stay as they are.')),
  ),
});

/** A no takes every cell that it touches, and a yes only those that it fills. */
function painted(
  before: Marks,
  { times, rest }: v.InferOutput<typeof AvailabilitySchema>,
  grid: Grid,
  zone: string,
): Result<Marks> {
  const marks = rest ? before.map(() => MARKS[rest]) : before.slice();
  const periods = grid.cells.map((_, cell) => periodOfCell(grid, cell, zone));
  for (const { from, to, mark } of times) {
    const [start, end] = [instantNamed(from, zone, 'start'), instantNamed(to, zone, 'end')];
    if (!(start < end))
      return refuse(
        'invalid_input',
        say('{from} to {to} is not a stretch of time. Correct it.', { from, to }),
      );
    periods.forEach(([opens, closes], cell) => {
      if (mark === 'no' ? start < closes && end > opens : start <= opens && end >= closes)
        marks[cell] = MARKS[mark];
    });
  }
  return ok(marks);
}

const MARK_WORDS = {
  [YES]: (times: Phrase | Phrase[]) => say('Yes to {times}.', { times }),
  [IF_NEED_BE]: (times: Phrase | Phrase[]) => say('If need be to {times}.', { times }),
  [NO]: (times: Phrase | Phrase[]) => say('No to {times}.', { times }),
};

/** A sentence for each mark, with the times that newly have it. */
function describeMarks(before: Marks, marks: Marks, grid: Grid): Phrase[] {
  return ([YES, IF_NEED_BE, NO] as const).flatMap((mark) => {
    const times = timesWhere(grid, (cell) => marks[cell] === mark && before[cell] !== mark);
    return times.length > 0 ? [MARK_WORDS[mark](times)] : [];
  });
}

function timesWhere(grid: Grid, holds: (cell: number) => boolean): Phrase[] {
  return stretchesOf(grid, holds)
    .filter(([first]) => holds(first))
    .map(([first, last]) => describeSlot(spanOfCells(grid, first, last)));
}

export const setAvailability = timeCommand({
  name: 'set_availability',
  input: AvailabilitySchema,
  tool: {
    description:
      'Mark when your person can come: yes, if need be or no. Unmarked times are not taken as free. Freeing a time that they said no to, or changing between private and shared, is staged for them to confirm.',
    consequential: true,
    inChat: true,
    isNext: isToMark,
  },
  when: isUndecided,
  dependsOn: ({ decision }) => [decision.options.edition, attendanceIn(decision.scene).own?.cells],
  run(context, input) {
    const { scene } = context.decision;
    const { world: grid } = scene;
    if (context.room.role === 'agent' && ownGridIn(scene).lacksKey)
      return refuse(
        'kept_private',
        say(
          'Your person keeps their times private from you. Ask them to mark these on their page.',
        ),
      );
    const { own } = attendanceIn(scene);
    const before = own?.cells ?? unanswered(grid);
    const marks = painted(before, input, grid, context.zone);
    if (!marks.ok) return marks;
    if (marks.value.every((mark) => mark === UNANSWERED))
      return refuse(
        'nothing_marked',
        say('None of these times is asked about. Call get_availability.'),
      );

    const isPrivate = input.visibility === 'private';
    const given = scene.terms.answers.get(scene.self);
    const freed = timesWhere(grid, (cell) => before[cell] === NO && marks.value[cell] !== NO);
    const shown = freed.slice(0, MOST_STRETCHES_SHOWN);
    const more =
      freed.length > shown.length
        ? [say('{count} more', { count: freed.length - shown.length })]
        : [];
    const questions = [
      ...(freed.length > 0 ? [say('Free {times}?', { times: [...shown, ...more] })] : []),
      ...(given?.isPrivate && !isPrivate
        ? [say('Show your times with your name? This cannot be taken back.')]
        : []),
      ...(given && !given.isPrivate && isPrivate
        ? [say('Answer privately from now on? The others have seen your times so far.')]
        : []),
    ];
    const usual = input.rest ? before.map(() => MARKS[input.rest!]) : before;
    const summary = inTurn([
      ...describeMarks(usual, marks.value, grid),
      ...(input.rest ? [MARK_WORDS[MARKS[input.rest]](say('all other times'))] : []),
      ...exposureOfAnswer(scene, isPrivate),
    ]);
    if (context.caller === 'agent' && questions.length > 0)
      return stage(inTurn([...questions, summary]));
    const made = giveAnswer(
      context,
      { painted: paintedOver(before, marks.value, grid) },
      isPrivate,
    );
    return made.ok ? ok({ ...made.value, summary }) : made;
  },
});
