import { seededRandom } from '@parley/domain/seeded-random.ts';
import { decodeFrame } from '@parley/domain/wire/frames.ts';
import { expect, it } from 'vitest';
import { createWire } from '../support/wire.ts';
import { enter, eventually, labelOf, numbered, record, ROOM } from '../sync/member.ts';

it.each(['on', 'off'])(
  'damaged copies of real frames harm nobody, with the keeper %s',
  async (keeper) => {
    const [wire, random] = [createWire({ flags: ['--keeper', keeper] }), seededRandom(11)];
    const below = (count: number) => Math.floor(random() * count);
    const ada = await enter(wire.addDevice('ada'));
    await ada.add(numbered(5, 'record', 70));
    const ben = await enter(wire.addDevice('ben'));
    await ben.seesAll(5);
    await ben.write('late');
    await ben.isInSync();
    const samples = wire.passages.map(({ bytes }) => bytes);

    const { dial } = wire.addDevice('mallory');
    let ended = 0;
    for (let run = 0; run < 2000; run++) {
      const bytes = samples[below(samples.length)].slice();
      for (let left = below(3); left > 0; left--) bytes[below(bytes.length)] = below(256);
      const frame = decodeFrame(bytes);
      // A real gate turns away any changed record. The tests' gate has to be told.
      if (frame && 'records' in frame)
        for (const sealed of frame.records) sealed.set(record('forged', 6));
      const socket = dial(ROOM);
      socket.onclose = () => ended++;
      socket.send(bytes);
      socket.close();
    }
    await eventually(() => expect(ended).toBe(2000));

    await ada.write('afterwards');
    const expected = [...numbered(5).map(labelOf), 'late', 'afterwards'];
    for (const member of [ada, ben, await enter(wire.addDevice('cem'))])
      await member.sees(...expected);
  },
);
