import { join } from 'node:path';
import { KEEPER_LIMITS } from '@parley/domain/wire/limits.ts';
import type { BackEnd } from './back-end.ts';
import { DAY, HOUR } from '@parley/domain/wire/allowance.ts';
import { Keeper } from './keeper/keeper.ts';
import { LevelStore } from './keeper/level-store.ts';
import type { StoreRules } from './keeper/record-store.ts';
import type { Log } from './log.ts';
import { StartError, type Settings } from './settings.ts';

export async function openBackEnd(settings: Settings, log: Log): Promise<BackEnd> {
  const rules = { ...KEEPER_LIMITS, keepFor: settings.keepDays * DAY };
  if (settings.redisUrl && !settings.keeper) {
    throw new StartError('Relays that share Redis catch up through the keeper. Leave it on.');
  }
  if (settings.redisUrl) {
    // Loaded late: most relays run without it, and in less memory.
    const { openRedis } = await import('./redis-back-end.ts');
    return openRedis(settings.redisUrl, settings.redisDurability, rules, log);
  }
  if (settings.keeper) return openEmbedded(join(settings.data, 'keeper'), rules, log);
  return { isReady: () => true, close: async () => {} };
}

async function openEmbedded(folder: string, rules: StoreRules, log: Log): Promise<BackEnd> {
  const store = await LevelStore.open(folder, rules);
  const keeper = new Keeper(store, log);
  const sweep = (): Promise<unknown> =>
    store.forgetIdle().then(
      (rooms) => rooms > 0 && log('info', 'forgot_idle_rooms', { rooms }),
      (error) => keeper.report(error),
    );
  // Not awaited, so that the relay listens first.
  void sweep();
  const timer = setInterval(sweep, HOUR);
  return {
    keeper,
    isReady: () => store.isReady(),
    close() {
      clearInterval(timer);
      return store.close();
    },
  };
}
