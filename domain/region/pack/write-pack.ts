import { zlibSync } from 'fflate';
import {
  createEncoder,
  toUint8Array,
  writeUint8Array,
  writeVarInt,
  writeVarString,
  writeVarUint,
  writeVarUint8Array,
} from 'lib0/encoding';
import { hasPosition, type Point } from '../../geo/point.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import type { Place, Region, Tags } from '../region.ts';
import {
  LINE_STEPS_PER_DEGREE,
  PACK_LIMITS,
  PACK_MAGIC,
  PACK_VERSIONS,
  PLACE_STEPS_PER_DEGREE,
  SHAPE_TYPES,
} from './format.ts';

/** The same region always gives the same bytes, so their hash can name it. */
export function writePack(region: Region): Result<Uint8Array> {
  const { places, landmarks, network, shapes, transit, ...about } = region;
  const writer = new PackWriter();
  writer.text(JSON.stringify(about, ABOUT_KEYS), Infinity);

  const pinned = places.filter(hasPosition);
  writer.points(pinned, PLACE_STEPS_PER_DEGREE);
  writer.places(pinned);

  writer.points(landmarks, LINE_STEPS_PER_DEGREE);
  for (const { name, type, otherNames } of landmarks) {
    writer.list([type, name, ...otherNames], (text) => writer.text(text));
  }

  writer.points(network.points, LINE_STEPS_PER_DEGREE);
  writer.list(network.streets, (street) => writer.tags(street.tags));
  for (const street of network.streets) writer.path(street.path);

  writer.list(shapes, ({ type, outlines }) => {
    writer.count(SHAPE_TYPES.indexOf(type));
    writer.list(outlines, (outline) => writer.points(outline, LINE_STEPS_PER_DEGREE));
  });

  const unpinned = places.filter((place): boolean => !hasPosition(place));
  const version = unpinned.length > 0 ? PACK_VERSIONS.second : PACK_VERSIONS.first;
  if (version === PACK_VERSIONS.second) {
    writer.count(unpinned.length);
    writer.places(unpinned);
  }

  const body = writer.finish(transit ?? new Uint8Array());
  const pack = createEncoder();
  writeUint8Array(pack, Uint8Array.of(...PACK_MAGIC, version));
  writeUint8Array(pack, zlibSync(body, { level: 9 }));
  const bytes = toUint8Array(pack);

  const fits =
    bytes.length <= PACK_LIMITS.bytes &&
    body.length <= PACK_LIMITS.openedBytes &&
    places.length <= PACK_LIMITS.places &&
    landmarks.length <= PACK_LIMITS.landmarks &&
    Math.max(network.streets.length, shapes.length) <= PACK_LIMITS.lines &&
    writer.itemCount <= PACK_LIMITS.items;
  return fits
    ? ok(bytes)
    : refuse(
        'area_too_large',
        say('This area holds more than a room can carry. A smaller one will fit.'),
      );
}

// Naming the keys also fixes their order.
const ABOUT_KEYS =
  'source name credit date fetched bounds south west north east timeZone country columns'.split(
    ' ',
  );

/** Keeps texts, coordinates and the rest apart, because like next to like compresses best. */
class PackWriter {
  itemCount = 0;
  readonly #texts = createEncoder();
  readonly #coordinates = createEncoder();
  readonly #numbers = createEncoder();
  readonly #known = new Map<string, number>();
  #last = { lat: 0, lon: 0 };
  #lastInPath = 0;

  count(count: number): void {
    writeVarUint(this.#numbers, count);
  }

  list<Item>(items: readonly Item[], write: (item: Item) => void): void {
    this.itemCount += items.length;
    this.count(items.length);
    for (const item of items) write(item);
  }

  /** 0 for a text that is new, else its number in order of first use. */
  text(whole: string, maxLength: number = PACK_LIMITS.textLength): void {
    const text = whole.slice(0, maxLength);
    this.count(this.#known.get(text) ?? 0);
    if (this.#known.has(text)) return;
    this.#known.set(text, this.#known.size + 1);
    writeVarString(this.#texts, text);
  }

  tags(tags: Tags): void {
    this.list([...tags], (tag) => tag.forEach((text) => this.text(text)));
  }

  places(places: readonly Place[]): void {
    for (const place of places) this.text(place.id);
    for (const place of places) this.text(place.name);
    for (const place of places) this.tags(place.tags);
  }

  points(points: readonly Point[], stepsPerDegree: number): void {
    this.list(points, (point) => {
      const lat = Math.round(point.lat * stepsPerDegree);
      const lon = Math.round(point.lon * stepsPerDegree);
      writeVarInt(this.#coordinates, lat - this.#last.lat);
      writeVarInt(this.#coordinates, lon - this.#last.lon);
      this.#last = { lat, lon };
    });
  }

  path(path: readonly number[]): void {
    this.list(path, (position) => {
      writeVarInt(this.#numbers, position - this.#lastInPath);
      this.#lastInPath = position;
    });
  }

  finish(transit: Uint8Array): Uint8Array {
    const body = createEncoder();
    for (const part of [this.#texts, this.#coordinates, this.#numbers]) {
      writeVarUint8Array(body, toUint8Array(part));
    }
    writeVarUint8Array(body, transit);
    return toUint8Array(body);
  }
}
