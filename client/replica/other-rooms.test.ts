// Ben knows the key of a room that he shares with Cat, and names it where it does not belong.
import { randomBytes } from 'node:crypto';
import { identityOf } from '@parley/domain/records/keys.ts';
import { mailboxOf, writeLetter } from '@parley/domain/records/letters.ts';
import { LINK_SECRET_BYTES, writeFragment } from '@parley/domain/records/link.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { expect, it } from 'vitest';
import { createWorld, note, notesIn, recordsUnder, unwrap } from '../../tests/support/replicas.ts';
import { createRoom, joinRoom, reopenRoom } from './rooms.ts';
import { loadRoom } from './saved-room.ts';

const bytes = (length) => new Uint8Array(randomBytes(length));

/** Cat has a note in the room that nobody else has yet. */
async function dinner() {
  const world = createWorld();
  const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
  const key = await sealingKeyOf((await loadRoom(ben.device.host.vault, ben.room)).keys[0]);
  cat.device.host.setOnline(false);
  unwrap(await cat.append([note('written offline')]));
  await cat.close();
  cat.device.host.setOnline(true);
  const device = { ...cat.device, patienceMs: 100 };

  async function post(box, room, keys) {
    const mailbox = await mailboxOf(box);
    for (const [at, each] of keys.entries()) {
      const letter = await writeLetter({ type: 'key', room, key: each, serial: 99 - at }, box);
      world.network.inject(mailbox.address, [await mailbox.seal(letter)]);
    }
    await world.settle();
  }
  async function openBensLink() {
    const [room, secret] = [randomBytes(32).toString('base64url'), bytes(LINK_SECRET_BYTES)];
    await post((await identityOf(secret)).box, room, [key]);
    expect(await joinRoom(device, writeFragment(room, secret), { name: 'Cat' })).toMatchObject({
      code: 'room_not_found',
    });
  }
  async function canBenRead(text) {
    const held = world.network.held().get(key.address);
    const records = await Promise.all(held.map((sealed) => recordsUnder(key, sealed)));
    return Buffer.concat(records.flat()).includes(text);
  }
  return {
    world,
    device,
    key,
    post,
    openBensLink,
    canBenRead,
    removeBen: () => ann.append([{ type: 'member.removed', member: ben.state().self.member }]),
    catsNotes: async () => notesIn(await world.adopt(device, reopenRoom(device, cat.room))),
  };
}

it('erases nothing of the room when Cat opens a link that names its key', async () => {
  const { openBensLink, catsNotes } = await dinner();
  await openBensLink();
  expect(await catsNotes()).toEqual(['written offline']);
});

it('shows a removed Ben nothing when Cat opens such a link', async () => {
  const { removeBen, openBensLink, canBenRead } = await dinner();
  unwrap(await removeBen());
  await openBensLink();
  expect(await canBenRead('written offline')).toBe(false);
});

it('neither shows nor erases anything for a letter in another room’s mailbox', async () => {
  const { world, device, key, post, removeBen, canBenRead, catsNotes } = await dinner();
  unwrap(await removeBen());
  const trip = await world.adopt(device, createRoom(device, { name: 'Cat', title: 'Trip' }));
  await post(trip.state().ledger.roster.deviceOf(trip.state().self).box, trip.room, [key]);
  unwrap(await trip.erase());
  expect(await canBenRead('written offline')).toBe(false);
  expect(await catsNotes()).toEqual(['written offline']);
});

it('keeps the room when another that has come to share its key is erased', async () => {
  const { world, device, key, catsNotes } = await dinner();
  const draws = [bytes(32), key.secret, bytes(32)];
  const chance = { ...device.chance, randomBytes: (length) => draws.shift() ?? bytes(length) };
  const twin = unwrap(await createRoom({ ...device, chance }, { name: 'Cat', title: 'Trip' }));
  await world.settle();
  unwrap(await twin.erase());
  expect(await catsNotes()).toEqual(['written offline']);
});
