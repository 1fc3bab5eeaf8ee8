import { HOUR } from '@parley/domain/wire/allowance.ts';
import type { PushKeys } from './push-keys.ts';

/** A token lasts 12 hours. Apple asks that it is not renewed more than once an hour. */
const RENEW_AFTER_MS = 6 * HOUR;
const MOST_TOKENS = 1000;

const DOMAIN = /^(?:[a-z\d-]+\.)+[a-z][a-z\d-]+$/;
const PRIVATE_DOMAIN = /\.(?:localhost|local|internal|lan|home|arpa|test|invalid|example)$/;
const NO_CONTACT = 'mailto:nobody@example.org';

/** Whom a push service may contact. Apple refuses a name that is not public, such as localhost. */
export function subjectFor(hosts: readonly (string | undefined)[]): string {
  const domain = hosts
    .map((host = '') => host.toLowerCase().replace(/:\d+$/, ''))
    .find((name) => DOMAIN.test(name) && !PRIVATE_DOMAIN.test(name));
  return domain ? `https://${domain}` : NO_CONTACT;
}

/** Gives the Authorization header for a push service's origin. */
export function vapidTokens({
  publicKey,
  privateKey,
}: PushKeys): (service: string, subject: string) => Promise<string> {
  const tokens = new Map<string, { header: string; madeAt: number }>();
  return async (service, subject) => {
    const { getVapidHeaders } = await import('web-push');
    const key = `${service} ${subject}`;
    const known = tokens.get(key);
    if (known && Date.now() - known.madeAt < RENEW_AFTER_MS) return known.header;
    const made = getVapidHeaders(service, subject, publicKey, privateKey, 'aes128gcm');
    tokens.set(key, { header: made.Authorization, madeAt: Date.now() });
    if (tokens.size > MOST_TOKENS) tokens.delete(tokens.keys().next().value!);
    return made.Authorization;
  };
}
