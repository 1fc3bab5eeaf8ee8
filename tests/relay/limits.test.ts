import { once } from 'node:events';
import { encodeFrame } from '@parley/domain/wire/frames.ts';
import { WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import { describe, expect, it } from 'vitest';
import { recordsFrame } from '../support/wire.ts';
import { eventually, numbered, record, ROOM } from '../sync/member.ts';
import { call, serve } from './caller.ts';

const from = (forwardedFor: string) => ({ headers: { 'X-Forwarded-For': forwardedFor } });
const metrics = async (url: string) => (await fetch(`${url}/metrics`)).text();
const large = (label: string) => record(label, 128 * 1024);

describe('a bad frame', () => {
  it.each([
    ['cut off', recordsFrame([record('a')]).slice(0, -1), '1008 malformed_frame'],
    ['posing as the keeper', encodeFrame({ type: 'kept', ids: [] }), '1008 malformed_frame'],
    ['as text', 'hello', '1008 malformed_frame'],
    ['too large', new Uint8Array(WIRE_LIMITS.frameBytes + 1), '1009'],
  ])('%s ends its own connection and changes nothing', async (_, bytes, closing) => {
    const { url } = await serve();
    const [ada, mallory] = [await call(url), await call(url)];
    mallory.socket.send(bytes);
    expect(await mallory.closed).toBe(closing);
    expect(await ada.list()).toEqual([]);
    expect(ada.inbox.map(({ type }) => type)).toEqual(['hello']);
  });
});

describe('one IP address', () => {
  it('has a limit on connections, which a closed one gives back', async () => {
    const { url } = await serve('--client-connections', '2');
    const [first] = [await call(url), await call(url)];
    await expect(call(url)).rejects.toThrow('429');
    first.socket.close();
    await eventually(() => call(url));
  });

  it('is told from its neighbours behind a proxy, and cannot pick another', async () => {
    const { url } = await serve('--client-connections', '1');
    await call(url, from('203.0.113.1'));
    await call(url, from('203.0.113.2'));
    await call(url, from('2001:db8:0:1::1'));
    for (const same of [
      '198.51.100.9, 203.0.113.1',
      '203.0.113.1:4711',
      '::ffff:203.0.113.2',
      '2001:db8:0:1::2',
    ]) {
      await expect(call(url, from(same))).rejects.toThrow('429');
    }
  });

  it('is not believed about itself when it is no proxy', async () => {
    const { url } = await serve('--client-connections', '1', '--trust-proxy', 'none');
    await call(url, from('203.0.113.1'));
    await expect(call(url, from('203.0.113.2'))).rejects.toThrow('429');
  });

  it('is cut off for a flood of frames, or of bytes', async () => {
    const { url } = await serve('--client-frames', '1', '--client-megabytes', '1');
    const [chatty, bulky] = [
      await call(url, from('203.0.113.1')),
      await call(url, { ...from('203.0.113.2'), address: `${ROOM}-2` }),
    ];
    for (let sent = 0; sent < 200; sent++) chatty.send({ type: 'ping' });
    for (let sent = 0; sent < 20; sent++) bulky.write([large('a')]);
    expect([await chatty.closed, await bulky.closed]).toEqual(['1008 too_fast', '1008 too_fast']);
  });

  it('may upload only so much in a day, and still read', async () => {
    const ada = await call((await serve('--client-uploads', '1')).url);
    for (let sent = 0; sent < 7; sent++) expect(await ada.put([large(`${sent}`)])).toBe('kept');
    expect(await ada.put([large('more')])).toBe('too_fast');
    expect(await ada.list()).toHaveLength(7);
  });

  it('may open only so many rooms, and still write to those that exist', async () => {
    const { url } = await serve('--client-rooms', '1');
    const ada = await call(url, { shared: true });
    expect(await ada.put([record('first')])).toBe('kept');
    expect(await ada.put([record('second')], `${ROOM}-2`)).toBe('too_many_rooms');
    ada.send({ type: 'leave' });
    expect(await ada.put([record('again')])).toBe('kept');
  });

  it('serves a full room behind one NAT with the default limits', async () => {
    const { url } = await serve();
    const members = await Promise.all(Array.from({ length: 300 }, () => call(url)));
    await Promise.all(
      members.map((_, at) => call(url, { shared: true, address: `${ROOM}-${at}` })),
    );
    const outcomes = await Promise.all(members.map((member, at) => member.put([record(`${at}`)])));
    expect(new Set(outcomes)).toEqual(new Set(['kept']));
  });
});

describe('one room', () => {
  it('has a limit on connections', async () => {
    const { url } = await serve('--room-connections', '1');
    await call(url);
    expect(await (await call(url)).next('refused')).toMatchObject({ reason: 'room_crowded' });
  });

  it.each([
    ['frames', '--room-frames', numbered(120)],
    ['bytes', '--room-megabytes', numbered(16, 'pack', 128 * 1024)],
  ])('has a limit on %s, which leaves other rooms alone', async (_, flag, records) => {
    const { url } = await serve(flag, '1');
    const ada = await call(url);
    for (const each of records) ada.write([each]);
    expect(await ada.next('refused')).toMatchObject({ reason: 'too_fast' });
    expect(await (await call(url, { address: `${ROOM}-2` })).put([record('a')])).toBe('kept');
  });
});

describe('the relay', () => {
  it('has a limit on connections, and on the addresses of each', async () => {
    const { url } = await serve('--max-connections', '1');
    const ada = await call(url, { shared: true });
    await expect(call(url, from('203.0.113.1'))).rejects.toThrow('503');
    for (let at = 1; at <= 1024; at++) ada.write([], `${ROOM}-${at}`);
    expect(await ada.next('refused')).toMatchObject({
      address: `${ROOM}-1024`,
      reason: 'too_many_rooms',
    });
  });

  it('answers a WebSocket ping, and counts it as a frame', async () => {
    const ada = await call((await serve('--client-frames', '1')).url);
    ada.socket.ping('there?');
    expect(String((await once(ada.socket, 'pong'))[0])).toBe('there?');
    for (let sent = 0; sent < 200; sent++) ada.socket.ping();
    expect(await ada.closed).toBe('1008 too_fast');
  });

  it('sends a large room no faster than it is read', async () => {
    const { url } = await serve();
    const [ada, count] = [await call(url), 200];
    for (let at = 0; at < count; at++) await ada.put([large(`${at}`)]);
    const slow = await call(url);
    slow.socket.pause();
    const listing = slow.list();
    // Meanwhile the same pages have all gone to someone else.
    expect(await ada.list()).toHaveLength(count);
    slow.socket.resume();
    expect(await listing).toHaveLength(count);
  });

  it('cuts a slow reader off, and goes on serving the others', async () => {
    const { url } = await serve('--keeper', 'off');
    const [ada, ben, slow] = [await call(url), await call(url), await call(url)];
    slow.socket.pause();
    while (!(await metrics(url)).includes('reason="slow_reader"')) {
      for (let sent = 0; sent < 8; sent++) ada.write([large('a')]);
      for (let sent = 0; sent < 8; sent++) await ben.next('records');
    }
    await eventually(async () => expect(await metrics(url)).toContain('parley_connections 2'));
  });
});
