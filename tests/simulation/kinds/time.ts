import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { cellsOfSlot } from '@parley/domain/kinds/time/grid/grid.ts';
import { answerOf, IF_NEED_BE, marksOf, NO, YES } from '@parley/domain/kinds/time/answers/marks.ts';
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
const organises = ({ friend }: Turn, entry: object) =>
  friend.tries('organise_time', { entries: [entry] });

function anAnswer(turn: Turn) {
  const grid = sceneOf(turn).world;
  return answerOf(
    Uint8Array.from(grid.cells, () => turn.pick([YES, YES, YES, IF_NEED_BE, NO])),
    grid,
  );
}

export default {
  plan: () => ({ opening: { entries: [{ type: 'times', times: TIMES }] } }),
  phrases: ['not Sunday', 'after 16:00', 'before 19:00', 'ideally Saturday'],
  moves: {
    answers: [
      6,
      (turn) =>
        turn.friend.tries('save_answer', {
          answer: anAnswer(turn),
          isPrivate: turn.chance(0.6),
          takesRole: turn.chance(0.3),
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
      (turn) =>
        organises(turn, { type: 'guest', id: 'guest:gran', name: 'Gran', answer: anAnswer(turn) }),
    ],
    'moves the hours': [
      1,
      (turn) =>
        organises(turn, { type: 'times', times: { ...TIMES, from: turn.pick([840, 900]) } }),
    ],
    'closes the answers': [1, ({ friend }) => friend.tries('close_answers')],
    'opens the answers': [1.5, (turn) => organises(turn, { type: 'deadline', at: null })],
  },

  // Whatever raced, a slot works only if every required answer says so, and enough people can come.
  check(friend) {
    const { scene, verdicts }: any = friend.view();
    const { world: grid, terms, takingPart, anonymous } = scene;
    const named = [
      ...takingPart.map((id) => ({ id, answer: terms.answers.get(id) })),
      ...[...terms.guests].map(([id, { answer }]) => ({ id, answer })),
    ].map(({ id, answer }) => ({ answer, optional: terms.optional.has(id) }));
    const nameless = anonymous
      .filter(({ id }) => terms.closed?.inTime.has(id) ?? true)
      .map(({ entry }) => entry);
    const given = [...named.filter(({ answer }) => answer !== 'private'), ...nameless];
    const required = (all) => all.filter(({ optional }) => !optional).length;

    for (const option of grid.slots.keys()) {
      if (verdictAt(verdicts, option) !== 'works') continue;
      const able = given.filter(({ answer }) =>
        cellsOfSlot(grid, option).every((cell) => marksOf(answer, grid)[cell] >= IF_NEED_BE),
      );
      expect(required(able), 'no required answer is overruled').toBe(required(given));
      expect(required(able), 'nobody silent is taken as free').toBeGreaterThanOrEqual(
        required(named),
      );
      expect(able.length, 'the quorum is met').toBeGreaterThanOrEqual(terms.quorum);
    }
  },
} satisfies KindStory;
