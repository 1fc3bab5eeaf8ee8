import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unwrap } from '../../support/replicas.ts';
import { releasedMain } from '../released.ts';

/** A built checkout. Each writes its rooms with its own code, and serves them with its own relay. */
export interface Build {
  readonly name: string;
  readonly root: string;
  load(path: string): Promise<any>;
}

const buildAt = (name: string, root: string): Build => ({
  name,
  root,
  load: (path) => import(join(root, path)),
});

export const thisBuild = () => buildAt('now', fileURLToPath(new URL('../../..', import.meta.url)));
export const releasedBuild = () => buildAt('released', releasedMain());

/** The build's relay, holding the sealed records of these rooms, by address. */
export async function serve(build: Build, rooms: Iterable<Map<string, Uint8Array[]>>) {
  const { startRelay } = await build.load('tests/support/relay.ts');
  const { openDiskHost } = await build.load('client/storage/disk-host.ts');
  const relay = await startRelay([], { command: [process.execPath, 'dist/node/parley-relay.js'] });
  const folder = join(relay.data, 'uploader');
  const { value: host } = await openDiskHost({ folder, relayUrl: relay.url });
  for (const held of rooms)
    await Promise.all([...held].map(([address, sealed]) => upload(host, address, sealed)));
  await host.close();
  return relay;
}

export async function upload(host, address: string, sealed: Uint8Array[]) {
  let onStatus = () => {};
  const { value: channel } = await host.openChannel({
    address,
    gate: async (records) => records.map(() => true),
    onRecords() {},
    onStatus: () => onStatus(),
  });
  unwrap(await channel.add(sealed));
  await new Promise<void>((resolve) => {
    onStatus = () => channel.status().link === 'live' && channel.status().unkept === 0 && resolve();
    channel.connect();
  });
  await channel.erase();
}
