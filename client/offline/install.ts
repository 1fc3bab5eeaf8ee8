// Installs the service worker, and reloads the page when another version has taken over.
import { lookForUpdate } from './updates.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const TYPING_CHECK_MS = 1000;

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
  // Fetching the whole app must not slow the first screen down.
  if (!controller && document.readyState !== 'complete')
    await new Promise((resolve) => addEventListener('load', resolve));
  await workers.register('/service-worker.js');
  setInterval(lookForUpdate, CHECK_EVERY_MS);
}

// There is none on plain HTTP or in some private windows. The page then needs the network to open.
if (navigator.serviceWorker) install(navigator.serviceWorker).catch(() => {});
