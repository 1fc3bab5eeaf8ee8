import { headerKey } from '../../../tables/fields.ts';
import { LANGUAGES } from '../../../words/languages.ts';
import { render } from '../../../words/language.ts';
import type { Phrase } from '../../../words/phrase.ts';
import { PLACE_TYPES, type PlaceType } from '../categories.ts';
import { FEATURES } from '../facts/features.ts';
import { featureHeaded } from './feature-headers.ts';
import { PLACE_KEYS } from './kept-tags.ts';

const list = (headers: string): string[] => headers.split(', ');

/** What lists call the columns that Parley understands, whatever language the page is in. */
export const HEADERS = {
  name: list(
    'name, title, place, place name, venue, venue name, restaurant, restaurant name, label, bezeichnung, titel, lokal, nom, nombre, nome, naam, nimi, nazwa, название, име, όνομα, الاسم, اسم, 名前, 名称, 이름',
  ),
  lat: list(
    'latitude, lat, @lat, breitengrad, breite, latitud, latitudine, широта, خط العرض, 緯度, 纬度, 위도, y',
  ),
  lon: list(
    'longitude, lon, lng, long, längengrad, laengengrad, länge, longitud, longitudine, долгота, خط الطول, 経度, 经度, 경도, x',
  ),
  position: list(
    'coordinates, coords, lat lon, lat lng, lat long, koordinaten, gps, wkt, geometry',
  ),
  category: list('category, type, kind, kategorie, art, typ'),
  cuisine: list('cuisine, küche, kueche'),
  price: list('price, cost, average price, price per person, preis, kosten'),
  opening_hours: list('opening hours, hours, öffnungszeiten'),
  website: list('website, url, link, web, homepage, webseite'),
  'addr:full': list('address, adresse, anschrift'),
};

/** Ids, and how a map program drew the pin. */
const NOT_ABOUT_THE_PLACE =
  /^(?:id|fid|objectid|no|nr|#|unnamed\d*|styleurl|stylehash|icon|marker(?:color|size|symbol)|stroke.*|fill.*)$/;

export function spellings(label: Phrase, words: string): string[] {
  return [...LANGUAGES.map((language) => render(label, language)), ...list(words)];
}

const KEYS = new Map(
  [
    ...FEATURES.flatMap(({ key, label, words }) =>
      spellings(label, words).map((header) => [header, key] as const),
    ),
    ...[...PLACE_KEYS].map((key) => [key, key] as const),
    ...Object.entries(HEADERS).flatMap(([key, headers]) =>
      ['lat', 'lon', 'position'].includes(key)
        ? []
        : headers.map((header) => [header, key] as const),
    ),
  ].map(([header, key]) => [headerKey(header), key]),
);

const TYPES = new Map(
  PLACE_TYPES.flatMap((type) =>
    [type.value, ...spellings(type.label, type.words)].map((word) => [headerKey(word), type]),
  ),
);

/** The tag that a column fills: one that Parley knows, its own header, or none. */
export function keyForHeader(header: string): string {
  const key = headerKey(header);
  return KEYS.get(key) ?? featureHeaded(header) ?? (NOT_ABOUT_THE_PLACE.test(key) ? '' : header);
}

export function typeNamed(text: string): PlaceType | undefined {
  return TYPES.get(headerKey(text.slice(0, 100)));
}
