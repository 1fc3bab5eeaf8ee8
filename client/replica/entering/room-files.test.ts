import { lockRoomFile, MAX_ROOM_FILE_BYTES } from '@parley/domain/records/room-file.ts';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { createWorld, namesIn, note, notesIn, unwrap } from '../../../tests/support/replicas.ts';
import { openRoomFile } from './room-files.ts';
import { listRooms, reopenRoom } from '../rooms.ts';

const PASSPHRASE = 'crème brûlée for two';

describe('a room file', () => {
  const world = createWorld();
  let ann, ben, cat, file;

  beforeAll(async () => {
    [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
    await ben.append([note('the plan')]);
    await ann.writeSlots([{ name: 'need', shown: 1, kept: 'no alcohol' }]);
    await world.settle();
    file = unwrap(await ann.exportFile(PASSPHRASE));
  });

  it('opens on a wiped device with no server, then catches up with a key change', async () => {
    expect(Buffer.from(file).includes('Dinner')).toBe(false);
    await ann.append([{ type: 'member.removed', member: cat.state().self.member }, note('since')]);
    await world.settle();
    await ann.close();

    const device = world.addDevice();
    device.host.setOnline(false);
    const restored = await world.adopt(
      device,
      openRoomFile(device, file, `${PASSPHRASE.normalize('NFD')} `),
    );
    expect([notesIn(restored), restored.state().slots[0].own.kept[0].value]).toEqual([
      ['the plan'],
      'no alcohol',
    ]);
    unwrap(await restored.append([note('restored')]));
    device.host.setOnline(true);
    await world.settle();
    expect([notesIn(ben).sort(), namesIn(restored)]).toEqual([
      ['restored', 'since', 'the plan'],
      ['Ann', 'Ben'],
    ]);
  });

  it('takes nothing away from a device that has more', async () => {
    ann.device.host.setOnline(false);
    const opened = await world.adopt(ann.device, openRoomFile(ann.device, file, PASSPHRASE));
    expect(notesIn(opened)).toContain('since');
    expect(await openRoomFile(ben.device, file, PASSPHRASE)).toMatchObject({ code: 'other_seat' });
  });

  it('is refused with its cause, and changes nothing', async () => {
    const device = world.addDevice();
    const codeOf = async (bytes, passphrase = PASSPHRASE) =>
      (await openRoomFile(device, bytes, passphrase)).code;
    const huge = new Uint8Array(MAX_ROOM_FILE_BYTES + 1);
    huge.set(file);

    expect(await ben.exportFile('short')).toMatchObject({ code: 'passphrase_too_short' });
    expect(await codeOf(file, 'another passphrase')).toBe('wrong_passphrase');
    expect(await codeOf(new Uint8Array())).toBe('not_a_room_file');
    expect(await codeOf(file.with(12, 2))).toBe('room_file_too_new');
    expect(await codeOf(huge)).toBe('room_file_too_large');
    expect(await codeOf(unwrap(await lockRoomFile(file, PASSPHRASE, device.chance)))).toBe(
      'room_file_damaged',
    );
    const at = fc.integer({ min: 13, max: file.length - 1 });
    const damaged = fc.oneof(
      at.map((n) => file.slice(0, n)),
      at.map((n) => file.with(n, file[n] ^ 1)),
    );
    await fc.assert(
      fc.asyncProperty(damaged, async (bytes) => (await codeOf(bytes)) === 'room_file_damaged'),
      { seed: 1 },
    );
    expect(await listRooms(device)).toEqual([]);
  });

  it('is the way back for a store that has lost its records', async () => {
    const device = {
      ...ben.device,
      host: { ...world.addDevice().host, vault: ben.device.host.vault },
    };
    expect(await reopenRoom(device, ben.room)).toMatchObject({ code: 'room_damaged' });
    const opened = await openRoomFile(device, unwrap(await ben.exportFile(PASSPHRASE)), PASSPHRASE);
    expect(notesIn(unwrap(opened))).toContain('the plan');
  });
});
