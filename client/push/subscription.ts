import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { render } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer';
import { shortDigestOf } from '@parley/domain/records/digest.ts';
import type { Replica } from '../replica/replica.ts';
import {
  dropLabel,
  readLabel,
  saveLabel,
  saveUnlabelledWords,
  type BellLabel,
} from './bell-labels.ts';
import { bellsIn, postJson, type BellBody } from './bells.ts';

/** A device has new keys in each room, so this says nothing to the relay about the room. */
const tagOf = (replica: Replica): string => shortDigestOf(['bell', replica.state().self.device]);

async function pushManager(): Promise<PushManager | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration();
  return registration?.active ? registration.pushManager : undefined;
}

function isFor(subscription: PushSubscription, serverKey: string): boolean {
  const key = subscription.options.applicationServerKey;
  return key !== null && toBase64UrlEncoded(new Uint8Array(key)) === serverKey;
}

/** False too once the browser has dropped the subscription, or the server has new keys. */
export async function isBellHung(replica: Replica, serverKey: string): Promise<boolean> {
  const { ledger, self } = replica.state();
  if (!bellsIn(ledger).has(self.device)) return false;
  const subscription = await (await pushManager())?.getSubscription();
  if (!subscription || !isFor(subscription, serverKey)) return false;
  return (await readLabel(tagOf(replica)))?.endpoint === subscription.endpoint;
}

/** Call it from a tap: browsers ask for permission only then. */
export async function hangBell(
  replica: Replica,
  serverKey: string,
  label: Omit<BellLabel, 'endpoint'>,
): Promise<Result<unknown>> {
  const subscribed = await subscribe(serverKey);
  if (!subscribed.ok) return subscribed;
  const [tag, subscription] = [tagOf(replica), subscribed.value];
  const response = await postJson('/push/bell', { tag, subscription });
  if (response?.status === 403) {
    return refuse('push_unknown', say('This server cannot send notifications to this browser.'));
  }
  if (!response?.ok) return unreachable();
  const body: BellBody = { type: 'bell.hung', bell: (await response.json()).bell };
  await saveLabel(tag, { ...label, endpoint: subscription.endpoint });
  return replica.append([body]);
}

export async function takeBellDown(replica: Replica): Promise<Result<unknown>> {
  const body: BellBody = { type: 'bell.hung' };
  const appended = await replica.append([body]);
  if (appended.ok) await forgetBell(replica);
  return appended;
}

/** Deletes the room's title, which the service worker would go on showing. */
export async function forgetBell(replica: Replica): Promise<void> {
  if ((await dropLabel(tagOf(replica))) > 0) {
    // Others may ring until they learn of it. A full store must not stop the erasing.
    const words = render(say('There is news in a room that you no longer follow here.'));
    return saveUnlabelledWords(words).catch(() => {});
  }
  await (await (await pushManager())?.getSubscription())?.unsubscribe();
}

async function subscribe(serverKey: string): Promise<Result<PushSubscription>> {
  if (!('PushManager' in window)) {
    return refuse(
      'push_unsupported',
      say(
        'This browser has no notifications. On an iPhone, they come once you take your rooms to the Home Screen, from the start page.',
      ),
    );
  }
  if ((await Notification.requestPermission()) !== 'granted') {
    return refuse(
      'push_denied',
      say('Notifications are blocked for Parley in this browser’s settings.'),
    );
  }
  try {
    const manager = await pushManager();
    if (!manager) return unreachable();
    const old = await manager.getSubscription();
    if (old && !isFor(old, serverKey)) await old.unsubscribe();
    const applicationServerKey = new Uint8Array(fromBase64UrlEncoded(serverKey));
    return ok(await manager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  } catch {
    return unreachable();
  }
}

function unreachable(): Result<never> {
  return refuse(
    'push_unreachable',
    say('Notifications could not be set up just now. It may work in a moment.'),
  );
}
