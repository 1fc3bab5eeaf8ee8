// The files of one build, in a cache of its own, so that a page never meets a chunk of another.

declare const self: { readonly __WB_MANIFEST: { url: string; revision: string | null }[] };

const MANIFEST = self.__WB_MANIFEST;
/** A file without a revision has a hash in its name, which the page's revision covers. */
const CACHE = `app-${MANIFEST.map(({ revision }) => revision?.slice(0, 8) ?? '').join('')}`;

export const PAGE = '/index.html';
export const FILES: readonly string[] = MANIFEST.map(({ url }) => `/${url}`);

/** From the cache, or else from the server, and then it is kept. */
export async function appFile(path: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(path);
  if (kept) return kept;
  const response = await fetch(path);
  // A full store must not keep the page from its code.
  if (response.ok) void cache.put(path, response.clone()).catch(() => {});
  return response;
}

/** One after another, so that the page's own requests have the line. Rejects if one is missing. */
export async function store(paths: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of paths) {
    if (await cache.match(path)) continue;
    const unchanged = path.startsWith('/assets/') && (await caches.match(path));
    await (unchanged ? cache.put(path, unchanged) : cache.add(path));
  }
}

export async function dropOtherBuilds(): Promise<void> {
  const names = await caches.keys();
  const others = names.filter((name) => /^(app|workbox)-/.test(name) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
