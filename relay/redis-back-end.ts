import type { BackEnd } from './back-end.ts';
import { RedisBus } from './forwarding/redis-bus.ts';
import { Keeper } from './keeper/keeper.ts';
import type { StoreRules } from './keeper/record-store.ts';
import { connectRedis } from './keeper/redis-connection.ts';
import { doubtAbout } from './keeper/redis-durability.ts';
import { RedisStore } from './keeper/redis-store.ts';
import type { Log } from './log.ts';
import { receiptsInRedis } from './open311/redis-receipts.ts';
import { StartError, type Settings } from './settings.ts';

const WATCH_EVERY_MS = 1000;

export async function openRedis(
  url: string,
  durability: Settings['redisDurability'],
  rules: StoreRules,
  log: Log,
): Promise<BackEnd> {
  const commands = await connectRedis(url, log);
  const store = new RedisStore(commands, rules);
  const bus = new RedisBus(commands, () => connectRedis(url, log, commands), log);
  if (durability === 'check') store.doubt = 'Redis has not been reached yet';

  /** Again and again: Redis may come up late, be set anew, or fail over to another machine. */
  async function checkDurability(): Promise<string | undefined> {
    if (durability === 'trust') return undefined;
    try {
      store.doubt = await doubtAbout(commands);
    } catch {
      return undefined;
    }
    if (store.doubt) log('error', 'redis_not_durable', { message: store.doubt });
    return store.doubt;
  }

  const doubt = await checkDurability();
  if (doubt) {
    await store.close();
    throw new StartError(
      `${doubt}, so it may lose records that were shown as saved. Mend that, or accept it with --redis-durability trust (PARLEY_REDIS_DURABILITY).`,
    );
  }
  await bus.mend();
  const timer = setInterval(() => Promise.all([checkDurability(), bus.mend()]), WATCH_EVERY_MS);
  return {
    keeper: new Keeper(store, log),
    bus,
    receipts: receiptsInRedis(commands),
    isReady: () => store.isReady() && bus.isReady(),
    close() {
      clearInterval(timer);
      bus.close();
      return store.close();
    },
  };
}
