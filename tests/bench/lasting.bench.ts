/**
 * One tap in a cart after four years of weekly lists, against one in its first week. Each week has
 * 30 items, which are added, ticked and cleared. A tap ticks an item: it is signed, sealed, saved
 * and folded, and ends with the new view. The network and the store are in memory, with no Yjs
 * document. Time is the process's CPU time, the median of alternating rounds.
 */
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';
import { weekOfShopping } from '../support/weekly-lists.ts';
import { median, report } from './measure.ts';

const WEEKS = Number(process.env.WEEKS ?? 208);
const ROUNDS = 9;
const TAPS = 10;

async function cartAfter(weeks: number) {
  const { people, close } = await createGroup(['Ann', 'Ben', 'Cleo'], { kind: 'cart' });
  const [ann, ...others] = people;
  for (const other of others) await close(other);
  const past = Array.from({ length: weeks }, (_, week) => weekOfShopping(ann, week).all);
  const { adds, lines } = weekOfShopping(ann, weeks);
  unwrap(await ann.replica.append([...past.flat(), ...adds]));
  await ann.session.settled();
  let taps = 0;
  return async function timeTaps() {
    const start = process.cpuUsage();
    for (const line of lines.slice(0, TAPS)) {
      const state = Math.floor(taps++ / TAPS) % 2 === 0 ? 'bought' : 'open';
      await ann.does('propose_change', { change: { type: 'tick', line, state } });
      await ann.replica.idle();
    }
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000 / TAPS;
  };
}

const carts = [await cartAfter(0), await cartAfter(WEEKS)];
const times: number[][] = [[], []];
for (let round = 0; round < ROUNDS; round++)
  for (const [at, timeTaps] of carts.entries()) {
    globalThis.gc?.();
    times[at].push(await timeTaps());
  }
const [young, old] = times.map(median);
report(
  `A tap after ${WEEKS} weeks, against week one`,
  `${(old / young).toFixed(1)}× (${old.toFixed(1)} against ${young.toFixed(1)} ms)`,
  'at most 2×',
  old <= 2 * young,
);
process.exit(0);
