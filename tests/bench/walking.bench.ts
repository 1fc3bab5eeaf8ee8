/**
 * Walking times from one origin to every place in Aachen.
 *
 * All three contenders get the same edges and the same entrances, made before the clock starts.
 * Ours and graphology's single-source Dijkstra take turns from one seeded origin after another.
 * graphology returns paths and no lengths, and adding them up is not charged to it. The plain
 * Dijkstra, with a Map and a sorted list, says what is right, from ten origins.
 */
import { readFileSync } from 'node:fs';
import Graph from 'graphology';
import { dijkstra } from 'graphology-shortest-path';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { StreetSearch } from '@parley/domain/region/streets/search.ts';
import { streetMapOf } from '@parley/domain/region/streets/street-map.ts';
import { timesFromCell } from '@parley/domain/kinds/place/travel/from-cell.ts';
import { lacks, sharedData } from '../support/shared-data.ts';
import { plainWalker } from './plain-walker.ts';
import { race, report } from './measure.ts';

if (lacks('walking')) process.exit();

const { region } = (
  await readRegion(readFileSync(sharedData('places/aachen.osm.pbf')), { name: 'Aachen' })
).value;
const preparing = performance.now();
const map = streetMapOf(region.network, 'foot');
const places = region.places.filter(map.entranceOf);
const prepared = performance.now() - preparing;
const origins = Array.from({ length: 10 }, (_, at) => places[(at * 7919) % places.length]);

function ours(point) {
  const search = new StreetSearch(map, [{ point, time: 0 }]);
  return places.map((place) => search.timeAt(place));
}

const plain = plainWalker(map);
let differing = 0;
for (const origin of origins) {
  const right = plain(origin);
  differing += ours(origin).filter((time, at) => Math.abs(time - right(places[at])) > 0.001).length;
}
report(
  `Walking times to ${places.length} of ${region.places.length} places, from ${origins.length} origins`,
  `${differing} differ`,
  "equal to a plain Dijkstra's",
  differing === 0,
);

const peer = new Graph({ type: 'undirected', multi: true });
for (const { from, to, forward } of map.graph.edges) peer.mergeEdge(from, to, { weight: forward });
const turns = { ours: 0, graphology: 0 };
const next = (name) => origins[turns[name]++ % origins.length];
const times = await race(
  {
    ours: () => ours(next('ours')),
    graphology: () =>
      dijkstra.singleSource(peer, map.entranceOf(next('graphology')).edge.from, 'weight'),
  },
  9,
);
const ratio = times.graphology / times.ours;
report(
  `One search over ${map.graph.edges.length} edges`,
  `${times.ours.toFixed(1)} ms against ${times.graphology.toFixed(0)} ms, ${ratio.toFixed(1)}× faster`,
  '5× faster than graphology',
  ratio >= 5,
);

const { cell } = await race(
  {
    cell: () =>
      timesFromCell(region, { from: next('ours'), mode: 'foot', horizon: 7_200_000 }, places),
  },
  5,
);
console.log(
  `Preparing the streets once: ${prepared.toFixed(0)} ms. Every place from a whole cell: ${cell.toFixed(0)} ms.`,
);
