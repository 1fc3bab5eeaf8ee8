import { centreOfCell } from '@parley/domain/geo/cell.ts';
import { metresBetween } from '@parley/domain/geo/point.ts';
import { startMapServices } from '../support/map-services.ts';
import { lacks, sharedData } from '../support/shared-data.ts';
import { startTileServer } from '../support/tile-server.ts';
import { expectAccessible } from './support/accessibility.ts';
import { chooseFile, finishSetUp, mapIn, startSetUp } from './support/places.ts';
import {
  approve,
  button,
  counts,
  inviteLink,
  join,
  needRow,
  openRoom,
  proposal,
  proposeFirst,
  sheet,
  stateNeed,
} from './support/room.ts';
import { DESKTOP, expect, test as story } from './support/story.ts';

type Outside = Awaited<ReturnType<typeof startMapServices>> & {
  tiles: Awaited<ReturnType<typeof startTileServer>>;
};

const test = story.extend<{ outside: Outside }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  async outside({}, use) {
    const [services, tiles] = [await startMapServices(), await startTileServer()];
    await use({ ...services, tiles });
    services.close();
    tiles.close();
  },
  server: ({ outside: { photon, overpass, tiles } }, use) =>
    use({
      flags: ['--photon-url', photon, '--overpass-url', overpass, '--tiles-url', tiles.template],
    }),
});

const queries = ({ requests }: Outside) => requests.flatMap(({ query }) => query ?? []);

test('Enter in the town search waits for the words that are there now', async ({ person }) => {
  const ada = await person();
  await startSetUp(ada, 'Ada', 'Any town');
  const field = ada.getByLabel('Town or address');
  await field.fill('Linden');
  await expect(ada.getByRole('button', { name: /^Lindenau/ })).toBeVisible();
  await field.fill('Nowhere');
  await field.press('Enter');
  await expect(sheet(ada)).toContainText('Nothing has that name');
  await expect(field).toHaveValue('Nowhere');
  await field.fill('Lind');
  await field.press('Enter');
  await expect(field).toHaveValue('Lindenau');
});

test('one member loads a town, past a partial answer and a rate limit, for everyone', async ({
  person,
  outside,
  relay,
}) => {
  const ada = await person();
  await openRoom(ada, 'Ada');
  await startSetUp(ada, 'Ada', 'Any town');
  await expect(sheet(ada)).toContainText(`What you type goes to ${new URL(outside.photon).host}.`);
  await expect(sheet(ada)).toContainText(`The map will come from ${outside.tiles.host}.`);
  await expectAccessible(ada);
  expect([outside.requests, outside.tiles.requests]).toEqual([[], []]);

  await ada.getByLabel('Town or address').fill('Linden');
  await ada.getByRole('button', { name: 'Lindenau Hesse, Germany' }).click();
  await button(ada, 'Parks and outdoors').click();
  await expectAccessible(ada);
  expect(queries(outside)).toEqual([]);

  const load = button(ada, 'Load what the map shows');
  outside.mishaps.push('partial');
  await load.click();
  await expect(ada.getByRole('alert')).toContainText('places would be missing');
  outside.mishaps.push('rateLimitedForLong');
  await load.click();
  await expect(sheet(ada)).toContainText('Asking again in 30 seconds');
  await expectAccessible(ada);
  await button(ada, 'Cancel').click();
  outside.mishaps.push('rateLimited');
  await load.click();
  await expect(sheet(ada)).toContainText('12 places in Lindenau');
  await finishSetUp(ada);
  expect(queries(outside)).toHaveLength(4);
  expect(queries(outside)[3]).toContain('playground');
  await expect(mapIn(ada).locator('.leaflet-tile-loaded').first()).toBeVisible();
  expect(new Set(outside.tiles.requests.map(({ referer }) => referer))).toEqual(
    new Set([new URL('/', relay.url).href]),
  );

  const ben = await person();
  const asked: string[] = [];
  ben.on('request', (request) => request.url().startsWith(relay.url) || asked.push(request.url()));
  await join(ben, await inviteLink(ada), 'Ben');
  await expect(counts(ben)).toContainText('12 work');
  const showTiles = button(ben, `Show a full map from ${outside.tiles.host}`);
  await expect(showTiles).toBeVisible();
  await expectAccessible(ben);
  expect(asked).toEqual([]);
  await showTiles.click();
  await expect(mapIn(ben).locator('.leaflet-tile-loaded').first()).toBeVisible();
  await expect(mapIn(ben).locator('.leaflet-tile:not(.leaflet-tile-loaded)')).toHaveCount(0);

  // Zooming in on his door, and a need that is measured from it, tell no host anything.
  asked.length = 0;
  await button(ben, 'Your start').click();
  await button(sheet(ben), 'Zoom in').dblclick();
  await mapIn(sheet(ben)).click({ position: { x: 60, y: 60 } });
  await button(ben, 'Start from here').click();
  await stateNeed(ben, 'within 500 m', 'Private');
  await expect(needRow(ben, /Within 500/).first()).toBeVisible();
  expect(asked).toEqual([]);
});

