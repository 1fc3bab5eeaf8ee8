/**
 * 400 seeded rooms of five in Berlin Mitte, on the real channel and relay logic. One member, drawn
 * evenly, states a quiet need while offline between signed acts; then the room proposes, approves
 * and settles. The guesser has the room key, every record and every frame, but not when a frame
 * was sent or on which connection. It tries each way below, and the best one is held to chance,
 * with a margin for trying several. As a control, one more way is told the connection.
 */
import { isSigned, isSlot, readRoomRecord } from '@parley/client/replica/channels/room-channel.ts';
import { clientOf } from '@parley/client/sync/document.ts';
import { openingWith, placeKind } from '@parley/domain/kinds/place/kind.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { digestOfBytes } from '@parley/domain/records/digest.ts';
import { ok } from '@parley/domain/result.ts';
import { setIfUndefined } from 'lib0/map';
import { unwrap } from '../support/replicas.ts';
import { createTown } from '../support/town.ts';
import { region, ROOMS, seededArea } from './guesser/berlin.ts';
import { report } from './measure.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eva'];
const pack = unwrap(writePack(region));
// Every device has the pack already, as with the bundled region, and none decodes it anew.
const worlds = new Map();
const kind = {
  ...placeKind,
  loadWorld: (terms, packs) =>
    setIfUndefined(worlds, placeKind.worldKey(terms), () => placeKind.loadWorld(terms, packs)),
};
const surroundings = { library: { kind: async () => kind, pack: async () => ok(pack) } };

async function playRoom(seed: number) {
  const { area, plausible, pick, random } = await seededArea(seed);
  const town = createTown(seed, { surroundings });
  const shuffled = () =>
    town.phones
      .map((phone) => [random(), phone] as const)
      .sort(([a], [b]) => a - b)
      .map(([, phone]) => phone);
  const first = await town.openRoom(NAMES[0], {
    opening: { entries: openingWith(pack, area).entries },
  });
  const link = unwrap(await first.friend.replica.inviteFragment());
  await town.pass(500, 500);
  for (const name of NAMES.slice(1)) await town.join(name, link);
  await town.pass(500, 500);

  async function untilAllSee(what: string, isSeen: (decision) => boolean) {
    for (let seconds = 0; !town.phones.every(({ friend }) => isSeen(friend.view())); seconds += 2) {
      if (seconds > 120) throw new Error(`Room ${seed}: not everyone came to see ${what}.`);
      await town.pass(2000, 1000);
    }
  }

  const owner = pick(town.phones);
  for (const phone of shuffled()) {
    const { friend } = phone;
    phone.setOnline(false);
    await friend.does('like_option', {
      option: friend.view().options.idAt(pick(friend.view().ranked())),
    });
    if (phone === owner) await friend.needs(pick(plausible).text, 'private');
    await friend.does('set_ready');
    phone.setOnline(true);
  }
  await untilAllSee('the need', ({ needs }) => needs.some(({ band }) => band));
  const { friend: proposer } = pick(town.phones);
  const { proposal } = await proposer.does('propose_option', {
    option: proposer.view().options.idAt(proposer.view().ranked()[0]),
  });
  await untilAllSee('the proposal', ({ proposals }) => proposals[0]?.stage === 'approving');
  for (const { friend } of shuffled()) {
    await town.pass(250);
    await friend.does('respond_to_proposal', { proposal, response: 'approve' });
  }
  await untilAllSee('the approvals', ({ proposals }) => proposals[0].stage === 'approved');
  await proposer.does('lock_agreement');
  await town.pass(250);

  const keys = await town.roomKeys();
  const opened = new Map();
  const frames = [];
  for (const { frame, device, to } of town.wire.passages) {
    if (!('records' in frame) || !keys.has(frame.address)) continue;
    const ids = frame.records.map(digestOfBytes);
    for (const [at, sealed] of frame.records.entries()) {
      if (opened.has(ids[at])) continue;
      const record = await readRoomRecord(await keys.get(frame.address).open(sealed), undefined);
      opened.set(ids[at], { ...record, sealedId: ids[at], size: sealed.length });
    }
    const sender =
      to === 'relay' ? town.phones.find(({ label }) => label === device).friend.id : undefined;
    frames.push({ records: ids.map((id) => opened.get(id)), sender });
  }
  const members = shuffled().map(({ friend }) => friend.id);
  const order = proposer.replica.state().ledger.records;
  await town.close();
  const records = [...opened.values()];
  return {
    owner: owner.friend.id,
    members,
    frames,
    order,
    signed: records.filter(isSigned),
    effect: records.find(isSlot),
  };
}

type Room = Awaited<ReturnType<typeof playRoom>>;
const by = ({ signed }: Room, member: string) =>
  signed.filter((record) => record.member === member);
const nearest = (room: Room, member: string, distance: (record) => number) =>
  -Math.min(...by(room, member).map(distance));
const approvalAt = ({ order }: Room, member: string) =>
  order.findIndex((record) => record.member === member && record.body.type === 'proposal.approve');
const differingBits = (a: string, b: string) => {
  const [one, other] = [a, b].map((key) =>
    BigInt(`0x${Buffer.from(key, 'base64url').toString('hex')}`),
  );
  return (one ^ other).toString(2).replaceAll('0', '').length;
};

/** Each gives a member a score, and the highest is named. */
const WAYS: Record<string, (room: Room, member: string) => number> = {
  'a shared frame': ({ frames, effect }, member) =>
    frames
      .filter(({ records }) => records.includes(effect))
      .reduce(
        (score, { records }) =>
          score + records.filter((record) => record.member === member).length / records.length,
        0,
      ),
  'a key inside it': ({ effect }, member) => Number(Buffer.from(effect.bytes).includes(member)),
  'a similar key': ({ effect }, member) => -differingBits(effect.key, member),
  'the nearest client id': (room, member) =>
    nearest(room, member, ({ sealedId }) =>
      Math.abs(clientOf(sealedId) - clientOf(room.effect.sealedId)),
    ),
  'the nearest size': (room, member) =>
    nearest(room, member, ({ size }) => Math.abs(size - room.effect.size)),
  'the most records': (room, member) => by(room, member).length,
  'the fewest records': (room, member) => -by(room, member).length,
  'the first approval': (room, member) => -approvalAt(room, member),
  'the last approval': approvalAt,
};
const CONTROL = ({ frames, effect }: Room, member: string) =>
  Number(frames.find(({ records }) => records.includes(effect)).sender === member);

const rooms: Room[] = [];
for (let seed = 1; seed <= ROOMS; seed++) rooms.push(await playRoom(seed));
const shareNamedBy = (score: (room: Room, member: string) => number) =>
  rooms.filter(
    (room) =>
      room.members.reduce((best, each) => (score(room, each) > score(room, best) ? each : best)) ===
      room.owner,
  ).length / ROOMS;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const shares = Object.entries(WAYS).map(([way, score]) => ({ way, share: shareNamedBy(score) }));
for (const { way, share } of shares) console.log(`       by ${way}: ${percent(share)}`);
console.log(`       control, told the connection: ${percent(shareNamedBy(CONTROL))}`);

const chance = 1 / NAMES.length;
// Nine blind guessers all stay under 2.53 standard errors in 19 runs out of 20.
const limit = chance + 2.53 * Math.sqrt((chance * (1 - chance)) / ROOMS);
const best = Math.max(...shares.map(({ share }) => share));
report(
  'It names the owner among 5',
  `${percent(best)} for the best of ${shares.length} ways`,
  `chance, ${percent(chance)}; up to ${percent(limit)} is noise`,
  best <= limit,
);
