import { createServer } from 'vite';
import { createLog } from '../relay/log.ts';
import { startServer } from '../relay/server.ts';
import { readSettings } from '../relay/settings.ts';

// Vite serves the page, with hot reloading, and hands the relay's paths on to it.
const settings = readSettings(process.argv.slice(2), process.env);
const log = createLog((line) => process.stderr.write(line));
const relay = await startServer({ ...settings, host: '127.0.0.1', port: 0 }, log);
const vite = await createServer({
  server: {
    host: settings.host,
    port: settings.port,
    proxy: {
      '^/sync/\\d+(/|$)': { target: relay.url, ws: true },
      '^/mcp(/|$)': relay.url,
      '^/(config\\.json|healthz|[\\w/-]+\\.pmtiles)$': relay.url,
      '^/[\\w/-]+$': {
        target: relay.url,
        bypass: ({ method, url }) => (method === 'GET' ? url : undefined),
      },
    },
  },
});
await vite.listen();
console.log(`Parley is at ${vite.resolvedUrls!.local[0] ?? vite.resolvedUrls!.network[0]}`);
