import { personalLinks } from '@parley/client/kinds/crew/people/personal-links.ts';
import { briefIn, volunteersOf } from '@parley/domain/kinds/crew/plan/brief.ts';
import { gapInWords, review } from '@parley/domain/kinds/crew/plan/checks.ts';
import { confirmationOf } from '@parley/domain/kinds/crew/plan/confirmations.ts';
import { scheduleOf, sheetOf, writeSheet } from '@parley/domain/kinds/crew/plan/exports.ts';
import { whyUnfilled } from '@parley/domain/kinds/crew/plan/openings.ts';
import { rotaInForce, rotaInView } from '@parley/domain/kinds/crew/plan/rota.ts';
import { contactsIn } from '@parley/domain/kinds/crew/secrets.ts';
import { spanInWords } from '@parley/domain/kinds/crew/wording.ts';
import { encodePlain } from '@parley/domain/records/plain-value.ts';
import { activityOf } from '@parley/domain/view/activity.ts';
import { ENGLISH, render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { befriend, createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';

async function festival(...others: string[]) {
  const group = await createGroup(['Olga', ...others], { kind: 'crew', sample: true });
  const [olga] = group.people;
  const guests = [];
  const settle = async () => {
    for (let turn = 0; turn < 3; turn++) {
      await group.settle();
      await group.world.settle();
      for (const { session } of guests) await session.settled();
    }
  };
  const approve = () =>
    olga.does('respond_to_proposal', {
      proposal: olga.view().proposals[0].id,
      response: 'approve',
    });
  return {
    ...group,
    olga,
    settle,
    approve,
    async commit() {
      await olga.does('stage_plan', { solve: 'repair' });
      await approve();
      await olga.does('commit_plan');
      await settle();
    },
    /** The volunteer opens their personal link. */
    async arrive(id: string) {
      const fragment = unwrap(await personalLinks(olga.session, sceneOf(olga), [id])).get(id);
      const guest = await befriend(await group.world.join(fragment, id));
      guests.push(guest);
      await settle();
      return Object.assign(guest, { fragment });
    },
  };
}

const sceneOf = (friend) => friend.view().scene;
const briefOf = (friend) => briefIn(sceneOf(friend));
const jobsOf = (friend, id) =>
  rotaInForce(friend.view()).flatMap(({ job, resource }) => (resource === id ? [job] : []));
const timeOf = (friend, job) => briefOf(friend).jobs.get(job).when;

test('an agent plans, but commits only what the organiser approved, on those very terms', async () => {
  const { olga, approve, people } = await festival('Ben');
  expect(await people[1].toolNames()).not.toContain('stage_plan');
  expect(await olga.call('solve_plan')).toMatchObject({
    places: 34,
    filled: 34,
    bestPossible: true,
  });
  const { digest } = await olga.agent('stage_plan', { solve: 'repair' });
  expect((await olga.agent('commit_plan', { digest })).error.code).toBe('approval_required');
  expect(render(activityOf(olga.session.state().room)[0].words)).toMatch(/commit_plan was refused/);

  await approve();
  await olga.does('edit_crew', { resources: [{ id: 'jo', name: 'Jo', quantity: 1, skills: [] }] });
  expect((await olga.agent('commit_plan')).error.code).toBe('approval_required');
  await approve();
  expect((await olga.agent('commit_plan', { digest })).error.code).toBe('approval_required');
  expect(await olga.agent('commit_plan')).toMatchObject({ ok: true });
  expect(await olga.call('get_workspace')).toMatchObject({ plan: 'committed', filled: 34 });

  const add = [{ job: 'first-aid', resource: 'jo' }];
  expect(await olga.call('validate_plan', { add })).toMatchObject({ valid: false });
  expect((await olga.agent('stage_plan', { add })).error.message).toBe(
    'First aid tent needs first aid, which Jo lacks.',
  );
});

test('a van drops out: only it is flagged, the repair swaps it, and without any the gap is named', async () => {
  const { olga, commit } = await festival();
  await commit();
  await olga.does('drop_out', { resource: 'blue-van' });
  const flagged = review(briefOf(olga), rotaInForce(olga.view())).faults;
  expect([...flagged.keys()]).toEqual(['fetch blue-van', 'clear blue-van']);
  expect(await olga.call('find_resources', { job: 'fetch', type: 'vans' })).toMatchObject({
    resources: [{ id: 'white-van' }],
  });
  expect(await olga.call('solve_plan')).toMatchObject({ added: 2, removed: 2, filled: 34 });

  expect(await olga.agent('stage_plan', { solve: 'repair' })).toMatchObject({ staged: true });
  unwrap(await olga.session.confirm(olga.session.state().staged[0].request.id));
  expect(rotaInView(olga.view())).toContainEqual({ job: 'fetch', resource: 'white-van', count: 1 });
  expect(jobsOf(olga, 'white-van')).toEqual([]);

  await olga.does('drop_out', { resource: 'white-van' });
  expect(await olga.call('solve_plan')).toMatchObject({
    filled: 32,
    added: 0,
    bestPossible: true,
    missing: expect.stringMatching(/^Fetch the stage still needs 1 × van for 800/),
  });
  await commit();
  expect(olga.view().agreement).toBeDefined();
});

test('a personal link speaks for one volunteer, and no other member or agent can', async () => {
  const { olga, commit, arrive, people, settle, world, pair } = await festival('Ben');
  await commit();
  const carla = await arrive('carla');
  expect(volunteersOf(sceneOf(carla), carla.id)).toMatchObject([{ name: 'Carla' }]);
  await expect(world.join(carla.fragment, 'Mal')).rejects.toThrow('invitation_used');

  const shift = { job: 'cook', resource: 'carla' };
  const [ben, agent] = [people[1], await pair(olga, 'own-agent')];
  expect((await ben.tries('answer_shift', { ...shift, isComing: false })).code).toBe('not_yours');
  const signs = (friend, entry) =>
    friend.replica.append([{ type: 'decision.entry', decision: olga.view().id, entry }]);
  await signs(ben, { type: 'tie', resource: 'carla', tie: { member: ben.id } });
  for (const friend of [ben, agent])
    await signs(friend, { type: 'answer', ...shift, answer: 'no', stamp: 'x' });
  await settle();
  expect(confirmationOf(briefOf(olga), shift)).toBe('silent');

  await carla.does('answer_shift', { ...shift, isComing: true });
  await olga.does('answer_shift', { job: 'cook', resource: 'elif', isComing: true });
  await settle();
  expect(confirmationOf(briefOf(olga), shift)).toBe('coming');
  expect(confirmationOf(briefOf(olga), { ...shift, resource: 'elif' })).toBe('vouched');
  const cook = sceneOf(olga).terms.jobs.get('cook');
  await olga.does('edit_crew', { jobs: [{ ...cook, where: { name: 'Elsewhere' } }] });
  expect(confirmationOf(briefOf(olga), shift)).toBe('silent');
});

test('two take the last place while apart: one has it everywhere, and a plan keeps them', async () => {
  const { olga, arrive, settle, commit } = await festival();
  const medics = { bashir: await arrive('bashir'), dmitri: await arrive('dmitri') };
  expect(
    (await medics.bashir.tries('answer_shift', { job: 'cook', resource: 'bashir', isComing: true }))
      .code,
  ).toBe('checks_failed');
  for (const medic of Object.values(medics)) medic.setOnline(false);
  for (const [resource, medic] of Object.entries(medics))
    await medic.does('answer_shift', { job: 'first-aid', resource, isComing: true });
  for (const medic of Object.values(medics)) medic.setOnline(true);
  await settle();
  const rota = rotaInForce(olga.view());
  expect(rota).toHaveLength(1);
  for (const medic of Object.values(medics)) expect(rotaInForce(medic.view())).toEqual(rota);
  await commit();
  const winner = rota[0].resource;
  expect(jobsOf(olga, winner)).toContain('first-aid');

  await medics[winner].does('answer_shift', {
    job: 'first-aid',
    resource: winner,
    isComing: false,
  });
  await olga.does('edit_crew', {
    resources: [{ id: 'jo', name: 'Jo', quantity: 1, skills: ['First aid'] }],
  });
  await settle();
  await olga.does('answer_shift', { job: 'first-aid', resource: 'jo', isComing: true });
  expect(rotaInForce(olga.view()).filter(({ job }) => job === 'first-aid')).toMatchObject([
    { resource: 'jo' },
  ]);
});

test('contacts and private hours reach the organiser alone, and follow a handover', async () => {
  const { olga, people, arrive, settle, pair } = await festival('Ben');
  const [ben, hiro] = [people[1], await arrive('hiro')];
  await olga.does('edit_crew', { contacts: [['hiro', 'Phone: 555 0199']] });
  await hiro.does('set_hours', {
    resource: 'hiro',
    available: [timeOf(hiro, 'clear')],
    isPrivate: true,
  });
  await settle();
  const canDo = async (friend, job) =>
    (await friend.call('find_resources', { job, name: 'hiro' })).total === 1;
  const knows = async (friend) => [
    contactsIn(sceneOf(friend)).get('hiro'),
    await canDo(friend, 'clear'),
    await canDo(friend, 'fetch'),
  ];
  const ALL = ['Phone: 555 0199', true, false];
  expect(await knows(olga)).toEqual(ALL);
  expect(sceneOf(olga).world.secrets.hours.size).toBe(0);
  expect(sceneOf(ben).world.secrets).toEqual({ contacts: [], hours: new Map(), fits: new Map() });
  const bodies = ben.replica.state().ledger.records.map(({ body }) => body);
  expect(Buffer.from(encodePlain(bodies)).includes('555 0199')).toBe(false);
  expect(JSON.stringify(await olga.call('find_resources', { name: 'hiro' }))).not.toContain('0199');

  const { start, end } = timeOf(olga, 'clear');
  const late = {
    id: 'late',
    name: 'Lock up',
    when: { start: start + 60_000, end },
    people: 1,
    skills: [],
    things: [],
  };
  await olga.does('edit_crew', { jobs: [late] });
  await settle();
  expect(briefOf(olga).resources.get('hiro').fits.get(`${late.when.start} ${end}`)).toBe(true);

  unwrap(await olga.replica.append([{ type: 'organiser.named', member: ben.id }]));
  await settle();
  expect(await knows(ben)).toEqual(ALL);
  expect(await knows(await pair(ben, 'own-device'))).toEqual(ALL);
  await ben.does('edit_crew', { contacts: [['ines', '555 0111']] });
  await settle();
  expect(sceneOf(olga).world.secrets.contacts).toHaveLength(1);
});

test('a plan that private hours have since ruled out is not committed', async () => {
  const { olga, arrive, settle, approve } = await festival();
  const hiro = await arrive('hiro');
  await olga.does('stage_plan', { add: [{ job: 'fetch', resource: 'hiro' }] });
  await hiro.does('set_hours', { resource: 'hiro', available: [], isPrivate: true });
  await settle();
  await approve();
  expect((await olga.agent('commit_plan')).error.message).toBe(
    'Hiro is not available for Fetch the stage.',
  );
});

test('the exports hold each volunteer’s own shifts, and names stay text', async () => {
  const { olga, commit } = await festival();
  await olga.does('edit_crew', {
    resources: [{ ...sceneOf(olga).terms.resources.get('elif'), name: '=1+1' }],
  });
  await commit();
  const [brief, rota] = [briefOf(olga), rotaInForce(olga.view())];
  const events = scheduleOf(brief, rota, 'elif', { id: 'd', title: 'Fair', sequence: 0 });
  expect(events).toHaveLength(jobsOf(olga, 'elif').length);
  expect(events[0]).toMatchObject({ title: 'Cook the soup', location: 'The hall' });
  expect(
    writeSheet(sheetOf(brief, rota, new Map([['elif', '+358 1']]), ENGLISH), 'Europe/Berlin'),
  ).toContain(
    "Cook the soup,2026-06-13 10:00,2026-06-13 13:00,The hall,'=1+1,1,Not confirmed yet,'+358 1",
  );
});

test('a link is made once, and a new one replaces whoever opened the old', async () => {
  const { olga, arrive, settle, world } = await festival();
  const links = async (ids, manner?) =>
    unwrap(await personalLinks(olga.session, sceneOf(olga), ids, manner));
  const first = await links(['aino', 'hiro']);
  expect(await links(['aino', 'hiro'])).toEqual(first);
  const aino = await arrive('aino');
  expect([...(await links(['aino', 'hiro'])).keys()]).toEqual(['hiro']);

  await world.join((await links(['aino'], { afresh: true })).get('aino'), 'Aino');
  await settle();
  expect((await aino.tries('drop_out', { resource: 'aino' })).code).toBe('not_yours');
});

test('a job that is removed takes its assignments with it, and flags nothing', async () => {
  const { olga, commit } = await festival();
  await commit();
  await olga.does('edit_crew', { remove: ['first-aid', 'femi'] });
  const { flagged, missing, places } = await olga.call('get_workspace');
  expect([flagged, missing, places]).toEqual([
    undefined,
    expect.stringMatching(/still needs 1 person/),
    33,
  ]);
});

test('a link that was replaced before anyone opened it lets nobody in', async () => {
  const { olga, settle, world } = await festival();
  const link = async (afresh) =>
    unwrap(await personalLinks(olga.session, sceneOf(olga), ['aino'], { afresh })).get('aino');
  const [old, fresh] = [await link(false), await link(true)];
  await settle();
  await expect(world.join(old, 'Mal')).rejects.toThrow('invitation_ended');
  await world.join(fresh, 'Aino');
});

test('everyone’s links take two writes, however many there are', async () => {
  const { olga } = await festival();
  const ledgers = new Set([olga.replica.state().ledger]);
  olga.replica.subscribe(() => ledgers.add(olga.replica.state().ledger));
  const ids = ['aino', 'bashir', 'carla', 'dmitri', 'elif', 'femi', 'hiro'];
  const links = unwrap(await personalLinks(olga.session, sceneOf(olga), ids));
  expect(new Set(links.values()).size).toBe(ids.length);
  expect(ledgers.size - 1).toBe(2);
});

test('the room’s other decisions do not wait for a volunteer, unless they count themselves in', async () => {
  const { olga, arrive, settle } = await festival();
  await olga.does('open_decision', { kind: 'trip', title: 'Outing', sample: true });
  const trip = olga.view().id;
  await olga.does('show_decision', { decision: olga.session.state().room.decisions[0].id });
  const carla = await arrive('carla');
  expect(carla.view().kind.name).toBe('crew');

  await olga.does('show_decision', { decision: trip });
  await olga.does('propose_allocation', { fairest: {} });
  expect(olga.view().proposals[0].consent.awaited).toEqual([olga.id]);
  await carla.does('show_decision', { decision: trip });
  await carla.does('set_part', { part: 'in' });
  await settle();
  expect(olga.view().proposals[0].consent.awaited).toEqual([olga.id, carla.id]);
});

test('a volunteer has no part in what the room’s shopping costs', async () => {
  const { olga, arrive } = await festival('Ben');
  const carla = await arrive('carla');
  await olga.does('open_decision', { kind: 'cart', title: 'Snacks', sample: true });
  expect([...sceneOf(olga).terms.basket.countedOut]).toEqual([carla.id]);
});

test('someone who is removed and entered again starts without their old answers and contact', async () => {
  const { olga, commit } = await festival();
  await commit();
  const [elif, shift] = [
    sceneOf(olga).terms.resources.get('elif'),
    { job: 'cook', resource: 'elif' },
  ];
  await olga.does('edit_crew', { contacts: [['elif', '555 0100']] });
  await olga.does('answer_shift', { ...shift, isComing: true });
  await olga.does('edit_crew', { remove: ['elif'] });
  await olga.does('edit_crew', { resources: [elif] });
  expect(confirmationOf(briefOf(olga), shift)).toBe('silent');
  expect(contactsIn(sceneOf(olga)).get('elif')).toBe('');
});

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const job = (id, more = {}) => ({ id, name: id, people: 1, skills: [], things: [], ...more });
const volunteer = (id) => ({ id, name: id, quantity: 1, skills: [] });

test('a repair starts from the plan in view, also after a change by hand', async () => {
  const [olga] = (await createGroup(['Olga'], { kind: 'crew' })).people;
  await olga.does('edit_crew', { jobs: [job('bar')], resources: ['ann', 'ben'].map(volunteer) });
  for (const resource of ['ann', 'ben']) {
    await olga.does('stage_plan', { assignments: [{ job: 'bar', resource }] });
    expect(await olga.call('solve_plan')).toMatchObject({ added: 0, removed: 0 });
  }
});

test('what a job lacks is told with its cause', async () => {
  const [olga] = (await createGroup(['Olga'], { kind: 'crew' })).people;
  const bar = job('Bar', { skills: ['hygiene'], things: [{ type: 'urn', count: 1 }] });
  await olga.does('edit_crew', { jobs: [bar], resources: [volunteer('ann')] });
  const { gaps } = review(briefOf(olga), []);
  expect(render(gapInWords(gaps[0]))).toBe('Bar still needs 1 person with hygiene.');
  expect(gaps.map((gap) => render(whyUnfilled(briefOf(olga), gap)))).toEqual([
    expect.stringMatching(/^No volunteer has hygiene/),
    expect.stringMatching(/^Nothing of the type “urn”/),
  ]);
});

test('a whole day is called so, also when the clocks change on it', () => {
  const [start, end] = ['2027-03-27T23:00Z', '2027-03-28T22:00Z'].map(Date.parse);
  expect(render(spanInWords({ start, end }, 'Europe/Berlin'))).toMatch(/28.*, all day$/);
});

test('a crew refuses what it cannot do, each by its code', async () => {
  const [olga] = (await createGroup(['Olga'], { kind: 'crew' })).people;
  const codeOf = async (name, input) => (await olga.tries(name, input)).code;
  const jobs = (count, people) => many(count, (at) => job(`j${at}`, { people }));
  expect(await codeOf('stage_plan', { assignments: [] })).toBe('nothing_to_plan');
  expect(await codeOf('edit_crew', { jobs: jobs(501, 1) })).toBe('crew_too_large');

  await olga.does('edit_crew', {
    jobs: jobs(1, 1),
    resources: many(101, (at) => volunteer(`v${at}`)),
  });
  expect(await codeOf('validate_plan', { add: [{ job: 'j0', resource: 'nobody' }] })).toBe(
    'unknown_id',
  );
  await olga.does('answer_shift', { job: 'j0', resource: 'v0', isComing: true });
  expect(await codeOf('answer_shift', { job: 'j0', resource: 'v1', isComing: true })).toBe(
    'job_full',
  );

  await olga.does('edit_crew', { jobs: jobs(500, 5) });
  expect(await codeOf('solve_plan', {})).toBe('too_many_choices');
  const pairs = many(2001, (at) => ({ job: `j${at % 500}`, resource: `v${Math.floor(at / 500)}` }));
  await olga.does('stage_plan', { assignments: pairs.slice(0, 2000) });
  expect(await codeOf('stage_plan', { add: pairs.slice(2000) })).toBe('plan_too_large');
});
