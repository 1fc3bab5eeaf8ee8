import { ringsDue } from '@parley/client/push/ringing.ts';
import { overviewOf, shiftsOf } from '@parley/domain/kinds/crew/plan/overview.ts';
import { rotaInView } from '@parley/domain/kinds/crew/plan/rota.ts';
import { keyOf } from '@parley/domain/kinds/crew/shapes.ts';
import { idOfMember } from '@parley/domain/kinds/crew/terms.ts';
import { awaitedStep } from '@parley/domain/view/awaiting.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { gather, NOON } from '../support/polls.ts';
import { unwrap } from '../support/replicas.ts';
import { hours } from './random-crew.ts';

const job = (id, when) => ({ id, name: id, when, people: 1, skills: [], things: [] });
const [BAR, GATE] = [job('Bar', hours(9, 11)), job('Gate', hours(12, 14))];
const stepOf = (friend) => render(friend.view().kind.process.nextStep(friend.view()).words);
const newsOf = (friend) =>
  [...overviewOf(friend.view()).news.values()]
    .flat()
    .map(({ as, change }) => `${as.name} ${change}`);

/** Ann is a member and a volunteer. Ben is only on the list. */
async function fair() {
  const group = await createGroup(['Olga', 'Ann'], { kind: 'crew' });
  const [olga, ann] = group.people;
  const resource = idOfMember(ann.id);
  const does = async (friend, name, input?) => (await friend.does(name, input), group.settle());
  await does(olga, 'edit_crew', {
    jobs: [BAR, GATE],
    resources: [{ id: 'ben', name: 'Ben', quantity: 1, skills: [] }],
  });
  await does(ann, 'enlist');
  const stage = (Bar, Gate) =>
    does(olga, 'stage_plan', {
      assignments: [
        { job: 'Bar', resource: Bar },
        { job: 'Gate', resource: Gate },
      ],
    });
  const approve = () =>
    does(olga, 'respond_to_proposal', {
      proposal: olga.view().proposals[0].id,
      response: 'approve',
    });
  const commit = async () => (await approve(), does(olga, 'commit_plan'));
  return {
    ...group,
    olga,
    ann,
    resource,
    does,
    stage,
    approve,
    commit,
    plan: async (bar, gate) => (await stage(bar, gate), commit()),
    withdraw: () => does(olga, 'withdraw_proposal', { proposal: olga.view().proposals[0].id }),
    answer: (id, isComing = true) => does(ann, 'answer_shift', { job: id, resource, isComing }),
    answers: () =>
      shiftsOf(overviewOf(ann.view()), resource)
        .map(({ job: id, confirmation }) => `${id} ${confirmation}`)
        .sort(),
  };
}

test('a volunteer hears of a shift that is given, moved or taken away, also on another phone', async () => {
  const { olga, ann, resource, does, plan, answer, pair } = await fair();
  expect(awaitedStep(ann.view())).toBeUndefined();
  await plan(resource, resource);
  expect(render(awaitedStep(ann.view())!.words)).toBe('Say whether you’ll be there');

  await does(olga, 'edit_crew', { jobs: [{ ...BAR, when: hours(8, 10) }] });
  expect(stepOf(ann)).toMatch(/^A shift has moved/);
  await plan(resource, 'ben');
  for (const friend of [ann, olga, await pair(ann, 'own-device')])
    expect(newsOf(friend)).toEqual(['Bar moved', 'Gate off']);

  await answer('Bar');
  expect(stepOf(ann)).toBe('Your shifts have changed');
  await does(ann, 'note_shifts_off', { resource, jobs: ['Gate'] });
  expect([newsOf(olga), stepOf(ann)]).toEqual([[], 'You’re all set. Thank you!']);
  await does(olga, 'edit_crew', { remove: ['Bar'] });
  expect(newsOf(ann)).toEqual(['Bar off']);
});

test('a job that moves or goes rings those on it, anew for each change', async () => {
  const { olga, ann, resource, does, plan, settle } = await fair();
  await plan(resource, 'ben');
  unwrap(await ann.replica.append([{ type: 'bell.hung', bell: 'anns' }]));
  await settle();
  const rings = () => ringsDue(olga.session.state().room);
  await does(olga, 'edit_crew', { jobs: [{ ...GATE, when: hours(13, 14) }] });
  expect(rings()).toEqual([]);
  await does(olga, 'edit_crew', { jobs: [{ ...BAR, when: hours(8, 10) }] });
  const [moved] = rings();
  await does(olga, 'edit_crew', { remove: ['Bar'] });
  expect([moved, ...rings()]).toMatchObject([{ bell: 'anns' }, { bell: 'anns' }]);
  expect(rings()[0].key).not.toBe(moved.key);
});

