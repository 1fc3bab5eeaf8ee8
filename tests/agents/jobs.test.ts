// Each job from an empty room, over HTTP with the official client. People tap only to consent.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { consent, sent, startConnector, until } from '../support/connector.ts';
import { startCity } from '../support/open311.ts';
import { smallTown } from '../support/small-town.ts';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 90_000 });

let server, city;
beforeAll(async () => {
  city = await startCity();
  server = await startConnector(city.flags);
});
afterAll(async () => {
  await server.stop();
  await city.stop();
});

const inDays = (days: number) =>
  new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** An assistant that keeps its revision, and its person's page. */
function pairOf({ assistant }, page) {
  let revision;
  async function call(tool: string, input = {}) {
    const result = await assistant.call(tool, input);
    expect(result, tool).toMatchObject({ ok: true });
    revision = result.revision;
    return result;
  }
  const write = (tool: string, input = {}) => call(tool, { revision, ...input });
  /** Waits until the assistant is told something that `holds`. */
  async function hears(holds: (report: any) => unknown) {
    let report = await call('sync_session');
    while (!holds(report))
      report = { ...report, ...(await call('wait_for_change', { since: revision, seconds: 1 })) };
    return report;
  }
  async function suggests(tool: string, input = {}, fromPage?) {
    const { request } = await write(tool, input);
    await until(page, () => page.session.state().staged[0]);
    expect(await page.session.confirm(request, await fromPage)).toMatchObject({ ok: true });
    await sent(page);
    await hears(({ requests }) =>
      requests?.some(({ id, outcome }) => id === request && outcome === 'confirmed'),
    );
  }
  return { page, call, write, hears, suggests };
}

async function roomOf(kind: string, [first, ...others]: string[]) {
  const organiser = await server.person(first);
  const { link } = await organiser.assistant.call('open_room', {
    name: first,
    title: 'Ours',
    kind,
  });
  const page = await organiser.tap(link);
  const pairs = [pairOf(organiser, page)];
  for (const name of others) {
    const guest = await server.person(name);
    const theirs = await guest.join(page);
    await guest.letIn(theirs);
    pairs.push(pairOf(guest, theirs));
  }
  await pairs[0].hears(({ people }) => people?.length > others.length);
  return pairs;
}

/** Each assistant asks its person to approve, and then the organiser settles. */
async function agree(pairs, settle = 'lock_agreement') {
  for (const pair of pairs) {
    const { proposals } = await pair.hears((report) => report.proposals?.length);
    await pair.suggests('respond_to_proposal', { proposal: proposals[0].id, response: 'approve' });
  }
  const [{ page, hears }] = pairs;
  await until(page, () => page.view().proposals[0].stage === 'approved');
  await page.does(settle);
  return (await hears(({ agreed }) => agreed)).agreed;
}

async function proposeBest([{ hears, call, write }]) {
  await hears(({ awaited }) => awaited?.length === 0);
  const [best] = (await call('list_options')).options;
  await write('propose_option', { option: best.id });
  return best.name;
}

test('an evening next week for three, then dinner in another town, with a quiet need', async () => {
  const pairs = await roomOf('time', ['Ann', 'Ben', 'Cleo']);
  const [ann, ben] = pairs;
  const dates = [7, 8, 9].map(inDays);
  await ann.write('set_times', { dates, hours: { from: '19:00', to: '21:00', minutes: 120 } });
  for (const [at, pair] of pairs.entries()) {
    await pair.hears(({ counts }) => counts?.works + counts?.unverified + counts?.out > 0);
    const times = at === 2 ? [] : [{ from: dates[at], to: dates[at], mark: 'no' }];
    await pair.write('set_availability', { visibility: 'shared', times, rest: 'yes' });
    await pair.write('set_ready');
  }
  await proposeBest(pairs);
  await agree(pairs);
  expect(JSON.stringify(ann.page.view().agreement.content)).toContain(dates[2]);

  const { decision } = await ann.write('add_decision', { kind: 'place', title: 'Dinner' });
  const town = smallTown().then(({ packs: [pack] }) => ({ pack }));
  await ann.suggests('suggest_settings', { town: 'Smalltown' }, town);
  for (const pair of pairs) {
    if (pair !== ann) await pair.hears(({ alsoAwaiting }) => alsoAwaiting?.length);
    await pair.call('show_decision', { decision });
    await pair.hears(({ region }) => region && !/Helsinki/.test(region));
    pair.page.session.show(decision);
    if (pair === ann) await ann.write('state_need', { visibility: 'private', text: 'vegan' });
    await pair.write('set_ready');
  }
  await ann.hears(({ privateNeeds }) => privateNeeds?.ruleOut);
  const name = await proposeBest(pairs);
  expect(await agree(pairs)).toBe(name);
  expect(Number(name.split(' ')[1]) % 2).toBe(0);
  expect(
    JSON.stringify([await ben.call('sync_session'), await ben.call('get_activity')]),
  ).not.toMatch(/vegan/i);
});

