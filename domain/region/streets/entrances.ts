import Flatbush from 'flatbush';
import { boundsAround } from '../../geo/bounds.ts';
import { longitudeScale, metresBetween, type Point } from '../../geo/point.ts';
import type { Edge, Graph } from './graph.ts';
import { PACE } from './modes.ts';

/** Where someone at a point joins the streets. */
export interface Entrance {
  readonly edge: Edge;
  /** From 0 at the edge's start to 1 at its end. */
  readonly share: number;
  readonly onStreet: Point;
  /** Milliseconds between the point and the street, in a straight line. */
  readonly approach: number;
  /** The same for all streets that hang together. */
  readonly piece: number;
}

export type EntranceFinder = (point: Point) => Entrance | undefined;

/** Further than this from any street, a point is off the map. */
export const LONGEST_APPROACH_METRES = 250;

/** Less street than this, cut off from the rest, is a yard or a platform and leads nowhere. */
const SMALLEST_NETWORK_METRES = 1000;

export function entranceFinder(graph: Graph): EntranceFinder {
  const { points, mode } = graph;
  const pieces = piecesOf(graph);
  const edges = edgesThatLeadSomewhere(graph, pieces).filter(isAtStreetLevel);
  if (edges.length === 0) return () => undefined;
  const index = new Flatbush(edges.length);
  for (const { from, to } of edges) {
    const [a, b] = [points[from]!, points[to]!];
    index.add(
      Math.min(a.lon, b.lon),
      Math.min(a.lat, b.lat),
      Math.max(a.lon, b.lon),
      Math.max(a.lat, b.lat),
    );
  }
  index.finish();
  const pace = mode === 'wheelchair' ? PACE.wheelchair : PACE.foot;

  const nearestWithin = (point: Point, metres: number): Entrance | undefined => {
    const { west, south, east, north } = boundsAround(point, metres);
    let best: Entrance | undefined;
    for (const position of index.search(west, south, east, north)) {
      const edge = edges[position]!;
      const { share, onStreet } = project(point, points[edge.from]!, points[edge.to]!);
      const approach = Math.round(metresBetween(point, onStreet) * pace);
      if (approach < (best?.approach ?? metres * pace)) {
        best = { edge, share, onStreet, approach, piece: pieces[edge.from]! };
      }
    }
    return best;
  };
  return (point) =>
    nearestWithin(point, 25) ??
    nearestWithin(point, 80) ??
    nearestWithin(point, LONGEST_APPROACH_METRES);
}

function project(point: Point, from: Point, to: Point): { share: number; onStreet: Point } {
  const squash = longitudeScale(point.lat) ** 2;
  const [east, north] = [to.lon - from.lon, to.lat - from.lat];
  const along = (point.lon - from.lon) * east * squash + (point.lat - from.lat) * north;
  const share = Math.min(1, Math.max(0, along / (east * east * squash + north * north) || 0));
  return { share, onStreet: { lat: from.lat + share * north, lon: from.lon + share * east } };
}

/** A door opens neither on to the tunnel below it nor on to the bridge above. */
function isAtStreetLevel({ street: { tags } }: Edge): boolean {
  return (
    /^(?:no|building_passage)$/.test(tags.get('tunnel') ?? 'no') &&
    (tags.get('bridge') ?? 'no') === 'no' &&
    !tags.get('layer')?.startsWith('-')
  );
}

function piecesOf({ points, edges }: Graph): Uint32Array {
  const parents = Uint32Array.from(points.keys());
  const rootOf = (point: number): number => {
    while (parents[point] !== point) point = parents[point] = parents[parents[point]!]!;
    return point;
  };
  for (const { from, to } of edges) parents[rootOf(from)] = rootOf(to);
  return parents.map((_, point) => rootOf(point));
}

function edgesThatLeadSomewhere({ points, edges }: Graph, pieces: Uint32Array): Edge[] {
  const metres = new Float64Array(points.length);
  for (const edge of edges) {
    metres[pieces[edge.from]!]! += metresBetween(points[edge.from]!, points[edge.to]!);
  }
  const largest = metres.reduce((one, other) => Math.max(one, other), 0);
  const enough = Math.min(largest, SMALLEST_NETWORK_METRES);
  return edges.filter(({ from }) => metres[pieces[from]!]! >= enough);
}
