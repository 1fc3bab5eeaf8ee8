import { waitInRealTime } from '@parley/client/sync/waiting.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { clientOf, sealedId } from '@parley/domain/wire/sealed-id.ts';
import { describe, expect, it } from 'vitest';
import * as Y from 'yjs';
import { createWire, memoryStorage, recordsFrame, type Passage } from '../support/wire.ts';
import { enter as enterRoom, eventually, labelOf, numbered, record, ROOM } from './member.ts';

type Wire = ReturnType<typeof createWire>;

const labelsIn = ({ frame }: Passage) => ('records' in frame ? frame.records.map(labelOf) : []);
const count = (wire: Wire, device: string, type: string) =>
  wire.passages.filter((each) => each.device === device && each.frame?.type === type).length;

/** Waits until the device has checked twice more, so that a whole round has passed. */
async function anotherRound(wire: Wire, device: string) {
  const questions = () => count(wire, device, 'check') + count(wire, device, 'ask');
  const before = questions();
  await eventually(() => expect(questions()).toBeGreaterThan(before + 1));
}

const intrude = (wire: Wire) => wire.addDevice('mallory').dial(ROOM);

function documentOf(storage: ReturnType<typeof memoryStorage>) {
  const document = new Y.Doc();
  void storage.storeAt(ROOM).load(document);
  return document;
}

