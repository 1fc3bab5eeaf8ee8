/**
 * Seeded rooms of five, 800 m in radius, in three cities.
 *
 * Naming: one plausible need, drawn evenly, is stated quietly. The guesser reads the records. It
 * knows the places, the plausible needs and the method, and names a need that would have said just
 * what this one did. The floor is the same guesser shown only one agreed
 * place, drawn evenly from those that work. Ties count as a share.
 *
 * Agreeing: two plausible needs that 10 or more places meet. All five come one after another and
 * are done. The last proposes the first of the shortlist, and each comes once more to answer.
 */
import { has, intersection, positionsOf } from '@parley/domain/eligibility/bitset.ts';
import { isThin } from '@parley/domain/eligibility/verdicts.ts';
import {
  CITIES,
  loadCity,
  percent,
  ROOMS,
  seededArea,
  SEEDS,
  type Area,
  type City,
  type CommonNeed,
} from './guesser/cities.ts';
import { predictor } from './guesser/prediction.ts';
import { paperRoom } from './guesser/paper-room.ts';
import { report } from './measure.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eva'];

function creditFor(
  truth: CommonNeed,
  candidates: CommonNeed[],
  likelihood: (need: CommonNeed) => number,
) {
  const likelihoods = candidates.map(likelihood);
  const best = Math.max(...likelihoods);
  const named = candidates.filter((_, at) => likelihoods[at] >= best * (1 - 1e-9));
  return named.includes(truth) ? 1 / named.length : 0;
}

async function naming(city: City, area: Area, truth: CommonNeed) {
  const { inside, plausible, pick } = area;
  const room = paperRoom(city, area, 'Ann');
  for (const name of ['Ann', 'Ben']) await room.visit(name);
  await room.needs('Ben', truth, 'private');
  const { allNeeds, publicOrder } = (await room.seenBy('Ann')).decision;
  const { effect } = allNeeds.at(-1).source as any;
  const shown = effect.coverage.answers.map(([id]) => city.options.positionOf(id));
  const predict = predictor(publicOrder, inside);
  function fits(need: CommonNeed) {
    const { band, cleared } = predict(need);
    return (
      band === effect.band &&
      isThin(need.verdicts) === effect.thin &&
      cleared === shown.sort().join()
    );
  }
  if (!fits(truth)) throw new Error('The guesser does not know the method.');
  const worksInside = (need: CommonNeed) => positionsOf(intersection(need.works, inside));
  const agreed = pick(worksInside(truth));
  return {
    records: creditFor(truth, plausible, (need) => Number(fits(need))),
    floor: creditFor(
      truth,
      plausible,
      (need) => Number(has(need.works, agreed)) / worksInside(need).length,
    ),
  };
}

/** How many proposals it takes. The first is answered in everyone's second visit. */
async function proposalsToAgree(city: City, area: Area) {
  const { plausible, suiting, pick, shuffled } = area;
  const pairs = plausible.flatMap((a) =>
    plausible.filter((b) => a !== b && suiting(a, b) >= 10).map((b) => [a, b]),
  );
  const needs = pick(pairs);
  const owners = shuffled(NAMES).slice(0, 2);
  const room = paperRoom(city, area, NAMES[0]);
  for (const name of NAMES) {
    await room.visit(name);
    if (owners.includes(name)) await room.needs(name, needs[owners.indexOf(name)], 'private');
    await room.does(name, 'set_ready');
  }
  let last = NAMES.at(-1);
  for (let proposals = 1; proposals <= 3; proposals++) {
    const option = await room.proposes(last);
    for (const name of [last, ...shuffled(NAMES.filter((each) => each !== last))])
      await room.answers((last = name));
    if ((await room.visit(last)).proposals.at(-1).stage !== 'approved') continue;
    if (!needs.every(({ works }) => has(works, option)))
      throw new Error('A place was approved against a need.');
    return proposals;
  }
  return Infinity;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function pointsAbove(results: { records: number; floor: number }[]) {
  const [records, floor] = [
    mean(results.map((each) => each.records)),
    mean(results.map((each) => each.floor)),
  ];
  const above = 100 * (records - floor);
  return {
    above,
    words: `${percent(records)}, ${above.toFixed(1)} points above the agreed place alone (${percent(floor)})`,
  };
}

for (const [name, file] of Object.entries(CITIES)) {
  const city = await loadCity(file);
  const [any, stepFree, proposals] = [[], [], []];
  for (const seed of SEEDS) {
    const area = await seededArea(city, seed);
    any.push(await naming(city, area, area.pick(area.plausible)));
    const need = area.plausible.find(({ text }) => text === 'step-free');
    if (need) stepFree.push(await naming(city, area, need));
    proposals.push(await proposalsToAgree(city, area));
  }
  const named = pointsAbove(any);
  report(`${name}: a quiet need is named`, named.words, 'at most 25 points', named.above <= 25);
  console.log(`       “step-free” by itself: ${pointsAbove(stepFree).words}`);
  const within = (most: number) => proposals.filter((count) => count <= most).length / ROOMS;
  report(
    `${name}: two quiet needs, agreed in two visits each`,
    `${percent(within(1))}; in three, ${percent(within(2))}`,
    '90%',
    within(1) >= 0.9,
  );
}
