import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { unwrap } from '../../tests/support/replicas.ts';
import { startRelay } from '../../tests/support/relay.ts';
import { Addresses } from './addresses.ts';
import { IDLE_MS, KEPT_MS, UNUSED_KEPT_MS } from './limits.ts';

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
  return { addresses, create, secrets, count: () => readdirSync(data).length };
}

it('takes turns beyond the number that may be open, and refuses beyond the number in all', async () => {
  const { addresses, create, secrets } = await setUp();
  expect(await create('https://cat.example')).toMatchObject({ code: 'connector_full' });
  const [ann, ben] = secrets;
  const seen = [];
  for (const secret of [ann, ann, ben, ann]) seen.push(unwrap(await addresses.assistantOf(secret)));
  expect(seen.map((it) => it.origin().slice(8, 11))).toEqual(['ann', 'ann', 'ben', 'ann']);
  expect(new Set(seen).size).toBe(3);
});

it('forgets an unused address soon, and a used one after long', async () => {
  const { addresses, secrets, count } = await setUp();
  unwrap(await addresses.assistantOf(secrets[0]));
  await addresses.closeIdle(Date.now() + IDLE_MS + MINUTE);
  const counts = [];
  for (const age of [0, UNUSED_KEPT_MS, KEPT_MS]) {
    await addresses.forgetAbandoned(Date.now() + age + MINUTE);
    counts.push(count());
  }
  expect(counts).toEqual([2, 1, 0]);
  expect(await addresses.assistantOf(secrets[0])).toMatchObject({ code: 'unknown_address' });
});
