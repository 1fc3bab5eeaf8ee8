import { addPlugins, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { showNotifications } from '../push/notifications.ts';
import { takeOverWhenDue } from './handover.ts';
import { worker } from './worker-scope.ts';

declare const self: { readonly __WB_MANIFEST: { url: string; revision: string | null }[] };

const CONFIG = '/config.json';
const POLICY = 'Content-Security-Policy';
const CONFIG_PATIENCE_MS = 2000;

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
async function withLatestPolicy({ response }: { response: Response }): Promise<Response> {
  const policy = (await caches.match(CONFIG))?.headers.get(POLICY);
  if (!policy || policy === response.headers.get(POLICY)) return response;
  const headers = new Headers(response.headers);
  headers.set(POLICY, policy);
  return new Response(response.body, { headers });
}

addPlugins([{ handlerWillRespond: withLatestPolicy }]);
// Every file of one build, so that a page never meets a chunk of another.
precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), {
    denylist: [/^\/(healthz|readyz|metrics)$/, /^[^?]*\./],
  }),
);
registerRoute(CONFIG, () =>
  refreshConfig().catch(async () => (await caches.match(CONFIG)) ?? Response.error()),
);

showNotifications();
takeOverWhenDue();

worker.addEventListener('activate', (event) => {
  event.waitUntil(Promise.allSettled([worker.clients.claim(), refreshConfig()]));
});
