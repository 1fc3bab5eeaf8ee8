import { Cluster, ReplyError, type Redis } from 'ioredis';
import type { RedisConnection } from './redis-connection.ts';

const DURABLE = { appendonly: 'yes', appendfsync: 'always', 'no-appendfsync-on-rewrite': 'no' };

/** Why Redis may lose what it has taken, if it may. Rejects while a shard cannot be reached. */
export async function doubtAbout(redis: RedisConnection): Promise<string | undefined> {
  if (redis.status !== 'ready') throw new Error('Redis cannot be reached.');
  const shards = redis instanceof Cluster ? redis.nodes('master') : [redis];
  return (await Promise.all(shards.map(doubtAboutShard))).find(Boolean);
}

async function doubtAboutShard(shard: Redis): Promise<string | undefined> {
  let pairs: string[];
  try {
    const names = [...Object.keys(DURABLE), 'maxmemory', 'maxmemory-policy'];
    pairs = (await shard.config('GET', ...names)) as string[];
  } catch (error) {
    // Hosted services often forbid CONFIG.
    if (error instanceof ReplyError) return 'Redis does not show its settings';
    throw error;
  }
  const valueOf = (name: string): string | undefined =>
    pairs.includes(name) ? pairs[pairs.indexOf(name) + 1] : undefined;
  const mayEvict = valueOf('maxmemory') !== '0';
  const wanted = { ...DURABLE, ...(mayEvict && { 'maxmemory-policy': 'noeviction' }) };
  const lacking = Object.entries(wanted).filter(([name, value]) => valueOf(name) !== value);
  if (lacking.length > 0) return `Redis lacks ${lacking.map((pair) => pair.join(' ')).join(', ')}`;
}
