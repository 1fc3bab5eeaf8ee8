import { boundsOf, type Bounds } from '../../../geo/bounds.ts';
import { middleOf } from '../../../geo/outline.ts';
import { isOnEarth, type Point } from '../../../geo/point.ts';
import { refuse, type Refusal } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import type { Tags } from '../../../region/region.ts';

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
  readonly members?: readonly Member[];
}

export const MAX_ELEMENTS = 5_000_000;
const MAX_REFERENCES = 20_000_000;

/** What the OpenStreetMap formats have in common. Things may be added in any order, and twice. */
export class OsmData {
  readonly nodes = new Map<number, Point>();
  readonly ways = new Map<number, readonly number[]>();
  /** By `n123`, `w123` or `r123`. */
  readonly elements = new Map<string, Element>();
  bounds?: Bounds;
  /** When the data was taken or, failing that, last edited. */
  date?: string | undefined;
  readonly #unnumbered = new Map<string, number>();
  #references = 0;

  addNode(id: number, point: Point): void {
    if (isOnEarth(point) && !Number.isNaN(id)) this.nodes.set(id, point);
  }

  addWay(id: number, nodes: readonly number[]): void {
    this.#references += nodes.length;
    if (nodes.length > 0) this.ways.set(id, nodes);
  }

  /** A way's points given inline. Where they come without ids, equal points are one node. */
  addGeometry(points: readonly Point[], ids: readonly number[]): number[] {
    return points.map((point, at) => {
      const id = (ids.length === points.length && ids[at]) || this.#idFor(point);
      this.addNode(id, point);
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
    const key = `${element.type[0]}${element.id}`;
    const earlier = this.elements.get(key);
    const members = element.members?.length ? element.members : (earlier?.members ?? []);
    this.elements.set(key, { ...element, centre: element.centre ?? earlier?.centre, members });
    this.#references += members.length;
  }

  /** Set once the data is more than a phone could work through. */
  get refusal(): Refusal | undefined {
    const size = this.nodes.size + this.ways.size + this.elements.size;
    if (size <= MAX_ELEMENTS && this.#references <= MAX_REFERENCES) return undefined;
    return refuse(
      'area_too_large',
      say(
        'This file holds more of the map than Parley reads at once. An extract of one town or district will fit.',
      ),
    );
  }

  /** Counts each way once more for every relation that names it, since each is followed. */
  countMemberships(): void {
    for (const { members = [] } of this.elements.values()) {
      for (const { type, ref } of members) {
        if (type === 'way') this.#references += this.ways.get(ref)?.length ?? 0;
      }
    }
  }

  /** Skips the nodes that the file lacks. */
  pointsOf(nodes: readonly number[] = []): Point[] {
    return nodes.flatMap((id) => this.nodes.get(id) ?? []);
  }

  positionOf({ type, id, centre, members = [] }: Element): Point | undefined {
    if (centre && isOnEarth(centre)) return centre;
    const parts = type === 'relation' ? members : [{ type, ref: id }];
    return middleOf(
      parts.flatMap((part) =>
        part.type === 'relation'
          ? []
          : this.pointsOf(part.type === 'way' ? this.ways.get(part.ref) : [part.ref]),
      ),
    );
  }
}
