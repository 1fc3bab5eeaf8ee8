import { solver } from '@parley/client/solver/solver.ts';
import { itemsOf, sharedBrief } from '@parley/domain/kinds/trip/plan/brief.ts';
import { readPlanLink, writePlanLink } from '@parley/domain/kinds/trip/plan/plan-link.ts';
import { agreedDates } from '@parley/domain/kinds/trip/terms.ts';
import { canonical } from '@parley/domain/records/digest.ts';
import { CANCELLED } from '@parley/domain/solving/solve.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, test, vi } from 'vitest';
import { createGroup } from '../support/group.ts';

const FAIREST = { fairest: {} };
const ALWAYS = ['get_trip_context', 'get_allocation_status'];

const gather = () => createGroup(['Ann', 'Ben'], { kind: 'trip', sample: true });
const tripTools = async (friend) =>
  (await friend.toolNames()).filter((name) => /trip|allocation/.test(name));
const planOf = (friend) => friend.view().proposals[0];
const status = (friend) => friend.call('get_allocation_status');
const respond = (friend, response) =>
  friend.does('respond_to_proposal', { proposal: planOf(friend).id, response });

async function allApprove({ people, settle }) {
  await settle();
  for (const friend of people) await respond(friend, 'approve');
  await settle();
}

test('the five tools come and go as the plan is proposed, approved, rejected and locked', async () => {
  const group = await gather();
  const [ann, ben] = group.people;
  expect(await tripTools(ann)).toEqual([...ALWAYS, 'propose_allocation']);

  expect(await ann.agent('propose_allocation', FAIREST)).toMatchObject({
    status: 'approving',
    bestPossible: true,
    checksPassed: 11,
  });
  await group.settle();
  expect(await tripTools(ben)).toEqual([...ALWAYS, 'revise_allocation']);
  expect((await ben.agent('lock_allocation')).ok).toBe(false);
  const asked = await ben.agent('respond_to_proposal', {
    proposal: planOf(ben).id,
    response: 'approve',
  });
  expect(asked.staged).toBe(true);
  expect(planOf(ben).consent.approvals.size).toBe(0);

  await allApprove(group);
  expect(await tripTools(ann)).toEqual([...ALWAYS, 'revise_allocation', 'lock_allocation']);
  await respond(ben, 'object');
  await group.settle();
  expect(await tripTools(ann)).toEqual([...ALWAYS, 'revise_allocation']);
  expect((await status(ann)).status).toBe('rejected');

  const { cost } = await status(ben);
  await ben.agent('revise_allocation', { fairest: { max_cost: cost - 1 }, rationale: 'Cheaper' });
  await group.settle();
  expect(ann.view().proposals).toMatchObject([{ note: 'Cheaper', stage: 'approving' }]);
  expect((await status(ann)).bestPossible).toBe(false);
  await allApprove(group);
  await ann.agent('lock_allocation');
  await group.settle();
  expect(await tripTools(ben)).toEqual(ALWAYS);
  expect((await status(ben)).status).toBe('locked');
});

test('no tool edits the constraints, and nor does an agent’s own record', async () => {
  const group = await gather();
  const [ann] = group.people;
  const need = await ann.needs('no seafood');
  const writing = (await ann.tools()).filter(({ annotations }) => !annotations.readOnlyHint);
  expect(writing.map(({ name }) => name).sort()).toEqual([
    'add_decision',
    'propose_allocation',
    'set_ready',
    'suggest_entries',
    'suggest_settings',
  ]);
  expect((await ann.agent('withdraw_need', { need })).error.code).toBe('page_only');
  expect((await ann.agent('contribute', { amount: 1 })).error.code).toBe('page_only');

  const agent = await group.pair(ann, 'own-agent');
  const entry = { type: 'contribution', amount: 1 };
  await agent.replica.append([{ type: 'decision.entry', decision: ann.view().id, entry }]);
  await group.settle();
  expect(ann.view().scene.terms.contributions.size).toBe(0);
});

test('an agent reads the whole catalogue in pages, and is told how to mend its plan', async () => {
  const [ann] = (await gather()).people;
  const items = [];
  for (let cursor = 0; cursor !== undefined;) {
    const page = await ann.call('get_trip_context', { cursor });
    expect(JSON.stringify(page).length).toBeLessThan(1500);
    items.push(...(page.items ?? []));
    cursor = page.next;
  }
  expect(items).toHaveLength(ann.view().options.size);
  const { error } = await ann.agent('propose_allocation', { items: ['cliffs'] });
  expect(error).toMatchObject({
    code: 'checks_failed',
    message: expect.stringContaining('Adding Puffin hide'),
  });
  expect((await ann.agent('propose_allocation', { items: ['moon'] })).error.code).toBe(
    'unknown_option',
  );
});

