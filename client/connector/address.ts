// What a person's page and the connector both know of the secret address.
import { isTimeZone } from '@parley/domain/calendar/zones.ts';
import { CONNECTOR_PATH } from '@parley/domain/wire/page-config.ts';
import { readUrl } from '@parley/domain/url.ts';
import * as v from 'valibot';

const ADDRESS = new RegExp(`${CONNECTOR_PATH}/([\\w-]{43})(?![\\w-])`);

/** The secret in an address, in a path under it, or in a text around it. */
export const secretIn = (text: string): string | undefined => ADDRESS.exec(text)?.[1];
export const pathOf = (secret: string): string => `${CONNECTOR_PATH}/${secret}`;

/** Where the person is, which the server cannot tell. */
export const WhereaboutsSchema = v.object({
  /** What their links point to. */
  origin: v.pipe(
    v.string(),
    v.maxLength(300),
    v.check((url) => /^https?:/.test(url) && readUrl(url)?.origin === url),
  ),
  zone: v.pipe(v.string(), v.maxLength(64), v.check(isTimeZone)),
});
export type Whereabouts = v.InferOutput<typeof WhereaboutsSchema>;
