import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ok } from '@parley/domain/result.ts';
import { expect, it, onTestFinished } from 'vitest';
import { unwrap } from '../../tests/support/replicas.ts';
import { startRelay } from '../../tests/support/relay.ts';
import { Addresses } from './addresses.ts';
import { IDLE_MS, KEPT_MS, MOST_REQUESTS_AT_ONCE, UNUSED_KEPT_MS } from './limits.ts';

const MINUTE = 60_000;

async function setUp() {
  const relay = await startRelay();
  const data = mkdtempSync(join(tmpdir(), 'parley-addresses-'));
  const limits = { mostAddresses: 2, mostOpen: 1 };
  const addresses = new Addresses({ data, relayUrl: relay.url, tools: new Map(), ...limits });
  onTestFinished(async () => {
    await addresses.close();
    await relay.stop();
    rmSync(data, { recursive: true });
  });
  const create = (origin) => addresses.create({ origin, zone: 'UTC' });
  const secrets = [
    unwrap(await create('https://ann.example')),
    unwrap(await create('https://ben.example')),
  ];
  const assistantOf = (secret) => addresses.use(secret, async (assistant) => ok(assistant));
  return { addresses, assistantOf, create, secrets, count: () => readdirSync(data).length };
}

it('takes turns beyond the number that may be open, and refuses beyond the number in all', async () => {
  const { assistantOf, create, secrets } = await setUp();
  expect(await create('https://cat.example')).toMatchObject({ code: 'connector_full' });
  const [ann, ben] = secrets;
  const seen = [];
  for (const secret of [ann, ann, ben, ann]) seen.push(unwrap(await assistantOf(secret)));
  expect(seen.map((it) => it.origin().slice(8, 11))).toEqual(['ann', 'ann', 'ben', 'ann']);
  expect(new Set(seen).size).toBe(3);
});

it('forgets an unused address soon, and a used one after long', async () => {
  const { addresses, assistantOf, secrets, count } = await setUp();
  unwrap(await assistantOf(secrets[0]));
  await addresses.closeIdle(Date.now() + IDLE_MS + MINUTE);
  const counts = [];
  for (const age of [0, UNUSED_KEPT_MS, KEPT_MS]) {
    await addresses.forgetAbandoned(Date.now() + age + MINUTE);
    counts.push(count());
  }
  expect(counts).toEqual([2, 1, 0]);
  expect(await assistantOf(secrets[0])).toMatchObject({ code: 'unknown_address' });
});

it('closes no assistant under a request, which would take its address for revoked', async () => {
  const { addresses, assistantOf, secrets } = await setUp();
  const listed = await addresses.use(secrets[0], async ({ toolbox }) => {
    expect(await assistantOf(secrets[1])).toMatchObject({ code: 'connector_busy' });
    await addresses.closeIdle(Date.now() + IDLE_MS + MINUTE);
    return ok(await toolbox.call('list_rooms', {}));
  });
  expect(unwrap(listed)).toMatchObject({ ok: true, rooms: [] });
});

it('serves only so many of one person’s requests at once', async () => {
  const { addresses, secrets } = await setUp();
  const nested = (depth) =>
    addresses.use(secrets[0], async () => (depth > 1 ? nested(depth - 1) : ok(true)));
  expect(await nested(MOST_REQUESTS_AT_ONCE + 1)).toMatchObject({ code: 'connector_busy' });
  expect(await nested(MOST_REQUESTS_AT_ONCE)).toMatchObject({ ok: true });
});

it('lets no request past a revocation that comes while the address is closing', async () => {
  const { addresses, assistantOf, secrets, count } = await setUp();
  const [ann] = secrets;
  const assistant = unwrap(await assistantOf(ann));
  const { close } = assistant;
  let finishClosing;
  assistant.close = () => new Promise((resolve) => (finishClosing = resolve)).then(close);
  void addresses.closeIdle(Date.now() + IDLE_MS + MINUTE);
  const [request, revoking] = [assistantOf(ann), addresses.revoke(ann)];
  // By the time that these are refused, both of those are waiting.
  for (const other of ['one', 'two', 'three']) await assistantOf(other);
  finishClosing();
  await revoking;
  expect(await request).toMatchObject({ code: 'unknown_address' });
  expect(count()).toBe(1);
});
