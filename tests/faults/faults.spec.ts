// Three real browsers write to one room while things break. Each step starts a write, and strikes
// a few milliseconds into it. A fault lasts for up to three more steps, so faults overlap.
//
// The seed fixes the faults and their order, but not the timing of real processes.
// A long run: FAULTS=100 SEEDS=1-10 npx playwright test tests/faults
import { setTimeout as pause } from 'node:timers/promises';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { expect, test } from '@playwright/test';
import { call, write } from '../browser/support/agent.ts';
import { button, kept } from '../browser/support/room.ts';
import { lacksRedis } from '../support/redis.ts';
import { inviteGuests, type Guests } from './guests.ts';
import { allRows, startPhone, type Phone } from './phone.ts';
import { oneRelay, twoRelaysAndRedis, type Mend, type Servers } from './servers.ts';

const FAULTS = Number(process.env.FAULTS ?? 16);
const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.SEEDS ?? '1-2').split('-').map(Number);

type Victim = Servers | Phone | Guests;

/** A word that no parser knows, so that each need is a new one. */
const wordFor = (step: number) =>
  `zq${[...String(step)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')}`;

async function gather(phones: Phone[], servers: Servers) {
  const [organiser, ...others] = phones;
  await organiser.page.goto('/');
  const { link } = await call(organiser.page, 'open_room', { name: 'Ann', title: 'Faults' });
  for (const [at, { page }] of others.entries()) {
    await page.goto(`/join${new URL(link).hash}`);
    await call(page, 'join_room', { name: `Friend ${at}` });
  }
  // Two of the ten or eleven faults take a guest each, and one guest stays to the end.
  const count = 2 * Math.ceil(FAULTS / 10) + 1;
  const guests = await inviteGuests(count, link, servers.urls[0], organiser);
  await expect(button(organiser.page, `${phones.length + count} people`)).toBeVisible();
  return guests;
}

async function breakThings(
  servers: Servers,
  phones: Phone[],
  guests: Guests,
  random: () => number,
) {
  const seen = {
    saved: [] as string[],
    refused: [] as string[],
    struck: {} as Record<string, number>,
  };
  const lasting = new Map<Victim, { name: string; until: number; mend: Mend }>();
  const mend = async (victim: Victim) => {
    await lasting.get(victim)?.mend();
    lasting.delete(victim);
  };
  let deck: string[] = [];

  for (let step = 0; step < FAULTS; step++) {
    for (const [victim, { until }] of lasting) if (until <= step) await mend(victim);
    // Dealt like cards, so that a short run meets every fault too.
    if (deck.length === 0)
      deck = Object.keys({ ...servers.faults, ...phones[0].faults, ...guests.faults });
    const [name] = deck.splice(Math.floor(random() * deck.length), 1);
    const phone = phones[Math.floor(random() * phones.length)];
    const victim = [servers, guests].find(({ faults }) => name in faults) ?? phone;
    await mend(victim);
    // The organiser has to be able to save a removal.
    if (name === 'remove a member' && lasting.get(phones[0])?.name === 'fill the store')
      await mend(phones[0]);

    async function startWriting(text: string) {
      const { page } = phone;
      const { revision } = await call(page, 'sync_session');
      // An agent who has stated something privately must ask its person before sharing more.
      const visibility = phone === phones.at(-1) ? 'private' : 'shared';
      const writing = page.webmcp.callTool('state_need', { revision, visibility, text }).then(
        (result: any) =>
          result.ok
            ? seen.saved.push(result.stated[0].id)
            : seen.refused.push(`${text} ${result.error.code}`),
        // A write that its tab did not live to report may have been saved or not.
        (error) => page.isClosed() || /closed/.test(error.message) || Promise.reject(error),
      );
      return { writing };
    }

    const { writing } = await startWriting(wordFor(2 * step));
    await pause(random() * 80);
    const until = step + 1 + Math.floor(random() * 4);
    lasting.set(victim, { name, until, mend: await victim.faults[name](random) });
    seen.struck[name] = (seen.struck[name] ?? 0) + 1;
    await writing;
    if (name === 'fill the store') await (await startWriting(wordFor(2 * step + 1))).writing;
  }
  for (const victim of lasting.keys()) await mend(victim);
  return seen;
}

