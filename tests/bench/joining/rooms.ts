// Invented rooms, written in memory by a build's own code and cached in the temp folder.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { shortDigestOf } from '@parley/domain/records/digest.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import type { Friend } from '../../support/group.ts';
import { unwrap } from '../../support/replicas.ts';
import { sharedData } from '../../support/shared-data.ts';
import { weekOfShopping } from '../../support/weekly-lists.ts';
import type { Build } from './builds.ts';

export interface Room {
  readonly fragment: string;
  /** All that the keeper holds of it, by address. */
  readonly held: Map<string, Uint8Array[]>;
}

const TEN_YEARS = 3650 * 24 * 3600 * 1000;
const WEEK = {
  unit: 'hours',
  zone: 'Europe/Berlin',
  dates: [3, 4, 5, 6, 7, 8, 9].map((day) => `2031-03-0${day}`),
  from: 540,
  to: 1260,
  minutes: 60,
  step: 30,
};

export async function cached(build: Build, name: string, write: () => Promise<Room>) {
  const code = build.name === 'now' ? `${execFileSync('git', ['rev-parse', 'HEAD'])}` : build.root;
  const file = join(tmpdir(), `parley-room-${shortDigestOf([code, name])}`);
  if (!existsSync(file)) writeFileSync(file, serialize(await write()));
  return deserialize(readFileSync(file)) as Room;
}

/** A group whose clock is the real one, so that a browser finds its link alive. */
export async function gather(build: Build, plan: object) {
  const { createGroup } = await build.load('tests/support/group.ts');
  const group = await createGroup(['Ann'], { seed: randomBytes(4).readUInt32BE(), ...plan });
  const [ann] = group.people;
  group.world.clock.now = Date.now();
  // Its first link has expired by that clock, and any record makes the page notice.
  unwrap(await ann.replica.append([{ type: 'seen' }]));
  await group.settle();
  const invite = async () =>
    unwrap<string>(await ann.replica.invite({ admits: 'anyone', lastsMs: TEN_YEARS }));
  async function finish(fragment: string): Promise<Room> {
    await group.settle();
    const held = group.world.network.held();
    await ann.session.close();
    return { fragment, held };
  }
  return { ...group, ann, invite, finish };
}

export async function helsinki(build: Build) {
  const { ann, invite, finish } = await gather(build, {});
  await ann.needs('vegan');
  return finish(await invite());
}

export async function openingOnBerlin(build: Build) {
  const { readRegion } = await build.load('domain/kinds/place/readers/read-region.ts');
  const { openingWith } = await build.load('domain/kinds/place/kind.ts');
  const { writePack } = await build.load(
    `domain/${build.name === 'now' ? 'region' : 'kinds/place'}/pack/write-pack.ts`,
  );
  const file = readFileSync(sharedData('places/berlin-all.overpass.json.gz'));
  const { region } = unwrap<any>(await readRegion(file, { name: 'Berlin' }));
  return openingWith(unwrap(writePack(region)));
}

export async function tenOnBerlin(build: Build) {
  const opening = await openingOnBerlin(build);
  const { ann, invite, finish } = await gather(build, { opening });
  for (let week = 1; week <= 10; week++) {
    if (week > 1) await ann.does('open_decision', { kind: 'place', title: `${week}`, opening });
    await ann.needs('vegan');
  }
  return finish(await invite());
}

export async function cartAfter(build: Build, weeks: number) {
  const { ann, invite, finish, settle } = await gather(build, { kind: 'cart' });
  const past = Array.from({ length: weeks }, (_, week) => weekOfShopping(ann, week).all);
  unwrap(await ann.replica.append([...past.flat(), ...weekOfShopping(ann, weeks).adds]));
  await settle();
  return finish(await invite());
}

export async function crewWithLinks(build: Build, count: number) {
  const { ann, invite, finish } = await gather(build, { kind: 'crew', sample: true });
  const wish = (_, at) => ({ admits: 'one-person', label: `Helper ${at}`, lastsMs: TEN_YEARS });
  unwrap(await ann.replica.inviteEach(Array.from({ length: count - 1 }, wish)));
  return finish(await invite());
}

