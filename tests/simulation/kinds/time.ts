import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { cellsOfSlot } from '@parley/domain/kinds/time/grid/grid.ts';
import {
  answerOf,
  IF_NEED_BE,
  marksOf,
  NO,
  UNANSWERED,
  YES,
} from '@parley/domain/kinds/time/answers/marks.ts';
import { attendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { guestEntry } from '@parley/domain/kinds/time/answers/guests.ts';
import { timesEntries } from '@parley/domain/kinds/time/grid/writes.ts';
import { expect } from 'vitest';
import type { KindStory, Turn } from '../moves.ts';

const TIMES = {
  unit: 'hours',
  zone: 'Europe/Berlin',
  dates: ['2031-03-29', '2031-03-30'],
  from: 900,
  to: 1200,
  minutes: 120,
  step: 60,
};

const sceneOf = ({ friend }: Turn): any => friend.view().scene;
const organises = ({ friend }: Turn, ...entries: object[]) =>
  friend.tries('organise_time', { entries });

function anAnswer(turn: Turn) {
  const grid = sceneOf(turn).world;
  return answerOf(
    Uint8Array.from(grid.cells, () => turn.pick([YES, YES, YES, IF_NEED_BE, NO])),
    grid,
  );
}

export default {
  plan: () => ({ opening: { entries: [{ type: 'times', times: TIMES }] } }),
  phrases: ['not Sunday', 'after 16:00', 'before 19:00', 'ideally Saturday', 'Sunday works too'],
  moves: {
    answers: [
      6,
      (turn) =>
        turn.friend.tries('save_answer', {
          answer: anAnswer(turn),
          isPrivate: turn.chance(0.6),
        }),
    ],
    'has an agent answer': [
      1,
      ({ friend }) => friend.agent('set_availability', { visibility: 'private', rest: 'yes' }),
    ],
    'puts a slot forward and approves it': [
      4,
      async ({ friend }) => {
        const { options, ranked } = friend.view();
        const made = await friend.tries('propose_option', {
          option: options.idAt(ranked()[0] ?? 0),
        });
        return (
          made.ok &&
          friend.tries('respond_to_proposal', {
            proposal: made.value.proposal,
            response: 'approve',
          })
        );
      },
    ],
    'takes back an answer': [0.7, ({ friend }) => friend.tries('withdraw_answer')],
    'changes a role': [
      2,
      (turn) =>
        organises(turn, {
          type: 'role',
          person: turn.pick(turn.town.phones).friend.id,
          optional: turn.chance(0.6),
        }),
    ],
    'sets a quorum': [
      1,
      (turn) => organises(turn, { type: 'quorum', least: turn.pick([1, 2, 3]) }),
    ],
    'answers for a guest': [
      1,
      (turn) => {
        const { terms, world } = sceneOf(turn);
        const gran = { name: 'Gran', answer: anAnswer(turn) };
        return organises(
          turn,
          guestEntry('guest:gran', terms.guests.get('guest:gran'), gran, world),
        );
      },
    ],
    'moves the hours, the dates or the zone': [
      1,
      (turn) =>
        organises(
          turn,
          ...timesEntries(
            {
              ...TIMES,
              from: turn.pick([840, 900]),
              dates: turn.pick([TIMES.dates, [...TIMES.dates, '2031-04-05']]),
              zone: turn.pick([TIMES.zone, TIMES.zone, 'Europe/London']),
            } as any,
            sceneOf(turn).terms.times,
          ),
        ),
    ],
    'closes the answers': [1, ({ friend }) => friend.tries('close_answers')],
    'opens the answers': [1.5, (turn) => organises(turn, { type: 'deadline', at: null })],
  },

  check(friend) {
    const { scene, verdicts, folded, agreement }: any = friend.view();
    const { world: grid, terms, ledger } = scene;
    const { people, bySlot, own } = attendanceIn(scene);

    const present = [...ledger.members.values()]
      .filter(({ id, goneBy }) => !goneBy && folded.parts.get(id) !== 'out')
      .map(({ id }) => id);
    const counted = [...(agreement?.takingPart ?? present), ...terms.guests.keys()];
    expect(people.map(({ id }) => id).sort(), 'those count who take part').toEqual(
      counted.toSorted(),
    );

    const markOf = (id, option) => {
      const given = terms.answers.get(id);
      if (given?.isPrivate) return given.told.get(grid.options.idAt(option))?.mark ?? UNANSWERED;
      const marks = marksOf(given?.shown ?? terms.guests.get(id)?.answer, grid);
      return Math.min(...cellsOfSlot(grid, option).map((cell) => marks[cell]));
    };
    const required = counted.filter((id) => !terms.optional.has(id));
    const attendance = friend.view().needs.find(({ id }) => id === 'required')!.publicly.verdicts;
    for (const option of grid.slots.keys()) {
      const saying = (mark, among = counted) => among.filter((id) => markOf(id, option) === mark);
      for (const mark of [NO, UNANSWERED, IF_NEED_BE, YES])
        expect(bySlot[mark][option], 'each counts once').toBe(saying(mark).length);
      expect(verdictAt(attendance, option) === 'out', 'only a required no blocks').toBe(
        saying(NO, required).length > 0,
      );
      if (own && ![own.slots[option], markOf(scene.self, option)].includes(UNANSWERED))
        expect(markOf(scene.self, option), 'what is told is true').toBe(own.slots[option]);

      if (verdictAt(verdicts, option) !== 'works') continue;
      const able = counted.filter(
        (id) =>
          markOf(id, option) >= IF_NEED_BE ||
          (id === scene.self && own?.slots[option] >= IF_NEED_BE),
      );
      expect(able, 'nobody required is taken as free').toEqual(expect.arrayContaining(required));
      expect(able.length, 'the quorum is met').toBeGreaterThanOrEqual(terms.quorum);
    }
  },
} satisfies KindStory;
