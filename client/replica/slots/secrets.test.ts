import { signerOf } from '@parley/domain/records/keys.ts';
import { readSlot, slotOwnerOf } from '@parley/domain/records/slot-record.ts';
import { describe, expect, it } from 'vitest';
import { createWorld, unwrap, wiretap } from '../../../tests/support/replicas.ts';
import { openRoomFile } from '../entering/room-files.ts';
import { reopenRoom } from '../rooms.ts';
import { loadRoom } from '../saved-room.ts';

const pair = async (world, person, admits = 'own-device') =>
  world.join(unwrap(await person.invite({ admits })));
const idOf = (person) => person.state().self.device;
const drop = async (by, device) =>
  unwrap(await by.append([{ type: 'device.dropped', device: idOf(device) }]));
const write = async (person, name, kept, more = {}) =>
  unwrap(await person.writeSlots([{ name, shown: `${name}!`, kept, ...more }]));
const setOnline = (isOnline, ...people) =>
  people.forEach(({ device }) => device.host.setOnline(isOnline));
const live = (person) => person.state().slots.flatMap(({ shown }) => shown ?? []);
const ownOf = (person) =>
  Object.fromEntries(
    person
      .state()
      .slots.flatMap(({ own }) => (own ? [[own.name, own.kept.map(({ value }) => value)]] : [])),
  );

/** Every secret that a device has saved for the room. */
async function ownersOn({ device, room }) {
  const { memberSecret, laterSecrets = [] } = await loadRoom(device.host.vault, room);
  return Promise.all(
    [memberSecret, ...laterSecrets.map(({ secret }) => secret)].map((it) => slotOwnerOf(it)),
  );
}

/** What the holder of `device` reads, after coming in again by an ordinary link. */
async function readBy(world, device, inviter) {
  const mallory = await world.join(unwrap(await inviter.inviteFragment()), 'Mallory');
  const owners = await ownersOn(device);
  const slots = await Promise.all((await wiretap(mallory)).map((it) => readSlot(it, ...owners)));
  return [...new Set(slots.flatMap((slot) => slot?.own?.kept ?? []))].sort();
}

async function benWith(count) {
  const world = createWorld();
  const [ann, ben] = await world.gather('Ann', 'Ben');
  const devices = [ben];
  while (devices.length < count) devices.push(await pair(world, ben));
  await write(ben, 'need', 'before');
  await world.settle();
  return { world, ann, devices };
}

