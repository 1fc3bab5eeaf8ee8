import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sharedData } from './shared-data.ts';

export const CITY_KEY = 'k3y/of+the-city';
export const REAL_REQUEST_FILES = ['2016-02', '2023-12', '2023-archive'].map(
  (name) => `open311/cologne-requests-${name}.json`,
);

/** Invented, as is the definition of `pothole`. */
const SERVICES = [
  { service_code: 'pothole', service_name: 'Potholes', metadata: true },
  { service_code: 'lights', service_name: 'Street lights', metadata: false },
  { service_code: 'waste', service_name: 'Fly-tipping', metadata: false, keywords: 'rubbish' },
  { service_code: 'mains', service_name: 'Gas, water and power', metadata: false },
];
const choices = (...names: string[]) => names.map((name) => ({ key: name.toUpperCase(), name }));
const ATTRIBUTES = [
  ['WHERE', 'singlevaluelist', true, 'Where in the street?', choices('Road', 'Pavement')],
  ['WHO', 'multivaluelist', false, 'Who is affected?', choices('Bikes', 'Cars')],
  ['DEPTH', 'number', false, 'How deep, in cm?', []],
].map(([code, datatype, required, description, values], order) => {
  return { variable: true, code, datatype, required, description, values, order };
});

const ITEM_NAMES = {
  services: 'service',
  service_requests: 'request',
  attributes: 'attribute',
  values: 'value',
  errors: 'error',
  error_messages: 'error_message',
};

