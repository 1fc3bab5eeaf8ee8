// The numbers here are those that docs/reference/connector.md promises.
import { readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathOf } from '@parley/client/connector/address.ts';
import { shuttingOutConnectors } from '@parley/client/connector/asking.ts';
import { startConnector } from '@parley/client/connector/server.ts';
import { AgentRooms } from '@parley/client/tools/rooms/agent-rooms.ts';
import { ok } from '@parley/domain/result.ts';
import { HOUR, MEGABYTE, MINUTE } from '@parley/domain/wire/allowance.ts';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder, serve } from '../relay/caller.ts';
import { assistantAt } from '../support/connector.ts';
import { befriend } from '../support/group.ts';
import { createWorld, unwrap } from '../support/replicas.ts';

vi.setConfig({ testTimeout: 180_000 });

/** A connector in this process, whose clock moves only when the test says so. */
async function setUp() {
  const [data, relay] = [scratchFolder(), await serve()];
  const { url, close } = await startConnector({
    data,
    relayUrl: relay.url,
    tools: new Map(),
    host: '127.0.0.1',
    port: 0,
    mostAddresses: 100,
    mostOpen: 5,
  });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => close().then(() => void vi.useRealTimers()));

  async function makeAddress(network = 'one') {
    const response = await fetch(`${url}/mcp`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'X-Forwarded-For': network },
      body: JSON.stringify({ origin: relay.url, zone: 'UTC' }),
    });
    return response.json();
  }
  async function newAssistant() {
    const assistant = await assistantAt(url + pathOf(unwrap(await makeAddress())));
    onTestFinished(assistant.close);
    return async () => (await assistant.call('list_rooms')).error?.code ?? 'ok';
  }
  return { data, makeAddress, newAssistant, pass: (ms) => vi.setSystemTime(Date.now() + ms) };
}

it('takes 240 calls a minute from each person', async () => {
  const { newAssistant, pass } = await setUp();
  const [ann, ben] = [await newAssistant(), await newAssistant()];
  for (let call = 0; call < 240; call++) expect(await ann()).toBe('ok');
  expect([await ann(), await ben()]).toEqual(['too_many_calls', 'ok']);
  pass(MINUTE / 240);
  expect([await ann(), await ann()]).toEqual(['ok', 'too_many_calls']);
});

it('makes 30 addresses a day for one network', async () => {
  const { data, makeAddress, pass } = await setUp();
  for (let made = 0; made < 30; made++) unwrap(await makeAddress());
  expect(await makeAddress()).toMatchObject({ code: 'too_many_addresses' });
  expect(readdirSync(data)).toHaveLength(30);
  unwrap(await makeAddress('another'));
  pass(HOUR);
  expect([(await makeAddress()).ok, (await makeAddress()).ok]).toEqual([true, false]);
});

it('stores 256 MB for each person', async () => {
  const { data, newAssistant } = await setUp();
  const ann = await newAssistant();
  const filler = join(data, readdirSync(data)[0], 'filler');
  const ben = await newAssistant();
  writeFileSync(filler, '');
  truncateSync(filler, 255 * MEGABYTE);
  expect(await ann()).toBe('ok');
  truncateSync(filler, 256 * MEGABYTE);
  expect([await ann(), await ben()]).toEqual(['store_full', 'ok']);
  rmSync(filler);
  expect(await ann()).toBe('ok');
});

it('is in 50 rooms for each person, and in another once it is revoked in one', async () => {
  const world = createWorld();
  const pages = [];
  for (let room = 0; room < 51; room++) pages.push((await world.gather('Ann'))[0]);
  const { surroundings } = (await befriend(pages[0])).session;
  const home = { device: world.addDevice(), relayUrl: 'http://127.0.0.1', surroundings };
  const rooms = new AgentRooms({
    isConnector: true,
    all: async () => [ok(home)],
    homeFor: async () => ok(home),
  });
  onTestFinished(() => rooms.close());
  async function letIn(page) {
    const link = unwrap(await page.invite({ admits: 'own-agent', isConnector: true }));
    await world.settle();
    return rooms.pair(home, link);
  }

  const last = pages.pop();
  for (const page of pages) unwrap(await letIn(page));
  expect(await letIn(last)).toMatchObject({ code: 'too_many_rooms' });
  unwrap(await pages[7].append(shuttingOutConnectors(pages[7])));
  unwrap(await letIn(last));
  const held = (await rooms.list()).map(({ room }) => room);
  expect(held).toHaveLength(50);
  expect(held).not.toContain(pages[7].room);
});
