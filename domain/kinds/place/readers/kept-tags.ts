import { TYPE_KEYS } from '../categories.ts';
import { FEATURES } from '../facts/features.ts';
import type { Tags } from '../../../region/region.ts';

// Lists of what to keep, so that no phone number, e-mail address or person's name can slip through.

/** Tags that mean something to Parley, or that a place's card shows. */
export const PLACE_KEYS: ReadonlySet<string> = new Set([
  ...TYPE_KEYS,
  ...FEATURES.flatMap(({ key, impliedBy = [] }) => [key, ...impliedBy]),
  ...'cuisine sport price charge opening_hours website contact:website website:menu name:en name:de'.split(
    ' ',
  ),
  ...'addr:full addr:street addr:housenumber addr:postcode addr:city'.split(' '),
]);

const STREET_KEY =
  /^(?:highway|name|access|vehicle|motorroad|wheelchair|bridge|tunnel|layer|junction|sidewalk|surface|smoothness|incline|area|service|conveying|step_count|width|kerb|indoor|(?:oneway|foot|bicycle|cycleway|ramp)(?::.+)?)$/;

export const isPlaceKey = (key: string): boolean =>
  PLACE_KEYS.has(key) || key.startsWith('check_date');
export const isStreetKey = (key: string): boolean => STREET_KEY.test(key);

export function placeTags(tags: Tags): Tags {
  return new Map([...tags].filter(([key]) => isPlaceKey(key)));
}

export function streetTags(tags: Tags): Tags {
  return new Map([...tags].filter(([key]) => isStreetKey(key)));
}

/** Tags from JSON, where a value may also be null, a number, a boolean or a list. */
export function tagsFrom(properties: unknown): Map<string, string> {
  const tags = new Map<string, string>();
  if (typeof properties !== 'object' || properties === null) return tags;
  for (const [key, value] of Object.entries(properties)) {
    const text = [value].flat().map(tagValue).filter(Boolean).join(';');
    if (text) tags.set(key, text);
  }
  return tags;
}

function tagValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}
