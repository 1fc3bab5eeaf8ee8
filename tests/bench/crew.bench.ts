// The crew's solver.
//
// Assignment problems: OR-Library's 60 go through the crew model, each for its least and its
// greatest total (tests/crew/assignment-problems.ts).
//
// 200 people and 100 jobs: three seeded, invented events of two days, with 8 vans and 24 tables.
// Ours is all of `findPlan`: building the model, the worker, and checking the answer. The peer is
// HiGHS alone on the same model (highs-alone.ts). Neither has a time limit, so that both do the
// same work. crew-page.bench.ts times the page meanwhile.
import { solver } from '@parley/client/solver/solver.ts';
import { metresTo } from '@parley/domain/kinds/crew/plan/brief.ts';
import { review } from '@parley/domain/kinds/crew/plan/checks.ts';
import { findPlan } from '@parley/domain/kinds/crew/plan/search.ts';
import { assignmentProblems } from '../crew/assignment-problems.ts';
import { greedyPlan } from '../crew/greedy.ts';
import { briefOf, LARGE, randomCrew } from '../crew/random-crew.ts';
import { unwrap } from '../support/replicas.ts';
import { lacks } from '../support/shared-data.ts';
import { besideHighs } from './highs-alone.ts';
import { report } from './measure.ts';

function eventOf(seed: number, size = LARGE) {
  const { jobs, resources } = randomCrew(seed, size);
  return briefOf(jobs, resources);
}

function qualityOf(brief, plan) {
  const { filled, places } = review(brief, plan);
  const metres = plan.map(
    ({ job, resource }) => metresTo(brief.jobs.get(job), brief.resources.get(resource)) ?? 0,
  );
  const people = new Set(
    plan.map(({ resource }) => resource).filter((id) => !brief.resources.get(id).type),
  );
  const kilometres = (metres.reduce((sum, each) => sum + each, 0) / 1000).toFixed(0);
  return `${filled} of ${places} places, ${people.size} people, ${kilometres} km from home`;
}

if (!lacks('assignment problems as crews')) {
  const problems = assignmentProblems();
  let reached = 0;
  for (const { min, max, solved } of problems)
    reached += Number(
      (await solved('min', solver.solve)) === min && (await solved('max', solver.solve)) === max,
    );
  const measured = `${reached} of ${problems.length} reach both their least and their greatest total`;
  report(
    'Assignment problems through the crew model',
    measured,
    'every optimum',
    reached === problems.length,
  );
}

await besideHighs((solve) =>
  findPlan(eventOf(0, { ...LARGE, jobs: 40, people: 80 }), { rota: [] }, solve),
);
const spent = { ours: 0, alone: 0, heldUp: 0 };
for (const seed of [1, 2, 3]) {
  const brief = eventOf(seed);
  const { value, ours, alone, heldUp } = await besideHighs((solve) =>
    findPlan(brief, { rota: [] }, (model) => solve(model, { seconds: 600 })),
  );
  spent.heldUp = Math.max(spent.heldUp, heldUp);
  spent.ours += ours;
  spent.alone += alone;
  const { assignments, proven } = unwrap(value);
  console.log(
    `       Crew ${seed}: solver ${qualityOf(brief, assignments)}, ${proven ? '' : 'not '}proven; greedy ${qualityOf(brief, greedyPlan(brief))}`,
  );
}
const ratio = spent.ours / spent.alone;
report(
  'A crew of 200 people and 100 jobs',
  `${ratio.toFixed(2)}× HiGHS alone (${(spent.ours / 3).toFixed(0)} ms against ${(spent.alone / 3).toFixed(0)} ms), at most ${spent.heldUp.toFixed(0)} ms of it in the calling thread`,
  'at most 1.5×',
  ratio <= 1.5,
);
