import { postJson } from '@parley/client/push/bells.ts';
import { ringWhenDue } from '@parley/client/push/ring-when-due.ts';
import { ringsDue } from '@parley/client/push/ringing.ts';
import { BROWSER_PUSH_HOSTS, isPushService } from '@parley/relay/push/push-hosts.ts';
import { subjectFor } from '@parley/relay/push/vapid.ts';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder, serve } from '../relay/caller.ts';
import { createGroup, type Friend } from '../support/group.ts';
import { startPushService } from '../support/push-service.ts';
import { createWorld, letStandIn } from '../support/replicas.ts';
import { eventually } from '../sync/member.ts';

async function standIn() {
  const service = await startPushService();
  onTestFinished(() => service.stop());
  return service;
}

const configOf = async (url: string) => (await fetch(`${url}/config.json`)).json();

async function setUp(...flags: string[]) {
  const service = await standIn();
  const relay = await serve('--push-hosts', service.url, ...flags);
  const wish = (tag: string, subscription: unknown = service.subscribe()) =>
    postJson(`${relay.url}/push/bell`, { tag, subscription });
  return {
    service,
    relay,
    wish,
    bell: async (tag: string): Promise<string> => (await (await wish(tag))!.json()).bell,
    ring: (bells: string[], news = 'decided') =>
      postJson(`${relay.url}/push/ring`, { news, bells }),
    heard: () =>
      service.received.map(({ text }) => Object.values(JSON.parse(text)).join(' ')).sort(),
  };
}

describe('the relay', () => {
  it('rings with a signed message that holds a tag and one word, always of one size', async () => {
    const { service, relay, bell, ring, heard } = await setUp();
    const ada = await bell('ada');
    await ring([ada], 'decided');
    await ring([ada], 'answer_needed');
    expect(heard()).toEqual(['ada answer_needed', 'ada decided']);
    const [first, second] = service.received;
    expect(second).toMatchObject({
      size: first.size,
      signedBy: (await configOf(relay.url)).pushKey,
    });
    expect(Buffer.from(ada, 'base64url').toString()).not.toContain(service.url);
    expect((await ring([ada], 'Dinner is at eight'))!.status).toBe(400);
  });

  it('reuses its token for hours, and renews it before it runs out', async () => {
    const { service, bell, ring } = await setUp('--public-url', 'https://parley.example.org:8443');
    onTestFinished(() => void vi.useRealTimers());
    const bells = [await bell('ada'), await bell('ben')];
    for (const hours of [0, 2, 5]) {
      vi.setSystemTime(Date.now() + hours * 3_600_000);
      await ring(bells);
    }
    const tokens = service.received.map(({ token }) => token!);
    expect(tokens.map((token) => tokens.indexOf(token))).toEqual([0, 0, 0, 0, 4, 4]);
    const claims = JSON.parse(Buffer.from(tokens[0].split('.')[1], 'base64url').toString());
    expect(claims.sub).toBe('https://parley.example.org');
  });

  it('names a public host as its contact, never a local one', () => {
    const local = ['localhost:8080', '127.0.0.1:8080', '[::1]:8080', 'pi.local', 'a b', undefined];
    expect(subjectFor([...local, 'Tunnel.example.org'])).toBe('https://tunnel.example.org');
    expect(subjectFor(local)).toBe('mailto:nobody@example.org');
  });

  it('posts to no other host, whether asked to or redirected', async () => {
    const [{ service, wish, bell, ring }, internal] = [await setUp(), await standIn()];
    expect((await wish('ada', internal.subscribe()))!.status).toBe(403);
    service.redirectTo = internal.url;
    await ring([await bell('ada')]);
    expect([service.received.length, internal.received.length]).toEqual([1, 0]);
  });

  it('knows the browsers’ push services from lookalikes', () => {
    const isKnown = (endpoint: string) => isPushService(endpoint, BROWSER_PUSH_HOSTS.split(','));
    const known = [
      'https://fcm.googleapis.com/fcm/send/a:b',
      'https://db5p.notify.windows.com/w/?token=a%2b',
    ];
    const lookalikes = [
      'http://fcm.googleapis.com/a',
      'https://fcm.googleapis.com:8443/a',
      'https://fcm.googleapis.com.example/a',
      'https://fcm.googleapis.com@host.example/a',
      'https://fcm.googleapis.com\\@host.example/a',
      'https://host.example/.push.apple.com',
      'https://notpush.apple.com/a',
      'https://127.0.0.1/a',
      'nonsense',
    ];
    expect([...known, ...lookalikes].filter(isKnown)).toEqual(known);
  });

  it('ignores a forged bell, and does not ring one without end', async () => {
    const [{ service, bell, ring }, other] = [await setUp(), await setUp()];
    expect((await ring(['AAAA', await other.bell('ben')]))!.status).toBe(202);
    await ring(Array(50).fill(await bell('ada')));
    expect([service.received.length, other.service.received.length]).toEqual([20, 0]);
  });

  it('keeps its key over a restart, shares it by a secret, and has none with nowhere to keep it', async () => {
    const { url } = await standIn();
    const keyWith = async (...flags: string[]) => {
      const relay = await serve('--push-hosts', url, ...flags);
      const { pushKey } = await configOf(relay.url);
      await relay.close();
      return pushKey;
    };
    for (const flags of [
      ['--data', scratchFolder()],
      ['--push-secret', 'x'.repeat(32)],
    ]) {
      expect(await keyWith(...flags)).toBe((await keyWith(...flags)) ?? 'a key');
    }
    expect(await keyWith('--keeper', 'off')).toBeUndefined();
  });
});

