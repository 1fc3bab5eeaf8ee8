import type { Point } from '../../../geo/point.ts';
import { tagsFrom } from './kept-tags.ts';
import type { Entry } from './list.ts';
import { fieldsOf } from './loose-json.ts';
import { readMapLink } from './map-links.ts';

/**
 * A feature of Google Takeout's saved places, in its present form or the one before. When it was
 * saved, and any review or comment, are its owner's and stay behind.
 */
export function savedPlaceIn(properties: unknown, position: Point | undefined): Entry | undefined {
  const saved = fieldsOf(properties);
  const website = saved.google_maps_url ?? saved['Google Maps URL'];
  const location = fieldsOf(saved.location ?? saved.Location);
  // Someone's own list may have a column for such links too.
  if (typeof website !== 'string' || !(saved.date ?? saved.Published ?? saved.location))
    return undefined;
  const address = location.address ?? location.Address;
  const name =
    location.name ??
    location['Business Name'] ??
    saved.Title ??
    address ??
    readMapLink(website)?.name;
  return { position, properties: tagsFrom({ name, address, website }) };
}
