// When a new version takes over from the one that runs. It waits until one tab starts alone, before
// there is anything to lose, unless the server no longer syncs with the old one.
import { SYNC_VERSION } from '@parley/domain/wire/version.ts';
import { worker } from './worker-scope.ts';

/** An empty cache, whose name tells the next worker which version this one syncs with. */
const MARK_PREFIX = 'syncs-with-';
const MARK = `${MARK_PREFIX}${SYNC_VERSION}`;
/** For the browser's own requests as a page loads, such as for its icon, to be over. */
const QUIET_MS = 700;

async function takeOverIfOldCannotSync(): Promise<void> {
  if (!(await caches.has(MARK))) void worker.skipWaiting();
}

async function leaveMark(): Promise<void> {
  const others = (await caches.keys()).filter((it) => it.startsWith(MARK_PREFIX) && it !== MARK);
  await Promise.all([caches.open(MARK), ...others.map((name) => caches.delete(name))]);
}

async function takeOverIfAlone(tab: string | undefined, refusals?: MessagePort): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id }) => id !== tab)) return refusals?.postMessage('not alone');
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  await worker.skipWaiting();
}

export function takeOverWhenDue(): void {
  worker.addEventListener('install', (event) => event.waitUntil(takeOverIfOldCannotSync()));
  worker.addEventListener('activate', (event) => event.waitUntil(leaveMark()));
  worker.addEventListener('message', (event) => {
    if (event.data === 'take over if alone')
      event.waitUntil(takeOverIfAlone(event.source?.id, event.ports[0]));
  });
}
