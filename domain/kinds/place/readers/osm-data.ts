import { boundsOf, type Bounds } from '../../../geo/bounds.ts';
import { middleOf } from '../../../geo/outline.ts';
import { isOnEarth, type Point } from '../../../geo/point.ts';
import { refuse, type Refusal } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import type { Tags } from '../../../region/region.ts';
import { NumberList, positionIn } from './number-list.ts';
import { CountryPoll } from './osm-country.ts';
import { OsmNodes } from './osm-nodes.ts';
import { OsmWays } from './osm-ways.ts';

export interface Member {
  readonly type: string;
  readonly ref: number;
}

/** A node, way or relation that has tags. */
export interface Element {
  readonly type: 'node' | 'way' | 'relation';
  readonly id: number;
  readonly tags: Tags;
  /** Its position, if the file gives one apart from its nodes. */
  readonly centre?: Point | undefined;
  readonly members?: readonly Member[] | undefined;
}

export const OSM_LIMITS = {
  /** Places, landmarks, streets and parts of the base map. */
  elements: 250_000,
  /** Their tags. Elements whose tags are all the same count once. */
  tags: 600_000,
  nodes: 2_000_000,
  ways: 500_000,
  /** The nodes of all ways and the members of all relations. */
  references: 3_000_000,
  /** The nodes of the elements that are of use, each of which becomes an object. */
  points: 1_500_000,
} as const;

const TYPES: readonly string[] = ['node', 'way', 'relation'];
/** One number for an element's type and id. */
const serialOf = ({ type, id }: Element): number => id * TYPES.length + TYPES.indexOf(type);

/**
 * What the OpenStreetMap formats have in common. Things may be added in any order, and twice.
 * Most of a map is houses and trees, so an element that is of no use is only counted.
 */
export class OsmData {
  readonly nodes = new OsmNodes();
  readonly country = new CountryPoll();
  readonly ways = new OsmWays();
  /** By `n123`, `w123` or `r123`. */
  readonly elements = new Map<string, Element>();
  bounds?: Bounds;
  /** When the data was taken or, failing that, last edited. */
  date?: string | undefined;
  readonly #unnumbered = new Map<string, number>();
  readonly #tagsToKeep: (element: Element) => Tags | undefined;
  readonly #sharedTags = new Map<string, Tags>();
  readonly #useless = new NumberList();
  #references = 0;
  #points = 0;
  #tags = 0;

  /** `tagsToKeep` gives nothing for an element that is of no use. */
  constructor(tagsToKeep: (element: Element) => Tags | undefined) {
    this.#tagsToKeep = tagsToKeep;
  }

  addWay(id: number, nodes: readonly number[]): void {
    this.#references += nodes.length;
    this.ways.add(id, nodes);
  }

  /** A way's points given inline. Where they come without ids, equal points are one node. */
  addGeometry(points: readonly Point[], ids: readonly number[]): number[] {
    return points.map((point, at) => {
      const id = (ids.length === points.length && ids[at]) || this.#idFor(point);
      this.nodes.add(id, point);
      return id;
    });
  }

  #idFor({ lat, lon }: Point): number {
    const key = `${lat} ${lon}`;
    const id = this.#unnumbered.get(key) ?? Number.MIN_SAFE_INTEGER + this.#unnumbered.size;
    this.#unnumbered.set(key, id);
    return id;
  }

  setBounds(...corners: [Point, Point]): void {
    if (corners.every(isOnEarth)) this.bounds = boundsOf(corners);
  }

  /** The latest date counts. */
  noteDate(day: string | undefined): void {
    if (day && day > (this.date ?? '')) this.date = day;
  }

  addElement(element: Element): void {
    if (element.tags.size === 0 || !Number.isSafeInteger(element.id)) return;
    this.country.add(serialOf(element), element.tags);
    const key = `${element.type[0]}${element.id}`;
    const tags = this.#tagsToKeep(element);
    if (!tags) {
      this.elements.delete(key);
      return this.#useless.push(serialOf(element));
    }
    const earlier = this.elements.get(key);
    const members = element.members?.length ? element.members : earlier?.members;
    const centre = element.centre ?? earlier?.centre;
    const { type, id } = element;
    this.elements.set(key, { type, id, tags: this.#shared(tags), centre, members });
    this.#references += members?.length ?? 0;
  }

  /** Most streets have the same tags as some other. The copy also lets go of the file's text. */
  #shared(tags: Tags): Tags {
    const key = JSON.stringify([...tags]);
    if (!this.#sharedTags.has(key)) {
      this.#sharedTags.set(key, new Map(JSON.parse(key)));
      this.#tags += tags.size;
    }
    return this.#sharedTags.get(key)!;
  }

  countUseless(): number {
    const useless = this.#useless.distinct();
    const usedLater = [...this.elements.values()].filter(
      (element) => positionIn(useless, serialOf(element)) >= 0,
    );
    return useless.length - usedLater.length;
  }

  /** The ids of the nodes or ways that the elements are made of, each as often as it is named. */
  *partsOfType(type: 'node' | 'way'): Generator<number> {
    for (const element of this.elements.values()) {
      for (const part of partsOf(element)) if (part.type === type) yield part.ref;
    }
  }

  /** Set once the data is more than a phone could work through. */
  get refusal(): Refusal | undefined {
    const fits =
      this.elements.size <= OSM_LIMITS.elements &&
      this.#tags <= OSM_LIMITS.tags &&
      // A point without an id costs as much as four that have one.
      this.nodes.size + 3 * this.#unnumbered.size <= OSM_LIMITS.nodes &&
      this.ways.size <= OSM_LIMITS.ways &&
      this.#references <= OSM_LIMITS.references &&
      this.#points <= OSM_LIMITS.points;
    if (fits) return undefined;
    return refuse(
      'area_too_large',
      say(
        'This file holds more of the map than Parley reads at once. An extract of one town or district will fit.',
      ),
    );
  }

  /** Once all ways are in. A way counts for every element that names it, since each is followed. */
  countPoints(): void {
    this.#sharedTags.clear();
    this.#unnumbered.clear();
    this.#points = 0;
    for (const id of this.partsOfType('way')) this.#points += this.ways.lengthOf(id);
  }

  /** Skips the nodes that the file lacks. A ring ends with the very point that it starts with. */
  pointsOf(nodes: readonly number[]): Point[] {
    const rows = nodes.map((id) => this.nodes.rowOf(id)).filter((row) => row >= 0);
    const points = rows.map((row) => this.nodes.pointAt(row));
    return rows.length > 1 && rows[0] === rows.at(-1) ? points.with(-1, points[0]!) : points;
  }

  positionOf(element: Element): Point | undefined {
    if (element.centre && isOnEarth(element.centre)) return element.centre;
    return middleOf(
      partsOf(element).flatMap(({ type, ref }) =>
        type === 'relation' ? [] : this.pointsOf(type === 'way' ? this.ways.nodesOf(ref) : [ref]),
      ),
    );
  }
}

function partsOf({ type, id, members = [] }: Element): readonly Member[] {
  return type === 'relation' ? members : [{ type, ref: id }];
}
