import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathOf, secretIn } from '@parley/client/connector/address.ts';
import { shuttingOutConnectors } from '@parley/client/connector/asking.ts';
import { MOST_CALLS_AT_ONCE, MOST_REQUEST_BYTES } from '@parley/client/connector/limits.ts';
import { commandsFor, KIND_NAMES, loadKind } from '@parley/domain/kinds/list.ts';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { assistantAt, consent, sent, startConnector, until } from '../support/connector.ts';
import { startRelay } from '../support/relay.ts';
import { unwrap } from '../support/replicas.ts';

vi.setConfig({ testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 30_000 } } });

let server;
beforeAll(async () => void (server = await startConnector()));
afterAll(() => server.stop());

const FILM = { kind: 'choice', title: 'Film night' };
const errorOf = async (calling) => (await calling).error;
const owners = (friend) => friend.session.state().room.ledger.roster.connectorOwners();
const folders = () => readdirSync(join(server.relay.data, 'connector'));
const post = (url, body, headers = {}) =>
  fetch(url, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      Accept: 'application/json, text/event-stream',
      ...headers,
    },
    body: JSON.stringify(body),
  });
const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };

async function inRoom(name, plan = FILM) {
  const person = await server.person(name);
  const page = await person.openRoom(plan);
  unwrap(await person.letIn(page));
  return { ...person, page };
}

