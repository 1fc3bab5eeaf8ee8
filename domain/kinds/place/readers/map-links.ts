import { isOnEarth, type Point } from '../../../geo/point.ts';
import { readPosition } from './coordinates.ts';
import { readUrl } from '../../../url.ts';

/** What a link to a map says of its place. A short link says nothing, and is never followed. */
export interface MapLink {
  /** None for a `geo:` link, which is no web address. */
  readonly href?: string | undefined;
  readonly name?: string | undefined;
  readonly address?: string | undefined;
  readonly position?: Point | undefined;
}

const GOOGLE = /^(?:maps\.google\.[a-z.]{2,6}\/|(?:www\.)?google\.[a-z.]{2,6}\/maps\b)/;
const APPLE = /^maps\.apple\.com\//;
const OPENSTREETMAP = /^(?:www\.)?(?:openstreetmap|osm)\.org\//;
const SHORT =
  /^(?:maps\.app\.goo\.gl|goo\.gl\/maps|g\.co\/kgs|share\.google|g\.page|maps\.apple)\//;
const LONGEST_LINK = 4000;

export function readMapLink(text: string): MapLink | undefined {
  if (text.length > LONGEST_LINK || !/^(?:geo:\S+|[^\s/]*\/\S*)$/i.test(text)) return undefined;
  if (/^geo:/i.test(text)) return inGeoLink(text);
  const written = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  const url = readUrl(written);
  if (!url) return undefined;
  const [where, { href }] = [url.host + url.pathname, url];
  if (GOOGLE.test(where)) return { href, ...inGoogleLink(url) };
  if (APPLE.test(where)) return { href, ...inAppleLink(url.searchParams) };
  if (OPENSTREETMAP.test(where)) return { href, ...inOpenStreetMapLink(url.searchParams) };
  return SHORT.test(where) ? { href } : undefined;
}

/** What to call a place that nobody named, so that it is not lost. */
export function labelOf({ name, address, position, href = '' }: MapLink): string {
  const pin = position && `${position.lat.toFixed(5)}, ${position.lon.toFixed(5)}`;
  return name ?? address ?? pin ?? href.replace(/^https?:\/\/(?:www\.)?/, '').slice(0, 60);
}

/** The pin is in `!3d…!4d…`. What follows `@`, like `ll`, is only the middle of the view. */
function inGoogleLink({ pathname, search, searchParams }: URL): MapLink {
  const inPath = /\/(?:place|search|dir\/[^/]*)\/(?!@|data=)([^/]+)/.exec(pathname)?.[1];
  const asked = inQuery(
    first(searchParams, 'q', 'query', 'destination', 'daddr') ?? decoded(inPath ?? ''),
  );
  // A link can carry the pins of places that were looked at before. Its own is the last.
  const pin = [...decoded(pathname + search).matchAll(/!3d(-?[\d.]+)!4d(-?[\d.]+)/g)].at(-1);
  return { ...asked, position: (pin && positionIn(`${pin[1]},${pin[2]}`)) ?? asked.position };
}

function inAppleLink(parameters: URLSearchParams): MapLink {
  const asked = inQuery(first(parameters, 'name', 'q', 'daddr') ?? '');
  return {
    name: asked.name,
    address: first(parameters, 'address'),
    position: positionIn(first(parameters, 'coordinate', 'll') ?? '') ?? asked.position,
  };
}

/** `#map=` is only the view. */
function inOpenStreetMapLink(parameters: URLSearchParams): MapLink {
  const position = positionIn(`${parameters.get('mlat')},${parameters.get('mlon')}`);
  return position ? { position } : inQuery(first(parameters, 'query') ?? '');
}

function inGeoLink(text: string): MapLink {
  const [, point = '', query] = /^geo:([^,]*,[^,;?]*)?[^?]*(?:\?(.*))?$/i.exec(text) ?? [];
  const asked = inQuery(first(new URLSearchParams(query), 'q') ?? '');
  return { ...asked, position: asked.position ?? positionIn(point) };
}

/** A name, a position, or `52.52,13.40(Name)`. */
function inQuery(query: string): MapLink {
  const [, point = '', label] = /^(?:loc:)?([^(]*)(?:\((.*)\))?$/.exec(query) ?? [];
  const position = positionIn(point);
  if (position) return { position, name: label };
  return query.startsWith('place_id:') ? {} : { name: query.trim() || undefined };
}

function positionIn(text: string): Point | undefined {
  const point = readPosition(text);
  return point && isOnEarth(point) && (point.lat || point.lon) ? point : undefined;
}

function first(parameters: URLSearchParams, ...names: string[]): string | undefined {
  return names.map((name) => parameters.get(name)?.trim()).find(Boolean);
}

/** Unlike `decodeURIComponent`, this takes a plus for a space and never throws. */
function decoded(text: string): string {
  return new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('')!;
}
