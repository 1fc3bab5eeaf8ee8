// Installs the service worker, and reloads the page when another version has taken over.
import { lookForUpdate } from './updates.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const TYPING_CHECK_MS = 1000;
/** By then the first room has had the line to itself. */
const REST_AFTER_MS = 10_000;

let lastTypedIn: HTMLInputElement | undefined;

/** Words that are still in their field are saved nowhere, so the reload waits for them. */
function reloadOnceNothingIsTyped(): void {
  if (lastTypedIn?.isConnected && lastTypedIn.value)
    setTimeout(reloadOnceNothingIsTyped, TYPING_CHECK_MS);
  else location.reload();
}

async function install(workers: ServiceWorkerContainer): Promise<void> {
  let { controller } = workers;
  workers.addEventListener('controllerchange', () => {
    if (controller) reloadOnceNothingIsTyped();
    ({ controller } = workers);
  });
  addEventListener('beforeinput', ({ target }) => (lastTypedIn = target as HTMLInputElement));
  await workers.register('/service-worker.js');
  setInterval(lookForUpdate, CHECK_EVERY_MS);
  storeApp(await workers.ready);
}

/** First what this page has loaded, which the browser still has, and later all the rest. */
function storeApp(registration: ServiceWorkerRegistration): void {
  const ask = (message: unknown): void => registration.active?.postMessage(message);
  new PerformanceObserver((loaded) =>
    ask(loaded.getEntries().map(({ name }) => new URL(name).pathname)),
  ).observe({ type: 'resource', buffered: true });
  setTimeout(ask, REST_AFTER_MS, 'store all');
  addEventListener('online', () => ask('store all'));
}

// There is none on plain HTTP or in some private windows. The page then needs the network to open.
if (navigator.serviceWorker) install(navigator.serviceWorker).catch(() => {});