describe('a dropped phone', () => {
  it('reads nothing that is stated afterwards, and no slot moves', async () => {
    const { world, ann, devices } = await benWith(3);
    const [phone, laptop, tablet] = devices;
    const before = ann.state().slots;
    await drop(laptop, phone);
    await world.settle();
    expect(ann.state().slots).toEqual(before);

    await write(laptop, 'need', 'changed');
    await write(tablet, 'own dinner', 'my front door');
    await write(tablet, 'ballot 1', 'no');
    await world.settle();
    expect(await readBy(world, phone, ann)).toEqual(['before']);
    expect(live(ann).sort()).toEqual(['ballot 1!', 'need!', 'own dinner!']);
    const all = {
      need: ['before', 'changed'],
      'own dinner': ['my front door'],
      'ballot 1': ['no'],
    };
    for (const device of [laptop, tablet, await pair(world, tablet)])
      expect(ownOf(device)).toEqual(all);

    const [old] = await ownersOn(phone);
    const keys = ann.state().slots.map(({ key }) => key);
    expect(keys).not.toContain((await signerOf(await old.seedFor('ballot 1'))).id);
  });

  it('does not read what a device wrote offline through two changes, which votes once', async () => {
    const { world, ann, devices } = await benWith(4);
    const [phone, laptop, tablet, watch] = devices;
    setOnline(false, tablet);
    for (const device of [phone, watch]) {
      await drop(laptop, device);
      await world.settle();
    }
    await write(laptop, 'ballot 1', 'on the laptop');
    await write(tablet, 'ballot 1', 'on the tablet');
    await write(tablet, 'new', 'offline');
    await world.settle();
    const ballots = [];
    ann.subscribe(() => ballots.push(live(ann).filter((it) => it === 'ballot 1!').length));
    setOnline(true, tablet);
    await world.settle();

    expect(new Set(ballots)).toEqual(new Set([1]));
    for (const device of [laptop, tablet])
      expect(ownOf(device)).toEqual({
        need: ['before'],
        new: ['offline'],
        'ballot 1': ['on the laptop', 'on the tablet'],
      });
    for (const device of [phone, watch])
      expect(await readBy(world, device, ann)).toEqual(['before']);
  });

  it('leaves one ballot when it was dropped offline, and both remaining devices voted', async () => {
    const { world, ann, devices } = await benWith(3);
    const [phone, laptop, tablet] = devices;
    setOnline(false, laptop);
    await drop(laptop, phone);
    await write(laptop, 'ballot 1', 'on the laptop');
    await write(tablet, 'ballot 1', 'on the tablet');
    await world.settle();
    const ballots = [];
    ann.subscribe(() => ballots.push(live(ann).filter((it) => it === 'ballot 1!').length));
    setOnline(true, laptop);
    await world.settle();
    expect(new Set(ballots)).toEqual(new Set([1]));
  });

  it('reads nothing newer when it has dropped its dropper too', async () => {
    const { world, ann, devices } = await benWith(3);
    const [phone, laptop, tablet] = devices;
    await Promise.all([drop(phone, laptop), drop(laptop, phone)]);
    await write(tablet, 'between', 'between');
    await world.settle();
    await write(tablet, 'last', 'last');
    await world.settle();

    const { roster } = ann.state().ledger;
    const isIn = (it) => roster.isIn(roster.deviceOf(it.state().self), () => true);
    const out = [phone, laptop].filter((it) => !isIn(it));
    expect(out).not.toEqual([]);
    for (const device of out) expect(await readBy(world, device, ann)).not.toContain('last');
    await tablet.close();
    const again = await world.adopt(tablet.device, reopenRoom(tablet.device, tablet.room));
    expect(ownOf(again)).toEqual({ need: ['before'], between: ['between'], last: ['last'] });
  });

  it('reads nothing newer when two devices each drop another at once', async () => {
    const { world, ann, devices } = await benWith(4);
    const [phone, laptop, tablet, watch] = devices;
    setOnline(false, laptop, tablet);
    await drop(laptop, phone);
    await drop(tablet, watch);
    await write(laptop, 'one', 'one');
    await write(tablet, 'two', 'two');
    setOnline(true, laptop, tablet);
    await world.settle();
    await write(tablet, 'last', 'last');
    await world.settle();
    for (const device of [laptop, tablet])
      expect(Object.keys(ownOf(device)).sort()).toEqual(['last', 'need', 'one', 'two']);
    for (const device of [phone, watch])
      expect(await readBy(world, device, ann)).not.toContain('last');
  });

  it('does not keep an older room file of the device that dropped it from catching up', async () => {
    const { world, ann, devices } = await benWith(2);
    const [phone, laptop] = devices;
    const file = unwrap(await laptop.exportFile('a long passphrase'));
    await drop(laptop, phone);
    await write(laptop, 'need', 'changed');
    await world.settle();
    await laptop.close();
    const device = world.addDevice();
    const restored = await world.adopt(device, openRoomFile(device, file, 'a long passphrase'));
    expect([ownOf(restored), live(ann)]).toEqual([{ need: ['before', 'changed'] }, ['need!']]);
  });
});

