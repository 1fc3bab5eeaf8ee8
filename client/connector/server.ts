import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { originValidation, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, localhostAllowedOrigins } from '@modelcontextprotocol/server';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { Allowance, DAY, HOUR, MINUTE } from '@parley/domain/wire/allowance.ts';
import { CONNECTOR_PATH } from '@parley/domain/wire/page-config.ts';
import { render } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { setIfUndefined } from 'lib0/map';
import * as v from 'valibot';
import { IN_ALL_ROOMS, mcpServerFor } from '../tools/mcp-server.ts';
import { pathOf, secretIn, WhereaboutsSchema } from './address.ts';
import { Addresses, type AddressesOptions } from './addresses.ts';
import { UNKNOWN_ADDRESS, type Assistant } from './assistant.ts';
import { readJson, sendJson, startOfBody } from './http.ts';
import { ADDRESSES_A_DAY, MOST_REQUEST_BYTES } from './limits.ts';
import { logFault } from './log-fault.ts';

const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

const PairingSchema = v.object({ whereabouts: WhereaboutsSchema, fragment: v.string() });

export interface ConnectorOptions extends AddressesOptions {
  readonly host: string;
  readonly port: number;
}

/** MCP at each secret address, and the three things that a person's page asks. */
export async function startConnector(
  options: ConnectorOptions,
): Promise<{ url: string; close(): Promise<void> }> {
  const addresses = new Addresses(options);
  const newAddresses = new Map<string, Allowance>();

  async function makeAddress(request: IncomingMessage): Promise<Result<string>> {
    const whereabouts = await readJson(request, WhereaboutsSchema);
    if (!whereabouts.ok) return whereabouts;
    // The relay in front has worked out who is asking.
    const client = String(request.headers['x-forwarded-for'] ?? request.socket.remoteAddress);
    const left = setIfUndefined(newAddresses, client, () => new Allowance(ADDRESSES_A_DAY, DAY));
    return left.spend(1, Date.now())
      ? addresses.create(whereabouts.value)
      : refuse('too_many_addresses', say('That is too many new addresses. Try again in an hour.'));
  }

  async function letIn(request: IncomingMessage, secret: string): Promise<Result<unknown>> {
    const asked = await readJson(request, PairingSchema);
    if (!asked.ok) return asked;
    const paired = await addresses.use(secret, async (assistant) => {
      await assistant.locate(asked.value.whereabouts);
      return assistant.pair(asked.value.fragment);
    });
    return paired.ok ? ok(true) : paired;
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    response.setHeader('Cache-Control', 'no-store');
    const path = request.url!.split('?')[0]!.replace(/\/$/, '');
    const asked = `${request.method} ${path}`;
    if (asked === 'GET /healthz') return response.end('ok\n');
    if (asked === `POST ${CONNECTOR_PATH}`)
      return sendJson(response, 200, await makeAddress(request));
    const secret = secretIn(path);
    if (!secret) return turnAway(response, UNKNOWN_ADDRESS);
    const own = pathOf(secret);
    if (path === own) {
      const served = await addresses.use(secret, (it) => serveMcp(request, response, it).then(ok));
      return served.ok || turnAway(response, served);
    }
    if (asked === `POST ${own}/rooms`) return sendJson(response, 200, await letIn(request, secret));
    if (asked !== `POST ${own}/revoke`) return turnAway(response, UNKNOWN_ADDRESS);
    await addresses.revoke(secret);
    return sendJson(response, 200, ok(true));
  }

  const server = createServer({ requestTimeout: MINUTE }, (request, response) => {
    respond(request, response).catch((error: unknown) => {
      logFault(error);
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    });
  });
  await once(server.listen(options.port, options.host), 'listening');

  function forget(): void {
    for (const [client, left] of newAddresses)
      if (left.isWhole(Date.now())) newAddresses.delete(client);
    addresses.forgetAbandoned(Date.now()).catch(logFault);
  }
  forget();
  const timers = [
    setInterval(forget, HOUR),
    setInterval(() => addresses.closeIdle(Date.now()).catch(logFault), MINUTE),
  ];

  const host = isIPv6(options.host) ? `[${options.host}]` : options.host;
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    async close() {
      timers.forEach(clearInterval);
      server.close().closeAllConnections();
      await addresses.close();
    },
  };
}

async function serveMcp(
  request: IncomingMessage,
  response: ServerResponse,
  { toolbox, origin }: Assistant,
): Promise<void> {
  // One byte more than the limit, by which the SDK knows to refuse it.
  const body = Readable.from([await startOfBody(request, MOST_REQUEST_BYTES + 1)]);
  const origins = [new URL(origin()).hostname, ...localhostAllowedOrigins()];
  if (!originValidation(origins)(request, response)) return;
  const limits = { maxRequestBodySize: MOST_REQUEST_BYTES };
  const handler = createMcpHandler(() => mcpServerFor(toolbox, IN_ALL_ROOMS), {
    ...limits,
    logger: SILENT,
    // The list never changes, so there is nothing to listen for.
    maxSubscriptions: 0,
  });
  const { method, url, headers } = request;
  const serve = toNodeHandler(handler, { ...limits, onerror: logFault });
  await serve(Object.assign(body, { method, url, headers }), response);
}

/** Not 401, which would send an assistant looking for OAuth. */
function turnAway(response: ServerResponse, refusal: Refusal): Promise<void> {
  const error = { code: -32_000, message: render(refusal.message) };
  return sendJson(response, refusal === UNKNOWN_ADDRESS ? 404 : 503, {
    jsonrpc: '2.0',
    id: null,
    error,
  });
}
