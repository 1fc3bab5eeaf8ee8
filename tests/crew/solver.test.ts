import { runHighs } from '@parley/client/solver/run-highs.ts';
import { failuresIn, review } from '@parley/domain/kinds/crew/plan/checks.ts';
import { fillersOf } from '@parley/domain/kinds/crew/plan/openings.ts';
import { findPlan } from '@parley/domain/kinds/crew/plan/search.ts';
import { CANCELLED } from '@parley/domain/solving/solve.ts';
import loadHighs from 'highs';
import { expect, test, vi } from 'vitest';
import { lacks } from '../support/shared-data.ts';
import { assignmentProblems } from './assignment-problems.ts';
import { briefOf, hours, LARGE, randomCrew } from './random-crew.ts';

const highs = await loadHighs();
const solve = async (model) => runHighs(highs, model, 30);
const on = (job, resource, count = 1) => ({ job, resource, count });

const far = { name: 'far', point: { lat: 52.6, lon: 13.4 } };
const near = { name: 'near', point: { lat: 52.5, lon: 13.4 } };
const van = { type: 'Van', skills: ['C+E'] };
const needsVan = { things: [{ type: 'vans', count: 1, capacity: 5 }] };

test.each([
  ['availability', [{ when: hours(9, 12) }], { available: [hours(9, 11)] }],
  [
    'timing',
    [
      { when: hours(9, 10), where: near },
      { when: hours(10.5, 11), where: far },
    ],
    {},
  ],
  ['double_booking', [{ when: hours(9, 11) }, { when: hours(10, 12) }], {}],
  ['hours', [{ when: hours(9, 11) }, { when: hours(11, 13) }], { mostMinutes: 239 }],
  ['distance', [{ where: far }], { base: near.point, mostMetres: 11_000 }],
  ['skills', [{ skills: ['C+E'] }], { skills: ['C'] }],
  ['skills', [needsVan], { ...van, capacity: 5 }],
  ['capacity', [needsVan], { ...van, capacity: 4 }],
  ['capacity', [{ people: 0 }], {}],
])('the %s check flags the one assignment at fault', (check, jobs, resource) => {
  const brief = briefOf(
    jobs.map((job, at) => ({ id: `job${at}`, ...job })),
    [{ id: 'it', ...resource }],
  );
  const { faults } = review(
    brief,
    jobs.map((_, at) => on(`job${at}`, 'it')),
  );
  expect([...faults]).toEqual([
    [`job${jobs.length - 1} it`, expect.objectContaining({ check, verdict: 'out' })],
  ]);
});

test('hours that touch count as one, and a job may start as another ends in the same place', () => {
  const brief = briefOf(
    [
      { id: 'a', when: hours(9, 11), skills: ['First-Aid'] },
      { id: 'b', when: hours(11, 13) },
    ],
    [
      {
        id: 'ann',
        skills: ['first aid'],
        available: [hours(10, 13), hours(9, 10)],
        mostMinutes: 240,
      },
    ],
  );
  expect(review(brief, [on('a', 'ann'), on('b', 'ann')])).toMatchObject({
    faults: new Map(),
    filled: 2,
  });
});

test('two jobs at once cannot have more tables than there are', () => {
  const tables = { people: 0, when: hours(9, 11), things: [{ type: 'table', count: 6 }] };
  const brief = briefOf(
    [
      { id: 'a', ...tables },
      { id: 'b', ...tables },
    ],
    [{ id: 't', type: 'table', quantity: 10 }],
  );
  expect(failuresIn(review(brief, [on('a', 't', 6), on('b', 't', 5)]))).toHaveLength(1);
  expect(review(brief, [on('a', 't', 6), on('b', 't', 4)]).gaps).toMatchObject([
    { demand: { count: 2 } },
  ]);
});

test.skipIf(lacks('assignment problems'))(
  'the smallest published assignment problems reach their optima',
  async () => {
    for (const { name, min, max, solved } of assignmentProblems().slice(0, 5))
      expect([await solved('min', solve), await solved('max', solve)], name).toEqual([min, max]);
  },
  30_000,
);

test('a gap is offered only what can be spared for it', () => {
  const tables = { people: 0, when: hours(9, 11), things: [{ type: 'table', count: 6 }] };
  const brief = briefOf(
    [
      { id: 'a', ...tables },
      { id: 'b', ...tables },
    ],
    [{ id: 't', type: 'table', quantity: 10 }, { id: 'ann' }],
  );
  const rota = [on('b', 't', 6)];
  expect(fillersOf(brief, rota, review(brief, rota).gaps[0])).toMatchObject([
    { stock: { id: 't' }, count: 4 },
  ]);
});

test('building the model of a large crew gives way to the page many times', async () => {
  const { jobs, resources } = randomCrew(1, LARGE);
  const giveWay = vi.fn(async () => {});
  await findPlan(briefOf(jobs, resources), { rota: [] }, async () => CANCELLED, giveWay);
  expect(giveWay.mock.calls.length).toBeGreaterThanOrEqual(10);
});
