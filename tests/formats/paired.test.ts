// Version 1 wrote these files, when Ben's phone and his agent shared one secret.
import { readFileSync } from 'node:fs';
import { openRoomFile } from '@parley/client/replica/entering/room-files.ts';
import { loadRoom } from '@parley/client/replica/saved-room.ts';
import { readSlot, slotOwnerOf } from '@parley/domain/records/slot-record.ts';
import { expect, it } from 'vitest';
import { createWorld, unwrap, wiretap } from '../support/replicas.ts';

const ownOf = (person) =>
  Object.fromEntries(
    person.state().slots.flatMap(({ own }) => (own ? [[own.name, own.kept.at(-1).value]] : [])),
  );

it('keeps an agent of version 1 working, and gives it nothing new unasked', async () => {
  const world = createWorld(2);
  const open = (name) => {
    const device = world.addDevice();
    const file = new Uint8Array(readFileSync(new URL(`stored/${name}`, import.meta.url)));
    return world.adopt(device, openRoomFile(device, file, 'an invented passphrase'));
  };
  async function write(person, name, kept) {
    unwrap(await person.writeSlots([{ name, shown: name, kept }]));
    await world.settle();
  }

  const agent = await open('agent-1.parley');
  await write(agent, 'stated', 'before Ben updates');
  const phone = await open('agents-person-1.parley');
  expect(ownOf(phone)).toEqual({ need: 'no alcohol', stated: 'before Ben updates' });

  await write(phone, 'stated', 'by Ben');
  await write(agent, 'need', 'no beer');
  await write(phone, 'later', 'secret');
  await write(phone, 'ballot 1', 'secret');
  expect(ownOf(agent)).toEqual({ need: 'no beer', stated: 'by Ben' });
  const first = await slotOwnerOf(
    (await loadRoom(agent.device.host.vault, agent.room)).memberSecret,
  );
  const read = await Promise.all((await wiretap(agent)).map((bytes) => readSlot(bytes, first)));
  expect(read.flatMap((slot) => slot?.own?.kept ?? []).sort()).toEqual([
    'before Ben updates',
    'no alcohol',
  ]);

  unwrap(await phone.append([{ type: 'device.dropped', device: agent.state().self.device }]));
  await world.settle();
  expect(ownOf(phone)).toMatchObject({ need: 'no beer', stated: 'by Ben' });
  expect(phone.state().slots).toHaveLength(4);
});