test('a change to the terms voids approvals, and the claim to be best', async () => {
  const group = await gather();
  const [ann, ben] = group.people;
  await ann.does('propose_allocation', FAIREST);
  await allApprove(group);
  await ben.does('contribute', { amount: 90_000 });
  await group.settle();
  expect(planOf(ann).consent.outdated).toHaveLength(2);
  expect(await status(ann)).toMatchObject({ status: 'approving', bestPossible: false });
});

test('a private ceiling shows in nothing but its ballot, and its owner alone is offered a way out', async () => {
  const plain = await gather();
  await plain.people[1].does('propose_allocation', FAIREST);

  const group = await gather();
  const [ann, ben] = group.people;
  await ben.needs('at most 273.21 €', 'private');
  await ben.does('propose_allocation', FAIREST);
  await group.settle();
  // Ben's own device proposes just what it would without the ceiling.
  expect(planOf(ben).content.items).toEqual(planOf(plain.people[1]).content.items);
  expect(await status(ann)).toMatchObject({ status: 'approving', ruledOutPrivately: false });
  for (const person of group.people)
    await person.does('respond_to_proposal', {
      proposal: planOf(ann).id,
      response: 'approve',
      ballot: 'no',
    });
  await group.settle();
  expect(await status(ann)).toMatchObject({
    status: 'closed',
    ruledOutPrivately: true,
    checksPassed: 11,
  });
  const { ledger, slots } = ann.replica.state();
  const seen = canonical([
    ledger.records,
    slots,
    await ann.call('get_trip_context'),
    await ann.call('sync_session'),
  ]);
  expect(seen).not.toMatch(/27321|273\.21|"ceiling"/);
  expect(ann.view().offers).toEqual([]);

  const [offer] = ben.view().offers;
  expect(render(offer.words)).toMatch(/^Changing “Pay at most €273.21” to “Pay at most €\d+.00”/);
  await ben.does('respond_to_offer', { offer: offer.id, response: 'accept' });
  await group.settle();
  expect(planOf(ann).stage).toBe('approved');
});

test('a new ceiling replaces its owner’s old one of the same visibility', async () => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  const ceilingsOf = (friend) =>
    friend
      .view()
      .needs.filter(({ mine, test }) => mine && test.rule?.is === 'ceiling')
      .map(({ rung, test }) => `${rung} ${test.rule.amount / 100}`)
      .sort();
  await ann.needs('at most 400 €');
  await settle();
  for (const amount of [300, 200]) await ben.needs(`at most ${amount} €`);
  await ben.needs('must have sauna', 'private');
  for (const amount of [150, 50, 100, 100]) await ben.needs(`at most ${amount} €`, 'private');
  await settle();
  expect(people.map(ceilingsOf)).toEqual([['shared 400'], ['quiet 100', 'shared 200']]);
  expect(ben.view().needs.filter(({ rung }) => rung === 'quiet')).toHaveLength(2);

  await ben.does('state_need', { visibility: 'private', text: 'at most 80 €', required: false });
  expect(ceilingsOf(ben)).toContain('quiet 100');
});

test('what the room sees of a private ceiling is what it sees of a private must-have', async () => {
  const shown = [];
  for (const words of ['at most 10 €', 'at most 900 €', 'must have sauna']) {
    const group = await gather();
    await group.people[1].needs(words, 'private');
    await group.settle();
    const { source } = group.people[0].view().allNeeds.at(-1);
    shown.push({ ...source.effect, decision: '' });
  }
  expect(shown[0].rung).toBe('quiet');
  expect(shown).toEqual([shown[0], shown[0], shown[0]]);
});

test('the owner of a private ceiling can put forward, without a name, a plan that keeps to it', async () => {
  const group = await gather();
  const [ann, ben] = group.people;
  await ben.needs('at most 260 €', 'private');
  await ann.does('propose_allocation', FAIREST);
  await group.settle();
  const signed = ann.replica.state().ledger.records.length;
  await ben.does('propose_unnamed_plan');
  await group.settle();
  expect(ann.view().proposals).toMatchObject([{ proposer: undefined, stage: 'approving' }]);
  expect(ann.replica.state().ledger.records).toHaveLength(signed);
  await allApprove(group);
  await ann.does('lock_allocation');
  expect(ann.view().agreement).toBeDefined();
});

test('when no plan passes, nobody is named, and each is offered only changes of their own', async () => {
  const group = await gather();
  const [ann, ben] = group.people;
  await ben.needs('must have Old Baths Hotel');
  await ben.does('contribute', { amount: 0 });
  await ann.does('contribute', { amount: 10_000 });
  await group.settle();
  const refusal = await ann.tries('propose_allocation', FAIREST);
  expect(render(refusal.message)).toMatch(
    /^The cheapest plan that meets the needs costs €[\d,.]+, and €840.00 can be spent\.$/,
  );

  const waysOf = async (friend) => (await friend.does('find_ways_out')).impasse.waysOut;
  expect((await waysOf(ben)).map(({ setAside }) => !!setAside)).toEqual([false, true]);
  const [{ contribute: amount }, ...others] = await waysOf(ann);
  expect(others).toEqual([]);
  await ann.does('contribute', { amount: amount - 1 });
  expect((await ann.tries('propose_allocation', FAIREST)).ok).toBe(false);
  await ann.does('contribute', { amount });
  expect((await ann.tries('propose_allocation', FAIREST)).ok).toBe(true);
});

