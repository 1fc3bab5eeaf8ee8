import type { Point } from '../../geo/point.ts';
import type { StreetNetwork } from '../region.ts';
import { entranceFinder, type Entrance, type EntranceFinder } from './entrances.ts';
import { buildGraph, type Graph } from './graph.ts';
import type { StreetMode } from './modes.ts';

/** A network made ready for one mode. */
export interface StreetMap {
  readonly graph: Graph;
  readonly entranceOf: EntranceFinder;
}

const prepared = new WeakMap<StreetNetwork, Partial<Record<StreetMode, StreetMap>>>();

/** Made once for each network and mode. It remembers the entrance of each place and stop. */
export function streetMapOf(network: StreetNetwork, mode: StreetMode): StreetMap {
  if (!prepared.has(network)) prepared.set(network, {});
  return (prepared.get(network)![mode] ??= prepare(network, mode));
}

function prepare(network: StreetNetwork, mode: StreetMode): StreetMap {
  const graph = buildGraph(network, mode);
  const find = entranceFinder(graph);
  const entrances = new WeakMap<Point, Entrance | undefined>();
  return {
    graph,
    entranceOf(point) {
      if (!entrances.has(point)) entrances.set(point, find(point));
      return entrances.get(point);
    },
  };
}
