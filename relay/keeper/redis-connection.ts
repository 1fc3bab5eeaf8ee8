import { Cluster, Redis, type RedisOptions } from 'ioredis';
import type { Log } from '../log.ts';

export type RedisConnection = Redis | Cluster;

/** The braces put a room's keys and its channel on one shard. */
export const redisKey = (room: string, part: string): string => `parley:1:{${room}}:${part}`;

const retryAfter = (attempts: number): number =>
  Math.min(100 * attempts, 2000) * (0.5 + Math.random());

/**
 * While Redis is away, commands fail at once rather than queue. Resolves after the first attempt,
 * good or bad, and keeps trying. The node that `address` names may be gone by now, so a cluster is
 * also looked for at the nodes that `earlier` knows.
 */
export async function connectRedis(
  address: string,
  log: Log,
  earlier?: RedisConnection,
): Promise<RedisConnection> {
  const options: RedisOptions = {
    commandTimeout: 10_000,
    socketTimeout: 15_000,
    maxRetriesPerRequest: 0,
    autoResubscribe: false,
  };
  const eager = { lazyConnect: true, enableOfflineQueue: false };
  const url = new URL(address);
  const known = earlier instanceof Cluster ? earlier.nodes() : [];
  const nodes = [
    { host: url.hostname, port: Number(url.port || 6379) },
    ...known.map(({ options: { host, port } }) => ({ host, port })),
  ];
  const redis = url.protocol.endsWith('+cluster:')
    ? new Cluster(nodes, {
        ...eager,
        shardedSubscribers: true,
        // Or a shard that has failed over is asked until some room's command finds out.
        slotsRefreshInterval: 2000,
        clusterRetryStrategy: retryAfter,
        redisOptions: {
          ...options,
          username: decodeURIComponent(url.username),
          password: decodeURIComponent(url.password),
          tls: url.protocol.startsWith('rediss') ? {} : undefined,
        },
      })
    : new Redis(address, { ...options, ...eager, retryStrategy: retryAfter });

  redis.on('error', (error: Error) => log('error', 'redis_lost', { message: error.message }));
  redis.on('ready', () => log('info', 'redis_ready'));
  await redis.connect().catch(() => {});
  return redis;
}

/** Changes whenever a cluster moves a slot, even there and back. Rejects while it is not whole. */
export async function layoutOf(redis: RedisConnection): Promise<string> {
  if (redis.status !== 'ready') throw new Error('Redis cannot be reached.');
  if (!(redis instanceof Cluster)) return 'one server';
  const shards = redis.nodes('master');
  const views = await Promise.all(
    shards.map(async (shard) => {
      const [info, slots] = await Promise.all([shard.cluster('INFO'), shard.cluster('SLOTS')]);
      if (!info.includes('cluster_state:ok')) throw new Error('The Redis cluster is down.');
      // ioredis leaves a node out once its connection is lost.
      if (new Set(slots.map(([, , owner]) => owner?.[2])).size > shards.length)
        throw new Error('A shard cannot be reached.');
      const owners = slots.map(([first, last, owner]) => `${first}-${last} ${owner?.[2]}`);
      return `${/cluster_current_epoch:\d+/.exec(info)} ${owners.sort()}`;
    }),
  );
  return [...new Set(views)].sort().join();
}