export function xmlOf(name: string, value: any): string {
  const inner = Array.isArray(value)
    ? value.map((item) => xmlOf(ITEM_NAMES[name], item)).join('')
    : typeof value === 'object' && value
      ? Object.entries(value)
          .map(([key, each]) => xmlOf(key, each))
          .join('')
      : String(value ?? '').replace(/[<>&\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<${name}>${inner}</${name}>`;
}

/**
 * What happens to the next post. All but `refuses` and one that `says` something take the report
 * first, as a city may.
 * `stalls` answers only once `release()` is called.
 */
export type Mishap =
  | 'refuses'
  | 'fails'
  | 'hangs up'
  | 'stalls'
  | 'gives a token'
  | 'babbles'
  | 'redirects'
  | 'echoes'
  | 'times out behind a proxy'
  | { says: string; status?: number };

/**
 * The habits of real servers, from their sources:
 * - `fixmystreet` takes no posts, and answers one with its list. Its codes are names.
 * - `klarschiff` refuses a post without `email`, under `error_messages`.
 * - `adapter`, mySociety's open311-adapter, refuses a query that the specification lacks.
 */
export type Make = 'plain' | 'fixmystreet' | 'klarschiff' | 'adapter';

export type TestCity = Awaited<ReturnType<typeof startCity>>;

/**
 * A GeoReport v2 server on loopback. With `real`, it serves Cologne's services and requests, moved
 * to the last few days, and Washington's pothole service.
 */
export async function startCity({ real = false, pageSize = 1000, make = 'plain' as Make } = {}) {
  const read = (name: string) => readFileSync(sharedData(name), 'utf8');
  const services = real
    ? [
        ...JSON.parse(read('open311/cologne-services-2016.json')),
        { service_code: 'S0301', service_name: 'Pothole', metadata: true },
      ]
    : [...SERVICES];
  if (make === 'fixmystreet')
    services.push({ service_code: 'Roads/highways', service_name: 'Roads/highways' });
  const requests: any[] = (real ? REAL_REQUEST_FILES : [])
    .flatMap((name) => JSON.parse(read(name)))
    .map((request, at) => {
      return {
        ...request,
        requested_datetime: new Date(Date.now() - (at + 24) * 3_600_000).toISOString(),
      };
    });
  const posts: FormData[] = [];
  const asked: string[] = [];
  const mishaps: Mishap[] = [];
  const stalled: (() => void)[] = [];
  const tokens = new Map<string, { id: string; isReady: boolean }>();
  const weather = { readsFail: false, readsStall: false, listsNewReports: true };

  const server = createServer(async (request, response) => {
    const url = new URL(request.url!, 'http://127.0.0.1');
    asked.push(`${request.method} ${request.url}`);
    const [, resource, id, format] =
      /^\/v2\/(\w+)(?:\/(.+))?\.(xml|json)$/.exec(url.pathname) ?? [];
    const answer = (root: string, value: unknown, status = 200) =>
      response
        .writeHead(status)
        .end(format === 'json' ? JSON.stringify(value) : xmlOf(root, value));
    const fail = (code: number, description: string) =>
      answer('errors', [{ code, description }], code);

    if (request.method === 'POST') {
      const headers = { 'content-type': request.headers['content-type']! };
      const form = await new Response(Buffer.concat(await request.toArray()), {
        headers,
      }).formData();
      posts.push(form);
      const mishap = mishaps.shift();
      if (typeof mishap === 'object')
        return response.writeHead(mishap.status ?? 400).end(mishap.says);
      if (make === 'fixmystreet') return answer('service_requests', requests);
      if (make === 'klarschiff' && !form.get('email'))
        return answer(
          'error_messages',
          [{ code: 422, description: 'Validation failed: Author can’t be blank' }],
          422,
        );
      if (form.get('api_key') !== CITY_KEY) return fail(403, `Unknown key ${form.get('api_key')}`);
      if (mishap === 'refuses') return fail(400, 'That is outside the city');
      const number = `T-${posts.length}`;
      const { service_name, type } = services.find(
        (each) => each.service_code === form.get('service_code'),
      );
      const fields = Object.fromEntries(
        [...form].filter(([name]) => !/^(api_key|media|attribute)/.test(name)),
      );
      const now = new Date().toISOString();
      requests.push({
        ...fields,
        service_request_id: number,
        service_name,
        status: 'open',
        requested_datetime: now,
      });
      if (mishap === 'fails') return fail(500, 'Something broke');
      if (mishap === 'times out behind a proxy') return response.writeHead(503).end('<h1>503</h1>');
      if (mishap === 'echoes') return answer('service_requests', requests.slice(-1), 201);
      if (type === 'blackbox') return answer('service_requests', [{ service_notice: 'Thanks' }]);
      if (mishap === 'hangs up') return response.destroy();
      if (mishap === 'babbles') return response.end('<html>Thank you</html>');
      if (mishap === 'redirects') return response.writeHead(307, { location: '/elsewhere' }).end();
      if (mishap === 'stalls') await new Promise<void>((resolve) => stalled.push(resolve));
      if (mishap !== 'gives a token')
        return answer('service_requests', [{ service_request_id: number }], 201);
      tokens.set(`token${number}`, { id: number, isReady: false });
      return answer('service_requests', [{ token: `token${number}` }], 201);
    }

    if (weather.readsStall) await new Promise<void>((resolve) => stalled.push(resolve));
    if (make === 'adapter' && url.searchParams.has('radius'))
      return fail(400, 'found unexpected entries: lat, long, radius');
    if (weather.readsFail) return fail(503, 'Closed for maintenance');
    if (resource === 'services' && !id) return answer('services', services);
    if (id === 'S0301') return response.end(read('open311/dc-service-definition-pothole.xml'));
    if (id === 'pothole')
      return answer('service_definition', { service_code: id, attributes: ATTRIBUTES });
    if (resource === 'tokens' && tokens.has(id)) {
      const { id: number, isReady } = tokens.get(id)!;
      return answer('service_requests', [
        { token: id, service_request_id: isReady ? number : null },
      ]);
    }
    if (resource !== 'requests') return fail(404, 'Not found');
    if (id)
      return answer(
        'service_requests',
        requests.filter((each) => each.service_request_id === id),
      );
    // As the specification has it: no search by place, the newest first, and a cap.
    const end = Date.parse(url.searchParams.get('end_date') ?? '9999');
    const listed = requests
      .filter((each) => weather.listsNewReports || !each.service_request_id.startsWith('T-'))
      .filter((each) => Date.parse(each.requested_datetime) <= end)
      .sort((a, b) => Date.parse(b.requested_datetime) - Date.parse(a.requested_datetime));
    return answer('service_requests', listed.slice(0, pageSize));
  });

  const listen = (port: number) => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(0);
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}/v2`;
  return {
    /** The relay's flags for this city. */
    flags: ['--open311-url', url, '--open311-key', CITY_KEY, '--open311-name', 'Testville'],
    services,
    requests,
    posts,
    asked,
    mishaps,
    weather,
    /** Answers the calls that stall, and gives each token its number. */
    release() {
      for (const resolve of stalled.splice(0)) resolve();
      for (const token of tokens.values()) token.isReady = true;
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
    startAgain: () => listen(port),
  };
}