describe.each([
  ['on', 'its own'],
  ['off', 'its own'],
  ['on', 'the shared'],
  ['off', 'the shared'],
])('with the keeper %s, on %s socket', (keeper, socket) => {
  const enter: typeof enterRoom = (host, options) =>
    enterRoom(host, { ...options, sharesSocket: socket === 'the shared' });
  const setUp = () => createWire({ flags: ['--keeper', keeper] });

  it('enters each record as the only item of a client named by its hash', async () => {
    const [wire, storage] = [setUp(), memoryStorage()];
    const ada = await enter(wire.addDevice('ada'));
    await ada.write('vegan', 'step-free');
    await (await enter(wire.addDevice('ben', storage))).sees('vegan', 'step-free');

    const ids = await Promise.all([record('vegan'), record('step-free')].map(sealedId));
    const vector = Y.decodeStateVector(Y.encodeStateVector(documentOf(storage)));
    expect(vector).toEqual(new Map(ids.map((id) => [clientOf(id), 1])));
  });

  it('repairs a frame that was lost unnoticed', async () => {
    const wire = setUp();
    const [ada, ben] = [await enter(wire.addDevice('ada')), await enter(wire.addDevice('ben'))];
    await ben.isInSync();
    wire.loses = ({ frame, to }) => frame.type === 'records' && to === 'device';
    await ada.write('vegan');
    await ben.sees('vegan');
  });

  it('keeps both of two records that were made to share a client id', async () => {
    const twins = ['c603d86718dd59', 'e242baa8eec803'];
    const [first, second] = twins.map((label) => record(label, 0));
    expect((await sealedId(first)).slice(0, 14)).toBe((await sealedId(second)).slice(0, 14));

    const [wire, storage] = [setUp(), memoryStorage()];
    const ada = await enter(wire.addDevice('ada', storage), { connect: false });
    const ben = await enter(wire.addDevice('ben'), { connect: false });
    await ada.add([first]);
    await ben.add([second]);
    // Without broadcasts, the two state vectors are equal and only the digest differs.
    wire.loses = ({ frame, to }) => frame.type === 'records' && to === 'device';
    for (const member of [ada, ben]) member.connect();
    for (const member of [ada, ben]) await member.sees(...twins);
    await ada.close();
    await (await enter(wire.addDevice('ada', storage), { connect: false })).sees(...twins);
  });

  it('lets in nothing forged, does not fetch it again, and carries on', async () => {
    const wire = setUp();
    const ada = await enter(wire.addDevice('ada'));
    await ada.isInSync();
    await ada.write('vegan');
    const mallory = intrude(wire);
    mallory.send(recordsFrame([record('forged')]));
    await eventually(() => expect(ada.gated).toContain('forged'));
    mallory.close();

    await anotherRound(wire, 'ada');
    await anotherRound(wire, 'ada');
    const gated = ada.gated.length;
    await anotherRound(wire, 'ada');
    ada.disconnect();
    ada.connect();
    await eventually(() => expect(ada.status().link).toBe('live'));
    expect(ada.gated.length).toBe(gated);
    await (await enter(wire.addDevice('ben'))).sees('vegan');
    expect(ada.seen).toEqual(['vegan']);
  });

  it('sends each effect alone, in a frame shaped like that of a signed record', async () => {
    const wire = setUp();
    const ben = await enter(wire.addDevice('ben'));
    const ada = await enter(wire.addDevice('ada'), { connect: false });
    await ada.write('signed');
    await ada.addUnlinked([record('effect 1'), record('effect 2')]);
    ada.connect();
    await ben.sees('signed', 'effect 1', 'effect 2');
    await ada.isInSync();

    const heard = wire.passages.filter(
      (each) => each.device === 'ben' && each.frame.type === 'records',
    );
    const withEffects = heard.filter((each) => labelsIn(each).some((label) => label !== 'signed'));
    expect(withEffects.length).toBeGreaterThanOrEqual(2);
    for (const passage of withEffects) {
      const records = [record(labelsIn(passage)[0])];
      expect(passage.bytes).toEqual(recordsFrame(records));
    }
  });

  it('settles an effect that two devices both have in their outbox', async () => {
    const wire = setUp();
    const members = [];
    for (const name of ['ada', 'ben']) {
      members.push(await enter(wire.addDevice(name), { connect: false }));
      await members.at(-1).addUnlinked([record('effect')]);
    }
    for (const member of members) member.connect();
    await eventually(() => expect(members.map((member) => member.status().unkept)).toEqual([0, 0]));
  });

  it('owns up to an effect in no sync until it is acknowledged, even with two tabs', async () => {
    const [wire, storage] = [setUp(), memoryStorage()];
    const isOwn = ({ device }: Passage) => device.startsWith('ada');
    wire.store.failure = new Error('Not yet');
    wire.loses = (passage) => passage.frame.type === 'records' && !isOwn(passage);
    const ada = await enter(wire.addDevice('ada', storage));
    await enter(wire.addDevice('ada’s other tab', storage));
    const ben = await enter(wire.addDevice('ben'));
    await ada.addUnlinked([record('effect')]);
    await eventually(() => expect(count(wire, 'ada', 'records')).toBeGreaterThan(2));
    await anotherRound(wire, 'ben');

    const told = wire.passages.filter((each) => isOwn(each) && each.to === 'relay');
    expect(told.flatMap(({ frame }) => (frame.type === 'ask' ? frame.clients : []))).toEqual([]);
    expect([ben.seen, documentOf(storage).getMap('records').size]).toEqual([[], 0]);
    expect(ada.status().unkept).toBe(1);

    wire.store.failure = undefined;
    wire.loses = () => false;
    await ben.sees('effect');
    await ada.isInSync();
    expect(documentOf(storage).getMap('records').size).toBe(1);
  });

  it('brings four devices to agree over a wire that loses frames and connections', async () => {
    const [wire, random] = [setUp(), seededRandom(7)];
    const hosts = ['ada', 'ben', 'cem', 'dua'].map((name) => wire.addDevice(name));
    const members = await Promise.all(hosts.map((host) => enter(host)));
    wire.loses = ({ frame }) => ['records', 'kept'].includes(frame.type) && random() < 0.3;
    const written = numbered(60);
    for (const sealed of written) {
      const member = members[Math.floor(random() * 4)];
      await (random() < 0.3 ? member.addUnlinked([sealed]) : member.add([sealed]));
      hosts[Math.floor(random() * 4)].setOnline(random() < 0.7);
    }
    for (const host of hosts) host.setOnline(true);
    for (const member of members) {
      await member.sees(...written.map(labelOf));
      await member.isInSync();
    }
  });
});

const enter = enterRoom;

describe('the keeper', () => {
  it('is sent a record again until it acknowledges, and the page is told why not', async () => {
    const wire = createWire();
    wire.store.failure = new Error('IO error: No space left on device');
    const [ada, ben] = [await enter(wire.addDevice('ada')), await enter(wire.addDevice('ben'))];
    await ben.isInSync();
    await ada.write('vegan');
    await ben.sees('vegan');
    await eventually(() =>
      expect(ada.status()).toMatchObject({ unkept: 1, trouble: { code: 'keeper_full' } }),
    );

    wire.store.failure = undefined;
    await ada.isInSync();
    await eventually(() =>
      expect(ada.status()).toMatchObject({ trouble: undefined, keptForDays: 90 }),
    );
  });

  it('streams a whole room for one question, small records first', async () => {
    const wire = createWire({ wait: waitInRealTime });
    const ada = await enter(wire.addDevice('ada'));
    await ada.isInSync();
    await ada.add([...numbered(6, 'pack', 128 * 1024), ...numbered(300)]);
    await ada.isInSync();
    const ben = await enter(wire.addDevice('ben'));
    await ben.isInSync();

    const sent = wire.passages.filter(({ device, to }) => device === 'ben' && to === 'relay');
    expect(sent.map(({ frame }) => frame.type)).toEqual(['ask']);
    expect(ben.seen.map((label) => label.startsWith('pack')).indexOf(true)).toBe(300);
    expect(ben.seen).toHaveLength(306);
  });

  it('is refilled by a member after it lost everything', async () => {
    const wire = createWire();
    const ada = await enter(wire.addDevice('ada'));
    await ada.add(numbered(500));
    await ada.isInSync();
    wire.store.rooms.clear();
    await eventually(() => expect([...wire.store.rooms.values()][0]?.size).toBe(500));
  });
});

