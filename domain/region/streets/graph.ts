import { metresBetween, type Point } from '../../geo/point.ts';
import type { Street, StreetNetwork } from '../region.ts';
import type { StreetMode } from './modes.ts';
import { paceOn } from './street-pace.ts';

/** The stretch of a street between two of its points, with the milliseconds that it takes. */
export interface Edge {
  readonly street: Street;
  readonly from: number;
  readonly to: number;
  readonly forward: number;
  readonly backward: number;
}

/** The streets that one mode may use. The arcs out of point `p` lie from `firstArc[p]` on. */
export interface Graph {
  readonly mode: StreetMode;
  readonly points: readonly Point[];
  readonly edges: readonly Edge[];
  readonly firstArc: Uint32Array;
  readonly arcTo: Uint32Array;
  readonly arcTime: Float64Array;
}

export function buildGraph({ points, streets }: StreetNetwork, mode: StreetMode): Graph {
  const edges: Edge[] = [];
  for (const street of streets) {
    const [forward, backward] = paceOn(street.tags, mode);
    if (Math.min(forward, backward) === Infinity) continue;
    for (let step = 1; step < street.path.length; step++) {
      const [from, to] = [street.path[step - 1]!, street.path[step]!];
      const metres = metresBetween(points[from]!, points[to]!);
      edges.push({
        street,
        from,
        to,
        forward: timeOf(metres, forward),
        backward: timeOf(metres, backward),
      });
    }
  }

  const eachArc = (visit: (from: number, to: number, time: number) => unknown): void => {
    for (const { from, to, forward, backward } of edges) {
      if (forward < Infinity) visit(from, to, forward);
      if (backward < Infinity) visit(to, from, backward);
    }
  };
  const firstArc = new Uint32Array(points.length + 1);
  eachArc((from) => firstArc[from + 1]!++);
  for (let point = 1; point <= points.length; point++) firstArc[point]! += firstArc[point - 1]!;
  const free = firstArc.slice();
  const arcTo = new Uint32Array(firstArc.at(-1)!);
  const arcTime = new Float64Array(arcTo.length);
  eachArc((from, to, time) => {
    const arc = free[from]!++;
    arcTo[arc] = to;
    arcTime[arc] = time;
  });
  return { mode, points, edges, firstArc, arcTo, arcTime };
}

/** Whole milliseconds, because engines differ in the last digit of a sine. */
function timeOf(metres: number, pace: number): number {
  return pace === Infinity ? pace : Math.round(metres * pace);
}
