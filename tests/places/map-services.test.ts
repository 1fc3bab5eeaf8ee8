import { afterEach, beforeEach, expect, test } from 'vitest';
import { askService } from '@parley/client/map/services/ask-service.ts';
import { fetchArea } from '@parley/client/kinds/place/services/overpass.ts';
import { photonSearch } from '@parley/client/map/services/photon.ts';
import { boundsAround } from '@parley/domain/geo/bounds.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { LINDENAU, startMapServices } from '../support/map-services.ts';

let services;
beforeEach(async () => {
  services = await startMapServices();
});
afterEach(() => services.close());

async function load(request = {}) {
  const area = { bounds: boundsAround(LINDENAU, 1000), categories: ['food'], ...request };
  const file = await fetchArea(services.overpass, area);
  return file.ok ? readRegion(file.value, { name: 'Lindenau', bounds: area.bounds }) : file;
}

test('one request brings a town with its streets, station, zone and state', async () => {
  const { region } = (await load()).value;
  expect(region.places).toHaveLength(12);
  expect(region.network.streets).toHaveLength(14);
  expect(region).toMatchObject({ timeZone: 'Europe/Berlin', country: 'DE-HE' });
  expect(region.landmarks).toMatchObject([{ type: 'station' }]);
  expect(services.requests).toHaveLength(1);
});

test.each([
  [['partial'], 'partial_answer'],
  [['cutOff'], 'service_unreachable'],
  [['webPage'], 'service_unreadable'],
  [['empty'], 'no_places'],
  [['unacceptable'], 'service_refused'],
  [['rateLimited', 'overloaded', 'rateLimited'], 'service_busy'],
])('%s ends as %s, with no further request', async (mishaps, code) => {
  services.mishaps.push(...mishaps);
  expect((await load()).code).toBe(code);
  expect(services.requests).toHaveLength(mishaps.length);
});

test('a busy server is asked again after the pause that it names', async () => {
  services.mishaps.push('rateLimited');
  const steps = new Set();
  expect((await load({ onProgress: ({ step }) => steps.add(step) })).ok).toBe(true);
  expect([...steps]).toEqual(['asking', 'waiting', 'receiving']);
});

test('Ana cancels during the half minute that a rate limit costs', async () => {
  services.mishaps.push('rateLimitedForLong');
  const cancel = new AbortController();
  const onProgress = ({ seconds }) => seconds === 30 && cancel.abort();
  expect((await load({ signal: cancel.signal, onProgress })).code).toBe('cancelled');
  expect(services.requests).toHaveLength(1);
});

test('a silent server times out, and an endless answer is dropped', async () => {
  services.mishaps.push('silent');
  const ask = (patienceMs) => askService(new URL(services.photon), { patienceMs, maxBytes: 9 });
  const silent = ask(300);
  expect((await silent).code).toBe('service_silent');
  services.mishaps.length = 0;
  expect((await ask(20_000)).code).toBe('answer_too_large');
});

test('a county is loaded without streets, and a country not at all', async () => {
  const county = await load({ bounds: boundsAround(LINDENAU, 10_000) });
  expect(county.value.region.network.streets).toEqual([]);
  expect((await load({ bounds: boundsAround(LINDENAU, 90_000) })).code).toBe('area_too_large');
  expect(services.requests).toHaveLength(1);
});

test('only known categories reach a query', async () => {
  await load({ categories: ['food', '"];out meta;'] });
  expect(services.requests[0].query).not.toContain('meta');
});

test('typing a name asks once, and asking again asks nobody', async () => {
  const search = photonSearch(services.photon, 1);
  const [early, , whole] = await Promise.all(['Li', 'Lind', 'Lindenau'].map(search));
  expect(early.code).toBe('cancelled');
  expect(whole.value).toMatchObject([
    { name: 'Lindenau', within: 'Hesse, Germany', extent: { south: 50.494, east: 9.51 } },
  ]);
  await search('Lindenau ');
  expect(services.requests).toHaveLength(1);
});

test('what is typed stays one parameter', async () => {
  expect((await photonSearch(services.photon, 1)('a&limit=99#b')).value).toEqual([]);
  expect([...services.requests[0].url.searchParams.values()]).toEqual(['a&limit=99#b', '6']);
});

test('after a rate limit, further typing leaves Photon alone', async () => {
  services.mishaps.push('rateLimitedForLong');
  const search = photonSearch(services.photon, 1);
  expect((await search('Lind')).code).toBe('service_busy');
  expect((await search('Linde')).code).toBe('service_busy');
  expect(services.requests).toHaveLength(1);
});
