import {
  BellSchema,
  MOST_BELLS_AT_ONCE,
  NEWS,
  type News,
  type Ring,
} from '@parley/domain/wire/bell.ts';
import * as v from 'valibot';
import { Allowance, DAY, HOUR, SECOND } from '@parley/domain/wire/allowance.ts';
import { json, plain, readJson, type Routes } from '../http/route.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { isPushService } from './push-hosts.ts';
import type { PushKeys } from './push-keys.ts';
import { subjectFor, vapidTokens } from './vapid.ts';

const RINGS_AN_HOUR = 20;
const MOST_BELLS_WATCHED = 100_000;

const base64Of = (bytes: number) =>
  v.pipe(
    v.string(),
    v.check((text) => text.length < 100 && Buffer.from(text, 'base64url').length === bytes),
  );
const WishSchema = v.object({
  tag: v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/)),
  subscription: v.object({
    endpoint: v.pipe(v.string(), v.maxBytes(2048)),
    keys: v.object({ p256dh: base64Of(65), auth: base64Of(16) }),
  }),
});
/** `host` is where its owner opened the page. Whoever rings may have come by another name. */
type Wish = v.InferOutput<typeof WishSchema> & { readonly host?: string };
const RingingSchema = v.object({
  news: v.picklist(NEWS),
  bells: v.pipe(v.array(BellSchema), v.maxLength(MOST_BELLS_AT_ONCE)),
});

/** Web Push with no table of subscribers: each subscription lies, sealed, in its own room. */
export function pushRoutes(keys: PushKeys, settings: Settings, log: Log): Routes {
  const recentRings = new Map<string, Allowance>();
  const tokenFor = vapidTokens(keys);

  function mayRing(endpoint: string): boolean {
    const allowance = recentRings.get(endpoint) ?? new Allowance(RINGS_AN_HOUR, HOUR);
    recentRings.delete(endpoint);
    recentRings.set(endpoint, allowance);
    if (recentRings.size > MOST_BELLS_WATCHED) recentRings.delete(recentRings.keys().next().value!);
    return allowance.spend(1, Date.now());
  }

  async function ring({ tag, subscription }: Wish, news: News, subject: string): Promise<void> {
    // The operator may have narrowed the list since the bell was made.
    if (!isPushService(subscription.endpoint, settings.pushHosts)) return;
    if (!mayRing(subscription.endpoint)) return;
    const { generateRequestDetails } = await import('web-push');
    // All of one length, or the push service could tell the news from the size.
    const payload = JSON.stringify({ tag, news } satisfies Ring).padEnd(96);
    const { endpoint, headers, body } = generateRequestDetails(subscription, payload, {
      TTL: DAY / SECOND,
    });
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { ...headers, Authorization: await tokenFor(new URL(endpoint).origin, subject) },
      body: new Uint8Array(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(10 * SECOND),
    });
    await response.body?.cancel();
    const isUnsubscribed = response.status === 404 || response.status === 410;
    if (!response.ok && !isUnsubscribed) log('warn', 'push_refused', { status: response.status });
  }

  return {
    async 'POST /push/bell'(request) {
      const wish = await readJson(request, WishSchema, 4096);
      if (!wish) return plain(400, 'That is not a push subscription');
      return isPushService(wish.subscription.endpoint, settings.pushHosts)
        ? json(200, { bell: keys.seal({ ...wish, host: request.headers.host?.slice(0, 260) }) })
        : plain(403, 'This server does not send to that push service');
    },

    async 'POST /push/ring'(request, client) {
      const ringing = await readJson(request, RingingSchema, 512 * 1024);
      if (!ringing) return plain(400, 'That is not a list of bells');
      if (!client.requests.spend(ringing.bells.length, Date.now()))
        return plain(429, 'Too many rings');
      const publicHost = settings.publicUrl && new URL(settings.publicUrl).host;
      const subjectOf = ({ host }: Wish): string =>
        subjectFor([publicHost, host, request.headers.host]);
      const wishes = ringing.bells.map(keys.open).filter((wish) => wish !== undefined) as Wish[];
      const failed = (error: Error): void => log('warn', 'push_failed', { cause: error.name });
      await Promise.all(
        wishes.map((wish) => ring(wish, ringing.news, subjectOf(wish)).catch(failed)),
      );
      return plain(202, 'Rung');
    },
  };
}