test('widening past the edge loads more, and keeps needs and proposals', async ({
  person,
  outside,
}) => {
  const home = { lat: 50.5004, lon: 9.5007 };
  const ada = await person({
    ...DESKTOP,
    permissions: ['geolocation'],
    geolocation: { latitude: home.lat, longitude: home.lon },
  });
  await startSetUp(ada, 'Ada', 'Any town');
  await button(ada, 'Use my position').click();
  await button(ada, 'Zoom in').click();
  await expectAccessible(ada);
  await finishSetUp(ada);
  const [south, west, north, east] = /\(([\d.]+),([\d.]+),([\d.]+),([\d.]+)\)/
    .exec(queries(outside)[0])!
    .slice(1)
    .map(Number);
  const middle = { lat: (south + north) / 2, lon: (west + east) / 2 };
  expect(metresBetween(middle, centreOfCell(home))).toBeLessThan(metresBetween(middle, home) / 4);
  await expect(counts(ada)).not.toContainText('12 work');

  const ben = await person();
  await join(ben, await inviteLink(ada), 'Ben');
  await stateNeed(ben, 'no bars');
  await expect(needRow(ada, /No bars/).first()).toBeVisible();
  const name = await proposeFirst(ada);
  await approve(ben, name);

  await button(ada, 'Area').click();
  await ada.getByRole('slider').fill('9');
  await expect(sheet(ada)).toContainText(`Loading more asks ${new URL(outside.overpass).host}`);
  await expectAccessible(ada);
  await button(ada, 'Set it without loading').click();
  await button(ada, 'Look further').click();
  expect(queries(outside)).toHaveLength(1);
  await button(ada, 'Load more and set the area').click();
  await expect(counts(ben)).toContainText('12 work');
  await expect(button(ada, 'Look further')).toBeHidden();
  await expect(needRow(ben, /No bars/).first()).toBeVisible();
  await expect(button(proposal(ben, name), 'Take back my approval')).toBeVisible();
});

story.describe('with the operator’s PMTiles file', () => {
  story.skip(lacks('a PMTiles base map'));
  story.use({ server: { flags: ['--pmtiles', sharedData('maps/monaco.pmtiles')] } });

  story('it is the base map where it covers the region, and only there', async ({ person }) => {
    const ada = await person(DESKTOP);
    await startSetUp(ada, 'Ada', 'A file');
    await chooseFile(ada, 'invented.csv', 'name,lat,lon\nHarbour,43.735,7.421\nHill,43.74,7.428');
    await finishSetUp(ada);
    const colours = () =>
      mapIn(ada)
        .locator('canvas.leaflet-tile-loaded')
        .evaluateAll((tiles: HTMLCanvasElement[]) =>
          Math.max(
            0,
            ...tiles.map(
              (tile) =>
                new Set(
                  new Uint32Array(tile.getContext('2d')!.getImageData(0, 0, 256, 256).data.buffer),
                ).size,
            ),
          ),
        );
    await expect.poll(colours).toBeGreaterThan(50);
    await expect(ada.getByRole('link', { name: 'Map © OpenStreetMap contributors' })).toBeVisible();
    await expectAccessible(ada);

    const header = ada.waitForResponse('**/base-map.pmtiles');
    await openRoom(ada, 'Ada');
    await (await header).finished();
    await stateNeed(ada, 'vegan');
    await expect(mapIn(ada).locator('.leaflet-tile')).toHaveCount(0);
  });
});