test('a weekend from twelve options', async () => {
  const pairs = await roomOf('trip', ['Di', 'Eli']);
  const [di] = pairs;
  const [firstDay, lastDay] = [14, 15].map(inDays);
  await di.suggests('suggest_settings', { firstDay, lastDay, stops: ['Ghent'], budget: 100 });
  const stay = { type: 'lodging', per: 'person', place: 'Ghent', start: firstDay, end: lastDay };
  const rows = [
    { ...stay, name: 'Hostel', price: 30 },
    { ...stay, name: 'Hotel', price: 60 },
    ...Array.from({ length: 10 }, (_, at) => ({
      name: `Outing ${'ABCDEFGHIJ'[at]}x`,
      type: 'activity',
      price: 10 + at,
      per: 'person',
    })),
  ];
  await di.suggests('suggest_entries', { what: 'items', rows });
  const needs = [{ need: 'Outing Cx', required: false }, { need: 'no hostel' }];
  await di.suggests('suggest_entries', { what: 'needs', rows: needs });
  await di.write('propose_allocation', { fairest: {} });
  expect(await agree(pairs, 'lock_allocation')).toBe('A plan of 2 items for €144.00');
});

test('a rota from jobs and sign-ups', async () => {
  const [fay] = await roomOf('crew', ['Fay']);
  const date = inDays(20);
  const jobs = [
    { job: 'Bar', date, start: '09:00', end: '12:00', people: 2 },
    { job: 'First aid', date, start: '09:00', end: '12:00', people: 1, skills: 'first aid' },
  ];
  const volunteers = ['Ada', 'Bo', 'Cy'].map((name) => ({
    name,
    available: `${date} 08:00-13:00`,
    skills: name === 'Ada' ? 'first aid' : '',
  }));
  await fay.suggests('suggest_entries', { what: 'jobs', rows: jobs });
  await fay.suggests('suggest_entries', { what: 'volunteers', rows: volunteers });
  const { proposal } = await fay.write('stage_plan', { solve: 'afresh' });
  await fay.suggests('respond_to_proposal', { proposal, response: 'approve' });
  await fay.write('commit_plan');
  expect(JSON.stringify(await fay.call('get_workspace'))).toMatch(/First aid[^}]*Ada/);
});

test('a recipe on the list', async () => {
  const [gus] = await roomOf('cart', ['Gus']);
  const rows = [
    { name: 'Flour 500 g', tags: ['vegan'] },
    { name: 'Eggs', quantity: 6 },
  ];
  await gus.suggests('suggest_entries', { what: 'lines', rows });
  expect(JSON.stringify(await gus.call('get_room_state'))).toMatch(
    /Flour 500 g.*Eggs|Eggs.*Flour 500 g/,
  );
});

test('a report, up to its person’s last tap', async () => {
  const [hal] = await roomOf('report', ['Hal']);
  await hal.write('report_civic_issue', {
    description: 'The street light is out',
    dangerous: false,
    lat: 50.94,
    lon: 6.95,
  });
  await hal.write('confirm_submission', { confirmed: true });
  await consent(hal.page);
  expect(await hal.page.toolNames()).toContain('submit_report');
});

test('a choice', async () => {
  const pairs = await roomOf('choice', ['Ida', 'Jo']);
  await pairs[0].write('add_choices', { choices: ['Alien', 'Up'] });
  for (const pair of pairs) await pair.write('set_ready');
  const name = await proposeBest(pairs);
  expect(await agree(pairs)).toBe(name);
});
