// Fills a room to each of its real limits, through a real relay with its default settings, and
// then uses it. It takes minutes, so the test suite lowers the limits instead.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { openRoomFile } from '@parley/client/replica/entering/room-files.ts';
import { createRoom, joinRoom, reopenRoom } from '@parley/client/replica/rooms.ts';
import { systemChance } from '@parley/client/session/system.ts';
import { openDiskHost } from '@parley/client/storage/disk-host.ts';
import { ROOM_LIMITS } from '@parley/domain/wire/limits.ts';
import { startRelay } from '../support/relay.ts';
import { namesIn, note, notesIn, unwrap } from '../support/replicas.ts';

const PASSPHRASE = 'an invented passphrase';
const scratch = mkdtempSync(join(tmpdir(), 'parley-limits-'));
const relay = await startRelay();

async function newDevice() {
  const folder = mkdtempSync(join(scratch, 'device-'));
  return {
    host: unwrap(await openDiskHost({ folder, relayUrl: relay.url })),
    chance: systemChance,
  };
}

async function until(holds: () => boolean) {
  const deadline = Date.now() + 300_000;
  while (!holds()) {
    assert.ok(Date.now() < deadline, `Timed out: ${holds}`);
    await pause(50);
  }
}

async function kept(replica) {
  await until(() => replica.state().sync.link === 'live' && replica.state().sync.unkept === 0);
  if (await replica.idle()) await kept(replica);
}

async function step(what: string, work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  console.log(`  ${what}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

async function comeAndGo(link: string, name: string) {
  const device = await newDevice();
  const replica = unwrap(await joinRoom(device, link, { name }));
  await kept(replica);
  await replica.close();
  device.host.connection.close();
  return { device, member: replica.state().self.member };
}

async function fillWithMembers(ann, link: string) {
  for (let count = namesIn(ann).length; count < ROOM_LIMITS.members; count++)
    await (await comeAndGo(link, `Guest ${count}`)).device.host.close();
  await until(() => namesIn(ann).length === ROOM_LIMITS.members);
  assert.equal(
    (await joinRoom(await newDevice(), link, { name: 'Late' })).code,
    'too_many_members',
  );
}

async function fillWithNotes(ann, text: string, batch: number) {
  for (const length of [batch, 1]) {
    let result;
    do result = await ann.append(Array.from({ length }, () => note(text)));
    while (result.ok);
    assert.equal(result.code, 'room_full');
  }
}

const LIMITS = {
  members: fillWithMembers,
  async records(ann) {
    await fillWithNotes(ann, 'small', 500);
    assert.equal(ann.state().ledger.records.length, ROOM_LIMITS.records);
  },
  async bytes(ann) {
    await fillWithNotes(ann, 'x'.repeat(100_000), 10);
    assert.equal(notesIn(ann).length, ROOM_LIMITS.bytes / 131_072 - 1);
  },
};

try {
  for (const [limit, fill] of Object.entries(LIMITS)) {
    console.log(`${ROOM_LIMITS[limit]} ${limit}`);
    const ann = unwrap(await createRoom(await newDevice(), { name: 'Ann', title: 'Full' }));
    const link = unwrap(await ann.inviteFragment());
    const [ben, cat] = [await comeAndGo(link, 'Ben'), await comeAndGo(link, 'Cat')];
    await until(() => namesIn(ann).length === 3);
    const isUpToDate = (replica) =>
      !namesIn(replica).includes('Ben') && notesIn(replica).length === notesIn(ann).length;

    await step('filling it', () => fill(ann, link).then(() => kept(ann)));
    await step('removing Ben, which changes the key', async () => {
      unwrap(await ann.append([{ type: 'member.removed', member: ben.member }]));
      await until(() => ann.state().ledger.roster.keys.length === 2);
      await kept(ann);
    });
    await ann.close();
    await step('Cat, who was away, catching up', async () => {
      const replica = unwrap(await reopenRoom(cat.device, ann.room));
      await until(() => isUpToDate(replica));
      await replica.close();
    });
    await step('saving a room file and opening it', async () => {
      const file = unwrap(await ann.exportFile(PASSPHRASE));
      const replica = unwrap(await openRoomFile(await newDevice(), file, PASSPHRASE));
      assert.ok(isUpToDate(replica));
      await replica.close();
    });
  }
} finally {
  await relay.stop();
  rmSync(scratch, { recursive: true, force: true });
}
process.exit(0);
