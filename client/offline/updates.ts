const PATIENCE_MS = 5000;

/**
 * Lets a waiting version take over if this is the only tab, which then reloads. The app must wait
 * for this: a file that it asks for wakes the old worker, and Chromium then keeps that one.
 */
export async function takeUpWaitingVersion(): Promise<void> {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  const { port1: refusals, port2 } = new MessageChannel();
  waiting.postMessage('take over if alone', [port2]);
  await new Promise((resolve) => {
    refusals.onmessage = resolve;
    setTimeout(resolve, PATIENCE_MS);
  });
}

export function lookForUpdate(): void {
  // Without the network there is nothing to find.
  navigator.serviceWorker?.ready.then((registration) => registration.update()).catch(() => {});
}