test('a search holds up no other command, and cancelling it changes nothing', async () => {
  const [ann] = (await gather()).people;
  let stop;
  const solve = vi.spyOn(solver, 'solve').mockReturnValueOnce(new Promise((end) => (stop = end)));
  const searching = ann.tries('propose_allocation', FAIREST);
  await vi.waitUntil(() => solve.mock.calls.length > 0, { timeout: 30_000 });
  await ann.does('set_ready');
  stop(CANCELLED);
  expect((await searching).code).toBe('cancelled');
  expect(ann.view().proposals).toEqual([]);
});

test('a locked plan survives an edit made apart from it and a newcomer, and takes booking notes', async () => {
  const group = await gather();
  const [ann, ben] = group.people;
  await ann.does('propose_allocation', FAIREST);
  await allApprove(group);
  const { label, content } = planOf(ann);
  const [item] = content.items;
  ben.setOnline(false);
  await ben.does('edit_catalogue', { remove: [item] });
  await ann.does('lock_allocation');
  ben.setOnline(true);
  const cleo = await group.join('Cleo');
  expect(render(cleo.view().agreement.proposed.label)).toBe(render(label));
  expect((await ann.tries('edit_catalogue', { remove: [item] })).code).toBe('not_available');

  await ann.does('note_booking', { item, by: ben.id, note: 'Window seats' });
  await group.settle();
  await ben.does('note_booking', { item, done: true });
  await group.settle();
  expect(cleo.view().scene.terms.bookings.get(item)).toEqual({
    by: ben.id,
    note: 'Window seats',
    done: true,
  });
});

test('the read-only link holds the plan and nothing else of the room', async () => {
  const [ann] = (await gather()).people;
  await ann.does('propose_allocation', FAIREST);
  const brief = sharedBrief(ann.view());
  const items = itemsOf(brief, planOf(ann).content.items);
  const link = await writePlanLink({ title: 'Coast', settings: brief.settings, party: 5, items });
  const { value } = await readPlanLink(link);
  expect(value.items.map(({ name }) => name)).toEqual(items.map(({ name }) => name));
  expect(value.settings).toMatchObject({ buffer: 0, usualContribution: 0 });
  expect(canonical(value)).not.toMatch(/Ann|Ines|wildlife/);
  for (const broken of [link.slice(0, -9), '', '%%%'])
    expect((await readPlanLink(broken)).code).toBe('bad_link');
});

test('whole days that the room agreed on are the trip’s dates, in every zone', async () => {
  const [ann] = (await createGroup(['Ann'], { kind: 'time' })).people;
  const dates = ['2031-05-16', '2031-05-17', '2031-05-18'];
  await ann.does('set_times', { dates, days: 3, zone: 'Pacific/Kiritimati' });
  await ann.does('set_availability', { visibility: 'shared', rest: 'yes' });
  await ann.does('propose_option', { option: '2031-05-16/P3D' });
  await respond(ann, 'approve');
  await ann.does('lock_agreement', { proposal: planOf(ann).id });
  for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago'])
    expect(agreedDates(ann.session.state().room.givens, zone)).toEqual({
      firstDay: dates[0],
      lastDay: dates[2],
    });
});

test('a trip refuses what it cannot do, each by its code', async () => {
  const [ann] = (await createGroup(['Ann'], { kind: 'trip' })).people;
  const codeOf = async (name, input) => (await ann.tries(name, input)).code;
  const { settings } = ann.view().scene.terms;
  expect(await codeOf('propose_allocation', FAIREST)).toBe('nothing_to_plan');
  const backwards = { ...settings, firstDay: '2031-05-02', lastDay: '2031-05-01' };
  expect(await codeOf('set_trip', { settings: backwards })).toBe('bad_settings');

  const companion = (at) => ({ id: `c${at}`, name: `Child ${at}`, contribution: 0, needs: [] });
  for (let at = 0; at < 30; at++) await ann.does('set_companion', { companion: companion(at) });
  expect(await codeOf('set_companion', { companion: companion(30) })).toBe('too_many_companions');
});

test('only an item of the locked plan can be booked', async () => {
  const group = await gather();
  const [ann] = group.people;
  await ann.does('propose_allocation', FAIREST);
  await allApprove(group);
  await ann.does('lock_allocation');
  expect((await ann.tries('note_booking', { item: 'dune-camp', done: true })).code).toBe(
    'not_in_plan',
  );
});
