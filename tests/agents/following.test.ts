import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

const gather = async (names = ['Ann', 'Ben']) => createGroup(names, { opening: await smallTown() });
const codeOf = (result) => result.error?.code;

async function approveAll({ people, settle }, proposal) {
  await settle();
  for (const person of people)
    await person.does('respond_to_proposal', { proposal, response: 'approve' });
  await settle();
}

describe('sync_session', () => {
  test('says in under 200 bytes that nothing is new', async () => {
    const [ann] = (await gather()).people;
    await ann.needs('vegan');
    const { revision } = await ann.call('sync_session');
    const again = await ann.call('sync_session', { since: revision });
    expect(again).toMatchObject({ revision, unchanged: true });
    expect(JSON.stringify(again).length).toBeLessThan(200);
  });

  test('tells what came before the revision that a write gave', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ann.call('sync_session');
    await ben.does('propose_option', { option: 'n6', note: 'It has a garden' });
    await settle();
    const { revision } = await ann.agent('like_option', { option: 'n8' });
    const news = await ann.call('sync_session', { since: revision });
    expect(news.proposals).toMatchObject([{ by: 'Ben', note: 'It has a garden' }]);
    expect(news.delta.changes).toEqual([expect.stringMatching(/^Ben proposed/)]);
  });

  test('never names the proposer of an anonymous proposal', async () => {
    const [ann] = (await gather()).people;
    await ann.does('propose_option', { option: 'n6', anonymous: true });
    expect((await ann.call('sync_session')).proposals).toMatchObject([{ by: 'anonymous' }]);
  });

  test('never gives an empty list of needs while there are some', async () => {
    const [ann] = (await gather()).people;
    for (const option of ['n48', 'n6', 'n12', 'n18', 'n24', 'n30', 'n36', 'n42'])
      await ann.does('propose_option', { option, note: 'x'.repeat(100) });
    await ann.needs('vegan');
    const first = await ann.call('sync_session');
    expect(first.needs).toBeUndefined();
    expect(first.total).toEqual({ proposals: 8, needs: 1 });
    const needs = [];
    for (let page = first; page.next; needs.push(...(page.needs ?? [])))
      page = await ann.call('sync_session', { cursor: page.next });
    expect(needs).toHaveLength(1);
  });

  test('counts on after a restart, and replays nothing', async () => {
    const { people, settle, pair, close } = await gather();
    const [ann, ben] = people;
    const agent = await pair(ann, 'own-agent');
    await ben.needs('vegan');
    for (const liked of [true, false, true, false])
      await agent.agent('like_option', { option: 'n6', liked, visibility: 'private' });
    await settle();
    const { revision } = await agent.call('sync_session');

    const restarted = await (await close(agent))();
    expect(await restarted.call('sync_session', { since: revision })).toMatchObject({
      revision,
      unchanged: true,
    });
    const reopen = await close(restarted);
    await ben.needs('step-free');
    const news = await (await reopen()).call('sync_session', { since: revision });
    expect(news.revision).toBeGreaterThan(revision);
    expect(news.delta.changes).toEqual([expect.stringMatching(/^Ben needs: Wheelchair/)]);
  });

  test('names another decision that awaits, once this one is settled', async () => {
    const group = await gather();
    const [ann, ben] = group.people;
    await approveAll(group, (await ann.does('propose_option', { option: 'n6' })).proposal);
    await ann.does('lock_agreement');
    const { decision } = await ann.agent('add_decision', { kind: 'choice', title: 'Film' });
    await group.settle();

    const report = await ben.call('sync_session');
    expect(report).toMatchObject({
      agreed: 'Place 6',
      alsoAwaiting: [{ decision, title: 'Film' }],
      manifest: { nextCalls: ['show_decision'] },
    });
    expect(report.nextStep).toMatch(/^Another decision awaits/);
    expect(await ben.call('show_decision', { decision })).toMatchObject({ kind: 'choice' });
    expect(codeOf(await ben.agent('add_decision', { kind: 'choice', title: 'No' }))).toBeDefined();
  });
});