describe('an agent', () => {
  it('reads only what its person gives it, and until they take that back', async () => {
    const { world, ann, devices } = await benWith(1);
    const [ben] = devices;
    await write(ben, 'own dinner', 'my front door');
    const [agent, other] = [
      await pair(world, ben, 'own-agent'),
      await pair(world, ben, 'own-agent'),
    ];
    expect([ownOf(agent), await readBy(world, agent, ann)]).toEqual([{}, []]);

    await write(ben, 'need', 'given', { agent: idOf(agent) });
    await world.settle();
    await write(agent, 'need', 'relaxed');
    await world.settle();
    await write(ben, 'need', 'still given');
    await world.settle();
    expect([ownOf(agent), ownOf(other)]).toEqual([
      { need: ['given', 'relaxed', 'still given'] },
      {},
    ]);

    await write(ben, 'need', 'taken back', { agent: null });
    await world.settle();
    expect(ownOf(agent)).toEqual({});
    await write(agent, 'need', 'forged');
    await world.settle();
    await write(ben, 'need', 'last');
    await world.settle();
    expect(ownOf(ben).need).not.toContain('forged');
    expect(await readBy(world, agent, ann)).toEqual(['forged', 'given', 'relaxed', 'still given']);
    expect(live(ann).sort()).toEqual(['need!', 'own dinner!']);
  });

  it('has no part in ballots, and does not get the starting point by writing one first', async () => {
    const { world, devices } = await benWith(1);
    const [ben] = devices;
    const agent = await pair(world, ben, 'own-agent');
    expect(await agent.writeSlots([{ name: 'ballot 1', shown: 1, kept: 1 }])).toMatchObject({
      code: 'person_only',
    });
    await write(agent, 'own dinner', 'by bike', { shown: null });
    await world.settle();
    await write(ben, 'ballot 1', 'no', { agent: idOf(agent) });
    await write(ben, 'own dinner', 'my front door', { shown: null });
    await world.settle();
    expect(ownOf(agent)).toEqual({ 'own dinner': ['by bike'] });
    expect(ownOf(ben)['own dinner']).toEqual(['by bike', 'my front door']);
  });

  it('likes once together with its person', async () => {
    const { world, ann, devices } = await benWith(1);
    const agent = await pair(world, devices[0], 'own-agent');
    setOnline(false, agent);
    for (const device of [devices[0], agent]) await write(device, 'like dinner 1', null);
    setOnline(true, agent);
    await world.settle();
    expect(ann.state().slots).toHaveLength(2);
  });

  it('goes on when a phone is dropped, and reads nothing newer once revoked', async () => {
    const { world, ann, devices } = await benWith(2);
    const [phone, laptop] = devices;
    const link = unwrap(await laptop.invite({ admits: 'own-agent' }));
    const first = await pair(world, phone, 'own-agent');
    await drop(phone, first);
    const agent = await world.join(link);
    await write(agent, 'stated', 'by the agent');
    await world.settle();
    await drop(laptop, phone);
    await world.settle();
    await write(agent, 'stated', 'again');
    await world.settle();
    await drop(laptop, agent);
    await write(laptop, 'stated', 'by Ben');
    await world.settle();
    expect(ownOf(laptop).stated).toEqual(['by the agent', 'again', 'by Ben']);
    expect(await readBy(world, agent, ann)).toEqual(['again', 'by the agent']);
  });
});

it('a pairing link that is revoked opens nothing stated afterwards', async () => {
  const { world, ann, devices } = await benWith(1);
  const [ben] = devices;
  const asInTheLink = await ownersOn(ben);
  await ben.invite({ admits: 'own-device' });
  const { id: invitation } = ben.state().ledger.roster.liveInvitations().at(-1);
  unwrap(await ben.append([{ type: 'invitation.revoked', invitation }]));
  await write(ben, 'need', 'after');
  await world.settle();
  const read = await Promise.all((await wiretap(ann)).map((it) => readSlot(it, ...asInTheLink)));
  expect(read.flatMap((slot) => slot?.own?.kept ?? [])).toEqual(['before']);
});
