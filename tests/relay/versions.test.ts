import { once } from 'node:events';
import { FORMAT_VERSION } from '@parley/domain/records/envelope.ts';
import { decodeFrame, encodeFrame } from '@parley/domain/wire/frames.ts';
import { SYNC_VERSION } from '@parley/domain/wire/version.ts';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { record, ROOM } from '../sync/member.ts';
import { call, serve } from './caller.ts';

it('the version of syncing rises with that of the records', () => {
  expect(SYNC_VERSION).toBeGreaterThanOrEqual(FORMAT_VERSION);
});

it.each([
  [1, 'malformed_frame'],
  [SYNC_VERSION + 1, 'server_outdated'],
])(
  'a device of version %i is greeted, told why it must go, and not heard',
  async (version, why) => {
    const { url } = await serve();
    const member = await call(url);
    const socket = new WebSocket(`${url.replace('http', 'ws')}/sync/${version}`);
    const heard = [];
    socket.on('message', (bytes: Buffer) => heard.push(decodeFrame(bytes).type));
    socket.on('open', () => {
      socket.send(encodeFrame({ type: 'join', address: ROOM }));
      socket.send(encodeFrame({ type: 'records', address: ROOM, records: [record('old')] }));
    });
    const [code, reason] = await once(socket, 'close');
    expect([heard, code, String(reason)]).toEqual([['hello'], 1008, why]);

    member.send({ type: 'ask', address: ROOM, request: 1, after: '', upTo: '~', held: [] });
    expect((await member.next('page')).records).toEqual([]);
  },
);
