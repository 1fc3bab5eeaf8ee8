import { say, type Phrase } from '../../words/phrase.ts';
import { addressOf, websiteOf } from './facts/place-facts.ts';
import type { Place } from '../../region/region.ts';
import type { Mode } from './scene.ts';

export interface Directions {
  readonly apple: string;
  readonly google: string;
  readonly openStreetMap: string;
  readonly geo: string;
}

const MODE_NAMES = {
  foot: { apple: 'w', google: 'walking', engine: 'fossgis_osrm_foot' },
  wheelchair: { apple: 'w', google: 'walking', engine: 'fossgis_osrm_foot' },
  bike: { apple: 'c', google: 'bicycling', engine: 'fossgis_osrm_bike' },
  // OpenStreetMap's site has no timetables.
  transit: { apple: 'r', google: 'transit', engine: 'fossgis_osrm_foot' },
  car: { apple: 'd', google: 'driving', engine: 'fossgis_osrm_car' },
};

/** The links name the place only: a starting point is never sent to a map service. */
export function directionsTo({ lat, lon, name }: Place, mode: Mode): Directions {
  const { apple, google, engine } = MODE_NAMES[mode];
  const to = `${lat.toFixed(6)},${lon.toFixed(6)}`;
  const label = new URLSearchParams({ name })
    .toString()
    .slice('name='.length)
    .replaceAll('+', '%20');
  return {
    apple: `https://maps.apple.com/?daddr=${to}&dirflg=${apple}`,
    google: `https://www.google.com/maps/dir/?api=1&destination=${to}&travelmode=${google}`,
    openStreetMap: `https://www.openstreetmap.org/directions?engine=${engine}&route=%3B${to}`,
    geo: `geo:${to}?q=${to}(${label})`,
  };
}

/** The lines to paste into a chat. */
export function summaryLines(place: Place): (Phrase | string)[] {
  const [name, address] = [place.name, addressOf(place)];
  const map = `https://www.openstreetmap.org/?mlat=${place.lat.toFixed(6)}&mlon=${place.lon.toFixed(6)}&zoom=18`;
  const website = websiteOf(place);
  return [
    address
      ? say('We are going to {name}, {address}.', { name, address })
      : say('We are going to {name}.', { name }),
    map,
    ...(website ? [website] : []),
  ];
}
