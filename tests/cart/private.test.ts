import { ALLOWANCE } from '@parley/domain/privacy/budget.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { goShoppingUnguarded, product } from './shoppers.ts';

const CAP = 98_765;
/** The step of the ladder that the cap covers. */
const STEP = 75_000;

const effectsSeenBy = (person) => person.view().allNeeds.map(({ source }) => source.effect);

async function withCleosCap() {
  const group = await goShoppingUnguarded();
  await group.cleo.caps(CAP, true);
  const signedByCleo = () =>
    group.ann.replica
      .state()
      .ledger.records.filter(({ member, body }) => member === group.cleo.id && body.decision);
  return { ...group, signedByCleo };
}

describe('a private cap', () => {
  test('lets the list grow while its owner is away, and catches up in one visit', async () => {
    const { ann, cleo, settle } = await withCleosCap();
    await ann.adds('Table', 3 * 5000);
    cleo.setOnline(false);
    expect((await ann.adds('Chairs', 3 * 5000)).status).toBe('applied');
    for (let lamp = 0; lamp < 12; lamp++)
      expect((await ann.adds(`Lamp ${lamp}`, 3 * 4000)).pendingOn).toEqual(['a private cap']);
    ann.setOnline(false);
    cleo.setOnline(true);
    await settle();
    cleo.setOnline(false);
    ann.setOnline(true);
    await settle();
    expect(ann.list()).toHaveLength(14);
  });

  test('shows the same as one ten times as high, until a share is over half of it', async () => {
    async function seenUnder(cap: number) {
      const { ann, ben, cleo } = await goShoppingUnguarded();
      await cleo.caps(cap, true);
      const seen = [effectsSeenBy(ben)];
      for (const share of [100, 400, 700, 300, 1000, 1500]) {
        await ann.adds(`Thing ${seen.length}`, 3 * share);
        seen.push(effectsSeenBy(ben));
      }
      return seen;
    }
    const [low, high] = [await seenUnder(5000), await seenUnder(50_000)];
    expect(low.slice(0, -1)).toEqual(high.slice(0, -1));
    const allowances = (seen) => seen.map(([{ said }]) => said.upTo);
    expect(allowances(low)).toEqual([500, 500, 1000, 2000, 3000, 5000, 5000]);
    expect(allowances(high).at(-1)).toBe(7500);
  });

  test('shows the same as any other cap between the same two steps, whatever is bought', async () => {
    async function seenUnder(cap: number, prices: number[]) {
      const { ann, ben, cleo } = await goShoppingUnguarded();
      await cleo.caps(cap, true);
      const seen = [];
      for (const price of prices) {
        const { status } = await ann.adds(`Thing ${seen.length}`, price);
        seen.push([status, ben.list(), effectsSeenBy(ben)]);
      }
      return seen;
    }
    const steps = fc.constantFrom([0, 500], [1000, 1500], [2000, 3000], [3000, 5000]);
    const shopping = steps.chain(([low, high]) => {
      const cap = fc.integer({ min: Math.max(1, low), max: high - 1 });
      const price = fc.integer({ min: 1, max: 9 }).map((tenths) => Math.ceil(tenths * high * 0.1));
      return fc.tuple(cap, cap, fc.array(price, { minLength: 8, maxLength: 8 }));
    });
    await fc.assert(
      fc.asyncProperty(shopping, async ([one, other, prices]) => {
        expect(await seenUnder(one, prices)).toEqual(await seenUnder(other, prices));
      }),
      { seed: 1, numRuns: 8, endOnFailure: true, examples: [[[2100, 2600, Array(9).fill(900)]]] },
    );
  });

  test('between its step and the cap itself, its owner is asked', async () => {
    const { ann, cleo } = await withCleosCap();
    const { proposal } = await ann.adds('Sofa', 3 * CAP);
    expect(await cleo.inbox()).toMatchObject([{ proposal }]);
    await cleo.answers(proposal, 'approve');
    expect(ann.list()).toEqual(['Sofa']);
  });

  test('says nothing more for a proposal far above it, until its owner steps up', async () => {
    const { ann, ben, cleo, settle } = await withCleosCap();
    const before = effectsSeenBy(ben);
    await ann.adds('Yacht', 30 * CAP);
    expect(effectsSeenBy(ben)).toEqual(before);
    await cleo.does('step_up', { need: cleo.view().needs[0].id, rung: 'map' });
    await settle();
    expect(effectsSeenBy(ben)).toMatchObject([{ said: { upTo: CAP } }]);
  });

  test('a change within the known allowance does not show that its author knew a newer one', async () => {
    const { ann, ben, cleo, settle } = await withCleosCap();
    await ann.adds('Table', 3 * 5000);
    for (const each of [ben, cleo]) each.setOnline(false);
    const carried = [];
    for (const each of [ben, cleo]) {
      await each.adds('Chairs', 3 * 3000);
      const { proposal } = await each.adds('Lamp', 3 * 100);
      carried.push(each.terms().changes.cases.get(proposal).content.clearance);
    }
    expect(effectsSeenBy(cleo)).not.toEqual(effectsSeenBy(ben));
    expect(carried[1]).toEqual(carried[0]);
    for (const each of [ben, cleo]) each.setOnline(true);
    await settle();
    expect(ann.list()).toHaveLength(5);
  });

  test('its owner signs what anyone would while a newer allowance is unsent', async () => {
    const { ann, ben, cleo, settle } = await withCleosCap();
    await ann.adds('Table', 3 * 5000);
    for (const each of [ben, cleo]) each.setOnline(false);
    const signed = [];
    for (const each of [ben, cleo]) {
      await each.adds('Chairs', 3 * 4000);
      const { proposal, status } = await each.adds('Sofa', 3 * 4000);
      signed.push([status, each.terms().changes.cases.get(proposal).content.clearance]);
      if (each === cleo)
        await expect(cleo.does('apply_cleared', { proposal })).rejects.toThrow(
          /give you away|unsent/,
        );
    }
    expect(signed).toEqual(Array(2).fill(['pending', { upTo: 10_000 }]));
    for (const each of [ben, cleo]) each.setOnline(true);
    await settle();
    expect(ann.list()).toHaveLength(5);
  });

  test('stated offline, it is neither named nor passed by its owner’s changes', async () => {
    const { cleo } = await goShoppingUnguarded();
    cleo.setOnline(false);
    await cleo.caps(1000, true);
    const { proposal } = await cleo.adds('Tea', 300);
    expect(cleo.terms().changes.cases.get(proposal).content.clearance).toEqual({});
    const change = { type: 'add', item: { name: 'Sofa', price: 9000 } };
    expect((await cleo.tries('propose_change', { change })).code).toBe('private_word_unsent');
  });

  test('an approval applies a change at once, though the list has grown and its proposer left', async () => {
    const { ann, ben } = await withCleosCap();
    const { line } = await ben.adds('Tea', 100);
    const item = { name: 'Coffee', price: 400 };
    const { proposal } = await ann.changes({ type: 'swap', line, item });
    ann.setOnline(false);
    await ben.adds('Table', 15_000);
    expect((await ben.answers(proposal, 'approve')).status).toBe('applied');
  });

  test.each([1, 2, 3])('is never passed unasked, whoever is offline (seed %i)', async (seed) => {
    const random = seededRandom(seed);
    const { ann, ben, cleo, settle } = await goShoppingUnguarded(seed);
    const cap = 2000 + Math.floor(random() * 4000);
    await cleo.caps(cap, true);
    for (let turn = 0; turn < 30; turn++) {
      for (const each of [ann, ben, cleo]) each.setOnline(turn === 29 || random() < 0.6);
      await settle();
      await (random() < 0.5 ? ann : ben).adds(`Thing ${turn}`, Math.floor(random() * 2400));
      for (const each of [ann, ben, cleo])
        expect(each.terms().basket.shares().get(cleo.id)).toBeLessThanOrEqual(cap);
    }
    expect(ann.terms().basket.shares().get(cleo.id)).toBeGreaterThan(cap / 2);
    expect(await cleo.inbox()).not.toEqual([]);
  });

  test('consents by itself up to its step, and its owner signs nothing', async () => {
    const { ann, ben, signedByCleo } = await withCleosCap();
    await ann.adds('Sofa', 3 * STEP);
    expect(ben.list()).toEqual(['Sofa']);
    expect(signedByCleo()).toEqual([]);
    expect(JSON.stringify(ann.replica.state().slots)).not.toContain(`${CAP}`);
  });

  test('above it, only its owner is asked, and the others cannot tell who', async () => {
    const { ann, ben, cleo, signedByCleo } = await withCleosCap();
    const { proposal, pendingOn } = await ann.adds('Sofa', 3 * CAP + 3);
    expect(pendingOn).toEqual(['a private cap']);
    expect([await ben.inbox(), await cleo.inbox()]).toMatchObject([[], [{ proposal }]]);
    for (const tool of ['list_pending_proposals', 'sync_session'])
      expect(JSON.stringify({ ...(await ben.call(tool)), people: [] })).not.toContain('Cleo');

    const answer = { proposal, response: 'object' };
    expect(await cleo.tries('respond_to_proposal', { ...answer, note: 'Too dear' })).toMatchObject({
      code: 'would_name_you',
    });
    expect(await cleo.asks('respond_to_proposal', { proposal, response: 'approve' })).toMatchObject(
      { staged: true },
    );
    await cleo.answers(proposal, 'object');
    expect((await ann.call('list_pending_proposals')).notApplied).toMatchObject([
      { status: 'rejected', why: 'A private cap does not allow it.' },
    ]);
    expect(signedByCleo()).toEqual([]);
  });

  test('its consent is to those shares alone, and anyone can apply it if the proposer is away', async () => {
    const { ann, ben, cleo, settle } = await withCleosCap();
    const [sofa, bed] = [await ann.adds('Sofa', 300_000), await ann.adds('Bed', 300_000)];
    ann.setOnline(false);
    await cleo.answers(sofa.proposal, 'approve');
    expect(cleo.list()).toEqual([]);
    await ben.does('apply_cleared', { proposal: sofa.proposal });
    ann.setOnline(true);
    await settle();
    expect([ann.list(), ann.statusOf(bed.proposal)]).toEqual([['Sofa'], 'pending']);
  });

  test('is heard when a change that was proposed before it is approved', async () => {
    const { ann, ben, cleo } = await goShoppingUnguarded();
    const { line } = await ben.adds('Tea', 100);
    const { proposal } = await ann.changes({
      type: 'swap',
      line,
      item: { name: 'Caviar', price: 9000 },
    });
    ann.setOnline(false);
    await cleo.caps(1000, true);
    expect(await ben.answers(proposal, 'approve')).toMatchObject({ pendingOn: ['a private cap'] });
  });

  test('stops answering by itself when it is probed', async () => {
    const { ann, ben, cleo } = await withCleosCap();
    await ben.changes({ type: 'split', by: 'shares', weights: [['Ben', 20]] });
    for (let probe = 0; probe <= ALLOWANCE.answers; probe++) await ann.adds(`Probe ${probe}`, CAP);
    expect(ann.list()).toHaveLength(ALLOWANCE.answers);
    expect(await cleo.inbox()).toHaveLength(1);
  });

  test('holds up nothing once it is lifted, or once the organiser visibly goes ahead', async () => {
    const { ann, ben, cleo, settle } = await withCleosCap();
    const { proposal } = await ben.adds('Sofa', 400_000);
    await ann.does('go_ahead_unscreened', { proposal });
    await settle();
    await ben.adds('Bed', 1000);
    expect(ann.list()).toEqual(['Sofa']);
    await cleo.caps(null, true);
    expect(ann.list()).toEqual(['Sofa', 'Bed']);
  });
});

