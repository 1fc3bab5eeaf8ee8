import type { Bounds } from '../geo/bounds.ts';
import type { Point } from '../geo/point.ts';

/** OpenStreetMap tags, or a list's extra columns. A map, because anyone can choose the keys. */
export type Tags = ReadonlyMap<string, string>;

/** One that is known only by a name or a link has no position. */
export interface Place extends Partial<Point> {
  /** `n123`, `w123` or `r123` for an OpenStreetMap node, way or relation; else Parley's own. */
  readonly id: string;
  readonly name: string;
  readonly tags: Tags;
}

/** Something that people give directions by. */
export interface Landmark extends Point {
  readonly name: string;
  /** The value of the tag that makes it one, such as `station`, `square` or `museum`. */
  readonly type: string;
  /** In other languages, and short or former ones. */
  readonly otherNames: readonly string[];
}

export interface Street {
  /** `highway`, `name` and the tags that routing needs. */
  readonly tags: Tags;
  /** Positions in the network's points, in the way's own direction. */
  readonly path: readonly number[];
}

/** Two streets meet exactly where their paths share a point. */
export interface StreetNetwork {
  readonly points: readonly Point[];
  readonly streets: readonly Street[];
}

/** Part of the base map. Water, the sea included, and parks are filled by the even-odd rule. */
export interface Shape {
  readonly type: 'water' | 'park' | 'river' | 'railway';
  /** Rings for water and parks; lines for rivers and railways. */
  readonly outlines: readonly (readonly Point[])[];
}

export interface Source {
  /** A file's name, or the area that was searched for. */
  readonly name: string;
  /** To be shown wherever the data is. */
  readonly credit?: string;
  /** How recent the data is: `2019`, `2019-04` or `2019-04-21`. */
  readonly date?: string;
  /** Loaded from the network, so that its maker has already agreed to outside requests. */
  readonly fetched?: boolean;
}

/** All that a place decision knows of the world. It travels as a pack. */
export interface Region {
  readonly source: Source;
  /** None for a list in which no place has a position. */
  readonly bounds?: Bounds;
  readonly places: readonly Place[];
  readonly landmarks: readonly Landmark[];
  readonly network: StreetNetwork;
  readonly shapes: readonly Shape[];
  /** The extra columns of a list. Each is a tag of the places, and becomes a facet. */
  readonly columns?: readonly string[];
  /** An IANA name. */
  readonly timeZone?: string;
  /** ISO 3166: `FI`, or with the state, `DE-BE`. */
  readonly country?: string;
  /** A timetable, in the encoding of its own reader. */
  readonly transit?: Uint8Array;
}