test('someone who was taken off and is put back is asked again', async () => {
  const { resource, plan, answer, answers } = await fair();
  await plan(resource, 'ben');
  await answer('Bar');
  await plan('ben', 'ben');
  await plan(resource, 'ben');
  expect(answers()).toEqual(['Bar silent']);
});

test('nobody confirms two shifts at once, and the one that moved is flagged and repaired', async () => {
  const { olga, ann, resource, does, plan, answer, answers } = await fair();
  await plan(resource, resource);
  await answer('Bar');
  await answer('Gate');
  await does(olga, 'edit_crew', { jobs: [{ ...BAR, when: hours(11, 13) }] });
  for (const friend of [ann, olga])
    expect(
      (await friend.tries('answer_shift', { job: 'Bar', resource, isComing: true })).code,
    ).toBe('double_booked');
  expect(answers()).toEqual(['Bar silent', 'Gate coming']);
  expect([...overviewOf(olga.view()).review.faults.keys()]).toEqual([`Bar ${resource}`]);
  expect((await olga.call('solve_plan')).changes).toMatchObject([
    { remove: { name: 'Ann', jobName: 'Bar', when: '2027-05-15T13:00/2027-05-15T15:00' } },
    { add: { resource: 'ben', name: 'Ben', job: 'Bar' } },
  ]);

  await does(olga, 'edit_crew', { jobs: [{ ...GATE, when: hours(9, 11) }] });
  await answer('Gate');
  await does(olga, 'edit_crew', { jobs: [BAR] });
  expect(answers()).toEqual(['Bar coming', 'Gate silent']);
});

test('planning afresh keeps what is confirmed, and withdrawing returns to the settled plan', async () => {
  const { olga, ann, resource, does, plan, stage, answer, withdraw } = await fair();
  await plan(resource, resource);
  await answer('Gate');
  const [settled, before] = [olga.view().agreement!.record, rotaInView(olga.view())];
  for (let time = 0; time < 2; time++) {
    await stage('ben', 'ben');
    await does(olga, 'stage_plan', { solve: 'afresh' });
    expect(rotaInView(olga.view()).map(keyOf)).toEqual(['Bar ben', `Gate ${resource}`]);
    await withdraw();
    for (const friend of [olga, ann])
      expect([friend.view().agreement?.record, rotaInView(friend.view())]).toEqual([
        settled,
        before,
      ]);
  }
  await plan('ben', 'ben');
  expect(ann.view().agreement!.record).not.toBe(settled);
});

test.each([0, 1, 2, 3])(
  'a plan settled on one phone stands against its withdrawal on another (%i)',
  async (delay) => {
    const { olga, ann, resource, plan, stage, approve, pair, settle } = await fair();
    const tablet = await pair(olga, 'own-device');
    await plan(resource, resource);
    await stage('ben', 'ben');
    await approve();
    tablet.setOnline(false);
    // Records in between change which of the two is folded first.
    for (let at = 0; at < delay; at++)
      await olga.does('edit_crew', { contacts: [['ben', `${at}`]] });
    await tablet.does('withdraw_proposal', { proposal: tablet.view().proposals[0].id });
    await olga.does('commit_plan');
    tablet.setOnline(true);
    await settle();
    for (const friend of [olga, tablet, ann])
      expect([friend.view().round, friend.view().agreement?.content.assignments[0][1]]).toEqual([
        1,
        'ben',
      ]);
  },
);

test('only the organiser goes back to the settled plan', async () => {
  const { olga, ann, resource, plan, stage, settle } = await fair();
  await plan(resource, resource);
  await stage('ben', 'ben');
  await ann.replica.append([{ type: 'decision.restore', decision: ann.view().id, round: 1 }]);
  await settle();
  expect(olga.view().proposals).toHaveLength(1);
});

test('no organiser takes back the reopening of a kind whose agreement ends with it', async () => {
  const { people, settle } = await gather('Ann', 'Ben');
  const [ann, ben] = people;
  const { proposal } = await ann.does('propose_option', { option: NOON });
  await settle();
  for (const friend of people)
    await friend.does('respond_to_proposal', { proposal, response: 'approve' });
  await settle();
  await ann.does('lock_agreement');
  await settle();
  const decision = ann.view().id;
  await ben.replica.append([{ type: 'decision.reopen', decision, round: 0 }]);
  await settle();
  await ann.replica.append([{ type: 'decision.restore', decision, round: 1 }]);
  await settle();
  expect([ben.view().round, ben.view().agreement?.record]).toEqual([1, undefined]);
});

