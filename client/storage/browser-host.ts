import { createSyncedHost, type SyncedHost } from '../sync/synced-host.ts';
import { waitInRealTime, type Wait } from '../sync/waiting.ts';
import { openIndexeddbStore } from './indexeddb-store.ts';
import { openIndexeddbVault } from './indexeddb-vault.ts';
import type { Storage } from './storage.ts';

/** The number is the version of the stored format. */
export function browserStorage(name = 'parley-1'): Storage {
  return {
    name,
    vault: openIndexeddbVault(`${name}-vault`),
    storeAt: (address) => openIndexeddbStore(`${name}/${address}`),
  };
}

/** A page that is closed or put away may never run again, and a ballot left on it stalls the group. */
const waitWhileHere: Wait = (least, most, action) => {
  const listening = new AbortController();
  const cancel = (): void => {
    cancelTimer();
    listening.abort();
  };
  const act = (): void => {
    cancel();
    action();
  };
  const cancelTimer = waitInRealTime(least, most, act);
  addEventListener('pagehide', act, listening);
  document.addEventListener('visibilitychange', () => document.hidden && act(), listening);
  return cancel;
};

/** IndexedDB, and the relay that served the page. A page needs one. */
export function createBrowserHost(): SyncedHost {
  const host = createSyncedHost(
    browserStorage(),
    { url: location.href, WebSocket },
    waitInRealTime,
    waitWhileHere,
  );
  const { connection } = host;
  addEventListener('online', () => connection.nudge());
  // It is dialled again all the same: a relay on this computer needs no network.
  addEventListener('offline', () => connection.drop());
  document.addEventListener('visibilitychange', () => document.hidden || connection.nudge());

  let persisting: Promise<boolean> | undefined;
  return {
    ...host,
    openChannel(options) {
      // Or the browser may erase rooms to make space. Some ask the person, so not before a room.
      persisting ??= navigator.storage?.persist?.().catch(() => false);
      return host.openChannel(options);
    },
  };
}
