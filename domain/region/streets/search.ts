import FlatQueue from 'flatqueue';
import type { Point } from '../../geo/point.ts';
import type { Entrance } from './entrances.ts';
import type { Edge } from './graph.ts';
import type { Reach, Start, Way } from './reach.ts';
import type { StreetMap } from './street-map.ts';

/** Dijkstra's search from any number of starts at once, up to a limit. */
export class StreetSearch<From extends Start = Start> implements Reach<From> {
  readonly #map: StreetMap;
  readonly #limit: number;
  readonly #starts: readonly From[];
  readonly #startsOn = new Map<Edge, From[]>();
  readonly #times: Float64Array;
  /** The point before each point, or for the first of a way, the complement of its start's number. */
  readonly #before: Int32Array;

  constructor(map: StreetMap, starts: readonly From[], limit = Infinity) {
    this.#map = map;
    this.#limit = limit;
    this.#starts = starts;
    const { firstArc, arcTo, arcTime, points } = map.graph;
    const times = (this.#times = new Float64Array(points.length).fill(Infinity));
    const before = (this.#before = new Int32Array(times.length));
    const queue = new FlatQueue();
    const reach = (point: number, time: number, from: number): void => {
      if (time >= times[point]! || time > limit) return;
      times[point] = time;
      before[point] = from;
      queue.push(point, time);
    };

    for (const [number, start] of starts.entries()) {
      const entrance = map.entranceOf(start.point);
      if (!entrance) continue;
      const { edge, share, approach } = entrance;
      if (!this.#startsOn.get(edge)?.push(start)) this.#startsOn.set(edge, [start]);
      reach(edge.from, start.time + approach + timeAlong(edge, share, 0), ~number);
      reach(edge.to, start.time + approach + timeAlong(edge, share, 1), ~number);
    }
    while (queue.length > 0) {
      const time = queue.peekValue()!;
      const point = queue.pop()!;
      if (time > times[point]!) continue;
      for (let arc = firstArc[point]!; arc < firstArc[point + 1]!; arc++) {
        reach(arcTo[arc]!, time + arcTime[arc]!, point);
      }
    }
  }

  timeAt(goal: Point): number {
    const entrance = this.#map.entranceOf(goal);
    const time = entrance ? this.#lastStep(entrance).time + entrance.approach : Infinity;
    return time <= this.#limit ? time : Infinity;
  }

  wayTo(goal: Point): Way<From> {
    const { entranceOf, graph } = this.#map;
    const step = this.#lastStep(entranceOf(goal)!);
    const path = [goal, entranceOf(goal)!.onStreet];
    let point = step.point;
    for (; point >= 0; point = this.#before[point]!) path.push(graph.points[point]!);
    const start = step.start ?? this.#starts[~point]!;
    return { start, path: [...path, entranceOf(start.point)!.onStreet, start.point].reverse() };
  }

  /** From either end of the goal's edge, or straight from a start on the same edge. */
  #lastStep({ edge, share }: Entrance): { time: number; point: number; start?: From } {
    const viaFrom = this.#times[edge.from]! + timeAlong(edge, 0, share);
    const viaTo = this.#times[edge.to]! + timeAlong(edge, 1, share);
    let best: { time: number; point: number; start?: From } =
      viaFrom <= viaTo ? { time: viaFrom, point: edge.from } : { time: viaTo, point: edge.to };
    for (const start of this.#startsOn.get(edge) ?? []) {
      const entrance = this.#map.entranceOf(start.point)!;
      const time = start.time + entrance.approach + timeAlong(edge, entrance.share, share);
      if (time < best.time) best = { time, point: -1, start };
    }
    return best;
  }
}

function timeAlong({ forward, backward }: Edge, from: number, to: number): number {
  if (from === to) return 0;
  return from < to ? (to - from) * forward : (from - to) * backward;
}
