import { bundled, unbundled } from '@parley/domain/records/bundle.ts';
import { encodePlain } from '@parley/domain/records/plain-value.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { createWorld, note, notesIn, unwrap, wiretap } from '../../tests/support/replicas.ts';
import { loadRoom } from './saved-room.ts';

const keyOf = async ({ device, room }) =>
  sealingKeyOf((await loadRoom(device.host.vault, room)).keys.at(-1));
const bytesAt = async (world, person) =>
  Buffer.concat(world.network.held().get((await keyOf(person)).address)).length;
const notes = (count, text = 'Milk') => Array.from({ length: count }, () => note(text));

it('bundles a long room once for newcomers, and keeps what Ben wrote meanwhile', async () => {
  const world = createWorld();
  const [ann, ben] = await world.gather('Ann', 'Ben');
  ben.device.host.setOnline(false);
  unwrap(await ben.append([note('Tea')]));
  // So alike that they would shrink by more than readers allow.
  unwrap(await ann.append([...notes(700), ...notes(10, 'a'.repeat(8000))]));
  const cat = await world.join(unwrap(await ann.inviteFragment()), 'Cat');
  ben.device.host.setOnline(true);
  await world.settle();

  expect(cat.state().ledger.roster.keys).toHaveLength(2);
  expect(await bytesAt(world, cat)).toBeLessThan(120_000);
  for (const person of [ann, ben, cat]) expect(notesIn(person)).toHaveLength(711);
});

it('moves slots to a new key in the bundle, but for those that have not left their owner', async () => {
  const world = createWorld();
  const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
  unwrap(await ben.writeSlots([{ name: 'need a', shown: 'sent', kept: 1 }]));
  await world.settle();
  ann.device.host.setOnline(false);
  unwrap(await ann.writeSlots([{ name: 'need b', shown: 'unsent', kept: 2 }]));
  unwrap(await ann.append([{ type: 'member.removed', member: cat.state().self.member }]));
  ann.device.host.setOnline(true);
  await world.settle();

  const key = await keyOf(ann);
  const opened = await Promise.all(world.network.held().get(key.address).map(key.open));
  const parcels = await Promise.all(opened.map(unbundled));
  const holding = (word) => parcels.filter((it) => Buffer.concat(it).includes(word));
  expect(holding('unsent').map(({ length }) => length)).toEqual([1]);
  expect(holding('\u0004sent').map(({ length }) => length > 1)).toEqual([true]);
  expect(ben.state().slots).toHaveLength(2);
});

it('lets nothing in from a bundle that holds a forged record', async () => {
  const world = createWorld();
  const [ann, ben] = await world.gather('Ann', 'Ben');
  ben.device.host.setOnline(false);
  unwrap(await ben.append([note('True'), note('Altered')]));
  const [genuine, forged] = (await wiretap(ben)).slice(-2);
  forged[forged.length - 2] ^= 1;
  const [{ bytes }] = await bundled([{ bytes: genuine }, { bytes: forged }]);
  const key = await keyOf(ann);
  world.network.inject(key.address, [await key.seal(bytes)]);
  await world.settle();
  expect(notesIn(ann)).toEqual([]);
});

it('refuses a bundle that is cut short, or small for what it holds', async () => {
  const bundleOf = (records) =>
    Uint8Array.of(4, 1, ...encodePlain(new Uint8Array(deflateSync(encodePlain(records)))));
  const record = Uint8Array.from({ length: 200 }, (_, at) => (at * at) % 251);
  expect(await unbundled(bundleOf([record]))).toEqual([record]);
  expect(await unbundled(bundleOf([record]).slice(0, -9))).toBeUndefined();
  expect(await unbundled(bundleOf([new Uint8Array(100_000)]))).toBeUndefined();
  expect(await unbundled(bundleOf(Array(12).fill(record)))).toBeUndefined();
});