test('a sign-up sheet is published without a search, and stays one when changed by hand', async () => {
  const { olga, ann, does, commit, answer, answers } = await fair();
  await does(olga, 'stage_plan', { signUp: true });
  await commit();
  expect([rotaInView(olga.view()), stepOf(ann)]).toEqual([[], 'Take an open job']);
  await answer('Bar');
  await does(olga, 'stage_plan', { add: [{ job: 'Gate', resource: 'ben' }] });
  await commit();
  expect(answers()).toEqual(['Bar coming']);

  await answer('Bar', false);
  await does(olga, 'stage_plan', { signUp: true });
  await commit();
  expect(await olga.call('get_workspace')).toMatchObject({
    signUp: true,
    filled: 1,
    jobs: [{ name: 'Bar' }, { assigned: [{ resource: 'ben', name: 'Ben' }] }],
  });
});

test('the tools that replace a plan say so', async () => {
  const { olga, stage } = await fair();
  await stage('ben', 'ben');
  const marked = (await olga.tools()).filter(({ annotations }) => annotations.consequentialHint);
  expect(marked.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['stage_plan', 'commit_plan']),
  );
});

test('in the second week, what was done stays done', async () => {
  const { olga, ann, resource, does, plan, commit, answer, answers, world } = await fair();
  await plan(resource, resource);
  await answer('Bar');
  world.clock.now = hours(100, 101).start;
  const nextWeek = job('Soup', hours(177, 179));
  await does(olga, 'edit_crew', {
    jobs: [{ ...nextWeek, people: 2 }, job('Missed', hours(15, 16))],
  });
  await does(ann, 'set_hours', { resource, available: [nextWeek.when] });
  await does(olga, 'stage_plan', { solve: 'afresh' });
  await commit();
  expect(rotaInView(olga.view()).map(keyOf).sort()).toEqual(
    [`Bar ${resource}`, `Gate ${resource}`, `Soup ${resource}`, 'Soup ben'].sort(),
  );
  await answer('Soup');
  expect(stepOf(ann)).toBe('You’re all set. Thank you!');

  await does(ann, 'drop_out', { resource });
  expect(answers()).toEqual(['Bar coming', 'Gate silent', 'Soup declined']);
  expect(await olga.call('solve_plan')).toMatchObject({ places: 2, filled: 1, removed: 1 });
});

test.each([
  ['the next day', 33, 0],
  ['the next week', 177, 1],
])('hours that were worked use up a limit for one event only: %s', async (_, start, filled) => {
  const { olga, resource, does, plan, world } = await fair();
  const ben = { id: 'ben', name: 'Ben', quantity: 1, skills: [], mostMinutes: 240 };
  await does(olga, 'edit_crew', { resources: [ben] });
  await plan('ben', 'ben');
  world.clock.now = hours(20, 21).start;
  await does(olga, 'drop_out', { resource });
  await does(olga, 'edit_crew', { jobs: [job('Soup', hours(start, start + 2))] });
  expect(await olga.call('solve_plan')).toMatchObject({ places: 1, filled, removed: 0 });
});

test('a thing without a type is what its name says, whether it or its job comes first', async () => {
  const { olga, does } = await fair();
  const thing = (name, id, type = name) => ({ id: `${id}`, name, type, quantity: 1, skills: [] });
  const things = ['vans', 'folding table', 'table'].map((type) => ({ type, count: 1 }));
  await does(olga, 'edit_crew', { resources: [thing('Blue van', 'early')] });
  await does(olga, 'edit_crew', { jobs: [{ ...BAR, things }] });
  const names = ['Van 2', 'Ben’s van (old)', 'Big folding tables', 'Van keys', 'Keys for the van'];
  await does(olga, 'edit_crew', {
    resources: [...names.map((name, at) => thing(name, at)), thing('Toy van', 'toy', 'prize')],
  });
  const types = [...olga.view().scene.terms.resources.values()].flatMap(({ type }) => type ?? []);
  expect(types).toEqual([
    'vans',
    'vans',
    'vans',
    'folding table',
    'Van keys',
    'Keys for the van',
    'prize',
  ]);
});