describe('a private diet', () => {
  const fits = async (person) =>
    Object.fromEntries(
      (await person.call('get_room_state')).lines.map(({ name, fit }) => [name, fit]),
    );

  test('marks what is on the list for everyone, and the whole catalogue for its owner', async () => {
    const { ann, cleo, settle } = await goShoppingUnguarded();
    await cleo.needs('vegan', 'private');
    await settle();
    for (const name of ['Milk', 'Lettuce', 'Mystery'])
      await ann.changes({ type: 'add', item: product(name) });
    await ann.adds('Typed thing');
    expect(await fits(ann)).toEqual({
      'Milk 1 l': 'out',
      Lettuce: 'works',
      'Mystery biscuits': 'unverified',
      'Typed thing': 'unverified',
    });
    const sauce = async (person) =>
      (await person.call('search_catalog', { query: 'bolognese' })).products[0].fit;
    expect([await sauce(ann), await sauce(cleo)]).toEqual(['unscreened', 'out']);
    expect(ann.brief()).toEqual([]);
  });

  test('gives away no more than its budget, however long the list', async () => {
    const { ann, cleo } = await goShoppingUnguarded();
    await cleo.needs('vegan', 'private');
    for (const { id } of ann.terms().products) await ann.changes({ type: 'add', item: id });
    for (const line of ann.terms().basket.lines.keys())
      await ann.changes({ type: 'tick', line, state: 'out_of_stock' });
    expect(effectsSeenBy(ann)[0].coverage.answers.length).toBeLessThanOrEqual(ALLOWANCE.clearing);
  });
});
