import { briefIn, volunteersOf } from '@parley/domain/kinds/crew/plan/brief.ts';
import { review } from '@parley/domain/kinds/crew/plan/checks.ts';
import { rotaInForce } from '@parley/domain/kinds/crew/plan/rota.ts';
import { expect } from 'vitest';
import type { KindStory, Turn } from '../moves.ts';

const sceneOf = ({ friend }: Turn): any => friend.view().scene;
const aJob = (turn: Turn) => turn.pick<any>([...sceneOf(turn).terms.jobs.values()]);
const aResource = (turn: Turn) => turn.pick<any>([...sceneOf(turn).terms.resources.values()]);
const ownId = (turn: Turn) => volunteersOf(sceneOf(turn), turn.friend.id)[0]?.id ?? 'none';

export default {
  plan: () => ({ sample: true }),
  phrases: [],
  moves: {
    'stages a plan': [5, ({ friend }) => friend.agent('stage_plan', { solve: 'repair' })],
    'has an agent commit': [2, ({ friend }) => friend.agent('commit_plan')],
    'plans afresh': [0.7, ({ friend }) => friend.tries('stage_plan', { solve: 'afresh' })],
    'opens a sign-up sheet': [0.5, ({ friend }) => friend.tries('stage_plan', { signUp: true })],
    'withdraws the plan': [
      0.7,
      ({ friend }) =>
        friend.tries('withdraw_proposal', { proposal: friend.view().proposals[0]?.id ?? 'none' }),
    ],
    'notes being off a shift': [
      0.7,
      (turn) =>
        turn.friend.tries('note_shifts_off', { resource: ownId(turn), jobs: [aJob(turn).id] }),
    ],
    enlists: [2, ({ friend }) => friend.tries('enlist')],
    'answers for a shift': [
      2,
      (turn) =>
        turn.friend.tries('answer_shift', {
          job: aJob(turn).id,
          resource: ownId(turn),
          isComing: turn.chance(0.7),
        }),
    ],
    'sets their hours': [
      1.5,
      (turn) =>
        turn.friend.tries('set_hours', {
          resource: ownId(turn),
          available: [aJob(turn).when],
          isPrivate: turn.chance(0.7),
        }),
    ],
    'drops something out': [
      0.7,
      (turn) =>
        turn.friend.tries('drop_out', { resource: aResource(turn).id, isOut: turn.chance(0.7) }),
    ],
    'moves a job': [
      0.7,
      (turn) => {
        const job = aJob(turn);
        const when = { start: job.when.start + 3_600_000, end: job.when.end + 3_600_000 };
        return turn.friend.tries('edit_crew', { jobs: [{ ...job, when }] });
      },
    ],
    'notes a number': [
      0.7,
      (turn) => turn.friend.tries('edit_crew', { contacts: [[aResource(turn).id, '555 0100']] }),
    ],
  },

  // Takes, moves and dropouts, each fine alone, must not overfill a job or double-book unflagged.
  check(friend) {
    const view: any = friend.view();
    const { terms, ledger, world } = view.scene;
    const unflagged = review(briefIn(view.scene), rotaInForce(view)).sound.filter(
      ({ resource }) => !terms.resources.get(resource).type,
    );
    for (const { job, resource } of unflagged) {
      const { people, when } = terms.jobs.get(job);
      expect(terms.out.has(resource)).toBe(false);
      expect(unflagged.filter((other) => other.job === job).length).toBeLessThanOrEqual(people);
      for (const other of unflagged.filter(
        (each) => each.resource === resource && each.job !== job,
      )) {
        const { start, end } = terms.jobs.get(other.job).when;
        expect(start >= when.end || end <= when.start).toBe(true);
      }
    }

    const organisers = ledger.records.map(({ id }) => ledger.organiserAt(id));
    if (![ledger.organiser, ...organisers].includes(friend.id)) {
      const own = volunteersOf(view.scene, friend.id).map(({ id }) => id);
      expect(world.secrets.contacts).toEqual([]);
      expect(own).toEqual(expect.arrayContaining([...world.secrets.fits.keys()]));
    }
  },
} satisfies KindStory;