/** All came by one link and saved a week of half hours three times. One in three did so privately. */
export async function poll(build: Build, size: number) {
  const opening = { entries: [{ type: 'times', times: WEEK }] };
  const group = await gather(build, { kind: 'time', opening });
  const marks = `domain/kinds/time/${build.name === 'now' ? 'answers/' : ''}marks.ts`;
  const { answerOf } = await build.load(marks);
  const random = seededRandom(size);
  return withCrowd(build, group, size, async (friend, at) => {
    for (let saves = 0; saves < 3; saves++) {
      const grid = friend.view().scene.world;
      let mark = 0;
      const cells = Uint8Array.from(grid.cells, () => (random() < 0.15 ? (mark = 3 - mark) : mark));
      await friend.does('save_answer', { answer: answerOf(cells, grid), isPrivate: at === 2 });
      await group.settle();
    }
  });
}

/** Finishes the room with so many members. Three friends act, and the rest do as they did. */
export async function withCrowd(
  build: Build,
  group,
  size: number,
  act: (friend: Friend, at: number) => Promise<unknown>,
): Promise<Room> {
  const fragment = await group.invite();
  const models = [];
  for (const [at, name] of ['Ben', 'Cat', 'Dan'].entries()) {
    const friend = await group.join(name);
    await act(friend, at);
    await group.settle();
    models.push(friend.replica);
    await group.close(friend);
  }
  // Ann looks at the answers after every fifty.
  for (let count = 4; count < size; count += 50) {
    const batch = { models, fragment, from: count, count: Math.min(50, size - count) };
    const { address, sealed } = await lookalikes(build, group.ann.replica, batch);
    if (count + 50 >= size) await group.close(group.ann);
    group.world.network.inject(address, sealed);
    await group.settle();
  }
  return group.finish(fragment);
}

/**
 * The sealed records of so many more members, who each do what one of the models did. Real joins
 * would each verify the whole room, which takes minutes.
 */
export async function lookalikes(build: Build, member, { models, fragment, from, count }) {
  const { identityOf } = await build.load('domain/records/keys.ts');
  const { readLink } = await build.load('domain/records/link.ts');
  const { sealingKeyOf } = await build.load('domain/records/sealing.ts');
  const { signRecord } = await build.load('domain/records/signed-record.ts');
  const { signSlot, slotOwnerOf } = await build.load('domain/records/slot-record.ts');
  const { loadRoom } = await build.load('client/replica/saved-room.ts');
  const key = await sealingKeyOf(
    (await loadRoom(member.device.host.vault, member.room)).keys.at(-1),
  );
  const link = await identityOf(readLink(fragment).value.secret);
  const { history } = member.state().ledger.roster;
  let parents = [history.ordered().at(-1).id];
  const written = [];

  for (let at = from; at < from + count; at++) {
    const { self, slots } = models[at % models.length].state();
    const device = await identityOf(randomBytes(32));
    const write = async (body, ...others) => {
      const statement = { member: device.id, parents, at: Date.now(), throughAgent: false, body };
      const record = await signRecord(statement, device, ...others);
      parents = [record.id];
      written.push(record.bytes);
    };
    await write({ type: 'member.joined', name: `Guest ${at}`, label: '', box: device.box }, link);
    for (const { body } of history.ordered().filter((it) => it.member === self.member))
      if ('decision' in body) await write(body);

    const owner = await slotOwnerOf(randomBytes(32));
    for (const { shown, own } of slots.filter((slot) => slot.own)) {
      const seed = randomBytes(32);
      for (const [version, { value: kept }] of own.kept.entries()) {
        const slot = { name: own.name, seed, counter: version + 1, shown, kept };
        written.push(await signSlot(slot, key.id, owner, device));
      }
    }
  }
  return { address: key.address, sealed: await Promise.all(written.map((it) => key.seal(it))) };
}
