import * as v from 'valibot';
import { readJson } from '@parley/domain/files/json.ts';
import { boundsOf, type Bounds } from '@parley/domain/geo/bounds.ts';
import type { Point } from '@parley/domain/geo/point.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { askService, pause, unreadable, type Busy } from './ask-service.ts';
import { CANCELLED } from '../../workers/read-in-worker.ts';

/** A town or an address. */
export interface Address extends Point {
  readonly name: string;
  /** What tells it from others of its name: "Mitte, Berlin, Germany". */
  readonly within: string;
  readonly extent?: Bounds;
}

export type AddressSearch = (text: string) => Promise<Result<readonly Address[]>>;

const SHORTEST_TEXT = 2;
const TYPING_PAUSE_MS = 350;
const BUSY_PAUSE_MS = 30_000;

const Words = v.fallback(v.optional(v.string()), undefined);
const Longitude = v.pipe(v.number(), v.minValue(-180), v.maxValue(180));
const Latitude = v.pipe(v.number(), v.minValue(-90), v.maxValue(90));
const Feature = v.object({
  geometry: v.object({ coordinates: v.tuple([Longitude, Latitude]) }),
  properties: v.object({
    ...v.entriesFromList(
      ['name', 'street', 'housenumber', 'district', 'city', 'state', 'country'],
      Words,
    ),
    extent: v.fallback(v.optional(v.tuple([Longitude, Latitude, Longitude, Latitude])), undefined),
  }),
});
const Answer = v.object({ features: v.array(v.fallback(v.optional(Feature), undefined)) });

/**
 * Search as you type, fairly: call it on every key. It waits for a pause, asks no question twice,
 * and holds back after a rate limit. A call that a newer one overtakes ends as `cancelled`.
 */
export function photonSearch(endpoint: string, typingPauseMs = TYPING_PAUSE_MS): AddressSearch {
  const answered = new Map<string, readonly Address[]>();
  let latest = new AbortController();
  let busy: { refusal: Busy; until: number } | undefined;

  return async (typed) => {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    const text = typed.trim().slice(0, 200);
    if (text.length < SHORTEST_TEXT) return ok([]);
    if (answered.has(text)) return ok(answered.get(text)!);
    if (busy && Date.now() < busy.until) return busy.refusal;

    await pause(typingPauseMs, signal);
    if (signal.aborted) return CANCELLED;
    // No `lang`: servers differ in which they take, and all follow the browser's Accept-Language.
    const url = new URL(endpoint);
    url.searchParams.set('q', text);
    url.searchParams.set('limit', '6');
    const bytes = await askService(url, { signal, patienceMs: 10_000, maxBytes: 1_000_000 });
    if (!bytes.ok) {
      if (bytes.code !== 'service_busy') return bytes;
      const refusal = bytes as Busy;
      busy = { refusal, until: Date.now() + (refusal.retryAfterMs ?? BUSY_PAUSE_MS) };
      return refusal;
    }

    const json = readJson(new TextDecoder().decode(bytes.value));
    const answer = v.safeParse(Answer, json.ok && json.value);
    if (!answer.success) return unreadable(url);
    const addresses = answer.output.features.flatMap((each) => (each ? addressOf(each) : []));
    answered.set(text, addresses);
    return ok(addresses);
  };
}

function addressOf({ geometry, properties }: v.InferOutput<typeof Feature>): Address[] {
  const { street, housenumber, district, city, state, country, extent } = properties;
  const door = street && [street, housenumber].join(' ').trim();
  const [name, ...within] = new Set(
    [properties.name, door, district, city, state, country].filter(Boolean),
  );
  const [lon, lat] = geometry.coordinates;
  const corners = extent && [
    { lon: extent[0], lat: extent[1] },
    { lon: extent[2], lat: extent[3] },
  ];
  return name
    ? [{ name, within: within.join(', '), lat, lon, extent: corners && boundsOf(corners) }]
    : [];
}
