import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeFrame, encodeFrame, SUBPROTOCOL, SYNC_PATH } from '@parley/domain/wire/frames.ts';
import { byHash } from '@parley/relay/forwarding/peer.ts';
import * as encoding from 'lib0/encoding';
import { WebSocket } from 'ws';
import * as Y from 'yjs';
import { freePort } from '../../support/redis.ts';

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export interface Contender {
  readonly script: string;
  readonly env?: Record<string, string>;
  path(room: string): string;
  readonly protocols?: string[];
  /** What a client says first. */
  greeting(room: string): Uint8Array[];
  /** Makes one connection's messages. */
  writer(room: string): (records: Uint8Array[]) => Uint8Array;
  /** A Yjs server sends each update back to its author too. */
  readonly echoes?: boolean;
  readonly acknowledges?: boolean;
}

/** Yjs as it is meant to be used, which is its fastest: one client for each connection. */
function yjsWriter(prefix: (encoder: encoding.Encoder) => void) {
  const document = new Y.Doc();
  return (records: Uint8Array[]) => {
    const before = Y.encodeStateVector(document);
    document.getArray('records').push(records.map((record) => new Uint8Array(record)));
    return encoding.encode((encoder) => {
      prefix(encoder);
      encoding.writeUint8Array(encoder, Uint8Array.of(0, 2));
      encoding.writeVarUint8Array(encoder, Y.encodeStateAsUpdate(document, before));
    });
  };
}

const parley = (keeper: 'on' | 'off'): Contender => ({
  script: beside('../../../dist/node/parley-relay.js'),
  // All of the load comes from one IP address. The limits are still checked.
  env: { PARLEY_KEEPER: keeper, PARLEY_CLIENT_CONNECTIONS: '20000', PARLEY_PUSH_HOSTS: 'off' },
  path: (address) => `${SYNC_PATH}/${address}`,
  protocols: [SUBPROTOCOL],
  greeting: () => [
    encodeFrame({ type: 'check', request: 2, digest: '0'.repeat(64) }),
    encodeFrame({ type: 'ping' }),
  ],
  writer: () => (records) => encodeFrame({ type: 'records', records: byHash(records) }),
  acknowledges: keeper === 'on',
});

export const CONTENDERS = {
  'Parley, forwarding only': parley('off'),
  'Parley, with the keeper': parley('on'),
  '@y/websocket-server': {
    script: beside('../../node_modules/@y/websocket-server/src/server.js'),
    path: (room) => `/${room}`,
    greeting: () => [],
    writer: () => yjsWriter(() => {}),
    echoes: true,
  },
  Hocuspocus: {
    script: beside('hocuspocus.js'),
    path: () => '/',
    greeting(room) {
      const message = (...bytes: number[]) =>
        encoding.encode((encoder) => {
          encoding.writeVarString(encoder, room);
          encoding.writeUint8Array(encoder, Uint8Array.from(bytes));
        });
      // An empty token, then the first step of a sync.
      return [message(2, 0, 0), message(0, 0, 1, 0)];
    },
    writer: (room) => yjsWriter((encoder) => encoding.writeVarString(encoder, room)),
    echoes: true,
  },
  'a bare ws loop': {
    script: beside('bare-ws.js'),
    path: (room) => `/${room}`,
    greeting: () => [],
    writer: () => (records) => Buffer.concat(records),
  },
} satisfies Record<string, Contender>;

/** Starts a server in a process of its own, and counts the records and acknowledgements it sends. */
export async function launch(contender: Contender) {
  const [port, data] = [await freePort(), mkdtempSync(join(tmpdir(), 'parley-bench-'))];
  const child = fork(contender.script, {
    execArgv: ['--expose-gc', '--import', beside('probe.js')],
    env: { HOST: '127.0.0.1', PORT: port, PARLEY_DATA: data, ...contender.env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  await once(child.stdout!, 'data');
  const sockets: WebSocket[] = [];
  let outstanding = 0;
  let onDone = () => {};

  return {
    async connect(room: string) {
      const socket = new WebSocket(
        `ws://127.0.0.1:${port}${contender.path(room)}`,
        contender.protocols,
      );
      sockets.push(socket);
      await once(socket, 'open');
      for (const message of contender.greeting(room)) socket.send(message);
      socket.on('message', (message: Buffer) => {
        const type =
          message.length < 512 || contender.acknowledges ? decodeFrame(message)?.type : undefined;
        if (type === 'refused') throw new Error('The relay refused a frame.');
        if ((message.length >= 512 || type === 'kept') && --outstanding === 0) onDone();
      });
      return socket;
    },
    /** Sends, and resolves when every copy has arrived and everything is acknowledged. */
    deliver(messages: [WebSocket, Uint8Array][], others: number) {
      const each =
        others + Number(contender.echoes ?? false) + Number(contender.acknowledges ?? false);
      outstanding = messages.length * each;
      for (const [socket, message] of messages) socket.send(message);
      return new Promise<void>((resolve) => (onDone = resolve));
    },
    /** Resolves once the server has stopped working. */
    async rested() {
      let [before, now] = [-1, 0];
      while (now - before > 0.005) {
        await new Promise((resolve) => setTimeout(resolve, 150));
        [before, now] = [now, (await this.measure('cpu')).cpuSeconds];
      }
      return now;
    },
    async measure(what: 'cpu' | 'memory') {
      child.send(what);
      return (await once(child, 'message'))[0] as {
        cpuSeconds: number;
        residentBytes: number;
        mappedBytes: number;
      };
    },
    async stop() {
      for (const socket of sockets) socket.on('error', () => {});
      child.kill('SIGKILL');
      await once(child, 'exit');
      for (const socket of sockets) socket.terminate();
      rmSync(data, { recursive: true });
    },
  };
}

export const roomName = (number: number) => `room-${number}`.padEnd(43, '_');
