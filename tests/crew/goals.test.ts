import { runHighs } from '@parley/client/solver/run-highs.ts';
import { metresTo } from '@parley/domain/kinds/crew/plan/brief.ts';
import { failuresIn, review } from '@parley/domain/kinds/crew/plan/checks.ts';
import { findPlan } from '@parley/domain/kinds/crew/plan/search.ts';
import { keyOf } from '@parley/domain/kinds/crew/shapes.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import loadHighs from 'highs';
import { expect, test } from 'vitest';
import { unwrap } from '../support/replicas.ts';
import { briefOf, hours, randomCrew } from './random-crew.ts';

const highs = await loadHighs();
const solve = async (model) => runHighs(highs, model, 30);
const on = (job, resource, count = 1) => ({ job, resource, count });
const planFor = async (brief, start = {}) =>
  unwrap(await findPlan(brief, { rota: [], ...start }, solve)).assignments;
const keysFor = async (brief, start = {}) => (await planFor(brief, start)).map(keyOf).sort();
const total = (items, valueOf) => items.reduce((sum, each) => sum + Number(valueOf(each)), 0);

/** Every plan that the plain rules pass. It knows nothing of the solver's model. */
function everyPlan(brief) {
  let plans = [[]];
  for (const job of brief.jobs.values()) {
    // Volunteers come first and jobs go by time, so what is added later never mends a fault.
    for (const { id, quantity } of brief.resources.values()) {
      const counts = Array.from({ length: quantity }, (_, at) => at + 1);
      const longer = plans.flatMap((plan) =>
        counts.map((count) => [...plan, on(job.id, id, count)]),
      );
      plans = [...plans, ...longer.filter((plan) => failuresIn(review(brief, plan)).length === 0)];
    }
  }
  return plans;
}

/** The goals as the manual gives them, each the higher the better. */
function scorer(brief, { rota, isMending }) {
  const { sound } = review(brief, rota);
  const demands = [...brief.jobs.values()].flatMap((job) =>
    [...job.demands].map(([type, { count }]) => {
      const filledIn = (plan) =>
        total(plan, (each) =>
          each.job === job.id && brief.resources.get(each.resource).typeKey === type
            ? each.count
            : 0,
        );
      const wanted = isMending ? filledIn(rota) : count;
      return { job, isPeople: type === '', filledIn, held: filledIn(sound), wanted };
    }),
  );
  return (plan) => {
    const staffing = [true, false].flatMap((essential) => {
      const tier = demands.filter(({ job }) => !!job.essential === essential);
      return [
        total(tier, (each) => each.isPeople && each.held > 0 && each.filledIn(plan) > 0),
        total(tier, (each) => each.isPeople && each.wanted > 0 && each.filledIn(plan) > 0),
        total(tier, (each) => Math.min(each.held, each.filledIn(plan))),
        total(tier, (each) => Math.min(each.wanted, each.filledIn(plan))),
      ];
    });
    const kept = rota.filter((was) =>
      plan.some((is) => keyOf(is) === keyOf(was) && is.count === was.count),
    );
    const confirmed = total(kept, (each) => brief.answers.has(keyOf(each)));
    const extras = total(demands, (each) => Math.max(0, each.filledIn(plan) - each.wanted));
    return [...staffing, confirmed, kept.length - confirmed - extras];
  };
}

function burdenOf(brief, plan) {
  return total([...brief.resources.values()], (stock) => {
    const jobs = plan
      .filter(({ resource }) => resource === stock.id)
      .map(({ job }) => brief.jobs.get(job));
    const squared = stock.type ? 0 : total(jobs, ({ minutes }) => minutes / 60) ** 2;
    return 50 * squared + total(jobs, (job) => Math.round((metresTo(job, stock) ?? 0) / 100));
  });
}

/** Too few hands for a long job and the short ones during it, so that the goals pull apart. */
function shortHanded(random) {
  const spans = [hours(8, 14), hours(8, 10), hours(10, 11.5), hours(12, 14)];
  return {
    jobs: spans.map((when, at) => ({ id: `job${at}`, when, people: random() < 0.5 ? 1 : 2 })),
    resources: [0, 1, 2].slice(random() < 0.5 ? 0 : 1).map((at) => ({ id: `person${at}` })),
  };
}

const lead = (a, b) => a.map((value, at) => value - b[at]).find(Boolean) ?? 0;

