import { MOST_AGREEMENTS, MOST_DECISIONS } from '@parley/domain/room/decisions/fold.ts';
import { libraryOnDisk } from '@parley/client/cli/library.ts';
import { ROOM_LIMITS } from '@parley/domain/wire/limits.ts';
import { describe, expect, test } from 'vitest';
import { befriend, createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

const gather = async (...names) => createGroup(names, { opening: await smallTown() });
const many = (length, make) => Array.from({ length }, (_, n) => make(n));

/** Checks the code, and that nothing was written. */
async function refuses(person, code, command, input = {}) {
  const { ledger, slots } = person.replica.state();
  expect(await person.tries(command, input), command).toMatchObject({ ok: false, code });
  expect(person.replica.state().ledger).toBe(ledger);
  expect(person.replica.state().slots).toEqual(slots);
}

describe('a refused command says why, and changes nothing', () => {
  test('on needs', async () => {
    const { people, settle } = await gather('Ann', 'Ben');
    const [ann, ben] = people;
    await ann.does('set_area', { metres: 5000 });
    const shared = await ann.needs('vegan');
    const agents = (await ann.agent('state_need', { visibility: 'agent' })).stated[0].id;
    await ben.needs('dogs allowed');
    await settle();

    await refuses(ann, 'unknown_need', 'withdraw_need', { need: 'none' });
    await refuses(ben, 'not_yours', 'withdraw_need', { need: shared });
    await refuses(ben, 'unknown_need', 'withdraw_need', { need: agents });
    await refuses(ann, 'part_of_the_terms', 'withdraw_need', { need: 'area' });
    await refuses(ann, 'not_private', 'allow_more', { need: shared });
    await refuses(ann, 'words_needed', 'step_up', { need: agents, rung: 'shared' });
    await refuses(ann, 'not_agent_only', 'screen_options', { need: shared });
    await refuses(ann, 'not_checkable', 'list_options', { matching: 'a fireplace that crackles' });
    const answer = { need: shared, option: 'n1', verdict: 'works' };
    await refuses(ann, 'not_a_question', 'answer_need', answer);
    await refuses(ann, 'ruled_out', 'propose_option', { option: 'n1' });
    await ann.needs('outdoor seating');
    await refuses(ann, 'unknown_offer', 'respond_to_offer', { offer: 'none', response: 'accept' });
  });

  test('on proposals', async () => {
    const [ann] = (await gather('Ann')).people;
    const approval = (proposal) => ({ proposal, response: 'approve' });
    const proposals = [];
    for (const option of ['n1', 'n2', 'n3'])
      proposals.push((await ann.does('propose_option', { option })).proposal);
    for (const each of proposals.slice(1)) await ann.does('respond_to_proposal', approval(each));

    await refuses(ann, 'unknown_proposal', 'respond_to_proposal', approval('none'));
    await refuses(ann, 'which_proposal', 'lock_agreement');
    await refuses(ann, 'approval_required', 'lock_agreement', { proposal: proposals[0] });
    await ann.does('rule_out_option', { option: 'n1' });
    await refuses(ann, 'ruled_out', 'respond_to_proposal', approval(proposals[0]));
  });

  test('on answers, deadlines and open rounds', async () => {
    const { people, settle, world } = await gather('Ann', 'Ben', 'Cleo');
    const [ann, ben, cleo] = people;
    await ben.needs('vegan', 'private');
    const { proposal } = await ann.does('propose_option', { option: 'n1' });
    await cleo.does('set_part', { part: 'out' });
    await settle();
    const tomorrow = world.clock.now + 86_400_000;
    await refuses(ben, 'own_need', 'respond_to_proposal', { proposal, response: 'approve' });
    await refuses(ben, 'not_yours', 'set_deadline', { proposal, at: tomorrow });
    await refuses(ann, 'invalid_input', 'set_deadline', { proposal, at: world.clock.now });
    await refuses(ann, 'ballots_add_up', 'call_open_round', { proposal });
    await refuses(cleo, 'not_taking_part', 'state_need', { text: 'vegan', visibility: 'shared' });
  });

  test('on decisions and tools', async () => {
    const [ann] = (await gather('Ann')).people;
    await refuses(ann, 'unknown_kind', 'open_decision', { kind: '__proto__', title: 'Odd' });
    expect((await ann.call('make_coffee')).error.code).toBe('unknown_tool');

    const opening = { entries: [{ type: 'pack', hash: '0'.repeat(64) }] };
    const first = ann.view().id;
    await ann.does('open_decision', { kind: 'place', title: 'Drinks', opening });
    expect((await ann.call('sync_session')).error.code).toBe('pack_incomplete');
    ann.session.show(first);
    await refuses(ann, 'unknown_decision', 'show_decision', { decision: 'none' });
  });

  test('in a room without a decision, or with one that its kind cannot work out', async () => {
    const { world, people } = await gather('Ann');
    const [alone] = await world.gather('Ben');
    expect((await (await befriend(alone)).call('sync_session')).error.code).toBe('no_decision');

    const kind = async (name) => ({ ...(await libraryOnDisk.kind(name)), options: {} });
    const broken = await befriend(people[0].replica, { library: { ...libraryOnDisk, kind } });
    expect((await broken.call('sync_session')).error.code).toBe('unreadable_decision');
  });
});

describe('limits', () => {
  test('of needs', async () => {
    const [ann] = (await gather('Ann')).people;
    const need = { type: 'need.set', decision: ann.view().id, required: true, state: 'active' };
    await ann.replica.append(
      many(ROOM_LIMITS.needs, (n) => ({ ...need, name: `${n}`, text: '', test: { by: 'people' } })),
    );
    for (const visibility of ['shared', 'private'])
      await refuses(ann, 'too_many_needs', 'state_need', { visibility, text: 'vegan' });
  });

  test('of decisions', async () => {
    const [ann] = (await gather('Ann')).people;
    const open = { type: 'decision.open', kind: 'place', title: 'More' };
    await ann.replica.append(many(MOST_DECISIONS, (n) => ({ ...open, decision: `${n}` })));
    await refuses(ann, 'too_many_decisions', 'open_decision', { kind: 'place', title: 'More' });
    expect(ann.session.state().room.decisions).toHaveLength(MOST_DECISIONS);
  });

  test('of proposals, where one member’s flood hides nobody else’s', async () => {
    const { people, settle } = await createGroup(['Ann', 'Ben']);
    const [ann, ben] = people;
    const { id: decision, options } = ann.view();
    const { proposal } = await ann.does('propose_option', { option: options.idAt(400) });
    const make = { type: 'proposal.make', decision, round: 0, note: '' };
    await ben.replica.append(many(300, (n) => ({ ...make, content: { place: options.idAt(n) } })));
    await settle();
    expect(ann.view().proposals).toHaveLength(201);
    expect(ann.view().proposals.map(({ id }) => id)).toContain(proposal);
    await refuses(ann, 'too_many_proposals', 'propose_option', { option: options.idAt(401) });
  });

  test('of agreements, which leaves it to another member', async () => {
    const { people, settle } = await gather('Ann', 'Ben');
    const [ann, ben] = people;
    const { proposal } = await ann.does('propose_option', { option: 'n6' });
    const empty = { type: 'agreement', decision: ann.view().id, round: 0, approvals: [] };
    await ben.replica.append(many(MOST_AGREEMENTS, () => ({ ...empty, content: 0, digest: '0' })));
    await settle();
    for (const person of people)
      await person.does('respond_to_proposal', { proposal, response: 'approve' });
    await settle();
    await refuses(ben, 'too_many_agreements', 'lock_agreement');
    expect(await ann.does('lock_agreement')).toMatchObject({ agreed: 'Place 6' });
  });
});
