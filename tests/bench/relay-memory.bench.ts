// The resident memory of the server's whole process, after a garbage collection, with 10,000
// connections in 2,000 rooms of 200 records of 512 bytes. One member writes each room, in
// messages of 50 records; then four more connect. Parley runs with its keeper, and every
// connection checks its digest, as a device does. It needs `ulimit -n` above 10,100.
import { randomBytes } from 'node:crypto';
import type { WebSocket } from 'ws';
import { CONTENDERS, launch, roomName, type Contender } from './relay/contenders.ts';

const [ROOMS, MEMBERS, RECORDS, PER_MESSAGE, AT_ONCE] = [2000, 5, 200, 50, 20];
const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)} MB`;

async function residentBytes(name: keyof typeof CONTENDERS) {
  const contender: Contender = CONTENDERS[name];
  const server = await launch(contender);
  const empty = (await server.measure('memory')).residentBytes;
  const groups = Array.from({ length: ROOMS / AT_ONCE }, (_, group) =>
    Array.from({ length: AT_ONCE }, (_, at) => roomName(group * AT_ONCE + at)),
  );
  for (const rooms of groups) {
    const sockets = await Promise.all(rooms.map(server.connect));
    const writers = rooms.map(contender.writer);
    for (let written = 0; written < RECORDS; written += PER_MESSAGE) {
      const batch = () => Array.from({ length: PER_MESSAGE }, () => randomBytes(512));
      const messages = sockets.map((socket, at): [WebSocket, Uint8Array] => [
        socket,
        writers[at](batch()),
      ]);
      await server.deliver(messages, 0);
    }
  }
  for (let member = 1; member < MEMBERS; member++) {
    for (const rooms of groups) await Promise.all(rooms.map(server.connect));
  }
  await server.rested();
  const { residentBytes: loaded, mappedBytes } = await server.measure('memory');
  await server.stop();
  console.log(
    `       ${name}: ${megabytes(loaded)}, of which ${megabytes(mappedBytes)} are mapped files, from ${megabytes(empty)} when empty`,
  );
  return loaded;
}

const share =
  (await residentBytes('Parley, with the keeper')) / (await residentBytes('@y/websocket-server'));
console.log(`       Memory: ${share.toFixed(2)} of @y/websocket-server's`);
