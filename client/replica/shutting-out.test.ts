import { randomBytes } from 'node:crypto';
import { DAY } from '@parley/domain/calendar/days.ts';
import { mailboxOf, writeLetter } from '@parley/domain/records/letters.ts';
import { identityOf } from '@parley/domain/records/keys.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { signRecord } from '@parley/domain/records/signed-record.ts';
import { describe, expect, it, vi } from 'vitest';
import {
  createWorld,
  namesIn,
  note,
  notesIn,
  recordsUnder,
  unwrap,
} from '../../tests/support/replicas.ts';
import { joinRoom, listRooms, reopenRoom } from './rooms.ts';
import { loadRoom } from './saved-room.ts';

const removal = (person) => ({ type: 'member.removed', member: person.state().self.member });
const keyCount = (person) => person.state().ledger.roster.keys.length;
const shown = (person) =>
  person
    .state()
    .slots.map((slot) => slot.shown)
    .sort();
const savedBy = (person) => loadRoom(person.device.host.vault, person.room);
const goOffline = (...people) => people.forEach(({ device }) => device.host.setOnline(false));
const goOnline = (...people) => people.forEach(({ device }) => device.host.setOnline(true));

/** Whether any key on the device opens the text in anything that the server holds. */
async function canRead(world, person, text) {
  for (const key of await Promise.all((await savedBy(person)).keys.map(sealingKeyOf)))
    for (const sealed of [...world.network.held().values()].flat())
      if (Buffer.concat(await recordsUnder(key, sealed)).includes(text)) return true;
  return false;
}

