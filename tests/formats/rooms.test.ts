// Ben's device wrote these, and they are never made again: they stand for everyone's rooms.
import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { openRoomFile } from '@parley/client/replica/entering/room-files.ts';
import { listRooms, reopenRoom } from '@parley/client/replica/rooms.ts';
import { readLink } from '@parley/domain/records/link.ts';
import { expect, it } from 'vitest';
import { scratchFolder } from '../relay/caller.ts';
import { openOfflineHost } from '../support/disk-device.ts';
import { createWorld, namesIn, note, notesIn, unwrap } from '../support/replicas.ts';

const stored = (name) => fileURLToPath(new URL(`stored/${name}`, import.meta.url));

async function expectBensRoom(ben) {
  const { ledger, slots, standing } = ben.state();
  const approval = ledger.records.find(({ body }) => body.type === 'approval');
  expect([ledger.title, namesIn(ben), standing]).toEqual(['Dinner', ['Ann', 'Ben'], 'member']);
  expect([ledger.showsConsent(approval, 'pizza'), ledger.showsConsent(approval, 'sushi')]).toEqual([
    true,
    false,
  ]);
  expect(slots).toMatchObject([{ shown: 'a newer effect' }]);
  expect(slots[0].own.kept).toEqual([
    { value: 'no alcohol', role: 'person' },
    { value: 'no beer', role: 'agent' },
  ]);

  unwrap(await ben.append([note('and it goes on')]));
  unwrap(await ben.writeSlots([{ name: 'need', shown: null, kept: null }]));
  expect(notesIn(ben)).toEqual(['An invented room', 'and it goes on']);
  expect(ben.state().slots).toMatchObject([{ key: slots[0].key, shown: null }]);
  await ben.close();
}

it('opens a device’s room of format 1, and adds to it', async () => {
  const folder = scratchFolder();
  cpSync(stored('device-1'), folder, { recursive: true });
  const device = { ...createWorld().addDevice(), host: await openOfflineHost(folder) };
  const [{ room }] = await listRooms(device);
  await expectBensRoom(unwrap(await reopenRoom(device, room)));
  await device.host.close();
});

it('opens a room file of format 1, and adds to it', async () => {
  const file = new Uint8Array(readFileSync(stored('room-1.parley')));
  const opened = await openRoomFile(createWorld().addDevice(), file, 'an invented passphrase');
  await expectBensRoom(unwrap(opened));
});

it('reads a link of format 1', () => {
  const link = unwrap(
    readLink('https://parley.example/join#1AnInventedRoomIdBwcHBwcHBwcHBwcHBwcHBwcH7b7e'),
  );
  expect(link).toEqual({ roomPrefix: 'AnInventedRoomId', secret: new Uint8Array(18).fill(7) });
});