describe('in a room', () => {
  const propose = (friend: Friend) =>
    friend.does('propose_option', { option: friend.view().options.idAt(0) });

  it('those with a bell hear that their answer is needed, and that it is decided', async () => {
    const { relay, bell, heard } = await setUp();
    const { people, settle } = await createGroup(['Ada', 'Ben', 'Cem']);
    const [ada, ben] = people;
    for (const { session, replica } of people)
      ringWhenDue(session, replica.device.host.vault, relay.url);
    await ada.replica.append([{ type: 'bell.hung', bell: await bell('ada') }]);
    await ben.replica.append([{ type: 'bell.hung', bell: await bell('ben') }]);
    await settle();
    // Her second tab.
    ringWhenDue(ada.session, ada.replica.device.host.vault, relay.url);

    ada.setOnline(false);
    await propose(ada);
    await settle();
    expect(heard()).toEqual([]);
    ada.setOnline(true);
    await settle();
    await eventually(() => expect(heard()).toEqual(['ben answer_needed']));

    const [{ id, digest }] = ada.view().proposals;
    for (const friend of people)
      await friend.does('respond_to_proposal', { proposal: id, response: 'approve' });
    await settle();
    await ben.does('lock_agreement', { proposal: id });
    await settle();
    await eventually(() => expect(heard()).toEqual(['ada decided', 'ben answer_needed']));
    expect(ada.view().agreement?.digest).toBe(digest);
  });

  it('whoever lets a stand-in into a seat rings that seat', async () => {
    const world = createWorld();
    const [ada, ben, cem] = await world.gather('Ada', 'Ben', 'Cem');
    await ada.append([{ type: 'bell.hung', bell: 'ada' }]);
    await ben.append([{ type: 'bell.hung', bell: 'ben' }]);
    await letStandIn(world, cem, ben);
    const { ledger, self } = cem.state();
    expect(ringsDue({ ledger, self: self.member, decisions: [] })).toMatchObject([
      { bell: 'ben', news: 'answer_needed' },
    ]);
  });

  it('nobody rings a bell that was taken down, is malformed, or belongs to one who was removed', async () => {
    const { people, settle } = await createGroup(['Ada', 'Ben', 'Cem', 'Dua', 'Eli']);
    const [ada, ben, cem, dua, eli] = people;
    for (const [at, friend] of people.entries())
      await friend.replica.append([{ type: 'bell.hung', bell: `bell-${at}` }]);
    await ben.replica.append([{ type: 'bell.hung' }]);
    await cem.replica.append([{ type: 'bell.hung', bell: { not: 'a bell' } }]);
    await settle();
    await ada.replica.append([{ type: 'member.removed', member: dua.id }]);
    await settle();
    await propose(ada);
    expect(ringsDue(ada.session.state().room).map(({ bell }) => bell)).toEqual([
      `bell-${people.indexOf(eli)}`,
    ]);
  });
});
