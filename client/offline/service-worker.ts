import { showNotifications } from '../push/notifications.ts';
import { takeOverWhenDue } from './handover.ts';
import { worker } from './worker-scope.ts';
import { appFile, dropOtherBuilds, FILES, PAGE, store } from './app-files.ts';

const CONFIG = '/config.json';
const POLICY = 'Content-Security-Policy';
const CONFIG_PATIENCE_MS = 2000;
const SERVERS_OWN = /^\/(healthz|readyz|metrics|mcp)\b|\./;

async function refreshConfig(): Promise<Response> {
  const response = await fetch(CONFIG, { signal: AbortSignal.timeout(CONFIG_PATIENCE_MS) });
  if (!response.ok) throw new Error(response.statusText);
  const copy = response.clone();
  // A full store must not keep the page from its settings.
  await caches
    .open('settings')
    .then((cache) => cache.put(CONFIG, copy))
    .catch(() => {});
  return response;
}

/** The operator's settings change the policy without changing the app, so cached files take it on. */
async function withLatestPolicy(response: Response): Promise<Response> {
  const policy = (await caches.match(CONFIG))?.headers.get(POLICY);
  if (!policy || policy === response.headers.get(POLICY)) return response;
  const headers = new Headers(response.headers);
  headers.set(POLICY, policy);
  return new Response(response.body, { headers });
}

function answerTo({ url, method, mode }: Request): Promise<Response> | undefined {
  const { origin, pathname } = new URL(url);
  if (origin !== location.origin || method !== 'GET') return undefined;
  if (pathname === CONFIG)
    return refreshConfig().catch(async () => (await caches.match(CONFIG)) ?? Response.error());
  const path = mode === 'navigate' && !SERVERS_OWN.test(pathname) ? PAGE : pathname;
  return FILES.includes(path) ? appFile(path).then(withLatestPolicy) : undefined;
}

worker.addEventListener('fetch', (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});

// The first version takes over at once, and gets its files as the page names them. A later one
// needs them all first, or a device could lose a kind that it had offline.
worker.addEventListener('install', (event) =>
  event.waitUntil(store(worker.registration.active ? FILES : [PAGE])),
);

worker.addEventListener('message', (event) => {
  const { data } = event;
  if (data === 'store all') event.waitUntil(store(FILES));
  if (Array.isArray(data)) event.waitUntil(store(FILES.filter((path) => data.includes(path))));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(Promise.allSettled([worker.clients.claim(), refreshConfig(), dropOtherBuilds()]));
});

showNotifications();
takeOverWhenDue();
