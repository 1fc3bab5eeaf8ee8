import { cartKind } from '@parley/domain/kinds/cart/kind.ts';
import { History } from '@parley/domain/records/history.ts';
import { currentRoster, standingOf } from '@parley/domain/room/decisions/consent.ts';
import { foldDecisions } from '@parley/domain/room/decisions/fold.ts';
import { foldMembership } from '@parley/domain/room/membership/fold.ts';
import { ForkableMap } from '@parley/domain/room/resuming/forkable-map.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { expect, test } from 'vitest';
import { randomHousehold } from '../support/random-household.ts';

const KINDS = new Map([['cart', cartKind]]);

/** All that the fold has made, as text. */
function dump(folded) {
  return JSON.stringify(folded, (key, value) => {
    if (key === 'kind' || key === 'made') return value?.id;
    if (key === 'records' || key === 'accepted')
      return value.map(({ id }) => id.slice(0, 6)).join();
    if (key === 'caseOf' || key === 'state') return undefined;
    if (key === 'books') return [{ ...value }, value.saved()];
    if (key === 'written') return Object.entries(value).sort();
    return typeof value === 'object' && value?.[Symbol.iterator] ? [...value] : value;
  });
}

function foldAll({ ledger, heads }) {
  const decisions = foldDecisions(ledger, KINDS);
  const { records, written, members, organiser } = ledger;
  const standings = decisions.map((it) => standingOf(it, decisions, ledger, currentRoster(ledger)));
  return { heads, records, written, members, organiser, standings };
}

function fromScratch(records) {
  const history = new History(records[0].id);
  history.add(records.map((record) => ({ ...record })));
  return foldAll(foldMembership(history));
}

test.each([1, 2, 3, 4, 5])('seed %i: a resumed fold equals one from scratch', (seed) => {
  const random = seededRandom(seed);
  const records = randomHousehold(random).liveUntil(320);
  // Mostly in the order of writing, but some come a little late, and a few much later.
  const delay = () => (random() < 0.01 ? 80 : random() < 0.3 ? 10 : 0) * random();
  const [opening, ...rest] = records;
  const waiting = rest
    .map((record, at) => ({ record, at: at + delay() }))
    .sort((a, b) => a.at - b.at)
    .map(({ record }) => record);

  const arrived = [opening];
  const history = new History(opening.id);
  history.add(arrived);
  let membership = foldMembership(history);
  const earlier = [];
  let resumptions = 0;
  while (waiting.length > 0) {
    const batch = waiting.splice(0, 1 + Math.floor(random() * 4));
    const { size } = history;
    arrived.push(...batch);
    history.add(batch);
    if (history.size === size) continue;
    const { roster } = membership.ledger;
    membership = membership.resumed();
    if (membership.ledger.roster === roster) resumptions++;
    const folded = foldAll(membership);
    earlier.push({ folded, text: dump(folded) });
    expect(earlier.at(-1).text).toBe(dump(fromScratch(arrived)));
  }
  expect(resumptions).toBeGreaterThan(earlier.length / 3);
  // What a view holds does not change under it.
  for (const { folded, text } of earlier) expect(dump(folded)).toBe(text);
});

test('forks of a map each behave as a Map of their own', () => {
  const random = seededRandom(1);
  const pairs = [[new ForkableMap<number, number>(), new Map()]];
  for (let step = 0; step < 6000; step++) {
    const [forkable, plain] = pairs[Math.floor(random() ** 4 * pairs.length)];
    const [key, dice] = [Math.floor(random() * 900), random()];
    if (dice < 0.005) pairs.push([forkable.fork(), new Map(plain)]);
    else if (dice < 0.01) expect(forkable.delete(key)).toBe(plain.delete(key));
    else for (const map of [forkable, plain]) map.set(key, step);
  }
  for (const [forkable, plain] of pairs)
    expect([forkable.size, [...forkable]]).toEqual([plain.size, [...plain]]);
});
