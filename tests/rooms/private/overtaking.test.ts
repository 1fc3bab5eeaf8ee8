import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createGroup } from '../../support/group.ts';
import { smallTown } from '../../support/small-town.ts';
import { unwrap } from '../../support/replicas.ts';
import { createTown } from '../../support/town.ts';

const gather = async (names = ['Ann', 'Ben', 'Cleo']) =>
  createGroup(names, { opening: await smallTown() });
const approval = (proposal) => ({ proposal, response: 'approve' });
const UNSENT = { ok: false, code: 'private_word_unsent' };

describe('a signed act does not overtake the private word that it relies on', () => {
  test('an approval that the others could give too goes ahead offline', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const { proposal } = await ann.does('propose_option', { option: 'n2' });
    await settle();
    ben.setOnline(false);
    await ben.needs('vegan', 'private');
    expect(await ben.tries('respond_to_proposal', approval(proposal))).toMatchObject({ ok: true });
  });

  test('a proposal waits for the relaxation that allows it', async () => {
    const { people, settle } = await gather();
    const ben = people[1];
    const need = await ben.needs('vegan', 'private');
    await ben.does('step_up', { need, rung: 'map' });
    await settle();
    ben.setOnline(false);
    await ben.does('set_need_required', { need, required: false });
    expect(await ben.tries('propose_option', { option: 'n1' })).toMatchObject(UNSENT);
    await ben.does('propose_option', { option: 'n2' });
    ben.setOnline(true);
    await settle();
    await ben.does('propose_option', { option: 'n1' });
  });

  test.each([
    [['Ann', 'Ben', 'Cleo'], UNSENT],
    [['Ann', 'Ben'], { ok: true }],
  ])('an answer to one’s own anonymous proposal, among %j', async (names, result) => {
    const ben = (await gather(names)).people[1];
    ben.setOnline(false);
    const { proposal } = await ben.does('propose_option', { option: 'n2', anonymous: true });
    for (const response of ['approve', 'recommend'])
      expect(await ben.tries('respond_to_proposal', { proposal, response })).toMatchObject(result);
  });
});

test('on the wire, Done does not arrive before the need that was stated just before it', async () => {
  const opening = await smallTown();
  const town = createTown(1, {
    surroundings: { patienceMs: undefined },
    importsSettled: vi.dynamicImportSettled,
  });
  onTestFinished(town.close);
  const { friend: ann } = await town.openRoom('Ann', { opening });
  const link = unwrap(await ann.replica.inviteFragment());
  await town.pass(1000);
  const { friend: ben } = await town.join('Ben', link);
  await town.pass(12_000, 1000);

  const clearedWhenDone = new Set();
  ann.session.subscribe(() => {
    const { folded, allNeeds } = ann.view();
    if (folded.ready.has(ben.id))
      clearedWhenDone.add(allNeeds[0]?.source.effect.coverage.answers.length);
  });
  await ben.needs('vegan', 'private');
  await town.until(ben.does('set_ready'));
  await town.pass(2000, 100);
  expect([...clearedWhenDone]).toEqual([3]);
});
