import { END, type Listed } from '@parley/domain/wire/paging.ts';
import type { SealedId } from '@parley/domain/wire/sealed-id.ts';
import type { RecordStore, StoreRules } from './record-store.ts';
import { redisKey, type RedisConnection } from './redis-connection.ts';

// A room is one hash: its records by id, and `count`, `bytes` and `created`. A sorted set of
// `id:size` lists them. The first line makes a full Redis refuse the script before it writes.
const PUT = `#!lua
local records, ids = KEYS[1], KEYS[2]
local keepFor, mostRecords, mostBytes, now = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
-- Eviction can take one key and leave the other. Members refill an empty room.
if redis.call('EXISTS', records, ids) == 1 then redis.call('DEL', records, ids) end

local count = tonumber(redis.call('HGET', records, 'count') or 0)
local bytes = tonumber(redis.call('HGET', records, 'bytes') or 0)
local fresh = {}
for at = 5, #ARGV, 2 do
  if redis.call('HEXISTS', records, ARGV[at]) == 0 then
    table.insert(fresh, at)
    count, bytes = count + 1, bytes + #ARGV[at + 1]
  end
end
if count > mostRecords or bytes > mostBytes then return 0 end

for _, at in ipairs(fresh) do
  redis.call('HSET', records, ARGV[at], ARGV[at + 1])
  redis.call('ZADD', ids, 0, ARGV[at] .. ':' .. #ARGV[at + 1])
end
redis.call('HSET', records, 'count', count, 'bytes', bytes)
redis.call('HSETNX', records, 'created', now)
redis.call('PEXPIRE', records, keepFor)
redis.call('PEXPIRE', ids, keepFor)
return 1`;

const VERSION = `#!lua flags=no-writes
if redis.call('EXISTS', KEYS[1], KEYS[2]) < 2 then return false end
return table.concat(redis.call('HMGET', KEYS[1], 'created', 'count'), ':')`;

const LIST = `#!lua flags=no-writes
if redis.call('EXISTS', KEYS[1]) == 0 then return {} end
return redis.call('ZRANGE', KEYS[2], ARGV[1], ARGV[2], 'BYLEX', 'LIMIT', 0, ARGV[3])`;

type Scripted = RedisConnection & {
  putRecords(keys: string[], values: (string | number | Buffer)[]): Promise<number>;
  roomVersion(keys: string[]): Promise<string | null>;
  listIds(keys: string[], above: string, below: string, limit: number): Promise<string[]>;
};

const keysOf = (room: string): string[] => [redisKey(room, 'records'), redisKey(room, 'ids')];

/** The store that many relays share. Redis forgets idle rooms by itself. */
export class RedisStore implements RecordStore {
  readonly #redis: Scripted;
  readonly #rules: StoreRules;
  /** Why a write might not last. While there is a reason, nothing is acknowledged. */
  doubt: string | undefined;

  constructor(redis: RedisConnection, rules: StoreRules) {
    redis.defineCommand('putRecords', { numberOfKeys: 2, lua: PUT });
    redis.defineCommand('roomVersion', { numberOfKeys: 2, lua: VERSION });
    redis.defineCommand('listIds', { numberOfKeys: 2, lua: LIST });
    this.#redis = redis as Scripted;
    this.#rules = rules;
  }

  async put(room: string, records: ReadonlyMap<SealedId, Uint8Array>): Promise<boolean> {
    if (this.doubt) throw new Error(this.doubt);
    const rules = this.#rules;
    const pairs = [...records].flatMap(([id, record]) => [id, Buffer.from(record)]);
    const values = [rules.keepFor, rules.records, rules.bytes, Date.now(), ...pairs];
    return (await this.#redis.putRecords(keysOf(room), values)) === 1;
  }

  async version(room: string): Promise<string | undefined> {
    return (await this.#redis.roomVersion(keysOf(room))) ?? undefined;
  }

  async list(room: string, after: string, upTo: string, limit: number): Promise<Listed[]> {
    // An entry sorts just below its own id followed by `END`.
    const above = after ? `(${after}${END}` : '-';
    const below = upTo ? `(${upTo}${END}` : '-';
    const entries = await this.#redis.listIds(keysOf(room), above, below, limit);
    return entries.map((entry) => {
      const [id, size] = entry.split(':');
      return { id: id!, size: Number(size) };
    });
  }

  async read(room: string, ids: readonly SealedId[]): Promise<Uint8Array[]> {
    if (ids.length === 0) return [];
    const records = await this.#redis.hmgetBuffer(redisKey(room, 'records'), ...ids);
    return records.filter((record) => record !== null);
  }

  async touch(room: string): Promise<void> {
    await Promise.all(keysOf(room).map((key) => this.#redis.pexpire(key, this.#rules.keepFor)));
  }

  isReady(): boolean {
    return this.#redis.status === 'ready' && !this.doubt;
  }

  async close(): Promise<void> {
    await this.#redis.quit().catch(() => this.#redis.disconnect());
  }
}
