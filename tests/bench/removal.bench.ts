/**
 * Removing one of 100 members, with 20 online and with all 99, beside the released main with 20.
 * Each member has a need and two slots. The devices run the real replica, sync and relay logic in
 * this one process, with real timers. It counts the bytes that each device receives from the
 * removal until all have settled and checked the mailboxes, against those of fetching the room
 * as it then is, and as it was before.
 */
import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { unwrap } from '../support/replicas.ts';
import { type Build, releasedBuild, thisBuild, upload } from './joining/builds.ts';
import { lookalikes } from './joining/rooms.ts';
import { report } from './measure.ts';

const MEMBERS = 100;
/** Past the time at which a device checks the mailboxes, once all have settled. */
const WATCHED_MS = 32_000;
const LONGEST_MS = 120_000;

async function until(holds: () => boolean, patienceMs = Infinity) {
  const end = Date.now() + patienceMs;
  while (!holds() && Date.now() < end) await pause(20);
  return holds();
}

async function remove(build: Build, online: number) {
  const { createWire } = await build.load('tests/support/wire.ts');
  const { waitInRealTime } = await build.load('client/sync/waiting.ts');
  const { createRoom, joinRoom } = await build.load('client/replica/rooms.ts');
  const wire = createWire({ wait: waitInRealTime });
  const received = new Map<string, number>();
  wire.passages.push = ({ device, to, bytes }) =>
    to === 'device' && received.set(device, (received.get(device) ?? 0) + bytes.length);
  const chance = { now: Date.now, randomBytes: (length) => new Uint8Array(randomBytes(length)) };
  const people = [];
  const isAtRest = ({ link, unkept }) => link === 'live' && unkept === 0;
  const haveCaughtUp = () => people.every((it) => isAtRest(it.state().sync));

  async function comeIn(name: string, enter: (device) => Promise<any>) {
    const device = { host: wire.addDevice(name), chance, patienceMs: LONGEST_MS };
    const person = Object.assign(unwrap<any>(await enter(device)), { device });
    unwrap(await person.append([{ type: 'decision.entry', text: 'Somewhere quiet' }]));
    const slots = ['need', 'ballot'].map((it) => ({ name: `${it} a`, shown: it, kept: it }));
    unwrap(await person.writeSlots(slots));
    people.push(person);
    return person;
  }

  const ann = await comeIn('0', (device) => createRoom(device, { name: 'Ann', title: 'Dinner' }));
  const fragment = unwrap<string>(await ann.inviteFragment());
  await until(haveCaughtUp);
  const names = Array.from({ length: online - 1 }, (_, at) => `${at + 1}`);
  await Promise.all(names.map((name) => comeIn(name, (it) => joinRoom(it, fragment, { name }))));
  await until(haveCaughtUp);
  const away = { models: [ann], fragment, from: 0, count: MEMBERS - online };
  const { address, sealed } = await lookalikes(build, ann, away);
  await upload(wire.addDevice('away'), address, sealed);
  await until(
    () => haveCaughtUp() && people.every((it) => it.state().slots.length === 2 * MEMBERS),
  );
  await until(() => people.every((it) => it.state().ledger.members.size === MEMBERS));

  const isSeen = (person) => {
    const { ledger, self } = person.state();
    return ledger.roster.deviceOf(self).seenUnder === serial();
  };
  const serial = () => ann.state().ledger.roster.keys.length - 1;
  async function fetchRoom(name: string) {
    const { address: current } = await lookalikes(build, ann, { ...away, count: 0 });
    await upload(wire.addDevice(name), current, []);
    return received.get(name);
  }
  // A room of this size is bundled for newcomers, by a key change of its own.
  await pause(1000);
  await until(() => people.every(isSeen) && haveCaughtUp());
  const [bytesBefore, serialBefore] = [await fetchRoom('before'), serial()];
  received.clear();
  const began = Date.now();
  const { id: member } = [...ann.state().ledger.members.values()].find(
    ({ name }) => name === 'Guest 0',
  );
  unwrap(await ann.append([{ type: 'member.removed', member }]));
  const haveMoved = () => serial() > serialBefore && people.every(isSeen);
  const isSettled = await until(() => haveMoved() && haveCaughtUp(), LONGEST_MS);
  const settledMs = Date.now() - began;
  if (build.name === 'now') await pause(WATCHED_MS);
  const each = people.map((_, at) => received.get(`${at}`));
  const roomBytes = await fetchRoom('after');
  await Promise.all(people.map((it) => it.close().then(() => it.device.host.close())));

  const [most, all] = [Math.max(...each), each.reduce((sum, bytes) => sum + bytes)];
  const settling = isSettled ? `settled in ${(settledMs / 1000).toFixed(0)} s` : 'not settled';
  return {
    isMet: isSettled && most <= 1.2 * roomBytes,
    figures: `${(most / roomBytes).toFixed(2)}× the room of ${Math.round(roomBytes / 1000)} kB (${(most / bytesBefore).toFixed(2)}× what it was before) for the device that got most, ${(all / 1e6).toFixed(1)} MB in all, ${settling}`,
  };
}

const TARGET = 'at most 1.2× the room for each device';
const twenty = await remove(thisBuild(), 20);
const before = await remove(releasedBuild(), 20);
report(
  'Removing 1 of 100, with 20 online',
  `${twenty.figures}; released ${before.figures}`,
  TARGET,
  twenty.isMet,
);
const all = await remove(thisBuild(), 99);
report('Removing 1 of 100, with 99 online', all.figures, `${TARGET}, and it settles`, all.isMet);
process.exit(0);
