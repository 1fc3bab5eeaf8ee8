import type { News } from '@parley/domain/wire/bell.ts';

/** What to show when a bell rings. It stays on the device, where the service worker finds it. */
export interface BellLabel {
  readonly title: string;
  readonly path: string;
  readonly words: Record<News, string>;
  /** The subscription that the bell was made from. */
  readonly endpoint: string;
}

const labels = (): Promise<Cache> => caches.open('bells-1');
const pathOf = (tag: string): string => `/bells/${encodeURIComponent(tag)}`;

export async function readLabel(tag: string): Promise<BellLabel | undefined> {
  return (await (await labels()).match(pathOf(tag)))?.json();
}

export async function saveLabel(tag: string, label: BellLabel): Promise<void> {
  await (await labels()).put(pathOf(tag), new Response(JSON.stringify(label)));
}

/** Returns how many are left. */
export async function dropLabel(tag: string): Promise<number> {
  const cache = await labels();
  await cache.delete(pathOf(tag));
  return (await cache.keys()).length;
}

const UNLABELLED = '/bells/unlabelled';

/** What to show for a room whose label is gone. The service worker knows no language itself. */
export async function saveUnlabelledWords(words: string): Promise<void> {
  await (await caches.open('settings')).put(UNLABELLED, new Response(words));
}

export async function readUnlabelledWords(): Promise<string | undefined> {
  return (await (await caches.open('settings')).match(UNLABELLED))?.text();
}
