import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NO_ADDRESS, splitAddress, withAddress } from '@parley/domain/wire/addressed.ts';
import type { Frame, Outgoing } from '@parley/domain/wire/frames.ts';
import { decodeFrame, encodeFrame, SUBPROTOCOL, SYNC_PATH } from '@parley/domain/wire/frames.ts';
import { byHash } from '@parley/relay/forwarding/peer.ts';
import { startServer } from '@parley/relay/server.ts';
import { readSettings } from '@parley/relay/settings.ts';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { eventually, labelOf, ROOM } from '../sync/member.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parley-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A relay inside the test's own process, which starts at once. */
export async function serve(...flags: string[]) {
  const events: string[] = [];
  const settings = readSettings([
    '--port',
    '0',
    '--data',
    scratchFolder(),
    '--push-hosts',
    'off',
    ...flags,
  ]);
  const server = await startServer(settings, (_, event) => events.push(event));
  onTestFinished(() => server.close());
  return { ...server, events };
}

/** A bare WebSocket that has joined an address, and speaks frames. A `shared` one can join more. */
export async function call(url: string, { address = ROOM, headers = {}, shared = false } = {}) {
  const path = shared ? SYNC_PATH : `${SYNC_PATH}/${address}`;
  const socket = new WebSocket(url.replace('http', 'ws') + path, [SUBPROTOCOL], { headers });
  const inbox: (Frame & { address: string })[] = [];
  socket.on('message', (message: Buffer) => {
    const [at, frame] = shared ? splitAddress(message)! : [address, message];
    inbox.push({ ...decodeFrame(frame)!, address: at });
  });
  const closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve(`${code} ${reason}`.trim())),
  );
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const send = (frame: Outgoing, at = address) =>
    socket.send(shared ? withAddress(at, encodeFrame(frame)) : encodeFrame(frame));
  const write = (records: Uint8Array[], at = address) =>
    send({ type: 'records', records: byHash(records) }, at);

  /** Takes the first frame of one of these types out of the inbox. */
  async function next<Type extends Frame['type']>(...types: Type[]) {
    const position = () => inbox.findIndex(({ type }) => types.includes(type as Type));
    await eventually(() => expect(position()).not.toBe(-1));
    return inbox.splice(position(), 1)[0] as Frame<Type>;
  }

  /** `kept`, or why not. */
  async function put(records: Uint8Array[], at = address) {
    write(records, at);
    const answer = await next('kept', 'refused');
    return answer.type === 'kept' ? 'kept' : answer.reason;
  }

  /** The labels of all that the keeper holds, or why not. */
  async function list() {
    send({ type: 'ask', clients: [] });
    const labels: string[] = [];
    for (;;) {
      const answer = await next('page', 'refused');
      if (answer.type === 'refused') return answer.reason;
      if (answer.records.length === 0) return labels.sort();
      labels.push(...answer.records.map(labelOf));
    }
  }

  if (shared) write([]);
  send({ type: 'ping' }, NO_ADDRESS);
  await next('ping');
  return { socket, inbox, closed, send, write, next, put, list };
}
