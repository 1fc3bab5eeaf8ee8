import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';
import Negotiator from 'negotiator';

/** The endings of the copies that the build compressed, best first. */
const ENDINGS: Record<string, string> = { br: '.br', gzip: '.gz', identity: '' };

const PREVIEW = '/preview.png';

const fileOf = (body: Buffer): { body: Buffer; tag: string } => ({
  body,
  tag: `"${hash('sha1', body)}"`,
});

/** Serves the built page from memory, so that a rebuild under a running relay mixes nothing. */
export function serveApp(folder: string, publicUrl?: string): RequestListener {
  if (!existsSync(join(folder, 'index.html'))) {
    return (_, response) => response.writeHead(404).end('The page is not built. Run npm start.\n');
  }
  const files = new Map<string, ReturnType<typeof fileOf>>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(folder, name)).isFile()) continue;
    const body = readFileSync(join(folder, name));
    files.set(`/${name.replaceAll(sep, '/')}`, fileOf(body));
  }
  if (publicUrl) {
    // Most chat apps fetch a preview's picture only by its whole address.
    const page = String(files.get('/index.html')!.body);
    const body = Buffer.from(page.replace(PREVIEW, () => new URL(PREVIEW, publicUrl).href));
    for (const ending of Object.values(ENDINGS)) files.delete(`/index.html${ending}`);
    files.set('/index.html', fileOf(body));
  }

  return (request, response) => {
    const asked = request.url!.split('?')[0]!;
    // Paths without an ending are the page's own screens.
    const path = asked.includes('.') ? asked : '/index.html';
    if (!files.has(path)) return response.writeHead(404).end('Not found\n');

    const offered = Object.keys(ENDINGS).filter((name) => files.has(path + ENDINGS[name]));
    const accepted = new Negotiator(request).encodings(offered);
    const encoding = offered.find((name) => accepted.includes(name)) ?? 'identity';
    const { body, tag } = files.get(path + ENDINGS[encoding])!;
    const type = lookup(path) ?? 'application/octet-stream';
    // The build names each asset by its content.
    const isImmutable = path.startsWith('/assets/');
    response.setHeader('Cache-Control', isImmutable ? 'max-age=31536000, immutable' : 'no-cache');
    response.setHeader('Vary', 'Accept-Encoding').setHeader('ETag', tag);
    if (request.headers['if-none-match']?.includes(tag)) return response.writeHead(304).end();

    if (encoding !== 'identity') response.setHeader('Content-Encoding', encoding);
    response.setHeader('Content-Type', type.startsWith('text/') ? `${type}; charset=utf-8` : type);
    return response.end(body);
  };
}