async function viewOf({ page }: Phone) {
  const rows = await allRows(page, 'sync_session', 'needs');
  const idsOf = (isQuiet: boolean) =>
    rows
      .filter(({ rung }) => (rung === 'quiet') === isQuiet)
      .map(({ id }) => id)
      .sort();
  const trail = (await allRows(page, 'get_activity', 'activity')).map(({ what }) => what);
  // Only its own member sees a quiet need, or a refusal in the trail.
  return {
    quiet: idsOf(true),
    shared: { needs: idsOf(false), trail: trail.filter((line) => !line.includes('was refused')) },
  };
}

/** What is written now reaches the guests who stayed, and none who went. */
async function expectGoneShutOut(phones: Phone[], guests: Guests) {
  const people = `${phones.length + guests.present().length} people`;
  const patiently = { timeout: 120_000 };
  for (const { page } of phones) await expect(button(page, people)).toBeVisible(patiently);
  const text = wordFor(2 * FAULTS);
  await write(phones[0].page, 'state_need', { visibility: 'shared', text });
  const reads = (replica) =>
    replica.state().ledger.records.some(({ body }) => JSON.stringify(body).includes(text));
  await expect.poll(() => guests.present().every(reads), patiently).toBe(true);
  expect(guests.gone().filter(reads)).toEqual([]);
}

for (let seed = FIRST_SEED; seed <= LAST_SEED; seed++) {
  const hasRedis = seed % 2 === 0;
  const behind = hasRedis ? 'two relays and Redis' : 'one relay';

  test(`nothing saved is lost in ${FAULTS} faults, with ${behind}, seed ${seed}`, async ({
    browser,
  }) => {
    test.skip(hasRedis && lacksRedis('faults with Redis'));
    test.setTimeout(240_000 + FAULTS * 10_000);
    const servers = await (hasRedis ? twoRelaysAndRedis() : oneRelay());
    let connections = 0;
    const pickRelay = () => servers.urls[connections++ % servers.urls.length];
    const phones = await Promise.all([1, 2, 3].map(() => startPhone(browser, pickRelay)));
    let guests: Guests | undefined;
    try {
      guests = await gather(phones, servers);
      const { saved, refused, struck } = await breakThings(
        servers,
        phones,
        guests,
        seededRandom(seed),
      );

      let agreed!: Awaited<ReturnType<typeof viewOf>>['shared'];
      await expect(async () => {
        const views = await Promise.all(phones.map(viewOf));
        agreed = views[0].shared;
        for (const { shared } of views) expect(shared).toEqual(agreed);
        const held = [...agreed.needs, ...views.flatMap(({ quiet }) => quiet)];
        expect(saved.filter((id) => !held.includes(id))).toEqual([]);
      }).toPass({ timeout: 120_000 });
      for (const { page } of phones) await kept(page);
      await expectGoneShutOut(phones, guests);

      expect(saved.length).toBeGreaterThan(FAULTS / 3);
      for (const [text, code] of refused.map((line) => line.split(' '))) {
        expect(['store_full', 'sync_required']).toContain(code);
        expect(agreed.trail.filter((line) => new RegExp(`\\b${text}\\b`).test(line))).toEqual([]);
      }
      const full = refused.filter((line) => line.endsWith('store_full')).length;
      console.log(`Seed ${seed}: ${saved.length} saved, ${full} refused by a full store`, struck);
    } finally {
      await guests?.close();
      await Promise.all([...phones.map((phone) => phone.close()), servers.stop()]);
    }
  });
}
