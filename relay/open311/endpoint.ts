import { createHash } from 'node:crypto';
import type { City, CityAnswer, Posting } from '@parley/domain/wire/open311.ts';
import { MEGABYTE, SECOND } from '@parley/domain/wire/allowance.ts';
import type { Settings } from '../settings.ts';

const MOST_LIST_BYTES = 8 * MEGABYTE;
const MOST_RECEIPT_BYTES = 64 * 1024;
const MOST_SECONDS_TO_READ = 15;

type Query = Record<string, string>;

/** The operator's GeoReport v2 endpoint. Each call rejects unless a whole answer arrives. */
export interface Endpoint {
  readonly city: City;
  get(segments: readonly string[], query?: Query): Promise<CityAnswer>;
  /** Its reports. `around` is no part of the specification, and is left out for a city that refuses it. */
  list(query: Query, around: Query | undefined): Promise<CityAnswer>;
  post(posting: Posting): Promise<CityAnswer>;
}

export function cityOf(settings: Settings): City | undefined {
  const { open311Url: url, open311Jurisdiction: jurisdiction = '' } = settings;
  if (!url) return undefined;
  return {
    id: createHash('sha256').update(`${url} ${jurisdiction}`).digest('base64url').slice(0, 16),
    name: (settings.open311Name ?? new URL(url).host).slice(0, 100),
    takesPhotos: settings.open311Photos,
    ...(settings.open311AskEmail && { needsEmail: true }),
  };
}

export function endpointOf(settings: Settings): Endpoint | undefined {
  const city = cityOf(settings);
  if (!city) return undefined;
  const { open311Key: key, open311Jurisdiction: jurisdiction, open311Seconds: seconds } = settings;
  const quotedKey = key ? spellingsOf(key) : undefined;
  const scope: Record<string, string> = jurisdiction ? { jurisdiction_id: jurisdiction } : {};

  function urlOf(segments: readonly string[], query: Query = {}): URL {
    const url = new URL(settings.open311Url!);
    const path = segments.map(encodeURIComponent).join('/');
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}.${settings.open311Format}`;
    for (const [name, value] of Object.entries({ ...query, ...scope }))
      url.searchParams.set(name, value);
    return url;
  }

  async function call(url: URL, init: RequestInit, mostBytes: number): Promise<CityAnswer> {
    // A redirect would take the key, or the relay, somewhere that the operator did not name.
    const response = await fetch(url, { ...init, redirect: 'manual' });
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      if ((length += chunk.length) > mostBytes) throw new RangeError('The answer is too long');
      chunks.push(chunk);
    }
    const body = new TextDecoder().decode(Buffer.concat(chunks));
    return { status: response.status, body: quotedKey ? body.replace(quotedKey, '[key]') : body };
  }

  function get(segments: readonly string[], query?: Query): Promise<CityAnswer> {
    const signal = AbortSignal.timeout(Math.min(seconds, MOST_SECONDS_TO_READ) * SECOND);
    return call(urlOf(segments, query), { signal }, MOST_LIST_BYTES);
  }

  let searchesByPlace = true;
  return {
    city,
    get,
    async list(query, around) {
      if (!around || !searchesByPlace) return get(['requests'], query);
      const nearby = await get(['requests'], { ...around, ...query });
      if (nearby.status !== 400 && nearby.status !== 422) return nearby;
      const anywhere = await get(['requests'], query);
      // One odd position must not end the search by place for everyone.
      if (anywhere.status === 200 && /radius/i.test(nearby.body)) searchesByPlace = false;
      return anywhere;
    },
    post(posting) {
      const fields = fieldsOf(posting, { ...scope, ...(key && { api_key: key }) });
      const body = posting.photo && city.takesPhotos ? withPhoto(fields, posting.photo) : fields;
      const signal = AbortSignal.timeout(seconds * SECOND);
      return call(urlOf(['requests']), { method: 'POST', body, signal }, MOST_RECEIPT_BYTES);
    },
  };
}

/** Whether a call failed before one byte of it was sent. Only then may it be made again. */
export function neverConnected(error: unknown): boolean {
  const { cause } = error as { cause?: NodeJS.ErrnoException & { errors?: unknown[] } };
  if (cause?.errors) return cause.errors.every((each) => neverConnected({ cause: each }));
  return (
    ['connect', 'getaddrinfo'].includes(cause?.syscall ?? '') ||
    /CONNECT_TIMEOUT|CERT|VERIFY_LEAF/.test(cause?.code ?? '')
  );
}

const NAMED_ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
  ' ': '\\+',
};

/** Some servers quote the request in an error, each with its own escapes for a URL, JSON or XML. */
function spellingsOf(key: string): RegExp {
  const characters = [...key].map((character) => {
    const point = character.codePointAt(0)!;
    const hex = point.toString(16);
    const spellings = [
      `${/\w/.test(character) ? '' : '\\\\?'}\\u{${hex}}`,
      Buffer.from(character).toString('hex').replace(/../g, '%(?:25)?$&'),
      `\\\\u0*${hex}`,
      `&#(?:0*${point}|x0*${hex});`,
      NAMED_ESCAPES[character] ?? [],
    ];
    return `(?:${spellings.flat().join('|')})`;
  });
  return new RegExp(characters.join(''), 'giu');
}

function fieldsOf(posting: Posting, own: Record<string, string>): URLSearchParams {
  const { service, description, address, point, email, answers } = posting;
  const fields = new URLSearchParams({ ...own, service_code: service, description });
  if (address) fields.set('address_string', address);
  if (email) fields.set('email', email);
  if (point) {
    fields.set('lat', point.lat.toFixed(6));
    fields.set('long', point.lon.toFixed(6));
  }
  for (const { code, values, isList } of answers)
    for (const value of values) fields.append(`attribute[${code}]${isList ? '[]' : ''}`, value);
  return fields;
}

/** The specification only links to photos. Uploading one as `media` is a common extension. */
function withPhoto(fields: URLSearchParams, photo: string): FormData {
  const form = new FormData();
  for (const [name, value] of fields) form.append(name, value);
  form.set('media', new Blob([Buffer.from(photo, 'base64')], { type: 'image/jpeg' }), 'photo.jpg');
  return form;
}
