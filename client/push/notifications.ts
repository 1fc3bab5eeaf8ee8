import type { Ring } from '@parley/domain/wire/bell.ts';
import { worker } from '../offline/worker-scope.ts';
import { readLabel, readUnlabelledWords } from './bell-labels.ts';

const ICON = '/icon-192.png';

/**
 * In the service worker: shows each ring in the words that the page left for it. Every push must
 * show something, or Safari ends the subscription, which all rooms share.
 */
export function showNotifications(): void {
  worker.addEventListener('push', (event) => {
    event.waitUntil(show(() => event.data!.json() as Ring).catch(showUnlabelled));
  });
  worker.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  });
}

async function show(readRing: () => Ring): Promise<void> {
  const { tag, news } = readRing();
  const label = await readLabel(tag);
  if (!label) return showUnlabelled();
  const options = { body: label.words[news], tag, data: label.path, icon: ICON };
  await worker.registration.showNotification(label.title, options);
}

async function showUnlabelled(): Promise<void> {
  const body = await readUnlabelledWords().catch(() => undefined);
  const options = { body, tag: 'unlabelled', data: '/', icon: ICON };
  await worker.registration.showNotification('Parley', options);
}

async function open(path: string): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  await (tabs.find(({ url }) => url.endsWith(path))?.focus() ?? worker.clients.openWindow(path));
}
