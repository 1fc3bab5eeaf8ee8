import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const path = (relative: string): string =>
  normalizePath(fileURLToPath(new URL(`../${relative}`, import.meta.url)));
const KINDS = readdirSync(path('domain/kinds')).filter((name) => !name.includes('.'));

/** A poll or a cart has no use for these. */
const MAP = /client\/map\/|domain\/region\/|leaflet|flat(bush|queue)/;
/** Only some kinds need these from the start. */
const SELDOM = /ical\.js|write-ics|papaparse|write-csv|domain\/(tables|commands\/agent)\//;
const CORE = /\/(client|domain)\/(?!kinds\/)/;

/** These modules, and all that they import for certain. */
function neededBy(graph: Graph, roots: readonly string[]): Set<string> {
  const needed = new Set(roots.map(path));
  for (const id of needed)
    for (const next of graph.getModuleInfo(id)?.importedIds ?? []) needed.add(next);
  return needed;
}

/** For what no room needs at first. The first pattern that fits names the file. */
const LATER: readonly [string, RegExp][] = [
  ...KINDS.map((kind): [string, RegExp] => [
    `${kind}-extras`,
    new RegExp(
      `(domain/kinds|fixtures)/${kind}/(?!hours/|readers/(?!added))|kinds/${kind}/.*/?import-`,
    ),
  ]),
  ['tables', /domain\/(tables|commands)\/(?!xlsx)|page\/(tables|consent)\/|papaparse|write-csv/],
  ['tools', /client\/(tools|assistant|page\/agent)\/|entrance-tools/],
];

function chunksIn(graph: Graph): Map<string, string> {
  const chunks = new Map<string, string>();
  function claim(name: string, modules: Iterable<string>): void {
    for (const id of modules) if (!chunks.has(id)) chunks.set(id, name);
  }
  const byKind = KINDS.map((kind) => {
    const view = `client/kinds/${kind}/view`;
    return neededBy(graph, [`domain/kinds/${kind}/kind.ts`, `${view}.ts`, `${view}.tsx`]);
  });
  const ofKinds = byKind.flatMap((needed) => [...needed]);
  const isShared = (id: string): boolean => byKind.filter((needed) => needed.has(id)).length > 1;

  claim('app', neededBy(graph, ['client/main.tsx']));
  claim('room', neededBy(graph, ['client/page/room/room-page.tsx']));
  claim(
    'map',
    ofKinds.filter((id) => MAP.test(id)),
  );
  for (const [at, kind] of KINDS.entries())
    claim(
      kind,
      [...byKind[at]!].filter((id) => !isShared(id) && !CORE.test(id)),
    );
  claim(
    'kinds',
    ofKinds.filter((id) => !SELDOM.test(id)),
  );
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
