import { hasPosition, type Point } from '../../geo/point.ts';
import { addressOf } from './facts/place-facts.ts';
import type { Place } from '../../region/region.ts';
import type { Mode } from './scene.ts';

export interface Directions {
  readonly apple: string;
  readonly google: string;
  readonly openStreetMap: string;
  readonly geo?: string;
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
export function directionsTo(place: Place, mode: Mode): Directions {
  if (!hasPosition(place)) return searchesFor(place);
  const { apple, google, engine } = MODE_NAMES[mode];
  const to = coordinatesOf(place);
  return {
    apple: `https://maps.apple.com/?daddr=${to}&dirflg=${apple}`,
    google: `https://www.google.com/maps/dir/?api=1&destination=${to}&travelmode=${google}`,
    openStreetMap: `https://www.openstreetmap.org/directions?engine=${engine}&route=%3B${to}`,
    geo: `geo:${to}?q=${to}(${encoded(place.name)})`,
  };
}

/** The place's own page, for photos and reviews. Only a search finds that: a pin shows bare ground. */
export function listingsOf(place: Place): Pick<Directions, 'apple' | 'google'> {
  if (!hasPosition(place)) return searchesFor(place);
  const [name, near] = [encoded(place.name), coordinatesOf(place)];
  return {
    apple: `https://maps.apple.com/?q=${name}&sll=${near}&z=18`,
    google: `https://www.google.com/maps/search/${name}/@${near},18z`,
  };
}

/** A route to a name could lead to any place of that name, so the person gets to choose. */
function searchesFor(place: Place): Directions {
  const query = encoded([place.name, addressOf(place)].filter(Boolean).join(', '));
  return {
    apple: `https://maps.apple.com/?q=${query}`,
    google: `https://www.google.com/maps/search/?api=1&query=${query}`,
    openStreetMap: `https://www.openstreetmap.org/search?query=${query}`,
  };
}

function coordinatesOf({ lat, lon }: Point): string {
  return `${lat.toFixed(6)},${lon.toFixed(6)}`;
}

function encoded(text: string): string {
  return new URLSearchParams({ text }).toString().slice('text='.length).replaceAll('+', '%20');
}