describe('the list of tools', () => {
  it('has every kind’s tools but those that need an approval, and never changes', async () => {
    const ann = await server.person('Ann');
    const before = await ann.assistant.client.listTools();
    const commands = await Promise.all(KIND_NAMES.map((it) => loadKind(it).then(commandsFor)));
    const names = commands.flat().flatMap(({ name, tool }) => (tool ? name : []));
    const left = new Set(names);
    for (const { name } of before.tools) left.delete(name);
    expect([...left].sort()).toEqual(['lock_agreement', 'lock_allocation', 'submit_report']);

    unwrap(await ann.letIn(await ann.openRoom(FILM)));
    const modern = await assistantAt(ann.address, { versionNegotiation: { mode: 'auto' } });
    expect(modern.client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    expect((await modern.client.listTools()).tools).toEqual(before.tools);
    expect(await modern.call('sync_session')).toMatchObject({ ok: true, you: 'Ann' });
    await modern.close();
  });

  it('says why a tool cannot be used', async () => {
    const ann = await server.person('Ann');
    expect(await errorOf(ann.assistant.call('sync_session'))).toMatchObject({ code: 'no_room' });
    const page = await ann.openRoom({ kind: 'time', title: 'An evening' });
    const ben = await server.person('Ben');
    unwrap(await ben.letIn(await ben.join(page)));
    const why = async (name) => (await errorOf(ben.assistant.write(name))).message;
    expect(await why('mark_paid')).toMatch(/is for .*cart.*“time”/);
    expect(await why('set_attendance')).toMatch(/Only the organiser/);
    expect(await why('respond_to_proposal')).toMatch(/Open proposals: 0/);
    expect(await why('lock_agreement')).toMatch(/on their page/);
  });

  it('takes an agent-only need’s verdicts by id alone', async () => {
    const { assistant } = await inRoom('Ann', { kind: 'place', title: 'Dinner', sample: true });
    const { tools } = await assistant.client.listTools();
    expect(JSON.stringify(tools.find(({ name }) => name === 'screen_options'))).not.toMatch(
      /match/,
    );
    const told = await assistant.write('state_need', { visibility: 'agent', text: 'no bars' });
    expect(told.ok).toBe(false);
    const need = (await assistant.write('state_need', { visibility: 'agent' })).stated[0].id;
    const screen = (group) =>
      assistant.write('screen_options', {
        need,
        groups: [{ verdict: 'out', ...group }],
        rest: 'works',
      });
    expect((await errorOf(screen({ matching: 'bar' }))).message).toContain('matching');
    const [first] = (await assistant.call('list_options')).options;
    expect(await screen({ options: [first.id] })).toMatchObject({ withoutVerdict: 0 });
  });
});

describe('rooms', () => {
  it('opens one by the person’s tap, with them as organiser and the only one to consent', async () => {
    const ann = await server.person('Ann');
    const { call, write } = ann.assistant;
    const { room, link, revision } = await call('open_room', { name: 'Ann', ...FILM });
    expect(link).not.toContain(secretIn(ann.address));
    expect(await errorOf(call('sync_session'))).toMatchObject({ code: 'not_opened_yet' });
    const waiting = call('wait_for_change', { room, since: revision });
    const page = await ann.tap(link);
    expect(await waiting).toMatchObject({ ok: true, you: 'Ann', title: 'Film night' });
    expect((await call('list_rooms')).rooms).toEqual([{ room, title: 'Film night' }]);
    expect(page.session.state().room.isOrganiser).toBe(true);

    await page.does('add_choices', { choices: ['Alien', 'Up'] });
    await expect.poll(async () => (await call('list_options')).options?.length).toBe(2);
    const [{ id: option }] = (await call('list_options')).options;
    const { proposal } = await write('propose_option', { room, option });
    const answer = await write('respond_to_proposal', { room, proposal, response: 'approve' });
    expect(answer.staged).toBeTruthy();
    await until(page, () => page.session.state().staged.length > 0);
    expect(page.view().proposals[0].consent.awaited).toEqual([page.id]);
    await consent(page);
    await expect
      .poll(() => call('sync_session'))
      .toMatchObject({
        proposals: [{ stage: 'approved' }],
        manifest: { nextCalls: ['wait_for_change'] },
      });
  });

  it('never guesses among several, and shows none of another person’s', async () => {
    const ann = await inRoom('Ann');
    unwrap(await ann.letIn(await ann.openRoom({ kind: 'cart', title: 'Groceries' })));
    const ben = await inRoom('Ben', { kind: 'choice', title: 'Band name' });
    const { rooms } = await ann.assistant.call('list_rooms');
    expect(rooms.map(({ title }) => title).sort()).toEqual(['Film night', 'Groceries']);
    expect((await errorOf(ann.assistant.call('sync_session'))).message).toContain('Groceries');
    for (const { room, title } of rooms) {
      expect(await ann.assistant.call('sync_session', { room })).toMatchObject({ title });
      const foreign = await ben.assistant.call('sync_session', { room });
      expect(foreign.error.code).toBe('unknown_room');
      expect(JSON.stringify(foreign)).not.toContain(title);
    }
  });

  it('takes no link that would make it a person, or hide it from the members', async () => {
    const ann = await server.person('Ann');
    const { replica } = await ann.openRoom(FILM);
    const whereabouts = { origin: server.relay.url, zone: 'UTC' };
    for (const admits of ['anyone', 'own-device', 'own-agent']) {
      const fragment = unwrap(await replica.invite({ admits }));
      const answer = await post(`${ann.address}/rooms`, { whereabouts, fragment });
      expect(await answer.json()).toMatchObject({ code: 'wrong_link' });
    }
    expect((await ann.assistant.call('list_rooms')).rooms).toEqual([]);
  });

  it('is shut out when revoked or forbidden, and can be let in again', async () => {
    const ann = await server.person('Ann');
    const page = await ann.openRoom(FILM);
    const ben = await server.person('Ben');
    const bens = await ben.join(page);
    const look = () => ben.assistant.call('sync_session');
    unwrap(await ben.letIn(bens));
    await until(page, () => owners(page).includes(bens.id));
    await until(bens, () => shuttingOutConnectors(bens.replica)[0].type === 'device.dropped');

    unwrap(await bens.replica.append(shuttingOutConnectors(bens.replica)));
    unwrap(await ben.letIn(bens));
    expect(await look()).toMatchObject({ ok: true });

    await until(
      page,
      () => page.session.state().room.ledger.roster.seats.get(bens.id).devices.size === 3,
    );
    unwrap(await page.replica.append([{ type: 'connectors.forbidden' }]));
    await expect
      .poll(async () => (await look()).error?.message)
      .toMatch(/organiser does not allow/);
    await until(bens, () => owners(bens).length === 0);
    expect(await ben.letIn(bens)).toMatchObject({ code: 'connectors_forbidden' });

    unwrap(await page.replica.append([{ type: 'connectors.allowed' }]));
    await expect.poll(async () => (await ben.letIn(bens)).ok).toBe(true);
    expect(await look()).toMatchObject({ ok: true });
  });
});

describe('the secret address', () => {
  it('is the only way in, until it is revoked with all that it stored', async () => {
    const ann = await inRoom('Ann');
    const count = folders().length;
    expect((await post(ann.address, PING)).status).toBe(200);
    expect((await post(ann.address, PING, { Origin: 'https://other.example' })).status).toBe(403);
    for (const mistyped of [ann.address.slice(0, -1), server.relay.url + pathOf('A'.repeat(43))])
      expect((await post(mistyped, PING)).status).toBe(404);

    const { revision } = await ann.assistant.call('sync_session');
    const waiting = ann.assistant.call('wait_for_change', { since: revision }).catch(() => ({}));
    unwrap(await ann.revokeAddress());
    expect((await waiting).ok).toBeFalsy();
    expect((await post(ann.address, PING)).status).toBe(404);
    expect(folders()).toHaveLength(count - 1);
    expect(await ann.letIn(ann.page)).toMatchObject({ code: 'unknown_address' });
  });

  it('limits one person’s calls, and nobody else’s', async () => {
    const [ann, ben] = [await inRoom('Ann'), await inRoom('Ben')];
    const { revision: since } = await ann.assistant.call('sync_session');
    const waits = Array.from({ length: MOST_CALLS_AT_ONCE + 1 }, () =>
      ann.assistant.call('wait_for_change', { since }).catch(() => {}),
    );
    expect(await errorOf(Promise.race(waits))).toMatchObject({ code: 'too_many_calls' });
    expect(await ben.assistant.call('sync_session')).toMatchObject({ ok: true });
    await ann.revokeAddress();
  });

  it('refuses a large request every time, and answers the next one', async () => {
    const { address } = await server.person('Ann');
    const large = { ...PING, params: { text: 'x'.repeat(4 * MOST_REQUEST_BYTES) } };
    const statusOf = (...asked) => post(...asked).then((it) => it.text().then(() => it.status));
    for (let round = 0; round < 8; round++) {
      expect(await statusOf(address, large)).toBe(413);
      expect(await statusOf(address.slice(0, -1), large)).toBe(404);
      expect(await statusOf(address, PING)).toBe(200);
    }
  });

  it('keeps rooms over a restart, with nothing readable on disk or in the log', async () => {
    const ann = await server.person('Annabelle', 'Pacific/Auckland');
    const page = await ann.openRoom({ kind: 'place', title: 'Surprise party', sample: true });
    unwrap(await ann.letIn(page));
    const need = { visibility: 'private', text: 'no sushi' };
    expect(await ann.assistant.write('state_need', need)).toMatchObject({ ok: true });
    await until(page, () => page.brief().length > 0);
    await sent(page);
    await server.relay.kill('SIGTERM');

    const stored = readdirSync(join(server.relay.data, 'connector'), {
      recursive: true,
      withFileTypes: true,
    })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => parentPath + readFileSync(join(parentPath, name), 'latin1'))
      .join('');
    const telling = ['Annabelle', 'Surprise party', 'sushi', 'Auckland', 'deviceSecret'];
    for (const word of [...telling, page.replica.room, secretIn(ann.address)])
      expect((stored + server.relay.output()).includes(word), word).toBe(false);

    await server.relay.restart();
    expect(JSON.stringify(await ann.assistant.call('sync_session'))).toMatch(/sushi/i);
  });

  it('stays in the decision that it had in view over a restart', async () => {
    const { assistant } = await inRoom('Ann');
    await assistant.write('add_decision', { kind: 'time', title: 'When?' });
    await server.relay.kill('SIGTERM');
    await server.relay.restart();
    expect(await assistant.call('sync_session')).toMatchObject({ title: 'When?' });
    expect((await errorOf(assistant.write('add_choices'))).message).toContain('show_decision');
  });
});

it('opens a room on a relay with no keeper', async () => {
  const bare = await startConnector(['--keeper', 'off']);
  const ann = await bare.person('Ann');
  const { link, room, revision } = await ann.assistant.call('open_room', { name: 'Ann', ...FILM });
  await ann.tap(link);
  const woken = await ann.assistant.call('wait_for_change', { room, since: revision });
  await bare.stop();
  expect(woken).toMatchObject({ title: 'Film night' });
});

it('is off unless the operator asks for it', async () => {
  const relay = await startRelay();
  const config = await fetch(`${relay.url}/config.json`);
  expect(await config.json()).not.toHaveProperty('hasConnector');
  expect(config.headers.get('Origin-Agent-Cluster')).toBe('?1');
  expect((await post(`${relay.url}/mcp`, { origin: relay.url, zone: 'UTC' })).status).toBe(404);
  await relay.stop();
});
