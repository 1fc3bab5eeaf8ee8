import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder, serve } from '../relay/caller.ts';
import { CITY_KEY } from '../support/open311.ts';
import { lacksRedis, startRedis } from '../support/redis.ts';
import { startRelay } from '../support/relay.ts';
import { cityForTest } from './street.ts';

const post = (url: string, body: unknown, type = 'application/json') =>
  fetch(url, { method: 'POST', headers: { 'content-type': type }, body: JSON.stringify(body) });

async function postingFor(url: string, once = 'a') {
  const { reports } = await (await fetch(`${url}/config.json`)).json();
  return {
    once: once.repeat(32),
    city: reports.city.id,
    service: 'lights',
    description: 'Dark',
    address: 'Mill Lane',
    answers: [],
  };
}

const send = async (url: string, once?: string) =>
  (await post(`${url}/open311/send`, await postingFor(url, once))).json();

test('the key reaches no page, even when the city quotes it', async () => {
  const city = await cityForTest();
  const { url } = await serve(...city.flags, '--open311-key', 'wrong/key');
  expect(await (await fetch(`${url}/config.json`)).text()).not.toMatch(/wrong|\/v2/);
  expect((await send(url)).answer).toMatchObject({
    status: 403,
    body: expect.stringContaining('Unknown key [key]'),
  });
});

test.each([
  ['PHP’s JSON', 'a\\/b+c&d ~e'],
  ['.NET’s JSON', 'a/b\\u002Bc\\u0026d ~e'],
  ['XML', 'a&#x2F;b&#43;c&amp;d ~e'],
  ['a form', 'a%2fb%2Bc%26d+%7Ee'],
])('nor when it is quoted as in %s', async (_, quoted) => {
  const city = await cityForTest();
  const { url } = await serve(...city.flags, '--open311-key', 'a/b+c&d ~e');
  city.mishaps.push({ says: `Bad key ${quoted}.` });
  expect((await send(url)).answer.body).toBe('Bad key [key].');
});

test('a report’s fate can be asked without posting it', async () => {
  const city = await cityForTest();
  const { url } = await serve(...city.flags);
  const fate = async () =>
    (await (await post(`${url}/open311/fate`, { once: 'a'.repeat(32) })).json()).fate;
  expect([await fate(), (await send(url)).fate, await fate()]).toEqual([
    'unreached',
    'answered',
    'answered',
  ]);
  expect((await post(`${url}/open311/fate`, { once: '../x' })).status).toBe(400);
  expect(city.posts).toHaveLength(1);
});

test('a page cannot steer it to another path, and a look-up carries no key', async () => {
  const city = await cityForTest();
  const { url } = await serve(...city.flags);
  for (const id of ['..', '../admin', 'a/../b', '/a', 'a\\b', '%2e%2e', '']) {
    expect((await post(`${url}/open311/look-up`, { request: id })).status).toBe(400);
    expect((await fetch(`${url}/open311/services?code=${encodeURIComponent(id)}`)).status).toBe(
      400,
    );
  }
  expect((await post(`${url}/open311/look-up`, { url: city.flags[1] })).status).toBe(400);
  await post(`${url}/open311/look-up`, { token: 'a?b=c#d' });
  expect(city.asked).toEqual(['GET /v2/tokens/a%3Fb%3Dc%23d.xml']);
  expect(city.asked.join()).not.toContain(encodeURIComponent(CITY_KEY));
});

test('it refuses what is no report, is for another city, or comes from a form', async () => {
  const city = await cityForTest();
  const { url } = await serve(...city.flags);
  const posting = await postingFor(url);
  const statusOf = async (changes, type?) =>
    (await post(`${url}/open311/send`, { ...posting, ...changes }, type)).status;
  expect(await statusOf({ api_key: 'mine' })).toBe(400);
  expect(await statusOf({ description: 'x'.repeat(4001) })).toBe(400);
  expect(await statusOf({}, 'text/plain')).toBe(400);
  expect(await statusOf({ city: 'elsewhere' })).toBe(409);
  expect(city.asked).toEqual([]);
});

test('past a client’s limit a report waits, and an earlier one can still be asked about', async () => {
  const city = await cityForTest();
  const { url } = await serve(...city.flags, '--client-reports', '1');
  const fates = [await send(url), await send(url, 'b'), await send(url)];
  expect(fates.map(({ fate }) => fate)).toEqual(['answered', 'unreached', 'answered']);
  expect(city.posts).toHaveLength(1);
});

test('a receipt of version 1 is honoured', async () => {
  const [city, data] = [await cityForTest(), scratchFolder()];
  mkdirSync(join(data, 'receipts'));
  writeFileSync(
    join(data, 'receipts', createHash('sha256').update('a'.repeat(32)).digest('hex')),
    '{"version":1,"attempt":"x","wording":"y","until":0,"answer":{"status":201,"body":"[]"}}',
  );
  const { url } = await serve(...city.flags, '--data', data);
  expect(await send(url)).toEqual({
    fate: 'answered',
    answer: { status: 201, body: '[]' },
    differs: true,
  });
  expect(city.posts).toEqual([]);
});

test('without a city nothing can be looked up', async () => {
  const { url } = await serve();
  expect((await post(`${url}/open311/look-up`, {})).ok).toBe(false);
});

describe.skipIf(lacksRedis('receipts in Redis'))('relays that share Redis', () => {
  test('post once between them', async () => {
    const [city, redis] = [await cityForTest(), await startRedis()];
    const relays = await Promise.all(
      [1, 2].map(() => startRelay([...city.flags, '--redis-url', redis.url])),
    );
    onTestFinished(
      async () => void (await Promise.all([...relays, redis].map((each) => each.stop()))),
    );
    await Promise.all([...relays, ...relays].map(({ url }) => send(url)));
    for (const { url } of relays)
      await expect.poll(async () => (await send(url)).fate, { timeout: 20_000 }).toBe('answered');
    expect(city.posts).toHaveLength(1);
  });
});