describe('removal', () => {
  it('moves the room away from Ben, while Cat catches up with her edits kept', async () => {
    const world = createWorld();
    const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
    const link = unwrap(await ben.inviteFragment());
    await ann.append([note('before')]);
    goOffline(cat);
    await cat.append([note('written offline')]);
    await cat.writeSlots([{ name: 'need', shown: 'Cat’s effect', kept: 'secret' }]);
    await cat.close();

    unwrap(await ann.append([removal(ben)]));
    unwrap(await ann.append([note('after')]));
    await world.settle();
    await ann.close();
    goOnline(cat);
    const catAgain = await world.adopt(cat.device, reopenRoom(cat.device, cat.room));
    const annAgain = await world.adopt(ann.device, reopenRoom(ann.device, ann.room));

    expect(notesIn(catAgain).sort()).toEqual(['after', 'before', 'written offline']);
    expect([notesIn(annAgain), shown(annAgain)]).toEqual([notesIn(catAgain), ['Cat’s effect']]);
    expect(catAgain.state().sync).toMatchObject({ link: 'live', unkept: 0 });
    expect((await savedBy(catAgain)).keys).toHaveLength(1);

    expect(ben.state()).toMatchObject({ standing: 'shut-out', shutOutBecause: 'removed' });
    expect(await ben.append([note('still here')])).toMatchObject({ code: 'shut_out' });
    const texts = ['before', 'after', 'written offline', 'Cat’s effect'];
    expect(await Promise.all(texts.map((text) => canRead(world, ben, text)))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect(await joinRoom(ben.device, link, { name: 'Ben' })).toMatchObject({
      code: 'invitation_ended',
    });

    const benAgain = await world.adopt(
      ben.device,
      joinRoom(ben.device, unwrap(await annAgain.inviteFragment()), { name: 'Ben' }),
    );
    expect(namesIn(benAgain)).toEqual(['Ann', 'Cat', 'Ben (2)']);
  });

  it('tells Ben, who was offline, and drops what he wrote meanwhile', async () => {
    const world = createWorld();
    const [ann, ben] = await world.gather('Ann', 'Ben');
    goOffline(ann, ben);
    await ann.append([note('unseen parent'), removal(ben)]);
    await ben.append([note('too late')]);
    goOnline(ann, ben);
    await world.settle();
    expect(ben.state().shutOutBecause).toBe('removed');
    expect(await listRooms(ben.device)).toMatchObject([{ isShutOut: true }]);
    expect(notesIn(ann)).toEqual(['unseen parent']);
  });

  it('tells Ben although he took over as organiser at the same moment', async () => {
    const world = createWorld();
    const [ann, ben] = await world.gather('Ann', 'Ben');
    goOffline(ann, ben);
    world.clock.now += DAY;
    unwrap(await ben.append([{ type: 'organiser.replaced' }]));
    unwrap(await ann.append([removal(ben)]));
    goOnline(ann, ben);
    await world.settle();
    expect([namesIn(ann), ben.state().shutOutBecause]).toEqual([['Ann'], 'removed']);
  });

  it('tells Ben although he never got the takeover of the one who removed him', async () => {
    const world = createWorld();
    const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
    unwrap(await ben.append([{ type: 'organiser.backed', member: cat.state().self.member }]));
    await world.settle();
    goOffline(ann, cat);
    unwrap(await cat.append([{ type: 'organiser.replaced' }]));
    unwrap(await cat.append([removal(ben)]));
    goOnline(ann, cat);
    await world.settle();
    expect([namesIn(ann), ben.state().shutOutBecause]).toEqual([['Ann', 'Cat'], 'removed']);
  });

  it('takes nothing from a key that a dropped phone posts, and sends nothing to it', async () => {
    const world = createWorld();
    const [phone, ben] = await world.gather('Ann', 'Ben');
    const laptop = await world.join(unwrap(await phone.invite({ admits: 'own-device' })));
    const { ledger, self } = phone.state();
    await laptop.append([{ type: 'device.dropped', device: self.device }]);
    await world.settle();

    const thief = await identityOf((await savedBy(phone)).deviceSecret);
    const key = await sealingKeyOf(new Uint8Array(32));
    const sign = (parent, body) =>
      signRecord(
        { member: self.member, parents: [parent.id], at: 0, throughAgent: false, body },
        thief,
      );
    const drop = await sign(ledger.records.at(-1), {
      type: 'device.dropped',
      device: laptop.state().self.device,
    });
    const change = await sign(drop, { type: 'key.changed', key: key.id });
    world.network.inject(
      key.address,
      await Promise.all([drop, change].map(({ bytes }) => key.seal(bytes))),
    );
    const { box } = ledger.roster.deviceOf(ben.state().self);
    const mailbox = await mailboxOf(box);
    const junk = await Promise.all(
      [1, 2, 3, 4, 5, 6].map((n) => sealingKeyOf(new Uint8Array(32).fill(n))),
    );
    for (const each of [key, ...junk]) {
      const letter = await writeLetter({ type: 'key', room: ben.room, key: each, serial: 9 }, box);
      world.network.inject(mailbox.address, [await mailbox.seal(letter)]);
    }
    await ben.append([note('hello')]);
    await world.settle();

    expect(ben.state().ledger.roster.history.has(drop.id)).toBe(false);
    expect(world.network.held().get(key.address)).toHaveLength(2);
    expect([laptop.state().standing, notesIn(laptop)]).toEqual(['member', ['hello']]);
  });

  it('follows two key changes made apart with a third that shuts out both', async () => {
    const world = createWorld();
    const [ann, ben, cat, dan] = await world.gather('Ann', 'Ben', 'Cat', 'Dan');
    const laptop = await world.join(unwrap(await ann.invite({ admits: 'own-device' })));
    await Promise.all([ann.append([removal(ben)]), laptop.append([removal(cat)])]);
    await world.settle();
    await dan.append([note('just us')]);
    await world.settle();

    expect([ann, laptop, dan].map(notesIn)).toEqual([['just us'], ['just us'], ['just us']]);
    expect([ben, cat].map((person) => person.state().standing)).toEqual(['shut-out', 'shut-out']);
    expect([await canRead(world, ben, 'just us'), await canRead(world, cat, 'just us')]).toEqual([
      false,
      false,
    ]);
  });

  it('fills the mailboxes of those who are away again after the keeper is wiped', async () => {
    const world = createWorld();
    const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
    goOffline(ben, cat);
    await ann.append([removal(ben), note('after')]);
    await world.settle();
    world.network.wipeKeeper();
    await world.settle();
    goOnline(ben, cat);
    await world.settle();
    expect([notesIn(cat), ben.state().shutOutBecause]).toEqual([['after'], 'removed']);
  });

  it.each([
    ['before', 300, 50],
    ['after', 300, 50],
    ['before', 256, 50],
    ['before', 20, 100_000],
  ])(
    'reaches Cat although Ben floods her mailbox %s it, with %i records of %i bytes',
    async (when, length, size) => {
      const world = createWorld();
      const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
      const { address } = await mailboxOf(ben.state().ledger.roster.deviceOf(cat.state().self).box);
      const flood = () =>
        world.network.inject(
          address,
          Array.from({ length }, () => randomBytes(size)),
        );
      goOffline(cat);
      await cat.append([note('written offline')]);
      if (when === 'before') flood();
      await ann.append([removal(ben), note('after')]);
      await world.settle();
      await ann.close();
      if (when === 'after') flood();
      goOnline(cat);
      await world.settle();

      expect(notesIn(cat).sort()).toEqual(['after', 'written offline']);
      expect(cat.state().sync).toMatchObject({ link: 'live', unkept: 0 });
      expect(await canRead(world, ben, 'written offline')).toBe(false);
    },
  );

  it('finishes a key change that a full store held up', async () => {
    const world = createWorld();
    const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
    cat.device.host.setFull(true);
    await ann.append([removal(ben), note('after')]);
    await world.settle();
    cat.device.host.setFull(false);
    await world.settle();
    expect(notesIn(cat)).toEqual(['after']);
  });
});

describe('leaving', () => {
  it('lets Ben’s effect count until everyone has been seen under the new key', async () => {
    const world = createWorld();
    const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
    for (const [person, name] of [
      [ann, 'a'],
      [ben, 'b'],
      [cat, 'c'],
    ])
      await person.writeSlots([{ name: 'need', shown: name, kept: name }]);
    await world.settle();
    goOffline(cat);
    await ben.append([{ type: 'member.left' }]);
    await world.settle();
    expect([ben.state().shutOutBecause, keyCount(ann), shown(ann)]).toEqual([
      'left',
      2,
      ['a', 'b', 'c'],
    ]);

    goOnline(cat);
    await world.settle();
    expect([shown(ann), shown(cat)]).toEqual([
      ['a', 'c'],
      ['a', 'c'],
    ]);
    expect(cat.state().slots.find(({ own }) => own).own.kept).toHaveLength(1);
    expect(shown(await world.join(unwrap(await ann.inviteFragment()), 'Dan'))).toEqual(['a', 'c']);

    unwrap(await ben.erase());
    expect([...ben.device.host.held().values()].flat()).toEqual([]);
    expect(await ben.device.host.vault.names('')).toEqual([]);
  });

  it('gets word to the others although the key changed while Ben was offline', async () => {
    const world = createWorld();
    const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
    goOffline(ben);
    await ben.append([{ type: 'member.left' }]);
    await ann.append([removal(cat)]);
    await world.settle();
    goOnline(ben);
    await world.settle();
    await ann.append([note('alone')]);
    await world.settle();
    expect([namesIn(ann), await canRead(world, ben, 'alone')]).toEqual([['Ann'], false]);
  });

  it('leaves the key change to one member when many are there', async () => {
    const world = createWorld();
    const people = await world.gather('Ann', 'Ben', 'Cat', 'Dan');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    try {
      for (const { device } of people) device.hesitationMs = 750;
      await people[3].append([{ type: 'member.left' }]);
      for (let turn = 0; turn < 5; turn++) {
        await world.settle();
        vi.advanceTimersByTime(750);
      }
      expect(people.slice(0, 3).map(keyCount)).toEqual([2, 2, 2]);
    } finally {
      vi.useRealTimers();
    }
  });
});

describe('invitations', () => {
  it('expire, which changes the key', async () => {
    const world = createWorld();
    const [ann] = await world.gather('Ann');
    const link = unwrap(await ann.inviteFragment());
    await world.settle();
    await ann.close();
    world.clock.now += 8 * DAY;
    expect(await joinRoom(world.addDevice(), link, { name: 'Ben' })).toMatchObject({
      code: 'invitation_ended',
    });

    const again = await world.adopt(ann.device, reopenRoom(ann.device, ann.room));
    expect(keyCount(again)).toBe(2);
    world.clock.now -= 8 * DAY;
    expect(await joinRoom(world.addDevice(), link, { name: 'Ben' })).toMatchObject({
      code: 'invitation_ended',
    });
  });

  it('whose mailbox is flooded are refused at once', async () => {
    const world = createWorld();
    const [ann] = await world.gather('Ann');
    const link = unwrap(await ann.inviteFragment());
    const { address } = await mailboxOf(ann.state().ledger.roster.liveInvitations()[0].box);
    world.network.inject(
      address,
      Array.from({ length: 300 }, () => randomBytes(50)),
    );
    await world.settle();
    expect(await joinRoom(world.addDevice(), link, { name: 'Ben' })).toMatchObject({
      code: 'invitation_ended',
    });
    expect(ann.state().sync).toMatchObject({ link: 'live', unkept: 0 });
  });

  it('for one person work once, and outlive the revoking of another', async () => {
    const world = createWorld();
    const [ann] = await world.gather('Ann');
    const [{ id }] = ann.state().ledger.roster.liveInvitations();
    const link = unwrap(await ann.invite({ admits: 'one-person', label: 'Ben' }));
    await ann.append([{ type: 'invitation.revoked', invitation: id }, note('after')]);
    expect(notesIn(await world.join(link, 'Ben'))).toEqual(['after']);
    expect(await joinRoom(world.addDevice(), link, { name: 'Eve' })).toMatchObject({
      code: 'invitation_used',
    });
  });

  it('bring along someone who joined during a key change', async () => {
    const world = createWorld();
    const [ann, ben] = await world.gather('Ann', 'Ben');
    const link = unwrap(await ann.invite({ admits: 'one-person' }));
    await world.settle();
    goOffline(ann, ben);
    await ann.append([removal(ben)]);
    const cat = await world.join(link, 'Cat');
    goOnline(ann);
    await world.settle();
    expect([namesIn(ann), namesIn(cat)]).toEqual([
      ['Ann', 'Cat'],
      ['Ann', 'Cat'],
    ]);
  });

  it('tell someone who joined as the door closed that they came too late', async () => {
    const world = createWorld();
    const [ann, ben] = await world.gather('Ann', 'Ben');
    const link = unwrap(await ann.inviteFragment());
    goOffline(ann);
    await ann.append([{ type: 'door.closed' }]);
    const cat = await world.join(link, 'Cat');
    await ben.append([note('welcome')]);
    await world.settle();
    goOnline(ann);
    await world.settle();
    await ben.append([note('newer')]);
    await world.settle();

    expect([namesIn(ben), notesIn(ann)]).toEqual([
      ['Ann', 'Ben'],
      ['welcome', 'newer'],
    ]);
    expect([cat.state().shutOutBecause, await canRead(world, cat, 'newer')]).toEqual([
      'late',
      false,
    ]);
    expect(await ben.inviteFragment()).toMatchObject({ code: 'door_closed' });
  });
});
