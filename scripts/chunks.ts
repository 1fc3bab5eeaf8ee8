import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const path = (relative: string): string =>
  normalizePath(fileURLToPath(new URL(`../${relative}`, import.meta.url)));
const KINDS = readdirSync(path('domain/kinds')).filter((name) => !name.includes('.'));

/** A poll or a cart has no use for these. */
const MAP = /client\/map\/|domain\/region\/|leaflet|flat(bush|queue)/;
/** Libraries that only some kinds need from the start. */
const SELDOM = /ical\.js|papaparse|saxes|xmlchars|ibantools/;

/** For what no room needs at first. The first pattern that fits names the file. */
const LATER: readonly [string, RegExp][] = [
  ['tools', /client\/(tools|assistant|page\/agent)\/|entrance-tools|read-reply|jsonrepair/],
  ['tables', /domain\/(tables|commands)\/(?!xlsx)|page\/(tables|consent)\/|papaparse|write-csv/],
  ...KINDS.map((kind): [string, RegExp] => [
    `${kind}-extras`,
    new RegExp(
      `(domain/kinds|fixtures)/${kind}/(?!hours/|readers/(?!added))|/${kind}/.*(import-|arrival)`,
    ),
  ]),
];

/** These modules, and all that they import for certain. */
function neededBy(graph: Graph, ...roots: string[]): string[] {
  const needed = new Set(roots);
  for (const id of needed)
    for (const next of graph.getModuleInfo(id)?.importedIds ?? []) needed.add(next);
  return [...needed];
}

function chunksIn(graph: Graph): Map<string, string> {
  const chunks = new Map<string, string>();
  function claim(name: string, modules: readonly string[], isIn = (_id: string) => true): void {
    for (const id of modules) if (!chunks.has(id) && isIn(id)) chunks.set(id, name);
  }
  claim('app', neededBy(graph, path('client/main.tsx')));
  claim('room', neededBy(graph, path('client/page/room/room-page.tsx')));
  for (const kind of KINDS) {
    const [rules, view] = [`domain/kinds/${kind}/kind.ts`, `client/kinds/${kind}/view.ts`];
    const needed = neededBy(graph, ...[rules, view, `${view}x`].map(path));
    claim(kind, needed, (id) => new RegExp(`/(kinds|fixtures)/${kind}/`).test(id));
    claim('map', needed, (id) => MAP.test(id));
    claim('kinds', needed, (id) => !neededBy(graph, id).some((each) => SELDOM.test(each)));
  }
  return chunks;
}

/**
 * Names the file of a module: one for the way in, one for any room, and one for each kind. Left to
 * itself, the bundler makes a file for every set of screens that share a module.
 */
export function chunkNamer(): (id: string, graph: Graph) => string | undefined {
  let chunks: Map<string, string> | undefined;
  return (id, graph) =>
    (chunks ??= chunksIn(graph)).get(id) ?? LATER.find(([, pattern]) => pattern.test(id))?.[0];
}
