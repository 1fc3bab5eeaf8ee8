// Whole rooms on the real channel, relay and browser store, with what could leave them stuck.
import 'fake-indexeddb/auto';
import { randomBytes } from 'node:crypto';
import { createRoom, joinRoom } from '@parley/client/replica/rooms.ts';
import { loadRoom } from '@parley/client/replica/saved-room.ts';
import { browserStorage } from '@parley/client/storage/browser-host.ts';
import { mailboxOf, writeLetter } from '@parley/domain/records/letters.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { KEEPER_LIMITS } from '@parley/domain/wire/limits.ts';
import { expect, it, onTestFinished, vi } from 'vitest';
import { namesIn, note, notesIn, unwrap } from '../support/replicas.ts';
import { createWire, recordsFrame } from '../support/wire.ts';
import { numbered } from './member.ts';

vi.mock('@parley/domain/wire/limits.ts', async (original) => {
  const { WIRE_LIMITS, ...limits } = await original<any>();
  return {
    ...limits,
    KEEPER_LIMITS: { records: 200 },
    WIRE_LIMITS: { ...WIRE_LIMITS, vectorLength: 290 },
  };
});

const chance = { now: Date.now, randomBytes: (length) => new Uint8Array(randomBytes(length)) };
const until = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const isAtRest = (person) =>
  until(() => person.state().sync).toMatchObject({ link: 'live', unkept: 0, trouble: undefined });

async function dinner() {
  const wire = createWire();
  const deviceOf = (name) => ({
    host: wire.addDevice(name, browserStorage(crypto.randomUUID())),
    chance,
    hesitationMs: 20,
  });
  async function enter(name, open) {
    const device = deviceOf(name);
    const person = Object.assign(unwrap<any>(await open(device)), { host: device.host });
    onTestFinished(() => person.close());
    return person;
  }
  const ann = await enter('Ann', (device) => createRoom(device, { name: 'Ann', title: 'Dinner' }));
  const link = unwrap<string>(await ann.inviteFragment());
  const join = (name) => enter(name, (device) => joinRoom(device, link, { name }));
  const ben = await join('Ben');
  await until(() => namesIn(ann)).toHaveLength(2);
  for (const person of [ann, ben]) await isAtRest(person);
  return { wire, ann, ben, join };
}

it('Ben goes on syncing after he has written to the mailbox of the link that he came by', async () => {
  const { wire, ann, ben } = await dinner();
  const [{ id, box }] = ann.state().ledger.roster.liveInvitations();
  unwrap(await ann.append([{ type: 'invitation.revoked', invitation: id }]));
  await until(async () => (await loadRoom(ben.host.vault, ben.room)).told).toContain(box);

  // Another member, who knew of fewer devices, words the notice differently.
  ben.host.setOnline(false);
  const mailbox = await mailboxOf(box);
  const record = ann.state().ledger.roster.cuts[0].by;
  const letter = await writeLetter({ type: 'notice', record, admitted: [] }, box);
  const late = wire.addDevice('late').dial(mailbox.address);
  late.send(recordsFrame([await mailbox.seal(letter)]));
  await until(() =>
    wire.passages.some(({ device, frame }) => device === 'late' && frame.type === 'kept'),
  ).toBe(true);

  ben.host.setOnline(true);
  unwrap(await ben.append([note('back')]));
  await until(() => notesIn(ann)).toEqual(['back']);
});

it('a room moves away from an address that a stranger has filled at the keeper', async () => {
  const { wire, ann, ben, join } = await dinner();
  const { address } = await sealingKeyOf((await loadRoom(ann.host.vault, ann.room)).keys[0]);
  const stranger = wire.addDevice('stranger').dial(address);
  for (const junk of numbered(KEEPER_LIMITS.records)) stranger.send(recordsFrame([junk]));
  await until(() => wire.passages.some(({ frame }) => frame.type === 'refused')).toBe(true);

  await ann.close();
  unwrap(await ben.append([note('after the flood')]));
  unwrap(await ben.writeSlots([{ name: 'need', shown: 'Ben’s', kept: null }]));
  await isAtRest(ben);
  const cat = await join('Cat');
  await until(() => [notesIn(cat), cat.state().slots.length]).toEqual([['after the flood'], 1]);
  expect(cat.state().ledger.roster.keys).toHaveLength(2);
});

it('a room with more records than a state vector can name is bundled, and syncs', async () => {
  const { ann, ben } = await dinner();
  ben.host.setOnline(false);
  unwrap(await ben.append(Array.from({ length: 300 }, (_, at) => note(`${at}`))));
  ben.host.setOnline(true);
  await until(() => notesIn(ann)).toHaveLength(300);
  for (const person of [ann, ben]) await isAtRest(person);
  expect(ann.state().ledger.roster.keys).toHaveLength(2);
});