describe('a staged request', () => {
  async function asked() {
    const group = await gather();
    const [ann] = group.people;
    const agent = await group.pair(ann, 'own-agent');
    const { proposal } = await agent.agent('propose_option', { option: 'n6' });
    const ask = () => agent.agent('respond_to_proposal', { proposal, response: 'approve' });
    const { request, link } = await ask();
    await group.settle();
    const { revision } = await agent.call('sync_session');
    const outcome = async () => {
      await group.settle();
      return (await agent.call('sync_session', { since: revision })).requests;
    };
    return { ...group, ann, agent, proposal, ask, request, link, revision, outcome };
  }

  test('has a link to the room and to itself, and its outcome is told once', async () => {
    const { ann, agent, request, link, outcome } = await asked();
    expect(link).toBe(`https://parley.example/room#${ann.replica.room}/${request}`);
    await ann.session.confirm(request);
    expect(await outcome()).toEqual([
      { id: request, tool: 'respond_to_proposal', outcome: 'confirmed' },
    ]);
    const { revision } = await agent.agent('like_option', { option: 'n8' });
    expect((await agent.call('sync_session', { since: revision })).requests).toBeUndefined();
  });

  test('is not asked again after a no, until its person opens its link', async () => {
    const { ann, agent, ask, request, link, outcome, settle } = await asked();
    await ann.session.dismiss(request);
    expect(await outcome()).toMatchObject([{ outcome: 'declined' }]);
    expect((await ask()).error).toMatchObject({
      code: 'declined',
      message: expect.stringContaining(link),
    });
    await settle();
    expect(ann.session.state().staged).toEqual([]);

    await ann.session.askAgain(request);
    await settle();
    expect((await agent.call('sync_session')).requests).toMatchObject([{ outcome: 'waiting' }]);
    expect(await ann.session.confirm(request)).toMatchObject({ ok: true });
  });

  test('lapses once its person has answered by hand', async () => {
    const { ann, proposal, outcome } = await asked();
    await ann.does('respond_to_proposal', { proposal, response: 'object' });
    expect(await outcome()).toMatchObject([{ outcome: 'lapsed' }]);
    expect(ann.session.state().staged).toEqual([]);
  });

  test('runs once, however fast it is confirmed twice', async () => {
    const { ann, request } = await asked();
    const results = await Promise.all([ann.session.confirm(request), ann.session.confirm(request)]);
    expect(results.map(({ ok }) => ok)).toEqual([true, false]);
  });

  test('reaches a person whose private need the agent cannot read, and says their ballot', async () => {
    const group = await gather(['Ann', 'Ben', 'Cy', 'Di']);
    const [ann, ben] = group.people;
    const agent = await group.pair(ann, 'own-agent');
    await ann.needs('vegan', 'private');
    const { proposal } = await ben.does('propose_option', { option: 'n1' });
    await group.settle();
    await agent.agent('respond_to_proposal', { proposal, response: 'approve' });
    await group.settle();
    expect(JSON.stringify(ann.session.state().staged[0].question)).toMatch(/ballot will be a no/);
  });

  test('waives no need that its person has stated since they were asked', async () => {
    const group = await gather(['Ann', 'Ben', 'Cy', 'Di']);
    const [ann, ben] = group.people;
    const { proposal } = await ben.does('propose_option', { option: 'n1' });
    await group.settle();
    const answer = { proposal, response: 'approve', ballot: 'yes' };
    const { request } = await ann.agent('respond_to_proposal', answer);
    await ann.needs('vegan', 'private');
    await group.settle();
    expect(await ann.session.confirm(request)).toMatchObject({ code: 'sync_required' });
    expect(JSON.stringify(ann.session.state().staged[0].question)).toMatch(/not known to meet/);
    expect(await ann.session.confirm(request)).toMatchObject({ ok: true });
  });

  test('is not told as lapsed when the approval arrives before word of the yes', async () => {
    const { ann, agent, request, revision, settle } = await asked();
    const waiting = agent.call('wait_for_change', { since: revision });
    const { writeSlots } = ann.replica;
    ann.replica.writeSlots = (writes) =>
      writes.some(({ kept }) => kept?.type === 'request-ended')
        ? settle().then(() => writeSlots(writes))
        : writeSlots(writes);
    await ann.session.confirm(request);
    await settle();
    expect((await waiting).requests).toMatchObject([{ outcome: 'confirmed' }]);
  });

  test('wakes an agent that waits', async () => {
    const { ann, agent, request, revision, settle } = await asked();
    const waiting = agent.call('wait_for_change', { since: revision });
    await ann.session.dismiss(request);
    await settle();
    expect((await waiting).requests).toMatchObject([{ outcome: 'declined' }]);
  });
});

describe('wait_for_change', () => {
  test('sleeps through a like, and returns with a proposal to answer', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const { revision } = await ann.call('sync_session');
    let woken;
    const waiting = ann.call('wait_for_change', { since: revision }).then((each) => (woken = each));
    await ben.does('like_option', { option: 'n6' });
    await settle();
    expect(woken).toBeUndefined();
    await ben.does('propose_option', { option: 'n6' });
    await settle();
    expect(await waiting).toMatchObject({ nextCalls: ['respond_to_proposal'] });
  });

  test('ends when its time is up or the room is closed, and takes no more than 45 seconds', async () => {
    const { people, close } = await gather();
    const [ann] = people;
    const { revision: since } = await ann.call('sync_session');
    expect(await ann.call('wait_for_change', { since, seconds: 0 })).toMatchObject({
      unchanged: true,
    });
    expect(codeOf(await ann.call('wait_for_change', { since, seconds: 46 }))).toBe('invalid_input');
    const waiting = ann.call('wait_for_change', { since });
    await ann.session.settled();
    await close(ann);
    expect(await waiting).toHaveProperty('ok');
  });
});

test('an error names every key that is wrong or missing', async () => {
  const [ann] = (await gather()).people;
  const { message } = (await ann.call('state_need', { txt: 'vegan', required: 'no' })).error;
  expect(message).toMatch(/“visibility” is missing/);
  expect(message).toMatch(/“required” does not fit: it must be boolean/);
  expect(message).toMatch(/“txt” is not an input here\. The inputs are visibility, text/);
  const other = (await ann.call('propose_option', { place: 'n6' })).error.message;
  expect(other).toMatch(/“revision” is missing.*“option” is missing.*“place” is not an input/);
  const long = await ann.agent('state_need', { visibility: 'shared', text: 'a'.repeat(201) });
  expect(long.error.message).toContain('it must be at most 200 characters');
});

test.each([
  ['Europe/Berlin', /7:00.PM/],
  ['Asia/Tokyo', /3:00.AM/],
])('times are told on the clocks of a person in %s, wherever this runs', async (zone, clock) => {
  const [ann] = (await createGroup(['Ann'], { kind: 'time', surroundings: { zone } })).people;
  const hours = { from: '19:00', to: '21:00', minutes: 120 };
  await ann.agent('set_times', { dates: ['2099-01-06'], hours, zone: 'Europe/Berlin' });
  const [{ id: option, name }] = (await ann.call('list_options')).options;
  await ann.agent('propose_option', { option });
  const { nextStep, proposals } = await ann.call('sync_session');
  for (const told of [name, nextStep, proposals[0].proposal]) expect(told).toMatch(clock);
});