describe('a device', () => {
  it('fetches a new room on the socket that is open, once, and then moves to the room’s own', async () => {
    const wire = createWire();
    const ada = await enter(wire.addDevice('ada'));
    await ada.add(numbered(2500));
    await ada.isInSync();
    const host = wire.addDevice('ben');
    await (await enter(host, { address: `${ROOM}-mailbox`, sharesSocket: true })).isInSync();
    const before = wire.passages.length;
    const ben = await enter(host);
    await ben.seesAll(2500);
    await eventually(() => expect(count(wire, 'ben', 'leave')).toBe(1));
    await ben.write('vegan');
    await ada.seesAll(2501);

    const own = wire.passages.slice(before).filter(({ device }) => device === 'ben');
    const beforeHello = own.slice(
      0,
      own.findIndex(({ frame }) => frame.type === 'hello'),
    );
    expect(beforeHello.flatMap(labelsIn)).toHaveLength(2500);
    expect(own.flatMap(labelsIn)).toHaveLength(2501);
  });

  it('gets into a crowded room once there is space', async () => {
    const wire = createWire({ flags: ['--room-connections', '1'] });
    const ada = await enter(wire.addDevice('ada'));
    await ada.write('vegan');
    await ada.isInSync();
    const ben = await enter(wire.addDevice('ben'));
    await eventually(() => expect(ben.status().trouble?.code).toBe('room_crowded'));
    await ada.close();
    await ben.sees('vegan');
    await eventually(() => expect(ben.status().trouble).toBeUndefined());
  });

  it('refuses a change that it cannot save, and neither shows nor sends it', async () => {
    const [wire, storage] = [createWire(), memoryStorage()];
    const [ada, ben] = [
      await enter(wire.addDevice('ada', storage)),
      await enter(wire.addDevice('ben')),
    ];
    storage.isFull = true;
    expect(await ada.add([record('vegan')])).toMatchObject({ code: 'store_full' });
    await ben.write('step-free');
    await anotherRound(wire, 'ada');
    expect([ada.seen, ben.seen, ada.status().trouble?.code]).toEqual([
      [],
      ['step-free'],
      'store_full',
    ]);

    storage.isFull = false;
    await ada.sees('step-free');
    expect(ada.status().trouble).toBeUndefined();
  });

  it('agrees with its other tab while offline', async () => {
    const [wire, storage] = [createWire(), memoryStorage()];
    const first = await enter(wire.addDevice('first', storage), { connect: false });
    const second = await enter(wire.addDevice('second', storage), { connect: false });
    await first.write('vegan');
    await second.addUnlinked([record('effect')]);
    for (const tab of [first, second]) await tab.sees('vegan', 'effect');

    second.connect();
    await eventually(() => expect(first.status()).toMatchObject({ link: 'offline', unkept: 0 }));
  });

  it('gives up a connection that has stalled, and catches up on the next', async () => {
    const wire = createWire({
      wait: (least, _, action) => {
        const timer = setTimeout(action, least / 50);
        return () => clearTimeout(timer);
      },
    });
    const ada = await enter(wire.addDevice('ada'));
    await ada.isInSync();
    wire.loses = () => true;
    await ada.write('vegan');
    await eventually(() => expect(ada.status().link).toBe('offline'));
    wire.loses = () => false;
    await ada.isInSync();
  });

  it('finds the one member who answers among several whose phones are asleep', async () => {
    const wire = createWire({ flags: ['--keeper', 'off'] });
    const ada = await enter(wire.addDevice('ada'));
    await ada.add(numbered(12, 'pack', 128 * 1024));
    for (let asleep = 0; asleep < 2; asleep++) intrude(wire);
    await (await enter(wire.addDevice('ben'))).seesAll(12);
    const asked = wire.passages.filter(
      ({ device, frame }) => device === 'mallory' && frame.type === 'read',
    );
    expect(asked).toEqual([]);
  });

  it('is not held up by a member who never answers', async () => {
    const wire = createWire({ flags: ['--keeper', 'off'] });
    intrude(wire);
    await (await enter(wire.addDevice('ada'))).isInSync();
  });
});
