import {
  createDecoder,
  readVarInt,
  readVarString,
  readVarUint,
  readVarUint8Array,
  type Decoder,
} from 'lib0/decoding';
import * as v from 'valibot';
import { isTimeZone } from '../../calendar/zones.ts';
import { decompress } from '../../files/decompress.ts';
import { isOnEarth, type Point } from '../../geo/point.ts';
import { BoundsSchema } from '../../geo/schemas.ts';
import { ok, refuse, type Refusal, type Result } from '../../result.ts';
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

const Text = v.pipe(v.string(), v.maxLength(PACK_LIMITS.textLength));
const About = v.object({
  source: v.object({
    name: Text,
    credit: v.optional(Text),
    date: v.optional(v.pipe(v.string(), v.regex(/^\d{4}(-\d\d){0,2}$/))),
    fetched: v.optional(v.boolean()),
  }),
  bounds: v.optional(BoundsSchema),
  timeZone: v.optional(v.pipe(Text, v.check(isTimeZone))),
  country: v.optional(Text),
  columns: v.optional(v.pipe(v.array(Text), v.maxLength(PACK_LIMITS.columns))),
});

export function isPack(bytes: Uint8Array): boolean {
  return PACK_MAGIC.every((byte, at) => bytes[at] === byte);
}

/** Any member can send a pack, so nothing in it is trusted. */
export async function readPack(bytes: Uint8Array): Promise<Result<Region>> {
  if (!isPack(bytes) || bytes.length > PACK_LIMITS.bytes) return damaged();
  const version = bytes[PACK_MAGIC.length];
  if (version !== PACK_VERSIONS.first && version !== PACK_VERSIONS.second) {
    return refuse(
      'pack_too_new',
      say('These places were packed by a newer Parley. Reloading the page updates it.'),
    );
  }
  const body = await decompress(
    bytes.subarray(PACK_MAGIC.length + 1),
    'deflate',
    PACK_LIMITS.openedBytes,
  );
  if (!body.ok) return damaged();
  try {
    return ok(regionIn(new PackReader(body.value), version));
  } catch {
    return damaged();
  }
}

function regionIn(reader: PackReader, version: number): Region {
  const about = v.parse(About, JSON.parse(reader.text(MAX_ABOUT_LENGTH)));

  const pinned = reader.places(reader.points(PLACE_STEPS_PER_DEGREE, PACK_LIMITS.places));

  const landmarks = reader.points(LINE_STEPS_PER_DEGREE, PACK_LIMITS.landmarks).map((point) => {
    const [type = '', name = '', ...otherNames] = reader.list(() => reader.text());
    return { ...point, name, type, otherNames };
  });

  const points = reader.points(LINE_STEPS_PER_DEGREE);
  const streets = reader
    .list(() => reader.tags(), PACK_LIMITS.lines)
    .map((tags) => ({ tags, path: reader.path(points.length) }));

  const shapes = reader.list(
    () => ({
      type: SHAPE_TYPES[reader.count(SHAPE_TYPES.length - 1)]!,
      outlines: reader.list(() => reader.points(LINE_STEPS_PER_DEGREE)),
    }),
    PACK_LIMITS.lines,
  );

  const unpinned =
    version === PACK_VERSIONS.second ? reader.count(PACK_LIMITS.places - pinned.length) : 0;
  const places = [...pinned, ...reader.places(Array.from({ length: unpinned }, () => ({})))];
  const ids = places.map(({ id }) => id);
  insist(new Set(ids).size === ids.length && ids.every((id) => PLACE_ID.test(id)));

  const transit = reader.transit.length > 0 ? { transit: reader.transit.slice() } : {};
  return { ...about, places, landmarks, network: { points, streets }, shapes, ...transit };
}

const MAX_ABOUT_LENGTH = 250_000;
const PLACE_ID = /^[a-z][\w-]{1,31}$/;

/** The mirror of the writer. It throws at the first thing that is out of bounds. */
class PackReader {
  readonly transit: Uint8Array;
  readonly #texts: Decoder;
  readonly #coordinates: Decoder;
  readonly #numbers: Decoder;
  readonly #known: string[] = [];
  #itemsLeft: number = PACK_LIMITS.items;
  #lat = 0;
  #lon = 0;
  #lastInPath = 0;

  constructor(body: Uint8Array) {
    const parts = createDecoder(body);
    this.#texts = createDecoder(readVarUint8Array(parts));
    this.#coordinates = createDecoder(readVarUint8Array(parts));
    this.#numbers = createDecoder(readVarUint8Array(parts));
    this.transit = readVarUint8Array(parts);
  }

  count(most: number): number {
    const count = readVarUint(this.#numbers);
    insist(count <= most);
    return count;
  }

  list<Item>(read: () => Item, most: number = Infinity): Item[] {
    const length = this.count(Math.min(most, this.#itemsLeft));
    this.#itemsLeft -= length;
    const items: Item[] = [];
    while (items.length < length) items.push(read());
    return items;
  }

  text(maxLength: number = PACK_LIMITS.textLength): string {
    const known = this.count(this.#known.length);
    if (known === 0) this.#known.push(readVarString(this.#texts));
    const text = this.#known.at(known - 1)!;
    insist(text.length <= maxLength);
    return text;
  }

  tags(): Tags {
    return new Map(this.list(() => [this.text(), this.text()] as const));
  }

  places(positions: readonly Partial<Point>[]): Place[] {
    const ids = positions.map(() => this.text());
    const names = positions.map(() => this.text());
    return positions.map((position, at) => ({
      id: ids[at]!,
      name: names[at]!,
      ...position,
      tags: this.tags(),
    }));
  }

  points(stepsPerDegree: number, most?: number): Point[] {
    return this.list(() => {
      insist(this.#coordinates.pos < this.#coordinates.arr.length);
      this.#lat += readVarInt(this.#coordinates);
      this.#lon += readVarInt(this.#coordinates);
      const point = { lat: this.#lat / stepsPerDegree, lon: this.#lon / stepsPerDegree };
      insist(isOnEarth(point));
      return point;
    }, most);
  }

  path(pointCount: number): number[] {
    return this.list(() => {
      this.#lastInPath += readVarInt(this.#numbers);
      insist(this.#lastInPath >= 0 && this.#lastInPath < pointCount);
      return this.#lastInPath;
    });
  }
}

function insist(condition: boolean): void {
  if (!condition) throw new RangeError('The pack is damaged.');
}

function damaged(): Refusal {
  return refuse(
    'pack_damaged',
    say('This pack of places is damaged, or larger than a room allows.'),
  );
}
