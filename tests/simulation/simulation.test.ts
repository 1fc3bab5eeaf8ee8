import { commandsFor, KIND_NAMES, loadKind } from '@parley/domain/kinds/list.ts';
import { describe, expect, test, vi } from 'vitest';
import { unwrap } from '../support/replicas.ts';
import { createTown } from '../support/town.ts';
import {
  claimMoves,
  decisionMoves,
  membershipMoves,
  networkMoves,
  type KindStory,
} from './moves.ts';
import { rogueMoves } from './rogue.ts';
import { createWitness } from './witness.ts';

/** `SEEDS=1-50` runs more, and `SEEDS=17` repeats one. Rooms of even seeds have no keeper. */
const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.SEEDS ?? '1-2').split('-').map(Number);
const SEEDS = Array.from({ length: LAST_SEED - FIRST_SEED + 1 }, (_, at) => FIRST_SEED + at);
const STEPS = 120;

const stories = import.meta.glob<KindStory>('./kinds/*.ts', { eager: true, import: 'default' });

async function simulate(kind: string, story: KindStory, seed: number) {
  await commandsFor(await loadKind(kind));
  const plan = { kind, ...(await story.plan()) };
  const town = createTown(seed, {
    flags: seed % 2 === 0 ? ['--keeper', 'off'] : [],
    surroundings: story.surroundings,
    importsSettled: vi.dynamicImportSettled,
  });
  const witness = createWitness(town);
  const pick = (items) => items[Math.floor(town.random() * items.length)];
  const chance = (share) => town.random() < share;
  const moves = Object.entries({
    ...decisionMoves(story),
    ...story.moves,
    ...networkMoves,
    ...membershipMoves,
    ...rogueMoves,
  });
  const lots = moves.flatMap(([name, [weight, move]]) =>
    Array.from({ length: weight * 10 }, () => ({ name, move })),
  );
  const told = [];

  try {
    const first = await town.openRoom('Ann', plan);
    const link = unwrap(await first.friend.replica.inviteFragment());
    await town.pass(1000);
    for (const name of ['Ben', 'Cleo']) await town.join(name, link);
    await town.pass(1000);
    town.phones.forEach(witness.watch);
    town.weather.roughness = 0.2;

    for (let step = 0; step < STEPS; step++) {
      const phone = pick(town.phones.filter(({ friend }) => friend.session.state().tab?.view));
      const { name, move } = pick(lots);
      told.push(`${phone.label} ${name}`);
      await move({ town, phone, friend: phone.friend, witness, pick, chance });
      await town.pass(pick([0, 500, 2000]), 500);
      await witness.checkEveryone();
      for (const { friend } of town.phones)
        if (friend.session.state().tab?.view) story.check?.(friend);
    }

    town.weather.roughness = 0;
    for (const phone of town.phones) phone.setOnline(true);
    await town.pass(150_000, 2000);
    await witness.checkEveryone();
    witness.checkConvergence();
    const records = town.phones.flatMap(({ friend }) => friend.replica.state().ledger.records);
    return { ...witness.seen, types: new Set(records.map(({ body }) => body.type)) };
  } catch (error) {
    const devices = town.phones.map(({ label, friend }) => {
      const { standing, sync, ledger, slots } = friend.replica.state();
      const counts = `${ledger.records.length} records, ${slots.length} slots, ${ledger.roster.keys.length} keys, ${sync.unkept} unkept`;
      return `${label}: ${standing}, ${sync.link}, ${counts} ${sync.trouble?.code ?? ''}`;
    });
    const story = `Seed ${seed}, step ${told.length}, after: ${told.slice(-12).join('; ')}`;
    error.message = [story, ...devices, error.message].join('\n');
    throw error;
  } finally {
    await town.close();
  }
}

test('every kind has a story', () => {
  expect(Object.keys(stories).sort()).toEqual(
    KIND_NAMES.map((kind) => `./kinds/${kind}.ts`).sort(),
  );
});

test(
  'the invariants hold while seats and the organiser’s role are fought over',
  { timeout: 600_000 },
  async () => {
    const story = stories['./kinds/place.ts'];
    let unseen = ['seat.settled', 'seat.undone', 'organiser.replaced', 'organiser.returned'];
    // Further seeds only until each has happened, so that this cannot pass by meeting none.
    for (let seed = FIRST_SEED; seed <= LAST_SEED + (unseen.length > 0 ? 6 : 0); seed++) {
      const { types } = await simulate('place', { ...story, moves: claimMoves }, seed);
      unseen = unseen.filter((type) => !types.has(type));
    }
    expect(unseen).toEqual([]);
  },
);

describe.each(Object.entries(stories))('%s', (path, story) => {
  const kind = path.match(/(\w+)\.ts$/)[1];
  test.each(SEEDS)(
    'the invariants hold after every step, seed %i',
    { timeout: 600_000 },
    async (first) => {
      let agreements = 0;
      // Further rooms of the same sort until one agrees, so that this cannot pass by meeting none.
      for (let seed = first; agreements === 0 && seed < first + 20_000; seed += 1000)
        agreements = (await simulate(kind, story, seed)).agreements.size;
      expect(agreements).toBeGreaterThan(0);
    },
  );
});
