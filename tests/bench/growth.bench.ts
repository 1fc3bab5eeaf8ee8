/**
 * The features that no other benchmark covers, through the tools and the command, each at its usual
 * size and at ten times that. It is the CPU time of the whole process, the solver's worker included,
 * as the median of the rounds after a warm-up. `FEATURES=Splitwise,brief` runs only the features
 * whose names hold one of those words.
 */
import { lacks } from '../support/shared-data.ts';
import { lookingAt, REPLY, SUGGESTING } from './growth/assistants.ts';
import { CREW_REPAIR } from './growth/crew-repair.ts';
import type { Feature } from './growth/feature.ts';
import { READING, SPLITWISE } from './growth/tables.ts';
import { median, report } from './measure.ts';
import { KINDS } from './taps/kinds.ts';

const [ROUNDS, WARM_UP] = [3, 1];
const MOST_GROWTH = 12;

async function measure({ at }: Feature, scale: number) {
  const nextRound = await at(scale);
  const times = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    const work = await nextRound();
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return median(times.slice(WARM_UP));
}

const kinds = KINDS.filter(({ name }) => name !== 'place' || !lacks('tools in a place'));
const wanted = process.env.FEATURES?.split(',') ?? [''];
const features = [
  ...READING,
  ...SPLITWISE,
  ...SUGGESTING,
  REPLY,
  CREW_REPAIR,
  ...kinds.flatMap(lookingAt),
].filter(({ name }) => wanted.some((word) => name.includes(word)));

for (const feature of features) {
  // The larger first, so that the smaller does not look slow for running on cold code.
  const tenfold = await measure(feature, 10);
  const usual = await measure(feature, 1);
  report(
    feature.name,
    `${usual.toFixed(1)} ms for ${feature.usual}, ${tenfold.toFixed(1)} ms for ten times that, ${(tenfold / usual).toFixed(1)}×`,
    `at most ${MOST_GROWTH}×`,
    tenfold <= MOST_GROWTH * usual,
  );
}
process.exit(0);