test('first plans, repairs and fillings are those of brute force, goal by goal', async () => {
  const seen = { partial: 0, full: 0, confirmedMoved: 0, leftOpen: 0, fewerPlaces: 0 };
  for (let seed = 1; seed <= 48; seed++) {
    const random = seededRandom(seed);
    const crew =
      seed > 24 ? shortHanded(random) : randomCrew(seed, { people: 4, mostOnAJob: 1 + (seed % 2) });
    const jobs = crew.jobs.map((job) => ({ ...job, essential: random() < 0.3 }));
    const plans = everyPlan(briefOf(jobs, crew.resources));

    async function check(rota, out, isMending) {
      const confirmed = rota.filter(
        ({ resource }) => resource.startsWith('person') && random() < 0.6,
      );
      const brief = briefOf(jobs, crew.resources, out, confirmed);
      const found = unwrap(await findPlan(brief, { rota, isMending }, solve));
      const scoreOf = scorer(brief, { rota, isMending });
      const scored = plans
        .filter((plan) => plan.every(({ resource }) => !out.includes(resource)))
        .map((plan) => ({ plan, score: scoreOf(plan) }));
      const best = scored.reduce((a, b) => (lead(b.score, a.score) > 0 ? b : a)).score;
      expect([found.proven, scoreOf(found.assignments)], `seed ${seed}`).toEqual([true, best]);
      const ties = scored.filter(({ score }) => lead(score, best) === 0);
      const least = Math.min(...ties.map(({ plan }) => burdenOf(brief, plan)));
      expect(burdenOf(brief, found.assignments), `seed ${seed}`).toBeLessThanOrEqual(least * 1.003);

      const filledBy = (plan) => total(plan, ({ count }) => count);
      const isFullest = scored.every(({ plan }) => filledBy(plan) <= filledBy(found.assignments));
      seen[isMending ? 'leftOpen' : 'fewerPlaces'] += Number(!isFullest);
      seen[review(brief, found.assignments).gaps.length > 0 ? 'partial' : 'full']++;
      const keys = found.assignments.map(keyOf);
      seen.confirmedMoved += total(
        confirmed,
        (each) => !out.includes(each.resource) && !keys.includes(keyOf(each)),
      );
      return found.assignments;
    }

    const byHand = plans[Math.floor(random() * plans.length)];
    await check(byHand, [], false);
    for (const rota of [await check([], [], false), byHand])
      for (const gone of new Set(rota.map(({ resource }) => resource)))
        await check(rota, [gone], true);
  }
  expect(Object.entries(seen).filter(([, count]) => count < 3)).toEqual([]);
}, 120_000);

const firstAid = { id: 'aid', when: hours(9, 13), skills: ['first aid'] };
const [early, late] = [
  { id: 'early', when: hours(9, 11) },
  { id: 'late', when: hours(11, 13) },
];
const medic = { id: 'medic', skills: ['first aid'] };

test('a dropped van is replaced, and the only first aider stays where two places are open', async () => {
  const jobs = [
    firstAid,
    early,
    late,
    { id: 'haul', people: 0, things: [{ type: 'van', count: 1 }] },
  ];
  const resources = [medic, { id: 'blue', type: 'van' }, { id: 'white', type: 'van' }];
  const rota = [on('aid', 'medic'), on('haul', 'blue')];
  const brief = briefOf(jobs, resources, ['blue'], [rota[0]]);
  for (const isMending of [true, false])
    expect(await keysFor(brief, { rota, isMending })).toEqual(['aid medic', 'haul white']);
});

test('a confirmed shift moves only if nothing else works', async () => {
  const jobs = [firstAid, early, { ...early, id: 'gate' }];
  const resources = [medic, { ...medic, id: 'ann' }, { ...medic, id: 'ben' }, { id: 'spare' }];
  const rota = [on('aid', 'medic'), on('early', 'ann'), on('gate', 'ben')];
  const repaired = (confirmed) =>
    keysFor(briefOf(jobs, resources, ['medic'], confirmed), { rota, isMending: true });
  expect(await repaired([rota[1]])).toEqual(['aid ben', 'early ann', 'gate spare']);
  expect(await repaired([rota[2]])).toEqual(['aid ann', 'early spare', 'gate ben']);
  expect(await repaired(rota)).toHaveLength(3);
});

test('every job has someone before any is filled up, and an essential job comes before both', async () => {
  const jobs = [{ ...early, people: 2 }, { ...late, people: 2 }, firstAid];
  const resources = [medic, { id: 'ann' }];
  expect(await keysFor(briefOf(jobs, resources))).toEqual(['aid medic', 'early ann', 'late ann']);
  expect(await keysFor(briefOf([early, late, firstAid], [medic]))).toEqual([
    'early medic',
    'late medic',
  ]);
  expect(await keysFor(briefOf([early, late, { ...firstAid, essential: true }], [medic]))).toEqual([
    'aid medic',
  ]);
});

test('equal volunteers get even hours', async () => {
  const spans = [hours(8, 11), hours(11, 14), hours(14, 14.5), hours(15, 15.5)];
  const brief = briefOf(
    spans.map((when, at) => ({ id: `job${at}`, when })),
    [{ id: 'ann' }, { id: 'ben' }],
  );
  const anns = (await planFor(brief)).filter(({ resource }) => resource === 'ann');
  expect(total(anns, ({ job }) => brief.jobs.get(job)!.minutes)).toBe(210);
});
