import { once } from 'node:events';
import { FORMAT_VERSION } from '@parley/domain/records/envelope.ts';
import { decodeFrame, SUBPROTOCOL } from '@parley/domain/wire/frames.ts';
import { SYNC_VERSION } from '@parley/domain/wire/version.ts';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { recordsFrame } from '../support/wire.ts';
import { record, ROOM } from '../sync/member.ts';
import { call, serve } from './caller.ts';

it('the version of syncing rises with that of the records', () => {
  expect(SYNC_VERSION).toBeGreaterThanOrEqual(FORMAT_VERSION);
});

const dial = (url: string, path: string) =>
  new WebSocket(url.replace('http', 'ws') + path, [SUBPROTOCOL]);

it('a newer device is greeted, told why it must go, and not heard', async () => {
  const { url } = await serve();
  const socket = dial(url, `/sync/${SYNC_VERSION + 1}/${ROOM}`);
  const heard = [];
  socket.on('message', (bytes: Buffer) => heard.push(decodeFrame(bytes).type));
  socket.on('open', () => socket.send(recordsFrame([record('new')])));
  const [code, reason] = await once(socket, 'close');
  expect([heard, code, String(reason)]).toEqual([['hello'], 1008, 'server_outdated']);
  expect(await (await call(url)).list()).toEqual([]);
});

it.each(['/sync/1', `/sync/1/${ROOM}`, '/sync/2/short', `/sync/2/${ROOM}/more`])(
  '%s is not served',
  async (path) => {
    const [error] = await once(dial((await serve()).url, path), 'error');
    expect(error.message).toContain('404');
  },
);
