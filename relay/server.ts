import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CONNECTOR_PATH } from '@parley/domain/wire/page-config.ts';
import { runConnector, type ConnectorProcess } from './connector-process.ts';
import { Clients } from './forwarding/clients.ts';
import { Relay } from './forwarding/relay.ts';
import { serveApp } from './http/app-files.ts';
import { BASE_MAP_PATH, serveBaseMap } from './http/base-map.ts';
import { networkReader } from './http/client-network.ts';
import { metricsRoute } from './http/metrics.ts';
import { pageConfig, securityHeaders } from './http/page-policy.ts';
import { passOn } from './http/pass-on.ts';
import { json, plain, type Routes } from './http/route.ts';
import { Sockets } from './http/sockets.ts';
import type { Log } from './log.ts';
import { openBackEnd } from './open-back-end.ts';
import { open311Routes } from './open311/open311-routes.ts';
import { receiptsInFolder } from './open311/receipts.ts';
import { findPushSecret, pushKeysOf } from './push/push-keys.ts';
import { pushRoutes } from './push/push-routes.ts';
import { StartError, type Settings } from './settings.ts';

const SWEEP_EVERY_MS = 30_000;

export interface RunningServer {
  readonly url: string;
  /** Stops taking work, finishes the writes under way, and lets go of the store. */
  close(): Promise<void>;
}

/** The app, the relay and the keeper on one port. */
export async function startServer(settings: Settings, log: Log): Promise<RunningServer> {
  const networkOf = networkReader(settings.trustProxy);
  const headers = securityHeaders(settings);
  // Once built, this file lies in dist/node.
  const app = serveApp(
    settings.app ?? fileURLToPath(new URL('../app', import.meta.url)),
    settings.publicUrl,
  );
  const baseMap = settings.pmtiles && (await serveBaseMap(settings.pmtiles));
  const backEnd = await openBackEnd(settings, log);
  const pushSecret = await findPushSecret(settings);
  const pushKeys = pushSecret ? pushKeysOf(pushSecret) : undefined;
  const relay = new Relay(settings, backEnd.keeper, backEnd.bus);
  const clients = new Clients(settings);
  const sockets = new Sockets(relay, settings);
  const receipts = backEnd.receipts ?? receiptsInFolder(join(settings.data, 'receipts'));
  let connector: ConnectorProcess | undefined;

  const routes: Routes = {
    'GET /healthz': () => plain(200, 'ok'),
    'GET /readyz': () => (backEnd.isReady() ? plain(200, 'ready') : plain(503, 'store failing')),
    'GET /metrics': metricsRoute(relay, sockets, backEnd),
    'GET /config.json': () => json(200, pageConfig(settings, pushKeys?.publicKey)),
    ...(pushKeys && pushRoutes(pushKeys, settings, log)),
    ...open311Routes(settings, receipts, log),
  };

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(headers);
    const connectorUrl = settings.connectorUrl ?? connector?.url();
    if (
      (connectorUrl || settings.connector) &&
      `${request.url}/`.startsWith(`${CONNECTOR_PATH}/`)
    ) {
      // A 404 would tell an assistant that its address is gone.
      if (!connectorUrl) return void response.writeHead(503).end('The connector is starting\n');
      const network = networkOf(request);
      if (clients.at(network).requests.spend(1, Date.now()))
        return passOn(request, response, connectorUrl, network);
      return void response.writeHead(429).end('Too many requests\n');
    }
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    const route = routes[`${method} ${request.url!.split('?')[0]}`];
    if (baseMap && method === 'GET' && request.url === BASE_MAP_PATH)
      return baseMap(request, response);
    if (!route && method === 'GET') return app(request, response);
    const client = clients.at(networkOf(request));
    const isAllowed = method === 'GET' || client.requests.spend(1, Date.now());
    const { status, type, body } = isAllowed
      ? ((await route?.(request, client)) ?? plain(404, 'Not found'))
      : plain(429, 'Too many requests');
    response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
  }

  const server = createServer({ requestTimeout: 60_000 }, (request, response) => {
    respond(request, response).catch((error: unknown) => {
      log('error', 'request_failed', { message: String(error) });
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    });
  });
  server.on('upgrade', (request, stream, head) =>
    sockets.upgrade(request, stream, head, clients.at(networkOf(request))),
  );

  server.listen(settings.port, settings.host);
  await once(server, 'listening').catch(async (error: NodeJS.ErrnoException) => {
    await backEnd.close();
    const why = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
    throw new StartError(`Cannot listen on port ${settings.port}: ${why}. --port names another.`);
  });
  server.on('error', (error) => log('error', 'accept_failed', { message: error.message }));
  const sweeper = setInterval(() => {
    sockets.sweep();
    clients.forgetIdle(Date.now());
  }, SWEEP_EVERY_MS);

  const host = isIPv6(settings.host) ? `[${settings.host}]` : settings.host;
  const url = `http://${host}:${(server.address() as AddressInfo).port}`;
  if (settings.connector && !settings.connectorUrl)
    connector = await runConnector(url, settings.data, log);
  return {
    url,
    async close() {
      // First, so that it can still hand its records over.
      await connector?.close();
      clearInterval(sweeper);
      const closed = new Promise((resolve) => server.close(resolve));
      sockets.closeAll();
      setTimeout(() => server.closeAllConnections(), 2000).unref();
      await closed;
      await backEnd.close();
    },
  };
}
