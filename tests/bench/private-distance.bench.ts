/**
 * Whether a fair meeting point gives away whose a quiet distance is.
 *
 * Five members of a real room in Berlin Mitte come one after another, share their square and are
 * done. One also states a private distance, before or after sharing. The guesser tries each
 * member's square with each usual limit, and names whoever fits what was seen most often.
 */
import { readFileSync } from 'node:fs';
import { countOf } from '@parley/domain/eligibility/bitset.ts';
import { answerAt } from '@parley/domain/eligibility/verdicts.ts';
import { metresBetween } from '@parley/domain/geo/point.ts';
import { openingWith } from '@parley/domain/kinds/place/kind.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { bandOf } from '@parley/domain/privacy/effect.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';
import { lacks, sharedData } from '../support/shared-data.ts';
import { report } from './measure.ts';

if (lacks('private distance')) process.exit();

const ROOMS = Number(process.env.ROOMS ?? 100);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 7000);
const NAMES = ['Ann', 'Ben', 'Cleo', 'Dan', 'Eva'];
const LIMITS = [800, 1000, 1200, 1500, 2000];

const file = readFileSync(sharedData('places/berlin-mitte.overpass.json'));
const { region } = unwrap(await readRegion(file, { name: 'mitte.json' }));
const opening = openingWith(unwrap(writePack(region)));

/** Something seen, as a test of the verdicts that a guess would give. */
type Clue = (verdicts) => boolean;

function cluesOnPage(view): Clue[] {
  if (!view.draw) return [];
  return [
    (verdicts) => bandOf(countOf(verdicts.out) / verdicts.size) === view.draw.record.band,
    ...[...view.draw.out].map((option) => (verdicts) => answerAt(verdicts, option) === 'out'),
    ...view.shortlist().map(
      ({ option }) =>
        (verdicts) =>
          answerAt(verdicts, option) !== 'out',
    ),
  ];
}

function cluesInRecords({ allNeeds, options }): Clue[] {
  return allNeeds
    .flatMap(({ source }) => source.effect?.coverage.answers ?? [])
    .map(
      ([id, , said]) =>
        (verdicts) =>
          answerAt(verdicts, options.positionOf(id)) === said,
    );
}

/** The chance of naming the owner, where equal guesses are drawn by lot. */
function chanceOfNaming(owner: number, guesses, clues: Clue[]): number {
  const misses = guesses.map((all) =>
    all.map((each) => clues.filter((fits) => !fits(each)).length),
  );
  const fewest = Math.min(...misses.flat());
  const scores = misses.map((all) => all.filter((count) => count === fewest).length);
  const best = scores.filter((score) => score === Math.max(...scores));
  return scores[owner] === best[0] ? 1 / best.length : 0;
}

const totals = { page: 0, records: 0, suits: 0 };
for (let seed = FIRST_SEED; seed < FIRST_SEED + ROOMS; seed++) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const { people, settle, close } = await createGroup(NAMES, { seed, opening });
  const homes = people.map(() => pick(region.places)).map(({ lat, lon }) => ({ lat, lon }));
  const [owner, metres, statesFirst] = [pick([0, 1, 2, 3, 4]), pick(LIMITS), random() < 0.5];
  const onlooker = people[(owner + 1) % people.length];
  const inRecords: Clue[] = [];
  for (const [at, person] of people.entries()) {
    await person.does('set_origin', homes[at]);
    const steps = [() => person.does('share_start', { mode: 'foot' })];
    if (at === owner) steps.push(() => person.needs(`within ${metres} m`, 'private'));
    if (statesFirst) steps.reverse();
    for (const step of [...steps, () => person.does('set_ready', { ready: true })]) {
      await step();
      await settle();
      inRecords.push(...cluesInRecords(onlooker.view()));
    }
  }

  const view = onlooker.view();
  const guesses = people.map(({ id }) => {
    const from = { ...view.scene.terms.starts.get(id), privacy: 'cell' };
    return LIMITS.map((limit) =>
      view.kind.needs.verdicts({ type: 'distance', from, metres: limit }, view.scene.world),
    );
  });
  totals.page += chanceOfNaming(owner, guesses, cluesOnPage(view));
  totals.records += chanceOfNaming(owner, guesses, [...cluesOnPage(view), ...inRecords]);
  const suits = ({ option }) =>
    metresBetween(homes[owner], view.scene.world.places[option]) <= metres;
  totals.suits += Number(view.shortlist().some(suits));
  for (const person of people) await close(person);
}

const percent = (total: number) => Math.round((100 * total) / ROOMS);
for (const [source, total] of [
  ['the page', totals.page],
  ['the records', totals.records],
] as const) {
  report(
    `Owner named from ${source}, in ${ROOMS} rooms (chance: 20%)`,
    `${percent(total)}%`,
    'at most 20 points above chance',
    percent(total) <= 40,
  );
}
console.log(`The shortlist holds a place that suits the owner in ${percent(totals.suits)}%.`);
process.exit();
