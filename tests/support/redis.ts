import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { lacks } from './shared-data.ts';

/** For `skipIf`. */
export const lacksRedis = (suite: string) =>
  lacks(suite, 'redis-server', spawnSync('redis-server', ['--version']).status === 0);

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return String(port);
}

export type TestRedis = Awaited<ReturnType<typeof startRedis>>;

/** A Redis on loopback that writes durably, as docs/reference/operating.md asks. */
export async function startRedis(flags: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), 'parley-redis-'));
  const port = await freePort();
  const settings = {
    port,
    bind: '127.0.0.1',
    dir: folder,
    appendonly: 'yes',
    appendfsync: 'always',
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);

  async function launch() {
    const child = spawn('redis-server', [...args, '--save', '', ...flags]);
    const abandon = () => child.kill('SIGKILL');
    process.once('exit', abandon);
    const exited = once(child, 'close').finally(() => process.off('exit', abandon));
    let output = '';
    await new Promise<void>((resolve, reject) => {
      child.stdout.on('data', (text) => (output += text).includes('Ready to accept') && resolve());
      exited.then(() => reject(new Error(`Redis did not start:\n${output}`)), reject);
    });
    return async () => void (abandon(), await exited);
  }

  let kill = await launch();
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    run: async (...command: string[]) =>
      (await promisify(execFile)('redis-cli', ['-p', port, ...command])).stdout.trim(),
    kill: () => kill(),
    async restart() {
      await kill();
      kill = await launch();
    },
    async stop() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Two shards, each with half of the slots. */
export async function startRedisCluster() {
  const buses = [await freePort(), await freePort()];
  const nodes = await Promise.all(
    buses.map((bus) =>
      startRedis([
        '--cluster-enabled',
        'yes',
        '--cluster-port',
        bus,
        '--cluster-announce-ip',
        '127.0.0.1',
      ]),
    ),
  );
  await nodes[0].run('cluster', 'addslotsrange', '0', '8191');
  await nodes[1].run('cluster', 'addslotsrange', '8192', '16383');
  await nodes[0].run('cluster', 'meet', '127.0.0.1', nodes[1].port, buses[1]);
  for (const node of nodes) {
    while (!(await node.run('cluster', 'info')).includes('cluster_state:ok')) await pause(100);
  }
  return {
    nodes,
    /** To the other shard, in the steps that `redis-cli --cluster reshard` takes. Gives that shard. */
    async moveSlotOf(key: string) {
      const slot = await nodes[0].run('cluster', 'keyslot', key);
      const isOnFirst = (await nodes[0].run('cluster', 'countkeysinslot', slot)) !== '0';
      const [from, to] = isOnFirst ? nodes : nodes.toReversed();
      const [fromId, toId] = [await from.run('cluster', 'myid'), await to.run('cluster', 'myid')];
      await to.run('cluster', 'setslot', slot, 'importing', fromId);
      await from.run('cluster', 'setslot', slot, 'migrating', toId);
      const keys = (await from.run('cluster', 'getkeysinslot', slot, '100')).split('\n');
      await from.run('migrate', '127.0.0.1', to.port, '', '0', '5000', 'keys', ...keys);
      for (const node of [to, from]) await node.run('cluster', 'setslot', slot, 'node', toId);
      return to;
    },
    url: `redis+cluster://127.0.0.1:${nodes[0].port}`,
    stop: async () => void (await Promise.all(nodes.map((node) => node.stop()))),
  };
}
