import { storedName } from '@parley/relay/keeper/record-store.ts';
import { redisKey } from '@parley/relay/keeper/redis-connection.ts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { lacksRedis, startRedis, startRedisCluster } from '../support/redis.ts';
import { startRelay } from '../support/relay.ts';
import { eventually, labelOf, record, ROOM } from '../sync/member.ts';
import { call, serve } from './caller.ts';

async function stoppedAfterwards<Process extends { stop(): Promise<void> }>(
  starting: Promise<Process>,
) {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

const readiness = (url: string, status: number) =>
  eventually(async () => expect((await fetch(`${url}/readyz`)).status).toBe(status));

describe.skipIf(lacksRedis('relays that share Redis'))('relays that share Redis', () => {
  it('forward to each other once, and one answers for another that was killed', async () => {
    const redis = await stoppedAfterwards(startRedis());
    const [east, west] = await Promise.all(
      [1, 2].map(() => stoppedAfterwards(startRelay(['--redis-url', redis.url]))),
    );
    const [ada, ben, cem] = [await call(east.url), await call(east.url), await call(west.url)];
    await cem.list();
    expect(await ada.put([record('vegan')])).toBe('kept');
    expect((await cem.next('records')).records.map(labelOf)).toEqual(['vegan']);
    await cem.put([record('step-free')]);
    expect((await ada.next('records')).records.map(labelOf)).toEqual(['step-free']);
    for (const label of ['vegan', 'step-free']) {
      expect((await ben.next('records')).records.map(labelOf)).toEqual([label]);
    }

    await east.kill();
    expect(await (await call(west.url)).list()).toEqual(['step-free', 'vegan']);
    expect(await redis.run('keys', '*')).not.toContain(ROOM);
    expect(await redis.run('pubsub', 'shardchannels')).not.toContain(ROOM);
  });

  it('acknowledge nothing while Redis is lost, and carry on when it is back', async () => {
    const redis = await stoppedAfterwards(startRedis());
    const [east, west] = [
      await serve('--redis-url', redis.url),
      await serve('--redis-url', redis.url),
    ];
    const [ada, ben] = [await call(east.url), await call(west.url)];
    await ada.put([record('before')]);

    await redis.kill();
    expect(await ada.put([record('meanwhile')])).toBe('keeper_down');
    expect(await ben.list()).toBe('keeper_down');
    await readiness(east.url, 503);
    expect((await fetch(`${east.url}/healthz`)).status).toBe(200);
    expect(east.events).toContain('keeper_down');

    await redis.restart();
    for (const { url } of [east, west]) await readiness(url, 200);
    await eventually(async () => expect(await redis.run('pubsub', 'shardchannels')).not.toBe(''));
    expect(await ben.list()).toEqual(['before']);
    await eventually(async () => {
      await ada.put([record('after')]);
      const heard = ben.inbox.flatMap((frame) => (frame.type === 'records' ? frame.records : []));
      expect(heard.map(labelOf)).toContain('after');
    });
  });

  it('report a full Redis, and still read from it', async () => {
    const redis = await stoppedAfterwards(startRedis());
    const relay = await serve('--redis-url', redis.url);
    const ada = await call(relay.url);
    await ada.put([record('before')]);
    await redis.run('config', 'set', 'maxmemory', '1');
    expect(await ada.put([record('vegan')])).toBe('keeper_full');
    expect(await ada.list()).toEqual(['before']);
  });

  it.each([
    [['--appendfsync', 'everysec'], 'Redis lacks appendfsync always'],
    [['--maxmemory', '1gb', '--maxmemory-policy', 'volatile-lru'], 'maxmemory-policy noeviction'],
    [['--rename-command', 'CONFIG', ''], 'Redis does not show its settings'],
  ])('start on a Redis with %s only if told to trust it', async (flags, message) => {
    const { url } = await stoppedAfterwards(startRedis(flags));
    await expect(serve('--redis-url', url)).rejects.toThrow(message);
    const relay = await serve('--redis-url', url, '--redis-durability', 'trust');
    expect(await (await call(relay.url)).put([record('vegan')])).toBe('kept');
  });

  it('acknowledge nothing while a Redis that came up late is not durable', async () => {
    const redis = await stoppedAfterwards(startRedis(['--appendfsync', 'no']));
    await redis.kill();
    const relay = await serve('--redis-url', redis.url);
    await redis.restart();
    await eventually(() => expect(relay.events).toContain('redis_not_durable'));
    const ada = await call(relay.url);
    expect(await ada.put([record('vegan')])).toBe('keeper_down');
    await readiness(relay.url, 503);
    await redis.run('config', 'set', 'appendfsync', 'always');
    await readiness(relay.url, 200);
    expect(await ada.put([record('vegan')])).toBe('kept');
  });

  it('hear a room again after its slot has moved, and are unready without its shard', async () => {
    const cluster = await stoppedAfterwards(startRedisCluster());
    const [east, west] = [
      await serve('--redis-url', cluster.url),
      await serve('--redis-url', cluster.url),
    ];
    const [ada, ben] = [await call(east.url), await call(west.url)];
    await ben.list();
    const isHeard = (label: string) =>
      eventually(async () => {
        expect(await ada.put([record(label)])).toBe('kept');
        const heard = ben.inbox.flatMap((frame) => (frame.type === 'records' ? frame.records : []));
        expect(heard.map(labelOf)).toContain(label);
      });
    await isHeard('before');

    const key = redisKey(storedName(ROOM), 'records');
    await cluster.moveSlotOf(key);
    await isHeard('moved');
    await cluster.moveSlotOf(key);
    const owner = await cluster.moveSlotOf(key);
    await isHeard('there and back');
    expect(await ben.list()).toEqual(['before', 'moved', 'there and back']);
    await readiness(west.url, 200);

    await owner.kill();
    await readiness(west.url, 503);
    await owner.restart();
    await readiness(west.url, 200);
    await isHeard('restarted');

    await owner.run('config', 'set', 'appendfsync', 'no');
    await readiness(west.url, 503);
  }, 60_000);

  it('spread rooms over the shards of a cluster', async () => {
    const cluster = await stoppedAfterwards(startRedisCluster());
    const [east, west] = [
      await serve('--redis-url', cluster.url),
      await serve('--redis-url', cluster.url),
    ];
    for (const { url } of [east, west]) await readiness(url, 200);
    for (let number = 0; number < 8; number++) {
      const address = `${ROOM}-${number}`;
      const [ada, ben] = [await call(east.url, { address }), await call(west.url, { address })];
      await ben.list();
      expect(await ada.put([record(address)])).toBe('kept');
      expect((await ben.next('records')).records.map(labelOf)).toEqual([address]);
      expect(await ben.list()).toEqual([address]);
    }
    for (const node of cluster.nodes) expect(Number(await node.run('dbsize'))).toBeGreaterThan(0);
  });
});
